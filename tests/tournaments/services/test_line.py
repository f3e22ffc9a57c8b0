"""The line for a board, and who is free."""

import pytest

from tests.events import TOSS, finished
from tests.games.scoring import log_events
from tournaments import changes, scores
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Team
from tournaments.selectors import hall
from tournaments.services import boards, conduct, matches, presence, signing, tournaments


@pytest.fixture
def cup(field_of):
    """A and B have the only board. C and D are next in line, and then E and F."""
    cup = field_of(6)
    tournaments.update_tournament(tournament=cup.tournament, boards=1)
    cup.tournament.refresh_from_db()
    for home, away in ("EF", "CD", "AB"):
        matches.add_match(tournament=cup.tournament, home=cup.team[home], away=cup.team[away])
    for pair in ("AB", "CD", "EF"):
        boards.queue_for_a_board(match=cup.game(pair))
    return cup


def on_boards(cup):
    games = cup.tournament.matches.exclude(board=None).order_by("board")
    return [game.home.name + game.away.name for game in games]


def free(cup):
    cup.tournament.refresh_from_db()
    teams = cup.entrants()
    return "".join(teams[pk].name for pk in hall.free_teams(cup.tournament, teams))


def a_logged_final(cup):
    log_events(cup.game("AB"), finished(7, 0))


def a_reported_final(cup):
    game = cup.game("AB")
    signing.report_score(
        match=game, score=scores.final(7, 0), side="home", seen=game.seal, actor=Actor.code()
    )


def a_typed_final(cup):
    cup.score("A 7-0 B")


def taking_it_off(cup):
    boards.call_to_board(match=cup.game("AB"), board=None)


def a_withdrawal(cup):
    conduct.withdraw(team=cup.team["A"])


def removing_it(cup):
    matches.remove_match(match=cup.game("AB"))


@pytest.mark.parametrize(
    "free_it", [a_logged_final, a_reported_final, a_typed_final, taking_it_off, a_withdrawal, removing_it]
)
def test_the_first_in_line_takes_a_board_however_it_comes_free(cup, free_it):
    assert on_boards(cup) == ["AB"]
    free_it(cup)
    assert on_boards(cup) == ["CD"]
    assert (cup.game("CD").queued, cup.game("CD").last_board) == (None, 1)


def test_a_call_from_the_line_is_announced_to_its_game_and_its_board(cup, django_capture_on_commit_callbacks):
    topics = set()

    def hear(change, **_):
        topics.update(change.topics)

    changes.announced.connect(hear)
    with django_capture_on_commit_callbacks(execute=True):
        a_logged_final(cup)
    changes.announced.disconnect(hear)
    assert {changes.match(cup.game("CD").pk), changes.board(cup.tournament.pk, 1)} <= topics


def test_asking_again_keeps_a_place_in_line(cup):
    boards.queue_for_a_board(match=cup.game("CD"))
    a_typed_final(cup)
    assert on_boards(cup) == ["CD"]


def test_a_game_whose_coach_is_away_is_passed_over_and_keeps_its_place(cup):
    presence.set_presence(team=cup.team["C"], presence="away")
    a_typed_final(cup)
    assert (on_boards(cup), free(cup)) == (["EF"], "AB")
    cup.score("E 7-0 F")
    assert on_boards(cup) == []
    for name in "DC":
        presence.set_presence(team=cup.team[name], presence="here")
    assert on_boards(cup) == ["CD"]


def test_a_game_whose_team_failed_the_check_is_passed_over(cup):
    Team.objects.filter(name="D").update(equipment="failed")
    a_typed_final(cup)
    assert on_boards(cup) == ["EF"]


def test_a_game_whose_coach_is_playing_another_is_passed_over(cup):
    other = matches.add_match(tournament=cup.tournament, home=cup.team["C"], away=cup.enter("G"))
    log_events(other, [TOSS])
    a_typed_final(cup)
    assert on_boards(cup) == ["EF"]


def test_a_game_that_ends_while_in_line_leaves_it(cup):
    cup.score("C 7-0 D")
    with pytest.raises(Problem, match="is over"):
        boards.queue_for_a_board(match=cup.game("CD"))
    cup.clear("CD")
    a_typed_final(cup)
    assert on_boards(cup) == ["EF"]


def test_free_teams_are_here_and_the_longest_wait_comes_first(field_of):
    cup = field_of(5)
    for name in "DBCA":
        presence.set_presence(team=cup.team[name], presence="here")
    presence.set_presence(team=cup.team["D"], presence="here")
    assert free(cup) == "DBCA"
    matches.add_match(tournament=cup.tournament, home=cup.team["D"], away=cup.team["E"])
    cup.score("D 7-0 E")
    presence.set_presence(team=cup.team["C"], presence="done")
    conduct.withdraw(team=cup.team["A"])
    assert free(cup) == "BD"


def test_more_boards_take_the_whole_line(cup):
    tournaments.update_tournament(tournament=cup.tournament, boards=3)
    assert on_boards(cup) == ["AB", "CD", "EF"]
