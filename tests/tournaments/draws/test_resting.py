from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from tournaments.draws.resting import rested_order
from tournaments.draws.round_robin import round_robin


def is_rested(games):
    return all(set(one).isdisjoint(other) for one, other in pairwise(games))


def test_an_order_with_rests_is_found_whenever_there_is_one():
    dice = Random(0)
    for _ in range(200):
        last, *games = dice.sample(list(combinations(range(dice.randint(5, 6)), 2)), dice.randint(1, 7))
        order = rested_order(games, last)
        assert sorted(order) == list(range(len(games)))
        possible = any(is_rested([last, *other]) for other in permutations(games))
        assert is_rested([last, *(games[n] for n in order)]) == possible


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("size", range(5, 10))
def test_a_round_robin_of_five_or_more_has_nobody_play_twice_running(size, double):
    assert is_rested([game for games in round_robin(range(size), double=double) for game in games])
