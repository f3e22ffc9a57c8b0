from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, groupby

from tournaments.draws.matching import cheapest_pairs


def pair_round(
    order: Sequence[int],
    half_wins: Mapping[int, int],
    played: Sequence[tuple[int, int]],
    had_bye: Collection[int] = (),
) -> tuple[list[tuple[int, int]], int | None]:
    """(home, away) games and who has the bye, from teams in order of standing.

    The whole round is solved at once, so there is no rematch while any pairing without one exists. After
    that the bye goes as low as it can, teams meet their own score, and a score's top half meets its bottom.
    """
    size, met = len(order), Counter(played) + Counter((away, home) for home, away in played)
    scores = [half_wins.get(team, 0) for team in order]
    level_with = []  # for each team, how many share its score
    for _, run in groupby(scores):
        sharing = len(list(run))
        level_with += [sharing] * sharing
    # Each kind of cost outweighs all that the lesser kinds could add up to.
    score_cost = size**3
    bye_cost = score_cost * size * (max(scores) - min(scores) + 1) ** 2
    rematch_cost = bye_cost * size

    costs = []
    for a, b in combinations(range(size), 2):
        ideal = level_with[a] // 2 if scores[a] == scores[b] else 1
        cost = (b - a - ideal) ** 2 + score_cost * (scores[a] - scores[b]) ** 2
        costs.append((a, b, cost + rematch_cost * met.get((order[a], order[b]), 0)))
    if size % 2:
        may_rest = [n for n in range(size) if order[n] not in had_bye] or range(size)
        costs += [(n, size, bye_cost * (size - 1 - n)) for n in may_rest]

    at_home, games, bye = Counter(home for home, _ in played), [], None
    for a, b in cheapest_pairs(size + size % 2, costs):
        if b == size:
            bye = order[a]
        else:
            home, away = sorted((order[a], order[b]), key=lambda team: at_home[team])
            games.append((home, away))
    return games, bye
