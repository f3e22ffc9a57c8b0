"""An order for games on a single board in which nobody plays two in a row."""

from collections.abc import Collection, Hashable, Sequence

# Only the last few games are ever hard to place, so a longer search is one that has no answer.
MOST_RETREATS = 2_000

Players = Collection[Hashable]


def rested_order(games: Sequence[Players], just_played: Players = ()) -> list[int]:
    """Positions in `games`, as near to their own order as can be. Without such an order, a fair try at it."""
    pairs = [frozenset(game) for game in games]
    return _search(pairs, frozenset(just_played)) or _as_they_come(pairs, frozenset(just_played))


def _search(pairs: list[frozenset[Hashable]], just_played: frozenset[Hashable]) -> list[int]:
    waiting, order = list(range(len(pairs))), list[int]()
    taken_from, start, retreats = list[int](), 0, 0
    while waiting:
        tired = pairs[order[-1]] if order else just_played
        found = next((n for n in range(start, len(waiting)) if tired.isdisjoint(pairs[waiting[n]])), None)
        if found is not None:
            order.append(waiting.pop(found))
            taken_from.append(found)
            start = 0
        elif order and retreats < MOST_RETREATS:
            waiting.insert(taken_from[-1], order.pop())
            start = taken_from.pop() + 1
            retreats += 1
        else:
            return []
    return order


def _as_they_come(pairs: list[frozenset[Hashable]], tired: frozenset[Hashable]) -> list[int]:
    waiting, order = list(range(len(pairs))), []
    while waiting:
        game = next((game for game in waiting if tired.isdisjoint(pairs[game])), waiting[0])
        waiting.remove(game)
        order.append(game)
        tired = pairs[game]
    return order
