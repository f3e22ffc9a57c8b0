from collections import Counter
from itertools import combinations, permutations

import pytest

from tournaments.draws.round_robin import round_robin


@pytest.mark.parametrize("size", [*range(2, 18), 127, 128])
def test_everyone_meets_once_plays_once_a_round_and_shares_home_games(size):
    rounds = round_robin(range(size))
    games = [game for games in rounds for game in games]
    assert sorted(tuple(sorted(game)) for game in games) == list(combinations(range(size), 2))
    assert len(rounds) == size - 1 + size % 2
    assert all(len({team for game in games for team in game}) == 2 * len(games) for games in rounds)
    at_home = Counter(home for home, _ in games)
    assert {at_home[team] for team in range(size)} <= {(size - 1) // 2, size // 2}


def test_a_double_round_robin_is_home_and_away():
    assert sorted(game for games in round_robin("ABC", double=True) for game in games) == list(
        permutations("ABC", 2)
    )
