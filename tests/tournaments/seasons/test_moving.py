from datetime import timedelta

import pytest
from django.db import transaction

from tests.forms import Page, fill, submit
from tests.games.passes.holding import Coach
from tests.tournaments.seasons.playing import LATER, answer, date_it, pass_of, propose
from tournaments import changes
from tournaments.actor import COMMAND, Actor
from tournaments.errors import Problem
from tournaments.models import Proposal, Team
from tournaments.seasons import moving
from tournaments.seasons.moving import agree, decline, withdraw
from tournaments.services import boards, matches, seeds
from tournaments.web.pages import FOLLOWS

LATER_STILL = LATER + timedelta(days=1)


@pytest.fixture
def game(season):
    return season.matches.filter(round=1).earliest("pk")


def trail(game):
    return list(game.tournament.notes.filter(by_coach=True).order_by("pk").values_list("text", flat=True))


def test_a_game_moves_only_once_the_other_coach_agrees_and_a_repeat_does_nothing(game):
    was = game.starts_at
    proposal = propose(game, game.home, LATER, "The garage")
    assert propose(game, game.home, LATER, "The garage") == proposal
    assert game.starts_at == was
    for _ in range(2):
        answer(agree, game, game.away, proposal)
    assert (game.starts_at, game.place, game.moved_by) == (LATER, "The garage", "coaches")
    assert trail(game) == [
        f"{game}: the coach of {game.home} proposed Sat Feb 4, 2130, 2:00 PM, at The garage.",
        f"{game}: the coach of {game.away} agreed to move it to Sat Feb 4, 2130, 2:00 PM, at The garage.",
    ]
    with pytest.raises(Problem, match="has agreed already"):
        answer(withdraw, game, game.home, proposal)
    with pytest.raises(Problem, match="have agreed already"):
        answer(decline, game, game.away, proposal)


def test_nobody_does_the_other_coachs_part(game):
    proposal = propose(game, game.home, LATER)
    same_phone = Actor.with_pass("home", "away", device=proposal.device)
    for act, team, how, why in (
        (agree, game.home, {}, "your own proposal"),
        (decline, game.home, {}, "your own proposal"),
        (withdraw, game.away, {}, "Only the coach who made"),
        (agree, game.away, {"actor": pass_of(game, game.home)}, "Only the pass"),
        (agree, game.away, {"actor": Actor.code()}, "Only the pass"),
        (agree, game.away, {"actor": COMMAND}, "Only the pass"),
        (agree, game.away, {"actor": same_phone}, "This phone made the proposal"),
    ):
        with pytest.raises(Problem, match=why):
            answer(act, game, team, proposal, **how)
    assert moving.waiting(game) == proposal


def test_a_proposal_that_crosses_another_is_refused_unless_they_are_the_same(game):
    before = moving.seal(game, game.away)
    first = propose(game, game.home, LATER)
    with pytest.raises(Problem, match="has just proposed Sat Feb 4"):
        propose(game, game.away, LATER_STILL, seen=before)
    assert moving.waiting(game) == first
    propose(game, game.away, LATER, seen=before)
    game.refresh_from_db()
    assert game.starts_at == LATER


@pytest.mark.parametrize("side", ["home", "away"])
def test_an_answer_is_not_taken_for_one_to_a_later_proposal(game, side):
    first = propose(game, game.home, LATER)
    second = propose(game, getattr(game, side), LATER_STILL)
    with pytest.raises(Problem, match="withdrawn or replaced"):
        answer(agree, game, game.away, first)
    answer(withdraw, game, game.home, first)
    assert moving.waiting(game) == second


def test_one_that_was_declined_cannot_be_agreed_but_can_be_made_again(game):
    proposal = propose(game, game.home, LATER)
    for _ in range(2):
        answer(decline, game, game.away, proposal)
    with pytest.raises(Problem, match="declined already"):
        answer(agree, game, game.away, proposal)
    assert len(trail(game)) == 2
    assert propose(game, game.home, LATER) not in (None, proposal)


@pytest.mark.parametrize("meanwhile", ["played", "called", "moved", "dated again", "given another team"])
def test_a_proposal_lapses_when_its_game_changes(event, season, game, meanwhile):
    home, away = game.teams
    proposal, seen = propose(game, home, LATER), moving.seal(game, away)
    third = Team.objects.exclude(pk__in=game.pair).earliest("pk")
    {
        "played": lambda: event.score(f"{home} 7-0 {away}"),
        "called": lambda: boards.call_to_board(match=game, board=1),
        "moved": lambda: matches.update_match(match=game, place="The hall"),
        "dated again": lambda: date_it(season, first_day=LATER_STILL.date()),
        "given another team": lambda: seeds.swap_seeds(
            one=season.seats.get(team=home), other=season.seats.get(team=third)
        ),
    }[meanwhile]()
    with pytest.raises(Problem, match=r"cannot be moved|no longer stands"):
        answer(agree, game, away, proposal)
    with pytest.raises(Problem, match=r"cannot be moved|has changed since"):
        propose(game, away, LATER, seen=seen)
    assert (moving.waiting(game), game.starts_at == LATER) == (None, False)


def test_a_coach_with_both_teams_and_both_passes_moves_it_at_once(game):
    Team.objects.filter(pk=game.away_id).update(coach=game.home.coach)
    assert propose(game, game.home, LATER)
    assert not propose(game, game.home, LATER_STILL, actor=pass_of(game, *game.teams))
    game.refresh_from_db()
    assert game.starts_at == LATER_STILL


def test_a_day_that_has_passed_can_be_neither_proposed_nor_agreed(game, clock):
    clock("2130-02-04 23:30")
    proposal = propose(game, game.home, LATER)
    clock("2130-02-05 00:00")
    with pytest.raises(Problem, match="has passed"):
        answer(agree, game, game.away, proposal)
    with pytest.raises(Problem, match="has passed"):
        propose(game, game.away, LATER, "Elsewhere")


def test_a_weekends_pass_offers_no_move_and_a_seasons_no_check_in(event, stage):
    game = stage.matches.filter(round=1).earliest("pk")
    coach = Coach(game.home)
    of_a_weekend = ("Done for today", "Your board will appear", "Test the sound", "Not called yet")
    of_a_season = (
        "Move this game",
        "Report the score",
        "Add my games to a calendar",
        "You host",
        "Jan 3, 2130",
    )
    assert [words for words in of_a_weekend + of_a_season if words in coach.sees()] == list(of_a_weekend)
    assert "only in a season" in coach.send("pass-propose", game.pk, starts_at="2130-02-04T14:00")
    assert not Proposal.objects.exists()
    date_it(stage)
    assert [words for words in of_a_weekend + of_a_season if words in coach.sees()] == list(of_a_season)
    assert f"Hosted by Coach {game.home}" in Coach(game.away).sees()


def test_two_coaches_report_and_sign_with_no_board(event, game):
    home, away = Coach(game.home), Coach(game.away)
    form = submit(home.phone, home.address, "Report the score")
    submit(home.phone, form.wsgi_request.path, "Report it", home_score=14, away_score=7)
    away.press("Sign")
    game.refresh_from_db()
    assert (game.signed, game.home_score, game.board) == (True, 14, None)
    assert "cannot be moved" in home.phone.get(home.at("pass-move", game.pk), follow=True).text


def test_each_step_reaches_the_pages_that_show_it(game, client, monkeypatch):
    home, away, heard = Coach(game.home), Coach(game.away), set()
    home.press("This is my pass")
    away.press("This is my pass")
    monkeypatch.setattr(changes.announced, "send", lambda _, change: heard.update(change.topics))
    monkeypatch.setattr(transaction, "on_commit", lambda announce: announce())

    def reaches(page):
        return bool(heard & set(page[FOLLOWS].split()))

    typed = {"starts_at": "2130-02-04T14:00", "place": "<b>Mine</b>"}
    submit(home.phone, home.at("pass-move", game.pk), "Propose it", **typed)
    assert "asks to move game" in away.sees()
    assert "&lt;b&gt;Mine" in away.sees()
    assert (reaches(away.look()), reaches(client.get("/t/cup/games/"))) == (True, False)
    assert "Mine" not in client.get(f"/t/cup/games/?team={game.home_id}").text

    heard.clear()
    away.press("Agree")
    assert reaches(home.look())
    for address in (f"games/?team={game.home_id}", f"teams/{game.home_id}/"):
        page = client.get(f"/t/cup/{address}")
        assert ("Mine" in page.text, reaches(page)) == (True, True)
    assert changes.whole(game.tournament_id) not in heard


def test_a_coach_whose_proposal_crossed_keeps_what_they_typed_and_can_send_it_again(game):
    away = Coach(game.away)
    form = fill(away.phone, away.at("pass-move", game.pk), "Propose it", starts_at="2130-03-01T10:00")
    propose(game, game.home, LATER)
    refused = away.phone.post(*form)
    assert "has just proposed" in refused.text
    assert "You asked to move" in away.phone.post(*Page(refused).press("Propose it"), follow=True).text
    assert moving.waiting(game).starts_at.month == 3
