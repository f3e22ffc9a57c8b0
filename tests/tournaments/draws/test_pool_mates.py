from itertools import permutations, product
from random import Random

import pytest

from tournaments.draws.knockout import seed_order
from tournaments.draws.seeding import Rank, draw


def first_games(teams):
    """Read from the bracket itself: those whose two teams are known before anything is played."""
    slots, games = [seed if seed <= teams else None for seed in seed_order(teams)], []
    while len(slots) > 1:
        pairs, slots = list(zip(slots[::2], slots[1::2], strict=True)), []
        for home, away in pairs:
            if isinstance(home, int) and isinstance(away, int):
                games.append((home, away))
            slots.append("a winner" if home and away else home or away)
    return games


def clashes(pools, games):
    return sum(pools[home - 1] == pools[away - 1] for home, away in games)


def random_ranks(dice):
    """Pools of uneven size make ranks that shrink, and the last may be cut short."""
    pools, ranks, seed = list("ABCD"[: dice.randint(2, 4)]), [], 1
    for _ in range(dice.randint(1, 3 if len(pools) == 4 else 5)):
        ranks.append(Rank(list(range(seed, seed + len(pools))), dice.sample(pools, len(pools))))
        seed += len(pools)
        if dice.random() < 0.4:
            pools = dice.sample(pools, dice.randint(1, len(pools)))
    return ranks


@pytest.mark.parametrize("seed", range(8))
def test_no_draw_has_fewer_pool_mates_opening_against_each_other(seed):
    dice = Random(seed)
    for _ in range(50):
        ranks = random_ranks(dice)
        teams = ranks[-1].seeds[-1]
        games, pool_at = first_games(teams), draw(teams, ranks, {})
        for rank in ranks:
            assert sorted(pool_at[seed] for seed in rank.seeds) == sorted(rank.pools)
        every_draw = product(*(permutations(rank.pools) for rank in ranks))
        fewest = min(clashes(sum(orders, ()), games) for orders in every_draw)
        assert clashes([pool_at[seed] for seed in sorted(pool_at)], games) == fewest, ranks


@pytest.mark.parametrize(("runner_up", "seeds"), [("A", "CABA"), ("B", "CABB"), ("C", "ACBC")])
def test_winners_go_by_record_and_move_no_further_than_they_must(runner_up, seeds):
    pool_at = draw(4, [Rank([1, 2, 3], list("CAB")), Rank([4], [runner_up])], {})
    assert "".join(pool_at[seed] for seed in range(1, 5)) == seeds


def test_a_seed_that_is_fixed_is_drawn_round():
    assert draw(4, [Rank([2, 3], list("AB"))], {1: "C", 4: "C"}) == {1: "C", 2: "A", 3: "B", 4: "C"}
    assert draw(4, [Rank([3, 4], list("BA"))], {1: "A", 2: "B"}) == {1: "A", 2: "B", 3: "A", 4: "B"}
