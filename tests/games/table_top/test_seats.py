"""On two phones, each makes only its own side's choices."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from games.rules.core.errors import Refused
from games.selectors import game_log
from tests.events import TOSS, event, ruling
from tests.games.console.coaching import Phone
from tests.games.console.editing import amend
from tests.games.scoring import acting, log_events, undo_to
from tests.games.services.test_rights import look
from tests.games.table_top.test_two_phones import RUN, join
from tournaments.actor import Actor
from tournaments.services import signing, tournaments
from tournaments.web import codes

TOUCHBACK = event("kickoff", "touchback")
HOME_BALL = [TOSS, TOUCHBACK]
HOME_TRY = [event("tally_mode"), TOSS, event("tally", "touchdown", side="home")]
HOME_CHOICE = [event("toss", winner="away", choice="receive"), TOUCHBACK, ruling(plays_left=0)]
IN_RANGE = [TOSS, ruling(ball="home", spot="A20")]
HOMES = [
    ([], "toss:home:receive"),
    ([event("toss", winner="away", choice="receive")], "kickoff:touchback"),
    (HOME_BALL, "punt:touchback"),
    (HOME_BALL, "timeout:home"),
    (IN_RANGE, "field_goal:missed"),
    (HOME_TRY, "try:kick:false"),
    (HOME_TRY, "try:flip"),
    (HOME_TRY, "waive"),
    (HOME_CHOICE, "options:kick"),
    (HOME_TRY[:2], "tally:touchdown:home"),
]


@pytest.fixture
def match(match, tournament):
    tournaments.update_tournament(tournament=tournament, game="ttf")
    tournament.refresh_from_db()
    return match


@pytest.fixture
def home(match):
    phone = Phone(match)
    join(match, "home", phone.client)
    return phone


@pytest.fixture
def away(match, home):
    phone = Phone(match)
    join(match, "away", phone.client)
    return phone


@pytest.fixture
def third(match, away):
    return Phone(match)


def offered(phone):
    return set(re.findall(r'name="offer" value="([^"]+)"', look(phone)))


def move_link(phone):
    found = re.search(r'id="move-link"[^>]* href="([^"]+)"', look(phone, "code"))
    return found and found[1]


@pytest.mark.parametrize(("events", "offer"), HOMES)
def test_a_choice_is_offered_to_its_own_side_and_taken_from_no_other(match, home, away, third, events, offer):
    before = log_events(match, events)
    for phone in (away, third):
        assert offer not in offered(phone)
        assert (phone.send("console", offer=offer).status_code, game_log.position(match)) == (422, before)
    assert offer in offered(home)
    assert "Saved" in home.send("console", offer=offer)


def test_neither_phone_switches_to_a_tally(match, home, away):
    log_events(match, HOME_BALL)
    for phone in (home, away):
        assert "tally_mode" not in offered(phone)
        assert "only an official may switch" in phone.send("console", offer="tally_mode").page


def test_a_phone_undoes_redoes_and_edits_only_its_own_choices(match, home, away, third):
    home.send("console", offer="toss:home:receive")
    for phone in (away, third):
        assert "/edit/" not in look(phone)
        assert phone.send("undo", **{"from": 1}).status_code == 409
    with pytest.raises(Refused, match="other side"):
        amend(match, (0, 1, event("toss", winner="away", choice="receive")), actor=Actor.seat("away"))
    assert "Redo" in home.send("undo", **{"from": 1}).page
    assert "Redo" not in look(away)
    assert away.send("console", offer="redo").status_code == 422
    assert "Saved" in home.send("console", offer="redo")


@pytest.mark.parametrize(
    ("chose", "kicker", "then"), [("receive", "away", "kick"), ("kick", "home", "receive")]
)
def test_the_toss_cannot_be_amended_so_that_a_kick_changes_hands(match, home, away, chose, kicker, then):
    home.send("console", offer=f"toss:home:{chose}")
    {"home": home, "away": away}[kicker].send("console", offer="kickoff:touchback")
    with pytest.raises(Refused, match="alter a later event"):
        amend(match, (0, 1, event("toss", winner="home", choice=then)), actor=Actor.seat("home"))


def test_a_play_that_the_server_flipped_offers_no_undo_and_fixes_what_came_before(match, home, away):
    log_events(match, HOME_BALL)
    home.send("console", offer="timeout:home")
    away.send("lock", call="5-3")
    assert 'name="from"' not in home.send("console", offer=RUN).page
    with pytest.raises(Refused, match="alter a later event"):
        amend(match, (2, 1, None), actor=Actor.seat("home"))


def test_a_third_browser_can_only_watch_and_call_an_official(match, home, away, third):
    before = log_events(match, HOME_BALL)
    assert (offered(third), "can only watch" in look(third)) == (set(), True)
    third.send("console", withdrawn="true")
    third.report(0, 21, "away")
    assert (game_log.position(match), match.status) == (before, "live")
    third.send("call")
    third.send("end-call")
    assert match.called_at


def test_a_phone_reports_signs_disputes_and_takes_back_for_its_own_side_alone(match, home, away, third):
    away.report(21, 0, "home")
    assert match.status == "scheduled"
    home.report(21, 0, "home")
    for phone, page, side in [(home, "sign", "away"), (away, "dispute", "home"), (third, "sign", "away")]:
        assert f'name="side" value="{side}"' not in look(phone)
        assert phone.send(page, side=side).status_code == 409
    for phone in (away, third):
        assert "Take the report back" not in look(phone)
        assert phone.send("take-back").status_code == 409
    assert (match.provisional, match.signed_by, match.disputed_by) == (True, "home", "")
    away.send("sign", side="away")
    assert match.signed


def test_an_official_who_takes_a_seat_plays_as_a_coach_but_can_still_revoke_the_code(match, home, official):
    log_events(match, HOME_BALL)
    phone = Phone(match)
    phone.client.force_login(official)
    join(match, "away", phone.client)
    assert phone.send("console", offer="punt:touchback").status_code == 422
    phone.send("code")
    assert "Saved" in phone.send("console", offer="punt:touchback")


def test_a_seat_moves_to_another_browser_by_a_link_that_only_it_is_shown(match, home, away, third):
    log_events(match, HOME_BALL)
    link, new = move_link(home), Phone(match)
    new.client = Client()
    assert (move_link(third), move_link(away) != link, "/k/" in link) == (None, True, True)
    assert "Play here as Bears" in new.client.get(link).text
    assert "timeout:home" in offered(home)
    assert away.client.post(link).status_code == 403
    assert [new.client.post(link).status_code for _ in range(2)] == [302, 302]
    assert ("timeout:home" in offered(new), offered(home)) == (True, set())
    assert third.client.post(link).status_code == 403


def test_revoking_the_code_ends_a_link_that_moves_a_seat(match, home, official):
    link = move_link(home)
    signing.revoke_code(match=match, actor=acting(official))
    assert Client().post(link).status_code == 403


def test_a_seat_that_is_taken_says_how_to_move_it(match, home):
    page = Client().get(reverse("join-game", args=[match.pk, "home", codes.code_of(match, "home")])).text
    assert ("Move to another browser" in page, "Join as" in page) == (True, False)
    assert "Move to another browser" in join(match, "home").text


def test_a_flip_that_was_undone_is_found_however_its_json_is_spelled(match, home, away):
    log_events(match, HOME_BALL)
    away.send("lock", call="5-3")
    home.send("console", offer=RUN)
    play = game_log.current_plays(match.pk).last()
    play.event = play.event.replace('":', '": ')
    play.save()
    undo_to(match, 2)
    away.send("lock", call="5-3")
    assert "Flipped again" in home.send("console", offer=RUN).page
