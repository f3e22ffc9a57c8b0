from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tournaments.draws.advance import places, play_out
from tournaments.draws.knockout import REPLAY, double_elimination, seed_order, single_elimination
from tournaments.draws.layout import sections


def meetings(games, size, results):
    return play_out(games, {seed: seed for seed in range(1, size + 1)}, lambda key, *_: results.get(key, ""))


def ready(state):
    return [
        key
        for key, m in state.items()
        if isinstance(m.home, int) and isinstance(m.away, int) and not m.through
    ]


def play_and_unwind(games, size, dice):
    """Gives the finished bracket. Taking results back must pass through the same states."""
    results, history = {}, []
    while due := ready(state := meetings(games, size, results)):
        busy = [team for key in due for team in state[key][:2]]
        assert len(busy) == len(set(busy))
        batch = dice.sample(due, dice.randint(1, len(due)))
        history.append((batch, state))
        results |= {key: dice.choice(["home", "away"]) for key in batch}
    assert all(meeting.void or meeting.through for meeting in state.values())
    for batch, before in reversed(history):
        results = {key: result for key, result in results.items() if key not in batch}
        assert meetings(games, size, results) == before
    return state


def losses(state):
    return Counter(m.away if m.through == "home" else m.home for m in state.values() if m.through)


def test_the_order_of_eight():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]


@pytest.mark.parametrize("size", range(2, 129))
def test_any_field_plays_to_one_champion_and_unwinds(size):
    dice, everyone = Random(size), list(range(1, size + 1))
    single = play_and_unwind(single_elimination(size), size, dice)
    (champion,), *rest = places(single)
    assert losses(single) == {team: 1 for level in rest for team in level}
    assert sorted([champion, *losses(single)]) == everyone
    byes = [m.home for key, m in single.items() if key.startswith("W1.") and m.void]
    assert sorted(byes) == everyone[: len(seed_order(size)) - size]

    double = play_and_unwind(double_elimination(size), size, dice)
    (champion,), (_,), *_ = places(double)
    lost = losses(double)
    assert lost.pop(champion, 0) == (not double[REPLAY].void)
    assert lost == {team: 2 for team in everyone if team != champion}


@pytest.mark.parametrize("size", range(2, 129, 3))
def test_every_game_is_drawn_once_and_none_overlap(size):
    for games in (single_elimination(size, third_place=True), double_elimination(size)):
        void = {key for key, meeting in meetings(games, size, {}).items() if meeting.void}
        drawn = sections(games, void).values()
        assert sorted(cell.key for cells in drawn for cell in cells) == sorted(
            {game.key for game in games} - void
        )
        for cells in drawn:
            spots = sorted((cell.column, cell.row) for cell in cells)
            assert all(a[0] < b[0] or b[1] - a[1] >= 1 for a, b in pairwise(spots))


def test_the_first_losers_to_drop_meet_the_other_half():
    state = meetings(
        double_elimination(8),
        8,
        dict.fromkeys(["W1.0", "W1.1", "W1.2", "W1.3", "W2.0", "W2.1", "L1.0", "L1.1"], "home"),
    )
    assert [set(state[key][:2]) for key in ("L2.0", "L2.1")] == [{3, 8}, {4, 7}]


def test_after_a_double_forfeit_nobody_advances():
    state = meetings(single_elimination(4), 4, {"W1.0": "neither", "W1.1": "away"})
    assert (state["W2.0"].void, places(state)) == (True, [[3], [1, 4, 2]])
