from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.events import TOSS, finished
from tests.games.scoring import log_events, undo_to
from tournaments.errors import Problem
from tournaments.models import Match, Team
from tournaments.selectors import planning
from tournaments.services import boards, matches, tournaments


def next_games(cup):
    return [board.next and board.next.home.name + board.next.away.name for board in cup.floor().boards]


@pytest.mark.parametrize(
    ("format", "sittings"), [("pools", [2, 2, 2]), ("single", [2, 1]), ("double", [2, 2, 1, 1, 1])]
)
def test_four_teams_never_fill_three_boards_nor_start_before_their_feeders(field_of, format, sittings):
    cup = field_of(4)
    cup.stage(format)
    cup.tournament.boards = 3
    assert list(map(len, planning.plan(cup.tournament)[0].sessions)) == sittings
    first, second, third = next_games(cup)
    assert (sorted(first + second), third) == (list("ABCD"), None)


def test_nobody_is_on_two_boards_and_no_board_has_two_games(field_of):
    cup = field_of(4)
    cup.stage("pools")
    boards.call_to_board(match=cup.game("AB"), board=1)
    with pytest.raises(Problem, match=r"A is already in game .* on board 1"):
        boards.call_to_board(match=cup.game("AC"), board=2)
    with pytest.raises(Problem, match="A is already in"):
        log_events(cup.game("AC"), [TOSS])
    with pytest.raises(Problem, match="Board 1 is taken"):
        boards.call_to_board(match=cup.game("CD"), board=1)
    assert [team.name for team, _ in cup.floor().waiting] == ["C", "D"]
    cup.score("A 7-0 B")
    boards.call_to_board(match=cup.game("AC"), board=1)
    assert [team.name for team, _ in cup.floor().waiting] == ["D", "B"]


def test_a_quiet_log_stalls_sooner_than_a_game_on_paper(field_of):
    cup = field_of(4)
    cup.stage("single")
    for board, pair in enumerate(("AD", "BC"), 1):
        boards.call_to_board(match=cup.game(pair), board=board)
    log_events(cup.game("AD"), [TOSS])
    for minutes, quiet in ((20, [20, 0]), (130, [130, 130])):
        Match.objects.update(touched_at=timezone.now() - timedelta(minutes=minutes))
        assert [board.quiet_minutes for board in cup.floor().boards[:2]] == quiet


def test_the_floor_pairs_an_open_challenge_as_boards_come_free(field_of, signed_in, director):
    cup = field_of(4)
    cup.stage("challenge", counted_games=2, most_meetings=1)
    a, b = cup.team["A"].pk, cup.team["B"].pk
    signed_in(director).post("/t/cup/desk/floor/call/", {"call": f"1:{a}:{b}"})
    assert next_games(cup)[:3] == [None, "CD", None]
    cup.score("A 7-0 B")
    assert next_games(cup)[:2] == ["CD", None]


def test_a_typed_score_stands_over_a_log_until_it_is_cleared(field_of, client):
    cup = field_of(2)
    cup.stage("pools")
    log_events(game := cup.game("AB"), finished(7, 0))
    logged = cup.ranks()
    cup.score(f"{game.away} 9-3 {game.home}")
    assert cup.champion() == game.away.name
    assert f"{game.away} wins 9-3." in client.get(f"/t/cup/games/{game.pk}/").text
    with pytest.raises(Problem, match="Clear it before changing the log"):
        undo_to(game, 1)
    cup.clear("AB")
    assert cup.ranks() == logged


def test_ten_oclock_is_ten_oclock_either_side_of_a_daylight_saving_change(field_of, client):
    cup = field_of(3)
    cup.stage("single")
    tournaments.update_tournament(tournament=cup.tournament, time_zone="America/New_York")
    cup.tournament.refresh_from_db()
    boards.set_times(
        tournament=cup.tournament, first=datetime.fromisoformat("2027-03-13T10:00"), sessions_a_day=1
    )
    saturday, sunday = Match.objects.exclude(starts_at=None).order_by("number")
    assert sunday.starts_at - saturday.starts_at == timedelta(hours=23)
    for page in ("games/", "games/print/", "bracket/"):
        text = client.get(f"/t/cup/{page}").text.replace(", 2027", "")
        assert all(time in text for time in ("Sat Mar 13, 10:00 AM", "Sun Mar 14, 10:00 AM"))


def test_a_game_may_have_other_rules_by_agreement_until_it_begins(field_of):
    cup = field_of(4)
    cup.stage("single")
    tournaments.update_tournament(tournament=cup.tournament, rules={"plays_per_quarter": 15})
    matches.update_match(match=cup.game("AD"), rules={"plays_per_quarter": 8})
    games = Match.objects.filter(status="scheduled").order_by("number")
    assert [log_events(game, [TOSS]).state.plays_left for game in games] == [16, 30]
    tournaments.update_tournament(tournament=cup.tournament, rules={})
    assert log_events(cup.game("BC"), [{"type": "timeout", "side": "home"}]).state.plays_left == 31
    with pytest.raises(Problem, match="keeps the rules"):
        matches.update_match(match=cup.game("AD"), rules={})


def test_a_team_that_is_not_eligible_is_not_called(field_of):
    cup = field_of(4)
    cup.stage("single")
    Team.objects.filter(name="A").update(equipment="failed")
    assert (next_games(cup)[:2], cup.decisions()) == (
        ["BC", None],
        ["A (Coach A) is not eligible: failed the equipment check."],
    )
    with pytest.raises(Problem, match="A is not eligible"):
        boards.call_to_board(match=cup.game("AD"), board=1)
