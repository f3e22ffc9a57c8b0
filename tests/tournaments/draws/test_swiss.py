from collections import Counter
from random import Random

import pytest

from tournaments.draws.swiss import pair_round


def can_pair(teams, met):
    """By brute force: is there any way without a rematch?"""
    if not teams:
        return True
    first, *rest = teams
    return any(frozenset((first, t)) not in met and can_pair([u for u in rest if u != t], met) for t in rest)


def play(size, rounds, dice):
    half_wins, played, byes, history = Counter(), [], [], []
    for _ in range(rounds):
        order = sorted(range(1, size + 1), key=lambda team: -half_wins[team])
        asked = (order, dict(half_wins), list(played), list(byes))
        games, bye = pair_round(*asked)
        history.append((asked, games, bye))
        assert sorted([team for game in games for team in game] + [bye] * (size % 2)) == sorted(order)
        for game in games:
            half_wins.update(game if dice.random() < 0.1 else [dice.choice(game)] * 2)
        half_wins[bye] += 2
        played, byes = played + games, byes + [bye] * (size % 2)
    assert len(byes) == len(set(byes))
    return history, played


@pytest.mark.parametrize("size", range(2, 129))
def test_any_field_plays_its_rounds_without_a_rematch_and_unwinds(size):
    history, played = play(size, (size - 1).bit_length(), Random(size))
    assert len(set(map(frozenset, played))) == len(played)
    asked, *paired = history[-1]
    assert list(pair_round(*asked)) == paired


@pytest.mark.parametrize("size", range(3, 11))
def test_a_rematch_comes_only_when_there_is_no_other_way(size):
    for seed in range(10):
        for (order, _, played, byes), games, _ in play(size, size - 1 + size % 2, Random(seed))[0]:
            met = set(map(frozenset, played))
            fields = (
                [[t for t in order if t != bye] for bye in order if bye not in byes] if size % 2 else [order]
            )
            assert met.isdisjoint(map(frozenset, games)) == any(can_pair(field, met) for field in fields)


def test_there_is_no_rematch_where_greedy_pairing_would_leave_one():
    a, b, c, d, e, f = order = range(1, 7)
    games, _ = pair_round(order, {}, played := [(a, c), (b, d), (e, f)])
    assert set(map(frozenset, games)).isdisjoint(map(frozenset, played))


def test_the_top_half_meets_the_bottom_half_and_the_last_has_the_bye():
    assert pair_round(range(1, 10), {}, []) == ([(1, 5), (2, 6), (3, 7), (4, 8)], 9)
