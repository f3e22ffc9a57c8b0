import json

import pytest

from games.rules.core.errors import Malformed
from games.rules.log import BadEvent
from games.selectors import game_log
from games.services.imports import import_game
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, finished, log
from tests.games.scoring import log_events, undo_to
from tournaments.errors import Problem
from tournaments.models import Match, Team
from tournaments.services.tournaments import update_tournament


def bring(tournament, data, encoding="utf-8", **options):
    return import_game(
        tournament=tournament, file=json.dumps(data, ensure_ascii=False).encode(encoding), **options
    )


def test_a_finished_log_is_a_result_and_adds_nothing_the_second_time(tournament):
    first, second = (bring(tournament, log(finished(7, 3)), create=True) for _ in range(2))
    assert (first.new, second.new) == (True, False)
    assert list(Match.objects.values_list("status", "winner", "home_score")) == [("final", "home", 7)]


@pytest.mark.parametrize("events", [[], [TOSS]])
def test_an_unfinished_log_plays_on_under_its_own_rules(tournament, events):
    match, _ = bring(tournament, log(events, rules={"plays_per_quarter": 8}), create=True)
    assert log_events(match, [TOSS, TOUCHBACK, INCOMPLETE][len(events) :]).state.plays_left == 15


def test_a_log_fills_the_game_that_was_due_whichever_way_round(tournament, match):
    imported, _ = bring(tournament, log(finished(7, 3), home=" JETS", away="bears"))
    match.refresh_from_db()
    assert (imported.pk, match.home.name, match.winner) == (match.pk, "Jets", "home")


def test_an_exported_log_comes_back_whole(tournament, outsider):
    data = log([TOSS, event("official_timeout", note="Ruling")], championship=True)
    data["home"] |= {
        "coach": "Coach Bruin",
        "passing": "sticks",
        "roster": [{"number": "00", "weight": "3.95"}],
    }
    exported = game_log.log_file(bring(tournament, data, create=True).match)
    again = bring(outsider.posts.get().tournament, exported, create=True).match
    assert game_log.log_file(again) == exported
    assert (again.home.passing, again.home.players.get().number) == ("sticks", "00")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_log_reads_the_same_however_it_was_saved(tournament, encoding):
    assert (
        bring(tournament, log([TOSS], home="Águilas de León"), encoding, create=True).match.home.name
        == "Águilas de León"
    )


@pytest.mark.parametrize(
    ("data", "error", "why"),
    [
        (log([TOSS, INCOMPLETE]), BadEvent, "Event 1 .* a kickoff is next"),
        (log([], format=2), Malformed, "reads log format 1"),
        (log([], rules={"quarters": 3}), Malformed, "unknown field `quarters`"),
        (log([], away="bears"), Problem, "cannot play itself"),
        (log([], away=" "), Problem, "needs a name"),
        (
            {**log([]), "away": {"name": "Jets", "roster": [{"number": "12"}] * 2}},
            Problem,
            "Rows 1 and 2 are both #12",
        ),
        ([], Malformed, "a list of `events`"),
    ],
)
def test_a_bad_log_names_its_fault_and_saves_nothing(tournament, data, error, why):
    with pytest.raises(error, match=why):
        bring(tournament, data, create=True)
    assert not Team.objects.exists()


def test_a_missing_team_is_not_made_unasked(tournament, bears):
    with pytest.raises(Problem, match="“Jets” is not entered"):
        bring(tournament, log([TOSS]))


def test_a_log_fills_a_final_whose_toss_was_undone(field_of):
    cup = field_of(2)
    cup.stage("single")
    log_events(cup.game("AB"), [TOSS])
    undo_to(cup.game("AB"), 0)
    final, _ = bring(cup.tournament, log(finished(9, 3), home="B", away="A"))
    assert (final.championship, cup.champion(), game_log.position(final).revision) == (True, "B", 6)


@pytest.mark.parametrize(
    ("score", "why"), [((7, 0), "was typed in for game 1"), ((8, 0), "no game due in Pools")]
)
def test_a_log_never_pads_a_pool(field_of, score, why):
    cup = field_of(2)
    cup.stage("pools")
    cup.score("A 7-0 B")
    with pytest.raises(Problem, match=why):
        bring(cup.tournament, log(finished(*score), home="A", away="B"))
    assert cup.records()["A"] == (1, 0, 0)


@pytest.mark.parametrize(("played", "logged"), [("cpc", "ttf"), ("ttf", "cpc")])
def test_a_log_of_another_game_is_refused(tournament, match, played, logged):
    update_tournament(tournament=tournament, game=played)
    with pytest.raises(Problem, match=r"This is a log of .*, but Test Cup plays"):
        bring(tournament, log([TOSS], rules={"preset": logged}), create=True)
    assert not Match.objects.get().begun


def test_a_team_that_failed_the_weigh_in_has_no_log_but_a_forfeit(tournament, match, bears):
    Team.objects.filter(pk=bears.pk).update(equipment="failed")
    with pytest.raises(Problem, match="Bears is not eligible: failed the equipment check"):
        bring(tournament, log(finished(7, 3)))
    bring(tournament, log([event("forfeit", side="home")]))
    assert Match.objects.get().winner == "away"
