"""Games that their coaches keep."""

import pytest
from django.test import Client
from django.urls import reverse

from games.rules.core.errors import Refused
from games.selectors import game_log
from tests.events import TOSS, event, ruling
from tests.games.console.coaching import HOME_WIN, Phone
from tests.games.console.editing import amend
from tests.games.scoring import acting, log_events
from tournaments.errors import Problem
from tournaments.models import Team
from tournaments.selectors.stages import why_not_pair
from tournaments.services import conduct, signing
from tournaments.web import codes


@pytest.fixture
def cup(field_of):
    cup = field_of(4)
    cup.bracket = cup.stage("single")
    return cup


def test_a_bracket_advances_only_once_both_coaches_have_signed(cup):
    semi = cup.game("AD")
    one, other = Phone(semi), Phone(semi)
    log_events(semi, HOME_WIN, coach=True)
    for _ in range(2):
        one.send("sign", side="home")
    assert cup.slots(cup.bracket)[-1] == "Winner of game 1 v Winner of game 2"
    assert cup.decisions() == ["A (Coach A) v D (Coach D), game 1: 3-0 is not confirmed yet."]
    assert "final and signed" in other.send("sign", side="away").page
    assert (cup.slots(cup.bracket)[-1], cup.decisions()) == ("A v Winner of game 2", [])
    assert "phone" not in cup.tournament.notes.last().text


def test_two_signatures_from_one_phone_are_recorded_as_such(match):
    phone = Phone(match)
    phone.report(14, 7)
    phone.send("sign", side="away")
    assert not match.signed
    assert "on the phone that the other used" in match.tournament.notes.last().text


def test_standings_mark_a_provisional_result_and_nobody_qualifies_on_it(field_of, client, official):
    cup = field_of(2)
    cup.stage("pools")
    final = cup.stage("single")
    Phone(game := cup.game("AB")).report(14, 7)
    assert [row.provisional for row in cup.tables()[0].rows] == [True, True]
    assert "Provisional" in client.get("/t/cup/standings/").text
    assert "(provisional)" in client.get("/t/cup/standings.csv").text
    assert not final.seats.exclude(team=None).exists()
    signing.confirm(match=game, seen=game.seal, actor=acting(official))
    assert final.seats.exclude(team=None).count() == 2
    assert "Provisional" not in client.get("/t/cup/standings/").text


def test_a_swiss_round_waits_for_its_signatures(field_of):
    cup = field_of(4)
    swiss = cup.stage("swiss", rounds=2)
    for game in swiss.matches.all():
        Phone(game).report(14, 7)
    assert "not confirmed" in why_not_pair(swiss)


def test_a_signature_is_for_the_score_that_was_shown(match):
    one, other = Phone(match), Phone(match)
    one.report(14, 7)
    seen = match.seal
    one.report(21, 7)
    assert "has changed since you looked" in other.send("sign", side="away", seen=seen).page
    other.report(7, 21, "away")
    assert (match.signed, match.signed_by, match.away_score) == (False, "away", 21)


def test_mending_the_score_wipes_the_signature_and_an_officials_detail_confirms_nothing(match, official):
    log_events(match, HOME_WIN, coach=True)
    Phone(match).send("sign", side="home")
    amend(match, (3, 0, event("official_timeout")), by=official)
    match.refresh_from_db()
    assert (match.provisional, match.signed_by) == (True, "home")
    amend(match, (2, 1, event("tally", "safety", side="home")), coach=True)
    match.refresh_from_db()
    assert (match.provisional, match.signed_by, match.home_score) == (True, "", 2)


def test_a_dispute_and_a_call_reach_the_desk_until_they_are_settled(cup, signed_in, official):
    phone = Phone(cup.game("AD"))
    phone.send("call")
    phone.report(14, 7)
    phone.send("dispute", side="away")
    assert cup.decisions() == [
        "A (Coach A) v D (Coach D), game 1: an official is wanted (0 min).",
        "A (Coach A) v D (Coach D), game 1: D dispute the result. It stands at 14-7.",
    ]
    assert phone.send("confirm").status_code == 403
    phone.client = signed_in(official)
    assert "Answer the call at game 1" in phone.client.get("/t/cup/").text
    for page in ("end-call", "confirm"):
        phone.send(page)
    assert cup.decisions() == []


@pytest.mark.parametrize(
    "offer", ["slow_play:home", "unsportsmanlike:home", "forfeit:away:tap_out", "correction"]
)
def test_conduct_forfeits_and_rulings_stay_with_officials(match, offer):
    before, phone = log_events(match, [TOSS]), Phone(match)
    assert f'value="{offer}"' not in phone.client.get(phone.scanned.url).text
    reply = phone.send("console", offer=offer, sheet="yes", reason="mine", plays_left=0)
    assert (reply.status_code, game_log.position(match)) == (422, before)
    assert "Only an official" in reply.page


def test_a_coach_cannot_undo_or_amend_away_an_officials_flag(match):
    before, phone = log_events(match, [TOSS, event("unsportsmanlike", side="home")]), Phone(match)
    assert "Only an official" in phone.send("undo", **{"from": 2}).page
    for edit in ((1, 1, None), (0, 0, ruling(plays_left=3))):
        with pytest.raises(Refused, match="Only an official"):
            amend(match, edit, coach=True)
    assert game_log.position(match) == before


def test_a_coach_cannot_report_a_forfeit(match):
    Phone(match).send("report", home_score=0, away_score=7, side="home", how="forfeit:home")
    assert (match.winner, match.ending) == ("away", "")


def test_a_code_is_dead_once_the_game_is_signed(match, official):
    log_events(match, HOME_WIN, coach=True)
    phone = Phone(match)
    match.refresh_from_db()
    signing.confirm(match=match, seen=match.seal, actor=acting(official))
    assert Phone(match).scanned.status_code == 403
    for page in ("console", "undo", "dispute", "take-back", "call", "end-call", "edit", "report", "code"):
        assert phone.send(page, offer="tally").status_code == 403
    with pytest.raises(Problem, match="has been signed"):  # had his request been let in a moment before
        amend(match, (50, 1, None), coach=True)


def test_revoking_a_code_shuts_out_whoever_scanned_it(match, signed_in, official):
    phone, old = Phone(match), codes.code_of(match)
    assert phone.send("code").status_code == 403
    signed_in(official).post(reverse("code", args=["cup", match.pk]))
    assert phone.client.get(phone.scanned.url).status_code == 403
    assert Client().get(reverse("scan", args=[match.pk, old])).status_code == 403
    match.refresh_from_db()
    assert Phone(match).send("console", offer="toss:home:receive").status_code == 200


def test_a_team_that_may_not_start_cannot_report_a_score(match, bears):
    Team.objects.filter(pk=bears.pk).update(equipment="failed")
    assert "Bears is not eligible" in Phone(match).report(14, 7).page


def test_an_expelled_coachs_unsigned_win_sends_his_opponent_on(cup):
    Phone(cup.game("AD")).report(14, 7)
    conduct.expel(team=cup.team["A"], reason="test")
    assert (cup.slots(cup.bracket)[-1], cup.game("AD").provisional) == ("D v Winner of game 2", False)


def test_a_coach_cannot_report_over_an_officials_log(match, official):
    log_events(match, [TOSS], by=official)
    assert "An official is logging this game" in Phone(match).report(0, 50).page
    assert match.status == "live"


def test_only_the_disputer_or_an_official_ends_a_dispute(match):
    phone = Phone(match)
    phone.report(14, 7)
    phone.send("dispute", side="away")
    phone.send("take-back")
    phone.report(14, 6)
    assert match.disputed_by == "away"
    Phone(match).send("sign", side="away")
    assert (match.signed, match.disputed_by) == (True, "")


def test_both_coaches_disputes_stand_until_each_signs(match):
    phone = Phone(match)
    phone.report(14, 7)
    phone.send("dispute", side="away")
    assert "disputed by both coaches" in phone.send("dispute", side="home").page
    assert (match.disputers, match.signed_by) == (["home", "away"], "")
    phone.send("sign", side="away")
    assert (match.disputers, match.signed_by) == (["home"], "away")
