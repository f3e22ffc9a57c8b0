"""Whose signature counts, and when two of them make a result final."""

import pytest
from django.test import RequestFactory

from games.selectors import game_log
from tests.events import TOSS, TOUCHBACK
from tests.games.console.coaching import HOME_WIN, PassPhone, Phone
from tests.games.scoring import acting, log_events, undo_to
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Team, Tournament
from tournaments.scores import final
from tournaments.services import matches, signing, teams
from tournaments.web import codes

CONSOLE = "/t/cup/games/{}/score/"


def test_one_phone_leaves_the_result_provisional_until_another_signs(match):
    one, other = Phone(match), Phone(match)
    one.report(14, 7)
    for side in ("away", "away", "home"):
        page = one.send("sign", side=side).page
    assert (match.provisional, match.signed_by) == (True, "both")
    assert "Both signatures came from one phone" in page
    assert "Sign for" not in page
    assert "Sign for Jets" in other.look()
    other.send("sign", side="away")
    assert (match.signed, match.signed_by, match.signed_on) == (True, "", "")


def test_reporting_the_same_score_for_the_other_side_is_its_signature(match):
    one = Phone(match)
    one.report(14, 7)
    one.report(14, 7, "away")
    assert (match.provisional, match.signed_by) == (True, "both")
    Phone(match).report(14, 7, "away")
    assert match.signed


def test_a_signature_does_not_fit_the_same_points_with_other_touchdowns(match):
    def report(touchdowns):
        score = final(21, 0, home_touchdowns=touchdowns, away_touchdowns=0)
        signing.report_score(match=match, score=score, side="home", seen=match.seal, actor=Actor.code("one"))
        match.refresh_from_db()

    report(touchdowns=2)
    seen = match.seal
    report(touchdowns=3)
    with pytest.raises(Problem, match="changed since you looked"):
        signing.sign(match=match, side="away", seen=seen, actor=Actor.code("other"))


def test_one_phone_cannot_finish_and_sign_a_game_that_an_official_began(match, official):
    log_events(match, HOME_WIN[:3], by=official)
    log_events(match, HOME_WIN[3:], coach=True)
    phone = Phone(match)
    for side in ("home", "away"):
        phone.send("sign", side=side)
    assert match.provisional
    signing.confirm(match=match, seen=match.seal, actor=acting(official))
    match.refresh_from_db()
    assert match.signed


def test_a_dispute_takes_back_only_that_sides_half_of_two_signatures(match):
    one = Phone(match)
    one.report(14, 7)
    one.send("sign", side="away")
    Phone(match).send("dispute", side="away")
    assert (match.signed_by, match.disputed_by) == ("home", "away")


def test_signatures_from_one_phone_do_not_carry_over_to_another_score(match):
    one, other = Phone(match), Phone(match)
    one.report(14, 7)
    one.send("sign", side="away")
    other.report(14, 21, "away")
    assert (match.provisional, match.signed_by) == (True, "away")
    other.send("sign", side="home")
    assert match.provisional


def test_both_halves_of_a_double_tap_give_a_browser_the_same_identity(client, db):
    key, devices = client.session.session_key, set()
    for _ in range(2):
        request = RequestFactory().post("/")
        request.session = type(client.session)(key)
        devices.add(codes.device(request))
    assert len(devices) == 1


def test_a_pass_keeps_its_own_games_in_a_private_tournament_and_no_others(match, tournament, bears, jets):
    phone = PassPhone(match, bears)
    Tournament.objects.update(published=False)
    assert f'href="/t/cup/pass/{bears.pk}/"' in phone.look()
    phone.send("console", offer="toss:away:receive")
    assert game_log.position(match).length == 1
    lions = teams.enter_team(tournament=tournament, name="Lions", coach="Coach Mane")
    others = matches.add_match(tournament=tournament, home=lions, away=jets)
    for pk in (others.pk, others.pk + 1):
        assert phone.client.get(CONSOLE.format(pk)).url.startswith("/login/")
    Team.objects.filter(pk=bears.pk).update(passes_revoked=1)
    assert phone.client.get(CONSOLE.format(match.pk)).url.startswith("/login/")


def test_a_pass_speaks_for_its_own_side_alone_even_with_the_code(match, bears):
    phone = PassPhone(match, bears)
    phone.client.get(Phone(match).scanned.request["PATH_INFO"])
    phone.report(0, 21, "away")
    assert match.status == "scheduled"
    phone.report(21, 0)
    assert 'name="side" value="away"' not in phone.look()
    for page in ("sign", "dispute"):
        assert "Your pass does not speak for Jets" in phone.send(page, side="away").page
    Phone(match).send("sign", side="away")
    assert match.signed
    assert "Back to my pass" in phone.look()


def test_the_code_does_not_speak_for_a_side_that_uses_a_pass(match, bears):
    own, code = PassPhone(match, bears), Phone(match)
    with pytest.raises(Problem, match="only that pass"):
        signing.report_score(match=match, score=final(0, 7), side="home", seen=match.seal, actor=Actor.code())
    own.report(21, 0)
    assert code.send("take-back").status_code == 409
    code.report(0, 7, "away")
    assert "signs with their own pass" in code.look()
    for page in ("sign", "dispute"):
        assert "only that pass" in code.send(page, side="home").page
    assert own.send("take-back").status_code == 409
    own.send("sign", side="home")
    assert match.signed


@pytest.mark.parametrize("solitaire", [False, True])
def test_both_passes_on_one_phone_are_enough_only_for_one_who_coaches_both(match, bears, jets, solitaire):
    if solitaire:
        Team.objects.filter(pk=jets.pk).update(coach=bears.coach)
    phone = PassPhone(match, bears, jets)
    phone.report(14, 7)
    phone.send("sign", side="away")
    assert match.signed == solitaire


def test_a_pass_is_shown_the_code_only_for_an_opponent_who_has_none(match, bears, jets):
    phone = PassPhone(match, bears)
    assert codes.code_of(match) in phone.look("code")
    PassPhone(match, jets)
    assert codes.code_of(match) not in phone.look("code")
    assert "uses a pass reports the score with it" in Phone(match).look("report")


def test_a_coach_redoes_their_own_undo_but_not_an_officials(match, official):
    phone = Phone(match)
    log_events(match, [TOSS, TOUCHBACK], coach=True)
    undo_to(match, 1, by=official)
    assert 'value="redo"' in phone.send("undo", **{"from": 1}).page
    assert 'value="redo"' not in phone.send("console", offer="redo").page
    assert "only an official may redo it" in phone.send("console", offer="redo").page
    assert game_log.position(match).length == 1


def test_an_old_card_still_leads_a_coach_in_mid_game_to_the_console(match, official, client):
    phone = Phone(match)
    card = phone.scanned.request["PATH_INFO"]
    Tournament.objects.update(shut_out=[official.pk])
    assert phone.client.get(card).url == CONSOLE.format(match.pk)
    assert client.get(card).status_code == 403
    signing.revoke_code(match=match, actor=acting(official))
    assert phone.client.get(card).status_code == 403
