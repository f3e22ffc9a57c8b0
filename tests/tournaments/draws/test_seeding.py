from collections import Counter, defaultdict
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournaments.draws.boards import Due, challenges, next_up, sessions
from tournaments.draws.knockout import seed_order
from tournaments.draws.pools import pool_name, snake
from tournaments.draws.qualifying import qualifiers
from tournaments.draws.round_robin import round_robin


def test_seeds_snake_through_the_pools():
    assert "".join(snake(8, 3)) == "ABCCBAAB"
    assert [pool_name(n) for n in (25, 26, 52)] == ["Z", "AA", "BA"]


@pytest.mark.parametrize("size", range(2, 129))
def test_any_field_makes_pools_within_one_and_gives_every_place_once(size):
    for count in {1, max(1, size // 4), size // 2}:
        sizes = Counter(snake(size, count))
        assert (len(sizes), max(sizes.values()) - min(sizes.values()) <= 1) == (count, True)
        places = qualifiers(sizes, size, bracket=True)
        assert sorted(place[:2] for place in places) == sorted(
            (p, n + 1) for p, k in sizes.items() for n in range(k)
        )


@pytest.mark.parametrize("pools", range(2, 33))
def test_a_pools_top_two_go_to_opposite_halves(pools):
    places, lines = (
        qualifiers(Counter(snake(4 * pools, pools)), 2 * pools, bracket=True),
        seed_order(2 * pools),
    )
    halves = defaultdict(set)
    for seed, place in enumerate(places, 1):
        halves[place.pool].add(lines.index(seed) < len(lines) / 2)
    assert [place.place for place in places] == [1] * pools + [2] * pools
    assert all(len(both) == 2 for both in halves.values())


def test_the_last_places_go_to_the_best_of_a_rank_and_a_consolation_takes_the_rest():
    sizes = {"A": 4, "B": 4, "C": 4}
    assert list(map(str, qualifiers(sizes, 8, bracket=True)[6:])) == ["Best 3rd place", "2nd best 3rd place"]
    assert list(map(str, qualifiers(sizes, 12, skip=8, bracket=False)))[:2] == [
        "3rd best 3rd place",
        "4th in pool A",
    ]


@given(st.integers(2, 16), st.integers(1, 9))
def test_a_plan_has_every_game_once_and_nobody_on_two_boards(size, boards):
    games = [game for games in round_robin(range(size)) for game in games]
    plan = sessions([Due(n, game) for n, game in enumerate(games)], boards)
    assert sorted(n for session in plan for n in session) == list(range(len(games)))
    assert all(len(session) <= boards for session in plan)
    assert all(set(games[a]).isdisjoint(games[b]) for session in plan for a, b in combinations(session, 2))


def test_the_next_games_pass_over_anyone_who_is_busy():
    assert next_up([("a", 1, 2), ("b", 2, 3), ("c", 3, 4), ("d", 5, 1), ("e", 5, 5)]) == ["a", "c", "e"]


@pytest.mark.parametrize("size", range(2, 129, 7))
def test_open_challenges_run_out_without_passing_the_cap_on_meetings(size):
    met = Counter()
    for _ in range(6):
        pairs = list(challenges(list(range(size)), met, 1, {team: team for team in range(size)}))
        assert len({team for pair in pairs for team in pair}) == 2 * len(pairs)
        met.update(map(frozenset, pairs))
    assert set(met.values()) == {1}
