"""A game's board after its result is taken back, and the order of games on a single board."""

from datetime import datetime
from itertools import pairwise

import pytest

from games.services.verify import verify
from tests.events import TOSS, finished
from tests.games.scoring import log_events, undo_to
from tournaments import scores
from tournaments.models import Match
from tournaments.services import boards, conduct, results, stages, tournaments


@pytest.fixture
def cup(field_of):
    cup = field_of(4)
    cup.stage("pools")
    boards.call_to_board(match=cup.game("AB"), board=2)
    return cup


def a_final(cup):
    now = log_events(cup.game("AB"), finished(7, 0))
    return lambda: undo_to(cup.game("AB"), now.length - 1)


def a_disqualification(cup):
    flag = {"type": "unsportsmanlike", "side": "home"}
    log_events(cup.game("AB"), [TOSS, flag, flag])
    return lambda: undo_to(cup.game("AB"), 2)


def a_typed_score(cup):
    cup.score("A 7-0 B")
    return lambda: cup.clear("AB")


def a_withdrawal(cup):
    conduct.withdraw(team=cup.team["A"])
    return lambda: conduct.readmit(team=cup.team["A"])


@pytest.fixture(params=[a_final, a_disqualification, a_typed_score, a_withdrawal])
def take_back(request, cup):
    undo = request.param(cup)
    assert (cup.game("AB").status, cup.game("AB").board) == ("final", None)
    return undo


def test_a_game_gets_its_board_back(cup, take_back):
    take_back()
    assert (cup.floor().boards[1].game.match, cup.decisions()) == (cup.game("AB"), [])
    assert list(verify(cup.tournament)) == []


def test_it_gets_it_back_though_another_game_has_come_and_gone(cup, take_back):
    boards.call_to_board(match=cup.game("CD"), board=2)
    cup.score("C 7-0 D")
    take_back()
    assert (cup.game("AB").board, Match.objects.get(last_board=2)) == (2, cup.game("AB"))


@pytest.mark.parametrize(("other", "board"), [("CD", 2), ("BC", 1)])
def test_if_its_board_or_a_team_is_taken_the_floor_asks(cup, take_back, other, board):
    boards.call_to_board(match=cup.game(other), board=board)
    take_back()
    (asked,) = cup.decisions()
    assert "could not go back to board 2" in asked
    boards.call_to_board(match=cup.game(other), board=None)
    assert (cup.game("AB").board, list(verify(cup.tournament))) == (None, [])
    boards.call_to_board(match=cup.game("AB"), board=1)
    assert cup.decisions() == []


def test_the_floor_names_both_teams_that_dispute_a_result(cup):
    Match.objects.filter(board=2).update(provisional=True, disputed_by="both")
    assert cup.decisions() == [
        "A (Coach A) v B (Coach B), board 2: A and B dispute the result. It stands at 0-0."
    ]


@pytest.fixture(params=["from the start", "after a late entry"])
def five(request, field_of):
    cup = field_of(5 if request.param == "from the start" else 4)
    tournaments.update_tournament(tournament=cup.tournament, boards=1)
    cup.tournament.refresh_from_db()
    pools = cup.stage("pools")
    if "E" not in cup.team:
        stages.add_late_entry(stage=pools, team=cup.enter("E"))
    return cup


def back_to_back(games):
    return [other.number for one, other in pairwise(games) if one.pair & other.pair]


def test_the_timetable_rests_five_teams_on_one_board(five):
    first = datetime.fromisoformat("2027-03-13T08:00")
    boards.set_times(tournament=five.tournament, first=first, sessions_a_day=5)
    assert back_to_back(Match.objects.order_by("starts_at")) == []


def test_the_floor_rests_five_teams_on_one_board(five):
    played = []
    while game := five.floor().boards[0].next:
        results.type_score(match=game.match, score=scores.final(7, 0))
        played.append(game.match)
    assert (len(played), back_to_back(played)) == (10, [])
