from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tournaments.draws import league, pools
from tournaments.errors import Problem


def divided(*sizes):
    return [pools.pool_name(n) for n, size in enumerate(sizes) for _ in range(size)]


def games_of(rounds):
    return [game for games in rounds for game in games]


def meetings_in(rounds):
    return Counter(map(frozenset, games_of(rounds)))


@pytest.mark.parametrize("seed", range(10))
def test_any_season_is_whole_and_balanced_or_is_refused_for_a_true_reason(seed):
    luck = Random(seed)
    for _ in range(30):
        sizes = [luck.randint(2, 8) for _ in range(luck.randint(1, 4))]
        divisions = divided(*sizes)
        luck.shuffle(divisions)
        each, meetings = luck.randint(1, 20), luck.choice([None, None, 1, 2, 3])
        if len(divisions) * each % 2 or (meetings or 0) * (max(sizes) - 1) > each:
            with pytest.raises(Problem):
                league.season(divisions, each, meetings)
            continue

        rounds = league.season(divisions, each, meetings)

        games, met = Counter(games_of(rounds)), meetings_in(rounds)
        at_home = Counter(home for home, _ in games.elements())
        visiting = Counter(away for _, away in games.elements())
        for team in range(len(divisions)):
            assert at_home[team] + visiting[team] == each
            assert abs(at_home[team] - visiting[team]) <= 1
        for one, other in combinations(range(len(divisions)), 2):
            assert abs(games[one, other] - games[other, one]) <= 1
            if divisions[one] == divisions[other] and divisions.count(divisions[one]) - 1 <= each:
                assert met[frozenset((one, other))] >= (meetings or 1)
        for a_round in rounds:
            assert len({team for game in a_round for team in game}) == 2 * len(a_round)
        assert (
            len(rounds) <= each * 3 // 2 + 1
        )  # three teams that meet only each other need half as many again


@pytest.mark.parametrize(
    ("sizes", "each", "meetings", "inside"),
    [
        ((6, 6), 8, None, 5),
        ((6, 6), 11, None, 5),
        ((5, 5), 8, None, 4),
        ((4, 4, 4), 8, None, 3),
        ((6, 6), 16, 2, 10),
        ((4,) * 8, 17, 2, 6),
        ((8, 8), 4, None, 4),
    ],
)
def test_even_divisions_play_every_week_and_meet_no_outsider_twice(sizes, each, meetings, inside):
    divisions = divided(*sizes)
    rounds = league.season(divisions, each, meetings)
    assert len(rounds) == each
    own = Counter(t for game in games_of(rounds) for t in game if divisions[game[0]] == divisions[game[1]])
    assert set(own.values()) == {inside}
    for pair, times in meetings_in(rounds).items():
        assert times == (1 if len({divisions[team] for team in pair}) == 2 else meetings or 1)


def test_the_smaller_of_two_divisions_makes_up_its_games_inside():
    divisions = divided(5, 7)
    met = meetings_in(league.season(divisions, 8))
    assert [{divisions[team] for team in pair} for pair, times in met.items() if times > 1] == [{"A"}] * 3


@pytest.mark.parametrize("sizes", [(2,), (7,), (3, 4), (5, 6, 2), (6, 6)])
def test_a_full_season_has_everyone_meet_once(sizes):
    divisions = divided(*sizes)
    met = meetings_in(league.season(divisions, league.full_season(divisions)))
    assert met == Counter(map(frozenset, combinations(range(len(divisions)), 2)))


def test_a_draw_is_the_same_each_time():
    assert league.season(divided(5, 4, 4), 10) == league.season(divided(5, 4, 4), 10)


@pytest.mark.parametrize(
    ("sizes", "each", "meetings", "why"),
    [
        ((5, 6), 7, None, "11 teams cannot each play an odd number of games.* Make it 6 or 8"),
        ((6, 6), 8, 2, "Division A has 6 teams, so its own games come to 10 each, and the season has 8"),
        ((3, 1), 4, None, "Division B has only one team"),
    ],
)
def test_a_season_that_cannot_exist_is_refused_with_the_reason(sizes, each, meetings, why):
    with pytest.raises(Problem, match=why):
        league.season(divided(*sizes), each, meetings)


def test_a_late_entry_meets_its_division_first_and_is_at_home_for_half():
    divisions = divided(3, 3)
    existing = games_of(league.season(divisions, 4))
    added = league.late_games([*divisions, "B"], existing, rivals=range(6), games=4, meetings=None)
    assert {team for game in added for team in game} > {3, 4, 5, 6}
    assert [home for home, _ in added].count(6) == [away for _, away in added].count(6) == 2
