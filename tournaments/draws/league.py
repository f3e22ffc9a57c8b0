"""A league's season: who meets whom, and at whose home. A team is its index in the list of divisions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

from tournaments.draws.pools import division_title
from tournaments.draws.rounds import Game, into_rounds
from tournaments.errors import Problem

SWEEPS, MOST_TRIED = 6, 3  # how hard a draw looks for a more even season


def season(divisions: Sequence[str], games: int, meetings: int | None = None) -> list[list[Game]]:
    """Rounds in which every team has `games` games, with home and away level to within one.

    A team meets each rival in its division `meetings` times; with none, once if the season is long enough.
    Its other games are across the divisions, as far as their sizes allow.
    """
    check_season(divisions, games, meetings)
    opponents = _Opponents(divisions, meetings or 1)
    opponents.meet_division_rivals(games)
    opponents.fill_up_to(games)
    opponents.even_out()
    return into_rounds(_home_and_away(opponents.pairs()))


def full_season(divisions: Sequence[str], meetings: int | None = None) -> int:
    """The games that it takes to meet everyone, and the largest division's rivals `meetings` times."""
    rivals = max(Counter(divisions).values()) - 1
    games = len(divisions) - 1 + rivals * ((meetings or 1) - 1)
    return games + len(divisions) * games % 2


def check_season(divisions: Sequence[str], games: int, meetings: int | None) -> None:
    sizes = Counter(divisions)
    for name, size in sizes.items():
        title = division_title(name) or "The league"
        if size < 2:
            raise Problem(f"{title} has only one team. A division needs at least two.", "divisions")
        if meetings and meetings * (size - 1) > games:
            raise Problem(
                f"{title} has {size} teams, so its own games come to {meetings * (size - 1)} each,"
                f" and the season has {games}. Lengthen the season, or meet division rivals less often.",
                "season_games",
            )
    if len(divisions) * games % 2:
        shorter = f"{games - 1} or " if games > 1 else ""
        raise Problem(
            f"{len(divisions)} teams cannot each play an odd number of games: one would lack an opponent."
            f" Make it {shorter}{games + 1}.",
            "season_games",
        )


def late_games(
    divisions: Sequence[str],
    existing: Sequence[Game],
    rivals: Sequence[int],
    games: int,
    meetings: int | None,
) -> list[Game]:
    """For the last team, which has joined a season under way. They fall to the `rivals` with fewest games."""
    late = len(divisions) - 1
    opponents = _Opponents(divisions, meetings or 1)
    home_lead = Counter[int]()
    for home, away in existing:
        opponents.add(home, away)
        home_lead.update({home: 1, away: -1})
    chosen = []
    for _ in range(games):
        rival = min(rivals, key=lambda team: (opponents.cost(late, team), opponents.games(team)))
        opponents.add(late, rival)
        chosen.append(rival)
    # A rival who is met twice is visited once. Of the rest, those most often at home are the visitors.
    added, single = _there_and_back((late, rival) for rival in chosen)
    single.sort(key=lambda pair: -home_lead[pair[1]])
    half = len(single) // 2
    return added + single[:half] + [(rival, late) for _, rival in single[half:]]


class _Opponents:
    """How often each two teams meet."""

    def __init__(self, divisions: Sequence[str], meetings: int) -> None:
        self.divisions, self.meetings = divisions, meetings
        self.teams = range(len(divisions))
        self.met = [[0] * len(divisions) for _ in divisions]
        self.owed: dict[Game, int] = {}  # meetings that no trade may take away

    def games(self, team: int) -> int:
        return sum(self.met[team])

    def add(self, one: int, other: int, times: int = 1) -> None:
        self.met[one][other] += times
        self.met[other][one] += times

    def cost(self, one: int, other: int) -> int:
        """Of one more meeting."""
        return self._cost_of(self.met[one][other] + 1, one, other)

    def pairs(self) -> list[Game]:
        return [
            (one, other) for one, other in combinations(self.teams, 2) for _ in range(self.met[one][other])
        ]

    def meet_division_rivals(self, games: int) -> None:
        sizes = Counter(self.divisions)
        for one, other in combinations(self.teams, 2):
            name = self.divisions[one]
            if name == self.divisions[other] and self.meetings * (sizes[name] - 1) <= games:
                self.add(one, other, self.meetings)
                self.owed[one, other] = self.owed[other, one] = self.meetings

    def fill_up_to(self, games: int) -> None:
        short = {team: games - self.games(team) for team in self.teams}
        while any(short.values()):
            team = max(short, key=short.__getitem__)
            if others := [other for other in short if short[other] and other != team]:
                _, _, other = min((self.cost(team, other), -short[other], other) for other in others)
                self.add(team, other)
                short[other] -= 1
                short[team] -= 1
            else:
                self._cut_in(team)
                short[team] -= 2

    def even_out(self) -> None:
        """Two games exchange opponents wherever that spreads the meetings more evenly."""
        luck = Random(0)  # the same each time, so that a draw is as its preview
        for _ in range(SWEEPS):
            for one, other in self._spare():
                if self._is_spare(one, other) and self._cost_of_last(one, other):
                    self._trade(one, other, luck.sample(self.teams, len(self.teams)))

    def _cut_in(self, team: int) -> None:
        """The last team that is short takes both sides of a game between two others."""
        games = [game for game in self._spare() if team not in game]
        one, other = min(games, key=lambda game: self.cost(team, game[0]) + self.cost(team, game[1]))
        self.add(one, other, -1)
        self.add(team, one)
        self.add(team, other)

    def _trade(self, one: int, other: int, teams: list[int]) -> None:
        """An exchange that gains nothing is made too, as it may open the way to one that does."""
        saved = self._cost_of_last(one, other)
        others = [team for team in teams if team not in (one, other)]
        cheaper = [team for team in others if self.cost(one, team) < saved]
        trades = [
            (
                self.cost(one, third) + self.cost(other, fourth) - self._cost_of_last(third, fourth),
                third,
                fourth,
            )
            for third in cheaper[:MOST_TRIED]
            for fourth in others
            if self._is_spare(third, fourth)
        ]
        if not trades:
            return
        spent, third, fourth = min(trades, key=lambda trade: trade[0])
        if spent <= saved:
            self.add(one, other, -1)
            self.add(third, fourth, -1)
            self.add(one, third)
            self.add(other, fourth)

    def _cost_of_last(self, one: int, other: int) -> int:
        return self._cost_of(self.met[one][other], one, other)

    def _cost_of(self, meeting: int, one: int, other: int) -> int:
        """The division's own meetings come first, then a lap across, a lap inside, and so on."""
        if self.divisions[one] == self.divisions[other]:
            return (2 * max(0, meeting - self.meetings)) ** 2
        return (2 * meeting - 1) ** 2

    def _is_spare(self, one: int, other: int) -> bool:
        return self.met[one][other] > self.owed.get((one, other), 0)

    def _spare(self) -> list[Game]:
        """Each both ways round."""
        return [(one, other) for one in self.teams for other in self.teams if self._is_spare(one, other)]


def _there_and_back(pairs: Iterable[Game]) -> tuple[list[Game], list[Game]]:
    """A game at each home for every two meetings, and the meetings that are left over."""
    games, single = [], []
    for (one, other), times in Counter(pairs).items():
        games += [(one, other), (other, one)] * (times // 2)
        if times % 2:
            single.append((one, other))
    return games, single


def _home_and_away(pairs: list[Game]) -> list[Game]:
    """Walks from team to team along the games, so that each is left as often as it is reached."""
    games, single = _there_and_back(pairs)
    to_meet: dict[int, list[int]] = defaultdict(list)
    for one, other in single:
        to_meet[one].append(other)
        to_meet[other].append(one)
    while waiting := [team for team, others in to_meet.items() if others]:
        # A walk from a team with an odd number left ends at another, so no team is out by more than one.
        home = max(waiting, key=lambda team: len(to_meet[team]) % 2)
        while to_meet[home]:
            away = to_meet[home].pop()
            to_meet[away].remove(home)
            games.append((home, away))
            home = away
    return games
