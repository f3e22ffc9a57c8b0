"""The floor knows who is in the room, pairs them, and confirms their results."""

from datetime import datetime, timedelta
from html import unescape
from re import findall

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.events import TOSS
from tests.forms import submit
from tests.games.scoring import log_events
from tournaments import scores
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Match, Team
from tournaments.selectors import planning
from tournaments.services import boards, matches, presence, signing, stages, teams, tournaments

FLOOR = "/t/cup/desk/floor/"


@pytest.fixture
def desk(signed_in, director):
    return signed_in(director)


def say(cup, names, where="here"):
    for name in names:
        presence.set_presence(team=cup.team[name], presence=where)
    cup.tournament.refresh_from_db()


def offered(cup):
    cup.tournament.refresh_from_db()
    games = [board.next for board in cup.floor().boards if board.next]
    return ["".join(sorted(game.home.name + game.away.name)) for game in games]


def add(cup, *pairs):
    for home, away in pairs:
        matches.add_match(tournament=cup.tournament, home=cup.team[home], away=cup.team[away])


def share_a_coach(cup, one, other):
    Team.objects.filter(name=other).update(coach=cup.team[one].coach)


def pair(desk, cup, names):
    ticked = [cup.team[name].pk for name in names]
    return unescape(desk.post(f"{FLOOR}pair/", {"team": ticked}, follow=True).text)


def test_a_second_team_is_present_when_its_coach_is(tournament, bears):
    tournaments.update_tournament(tournament=tournament, several_teams=True)
    presence.set_presence(team=bears, presence="here")
    second = teams.enter_team(tournament=tournament, name="Cubs", coach=bears.coach.name)
    assert (second.presence, second.presence_at) == ("here", bears.presence_at)


def test_a_floor_that_one_coachs_here_has_stopped_says_why_and_can_go_on_without(field_of, desk):
    cup = field_of(4)
    add(cup, "AB", "CD")
    say(cup, "A")
    assert offered(cup) == []
    assert "Check-in is on" not in submit(desk, FLOOR, "Play without check-in").text
    assert offered(cup) == ["AB", "CD"]


def test_without_check_in_only_those_who_said_so_are_left_out(field_of):
    cup = field_of(6)
    add(cup, "AB", "CD", "EF")
    say(cup, "A", "away")
    say(cup, "F", "done")
    assert (cup.tournament.check_in, offered(cup)) == (False, ["CD"])


def test_with_check_in_games_are_offered_to_those_here_longest_wait_first(field_of):
    cup = field_of(8)
    add(cup, "AB", "CD", "EF", "GH")
    say(cup, "EGCDFAB")
    assert offered(cup) == ["EF", "CD", "AB"]
    assert [team.name for team, _ in cup.floor().waiting] == list("EGCDFAB")
    say(cup, "EF", "done")
    say(cup, "EF")
    assert offered(cup) == ["CD", "AB", "EF"]


def test_a_wait_starts_again_when_a_game_ends(field_of):
    cup = field_of(4)
    add(cup, "AB")
    say(cup, "ABCD")
    cup.score("A 7-0 B")
    add(cup, "AB", "CD")
    assert offered(cup) == ["CD", "AB"]


def test_a_time_that_is_near_comes_before_a_long_wait_and_a_far_one_after(field_of):
    cup = field_of(6)
    add(cup, "AB", "CD", "EF")
    say(cup, "ABCDEF")
    for game, hours in (("AB", 20), ("EF", 1)):
        matches.update_match(match=cup.game(game), starts_at=timezone.now() + timedelta(hours=hours))
    assert offered(cup) == ["EF", "CD", "AB"]


def test_nobody_skips_a_round_that_can_be_played(field_of):
    cup = field_of(4)
    stage = cup.stage("pools")
    say(cup, "DBAC")
    assert {cup.game(game).round for game in offered(cup)} == {1}
    assert len(offered(cup)) == stage.matches.filter(round=1).count()


def test_a_brackets_earlier_round_goes_first(field_of):
    cup = field_of(5)
    cup.stage("single")
    say(cup, "BCADE")
    assert offered(cup) == ["DE", "BC"]


def test_a_game_that_is_held_up_says_by_whom_and_can_still_be_called(field_of, desk):
    cup = field_of(2)
    add(cup, "AB")
    say(cup, "A")
    page = desk.get(FLOOR).text
    assert "Coach B has not checked in." in page
    (call,) = findall(r'value="([\d:]+)">Call anyway', page)
    desk.post(f"{FLOOR}call/", {"call": call})
    assert cup.game("AB").board == 1


def test_check_in_stays_off_once_the_director_turns_it_off(field_of, desk):
    cup = field_of(4)
    add(cup, "AB", "CD")
    say(cup, "A")
    assert offered(cup) == []
    desk.post(f"{FLOOR}check-in/", {"check_in": "off"})
    say(cup, "A", "away")
    say(cup, "A")
    assert offered(cup) == ["AB", "CD"]


def test_an_official_checks_in_all_of_a_coachs_teams_at_once(field_of, signed_in, official):
    cup, client = field_of(3), signed_in(official)
    share_a_coach(cup, "A", "C")
    address, team = "/t/cup/desk/teams/presence/", cup.team["C"].pk
    client.post(address, {"presence": f"{team}:here"})
    assert list(Team.objects.order_by("name").values_list("presence", flat=True)) == ["here", "", "here"]
    refused = client.post(address, {"presence": f"{team}:lunch"}, headers={"HX-Request": "true"})
    assert (refused.status_code, refused.text) == (422, "A coach is here, away or done for today.")


def test_a_coach_with_two_teams_is_on_one_board_at_a_time(field_of):
    cup = field_of(4)
    share_a_coach(cup, "A", "C")
    add(cup, "AB", "CD", "AC")
    assert offered(cup) == ["AB"]
    boards.call_to_board(match=cup.game("AB"), board=1)
    assert offered(cup) == []
    with pytest.raises(Problem, match="Coach A, with A, is already in game 1, which is on board 1"):
        boards.call_to_board(match=cup.game("CD"), board=2)
    with pytest.raises(Problem, match="Coach A, with A, is already in"):
        log_events(cup.game("CD"), [TOSS])
    cup.score("A 7-0 B")
    boards.call_to_board(match=cup.game("CD"), board=2)
    cup.clear("AB")
    assert (cup.game("AB").board, cup.game("AB").left_board) == (None, 1)


def test_a_coachs_two_teams_may_play_each_other(field_of):
    cup = field_of(2)
    share_a_coach(cup, "A", "B")
    cup.stage("challenge")
    assert offered(cup) == ["AB"]
    add(cup, "AB")
    boards.call_to_board(match=cup.game("AB"), board=1)
    assert log_events(cup.game("AB"), [TOSS]).length == 1


def test_a_challenge_pairs_a_coach_once_and_with_someone_else(field_of):
    cup = field_of(5)
    share_a_coach(cup, "A", "B")
    cup.stage("challenge")
    assert offered(cup) == ["AC", "DE"]


def test_a_timetable_gives_a_coach_one_game_at_a_time(field_of):
    cup = field_of(4)
    share_a_coach(cup, "A", "C")
    add(cup, "AB", "CD")
    assert len(planning.plan(cup.tournament)[0].sessions) == 2
    boards.set_times(
        tournament=cup.tournament, first=datetime.fromisoformat("2027-03-13T10:00"), sessions_a_day=5
    )
    assert cup.game("AB").starts_at != cup.game("CD").starts_at


def test_pairing_uses_the_game_that_is_due_and_else_says_why_not(field_of, desk):
    cup = field_of(4)
    cup.stage("pools")
    assert "is called to board 1." in pair(desk, cup, "CA")
    assert "are on board 1 already" in pair(desk, cup, "AC")
    assert "A is already in game" in pair(desk, cup, "AB")
    cup.score("A 7-0 C")
    assert "A and C have no game due, and in Pools the draw says who plays whom." in pair(desk, cup, "AC")
    assert "Choose two coaches" in pair(desk, cup, "A")
    assert "cannot play itself" in pair(desk, cup, "AA")
    assert Match.objects.count() == 6


def test_pairing_makes_a_challenge_game_which_waits_for_a_board(field_of, desk):
    cup = field_of(6)
    stage = cup.stage("challenge", most_meetings=1)
    tournaments.update_tournament(tournament=cup.tournament, boards=1)
    pair(desk, cup, "AB")
    assert "is in line for the next free board." in pair(desk, cup, "CD")
    assert "One of them is in line for game 2." in pair(desk, cup, "CE")
    cup.score("A 7-0 B")
    assert (cup.game("CD").board, cup.game("CD").stage) == (1, stage)
    assert "have met as often as" in pair(desk, cup, "AB")
    cup.score("C 7-0 D")
    stages.close_stage(stage=stage, closed=True)
    assert "is closed" in pair(desk, cup, "EF")


def report(game, home_score):
    game.refresh_from_db()
    score = scores.final(home_score, 0)
    signing.report_score(match=game, score=score, side="home", seen=game.seal, actor=Actor.code())


def dispute(game):
    game.refresh_from_db()
    signing.dispute(match=game, side="away", seen=game.seal, actor=Actor.code())


def ticked(page):
    return findall(r'name="result"\s+value="([^"]+)" checked', page)


def test_results_are_confirmed_together_each_as_it_was_shown(field_of, desk):
    cup = field_of(10)
    add(cup, "AB", "CD", "EF", "GH", "IJ")
    for game in ("AB", "CD", "EF", "GH", "IJ"):
        report(cup.game(game), 14)
    dispute(cup.game("IJ"))
    shown = ticked(desk.get(FLOOR).text)
    report(cup.game("EF"), 21)
    dispute(cup.game("GH"))

    page = desk.post(f"{FLOOR}confirm/", {"result": shown}, follow=True).text
    assert list(
        Match.objects.filter(provisional=False).order_by("number").values_list("number", flat=True)
    ) == [1, 2]
    assert "2 results confirmed." in page
    assert "Game 3 was not confirmed. Its score has changed since you looked, to 21-0." in page
    assert "Game 4 was not confirmed. A coach has disputed it since you looked." in page

    game = cup.game("IJ")
    desk.post(f"{FLOOR}confirm/", {"result": f"{game.pk}/{game.seal}/away"})
    assert cup.game("IJ").signed


def test_the_floor_says_when_both_signed_on_one_device(field_of):
    cup = field_of(2)
    add(cup, "AB")
    report(cup.game("AB"), 14)
    Match.objects.update(signed_by="both")
    assert cup.decisions() == [
        "A (Coach A) v B (Coach B), game 1: 14-0 is not confirmed yet. Both signed on one device."
    ]


def test_the_floors_queries_do_not_grow_with_its_teams(field_of, desk):
    cup = field_of(0)
    tournaments.update_tournament(tournament=cup.tournament, boards=24)

    def queries_with(more):
        for a, b, c, d, e, f, g, h in more:
            for name in (a, b, c, d, e, f, g, h):
                cup.enter(name)
            add(cup, a + b, c + d, e + f, g + h)
            say(cup, a + b + c + d + e + f + g)
            boards.queue_for_a_board(match=cup.game(a + b))
            report(cup.game(c + d), 7)
        with CaptureQueriesContext(connection) as queries:
            desk.get(FLOOR)
        return len(queries)

    assert queries_with(["ABCDEFGH"]) == queries_with(["IJKLMNOP", "QRSTUVWX"])
