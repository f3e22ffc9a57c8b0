import json
import re
from contextlib import suppress
from random import Random

import msgspec
import pytest

from games.log_files import read_log_file
from games.models import Play
from games.rules.core.errors import Refused
from games.rules.log import replay
from games.selectors import game_log
from games.selectors.exports import SHEETS
from games.selectors.trail import trail
from tests.events import EXTRA_POINT, INCOMPLETE, RECEIVE, TOSS, TOUCHBACK, event, finished, run
from tests.games.console.editing import Editor, amend
from tests.games.rules.random_games import random_game
from tests.games.scoring import log_events, undo_to
from tournaments.errors import Problem
from tournaments.services import results

OPENING = [TOSS, TOUCHBACK]


def events(match):
    return game_log.log_file(match)["events"]


@pytest.fixture
def editor(signed_in, official, match):
    return Editor(signed_in(official), match)


def test_later_plays_keep_their_spots_and_who_logged_them(match, official, director):
    log_events(match, [*OPENING, run("H25"), run("H28"), INCOMPLETE], by=official)
    now = amend(match, (2, 1, run("H31")), (3, 0, event("timeout", side="home")), by=director)
    assert (now.state.down, now.state.to_go, now.state.spot, now.length) == (3, 13, "H28", 6)
    events, (amendment,) = trail(match, now)
    assert [entry.by for entry in events] == ["official"] * 2 + ["director"] * 2 + ["official"] * 2
    assert [entry.line.text for entry in amendment.struck] == ["Run of 5 yards to the Bears 25."]
    assert (amendment.by, [line.kind for line in amendment.added]) == ("director", ["run", "timeout"])


def test_an_amendment_that_leaves_a_misfit_names_it_and_saves_nothing(match):
    before = log_events(match, [*OPENING, run("A0"), EXTRA_POINT])
    with pytest.raises(Refused, match="Event 4 no longer fits: No try now"):
        amend(match, (2, 1, run("A1")))
    assert (game_log.position(match), Play.objects.count()) == (before, 4)


@pytest.mark.parametrize("seed", range(4))
def test_after_any_amendments_every_stored_state_is_the_replayed_one(match, seed):
    dice, saved = Random(seed), 0
    played = [msgspec.to_builtins(step.event) for step in random_game(dice, game_log.header(match))]
    now = log_events(match, played[:-1])
    for _ in range(60):
        put = dice.choice([None, dice.choice(played), event("official_timeout")])
        with suppress(Refused):
            now, saved = (
                amend(match, (dice.randrange(1, now.length), dice.randint(not put, 1), put)),
                saved + 1,
            )
    replayed = list(replay(*read_log_file(json.dumps(game_log.log_file(match)).encode())))
    assert (game_log.tail(match, now)[1], now.state) == (replayed, replayed[-1].after)
    match.refresh_from_db()
    assert (match.home_score, len(trail(match, now).amendments)) == (now.state.score.home, saved)
    assert saved > 5


def test_a_misfit_is_put_right_in_the_same_step(editor, match):
    log_events(match, [*OPENING, run("A0"), EXTRA_POINT, TOUCHBACK])
    editor.open("?at=3")
    assert "Event 4 no longer fits" in editor.send(sheet="yes", offer="run", to="A1")
    editor.follow("Insert before it")
    page = editor.send(offer="run", picked="A0")
    assert "Put in" in page
    assert len(events(match)) == 5
    editor.save()
    assert events(match)[2:] == [run("A1"), run("A0"), EXTRA_POINT, TOUCHBACK]


def test_players_are_added_afterwards_without_a_preview(editor, match):
    log_events(match, [*OPENING, run("H25"), INCOMPLETE])
    editor.open("?at=3")
    editor.send(**{"sheet": "yes", "offer": "run", "to": "H25", "who.player": "22"})
    assert events(match)[2:] == [run("H25", player="22"), INCOMPLETE]


def test_a_play_logged_meanwhile_is_shown_before_the_draft_is_saved_and_a_rival_draft_ends_it(editor, match):
    log_events(match, [*OPENING, run("H25"), INCOMPLETE])
    editor.open("?at=4&do=delete")
    log_events(match, [run("H28")])
    assert "the game has moved on" in editor.save()
    rival = Editor(editor.client, match)
    rival.open("?at=3&do=delete")
    editor.save()
    assert events(match)[2:] == [run("H25"), run("H28")]
    assert "your draft was not applied" in rival.save()


@pytest.mark.parametrize("query", ["?at=9", "?at=1&do=cut&base=x", '?edits=[{"at":7,"drop":1}]', "?at=x"])
def test_an_address_that_makes_no_sense_leads_to_the_full_log(editor, match, query):
    log_events(match, OPENING)
    assert "Full log of game" in editor.open(query)


def test_reopening_a_final_shows_what_follows_and_is_refused_once_the_next_game_has_begun(
    signed_in, official, field_of
):
    cup = field_of(4)
    cup.stage("single")
    semi = cup.game("AD")
    log_events(semi, finished(7, 0))
    cup.score("B 7-0 C")
    editor = Editor(signed_in(official), semi)
    assert "A v B → Winner of game 1 v B" in editor.open("?at=4&do=cut")
    log_events(cup.game("AB"), [TOSS])
    assert "A v B has already begun" in editor.save()
    with pytest.raises(Problem):
        undo_to(semi, 3)
    assert amend(semi, (1, 1, finished(9, 0)[1])).state.score.home == 9


def test_mending_a_detail_of_a_tied_knockout_game_keeps_the_directors_choice(field_of):
    cup = field_of(4)
    cup.stage("single")
    log_events(cup.game("AD"), finished(7, 7))
    results.send_through(match=cup.game("AD"), team=cup.team["D"])
    amend(cup.game("AD"), (1, 0, event("official_timeout")))
    assert cup.game("AD").through == "away"


def test_a_game_dropped_to_a_tally_reports_no_yards_and_says_that_its_statistics_are_partial(match):
    tallied = [event("tally_mode"), event("tally", "touchdown", side="home"), event("forfeit", side="away")]
    log_events(match, [*OPENING, run("H25"), *tallied])
    match.refresh_from_db()
    assert (match.home_touchdowns, match.home_yards) == (1, None)
    assert {row[-1] for row in SHEETS["stats"](match.tournament).rows} == {"yes"}


def test_a_half_that_is_left_short_says_so_and_can_be_ended_by_a_ruling(editor, match):
    before = log_events(match, [*OPENING, *[INCOMPLETE] * 24, RECEIVE, TOUCHBACK])
    page = editor.open("?at=3&do=delete")
    assert ("This leaves the half 1 play short" in page, "Add the missing play" in page) == (True, True)
    editor.follow("End the half there by a ruling")
    editor.save()
    now = game_log.position(match).state
    assert (now.period, now.plays_left, now.plays) == ("Q3", before.state.plays_left, before.state.plays - 1)


def test_a_finished_game_that_is_left_short_says_so_and_can_stay_finished(editor, match):
    tally = event("tally")
    first_half = [event("tally_mode"), TOSS, event("tally", "safety", side="home"), *[tally] * 23]
    log_events(match, [*first_half, RECEIVE, *[tally] * 24])
    assert "short" not in editor.open("?at=51&do=cut")
    assert "This leaves the half 1 play short" in editor.open("?at=30&do=delete")
    editor.follow("End the half there by a ruling")
    editor.save()
    assert game_log.position(match).state.result.winner == "home"


def test_the_full_log_gives_the_score_and_the_count_after_each_event(editor, match):
    log_events(match, [*OPENING, run("A0"), EXTRA_POINT, event("timeout", side="home")])
    running = re.findall(r"<b>Bears (\d), Jets 0</b> · (\d+) plays left", editor.open(""))
    assert running == [("7", "24"), ("7", "23"), ("6", "23"), ("0", "24"), ("0", "24")]
