"""Putting a season's games into few rounds, in none of which a team plays twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import ceil
from random import Random

Game = tuple[int, int]  # home, away
PATIENCE = 300  # games put out to make room for one, before a round is added instead


def into_rounds(games: Sequence[Game]) -> list[list[Game]]:
    """The same games always give the same rounds, so that a draw is as its preview."""
    played = Counter(team for game in games for team in game)
    if not played:
        return []
    calendar = _Calendar(games, max(*played.values(), ceil(len(games) / (len(played) // 2))))
    for game in range(len(games)):
        calendar.fit(game)
    rounds = defaultdict(list)
    for game, number in sorted(calendar.round_of.items()):
        rounds[number].append(games[game])
    return _with_rematches_apart(list(rounds.values()))


class _Calendar:
    """An edge colouring by Kempe chains. A game is its index, as two teams may meet again."""

    def __init__(self, games: Sequence[Game], rounds: int) -> None:
        self.games, self.rounds = games, rounds
        self.round_of: dict[int, int] = {}
        self.booked: dict[int, dict[int, int]] = defaultdict(dict)  # each team's game, by round
        self.luck = Random(0)

    def fit(self, game: int) -> None:
        for _ in range(PATIENCE):
            one, other = self.luck.sample(self.games[game], 2)
            ours, theirs = self._free(one), self._free(other)
            if both := [number for number in ours if number not in self.booked[other]]:
                self._book(game, both[0])
                return
            wanted = self.luck.choice(ours)
            if self._clear(other, wanted, self.luck.choice(theirs), without_moving=one):
                self._book(game, wanted)
                return
            in_the_way = self.booked[other][wanted]
            self._unbook(in_the_way)
            self._book(game, wanted)
            game = in_the_way
        self._book(game, self.rounds)
        self.rounds += 1

    def _clear(self, team: int, wanted: int, spare: int, without_moving: int) -> bool:
        """Frees a team's round, by swapping it with a spare one along the chain of games that they link."""
        chain = []
        now, then = wanted, spare
        while now in self.booked[team]:
            game = self.booked[team][now]
            chain.append((game, then))
            home, away = self.games[game]
            team = away if team == home else home
            now, then = then, now
        if team == without_moving:
            return False
        for game, _ in chain:
            self._unbook(game)
        for game, number in chain:
            self._book(game, number)
        return True

    def _free(self, team: int) -> list[int]:
        return [number for number in range(self.rounds) if number not in self.booked[team]]

    def _book(self, game: int, number: int) -> None:
        self.round_of[game] = number
        for team in self.games[game]:
            self.booked[team][number] = game

    def _unbook(self, game: int) -> None:
        number = self.round_of.pop(game)
        for team in self.games[game]:
            del self.booked[team][number]


def _with_rematches_apart(rounds: list[list[Game]]) -> list[list[Game]]:
    """Next comes the round whose teams met longest ago, and then the one that best evens out home games."""
    ordered: list[list[Game]] = []
    last_met: dict[frozenset[int], int] = {}
    home_lead = Counter[int]()

    def cost(games: list[Game]) -> tuple[int, int]:
        latest = max(last_met.get(frozenset(game), 0) for game in games)
        return latest, sum(home_lead[home] - home_lead[away] for home, away in games)

    while rounds:
        games = min(rounds, key=cost)
        rounds.remove(games)
        ordered.append(games)
        for home, away in games:
            last_met[frozenset((home, away))] = len(ordered)
            home_lead.update({home: 1, away: -1})
    return ordered
