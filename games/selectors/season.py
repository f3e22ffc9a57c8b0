"""Full tables of a tournament's teams and players, in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from games.reports.summary import NOBODY
from games.rules.core.values import SIDES, other
from games.selectors import figures
from tournaments.models import IN_EARNEST, Match, Tournament
from tournaments.ranking.scheme import ratio
from tournaments.selectors.fixtures import Entrant, Entrants

TEAMS = "teams"


class Column(NamedTuple):
    key: str
    heading: str
    meaning: str
    fewest_first: bool = False


class Table(NamedTuple):
    title: str
    leads: str  # the column that it is sorted by, unless another is asked for
    columns: tuple[Column, ...]

    @property
    def leading(self) -> Column:
        return next(column for column in self.columns if column.key == self.leads)

    def column(self, key: str) -> Column | None:
        return next((column for column in self.columns if column.key == key), None)


class Row(NamedTuple):
    team: Entrant
    number: str  # a player's
    name: str
    figures: dict[str, float]  # one that is not known is left out
    rank: int = 0


GAMES = Column("games", "G", "Games")
TOUCHDOWNS = Column("touchdowns", "TD", "Touchdowns scored")
FIELD_GOALS = Column("field_goals", "FG", "Field goals")
INTERCEPTIONS = Column("interceptions", "Int", "Interceptions made")
SACKS = Column("sacks", "Sck", "Sacks made")

TABLES = {
    TEAMS: Table(
        "Teams",
        "points",
        (
            GAMES,
            Column("points", "Pts", "Points scored"),
            Column("points_a_game", "Pts/G", "Points a game"),
            Column("allowed", "Opp", "Points allowed", fewest_first=True),
            Column("allowed_a_game", "Opp/G", "Points allowed a game", fewest_first=True),
            Column("net_passing_yards", "Pass", "Passing yards, less sacks"),
            Column("rushing_yards", "Rush", "Rushing yards"),
            FIELD_GOALS,
            INTERCEPTIONS,
            SACKS,
        ),
    ),
    "passing": Table(
        "Passing",
        "passing_yards",
        (
            Column("passing_yards", "Yds", "Passing yards"),
            Column("passing_touchdowns", "TD", "Touchdown passes"),
            Column("intercepted", "Int", "Interceptions thrown"),
            Column("completions", "Comp", "Completions"),
            Column("passes", "Att", "Passes"),
            Column("completed", "Pct", "Percent completed"),
            GAMES,
        ),
    ),
    "rushing": Table(
        "Rushing",
        "rushing_yards",
        (
            Column("rushing_yards", "Yds", "Rushing yards"),
            Column("rushes", "Att", "Rushes"),
            Column("yards_a_rush", "Avg", "Yards a rush"),
            Column("rushing_touchdowns", "TD", "Rushing touchdowns"),
            GAMES,
        ),
    ),
    "receiving": Table(
        "Receiving",
        "receiving_yards",
        (
            Column("receiving_yards", "Yds", "Receiving yards"),
            Column("receptions", "Rec", "Catches"),
            Column("yards_a_catch", "Avg", "Yards a catch"),
            Column("receiving_touchdowns", "TD", "Receiving touchdowns"),
            GAMES,
        ),
    ),
    "scoring": Table("Scoring", "touchdowns", (TOUCHDOWNS, FIELD_GOALS, GAMES)),
    "defense": Table(
        "Defense", "tackles", (Column("tackles", "Tkl", "Tackles"), SACKS, INTERCEPTIONS, GAMES)
    ),
}
# Each is so many of the first figure to one of the second, times the number.
RATES = {
    "points_a_game": ("points", "games", 1),
    "allowed_a_game": ("allowed", "games", 1),
    "completed": ("completions", "passes", 100),
    "yards_a_rush": ("rushing_yards", "rushes", 1),
    "yards_a_catch": ("receiving_yards", "receptions", 1),
}


def team_rows(tournament: Tournament, teams: Entrants) -> list[Row]:
    """For those of `teams` that have played a game out. Yards are from the games that have them."""
    played = tournament.matches.filter(IN_EARNEST, status=Match.Status.FINAL, ending="")
    scored: dict[int, Counter[str]] = defaultdict(Counter)
    for side in SIDES:
        for team, points, allowed in played.values_list(side, f"{side}_score", f"{other(side)}_score"):
            scored[team].update(games=1, points=points, allowed=allowed)
    lines = figures.lines_of(played).of_teams().among(list(teams)).added_up()
    return [
        Row(teams[pk], NOBODY, "", _with_rates({**lines.get((pk, NOBODY), {}), **totals}))
        for pk, totals in scored.items()
        if pk in teams
    ]


def player_rows(tournament: Tournament, teams: Entrants) -> list[Row]:
    """For the players of `teams`. A player's games are those in which they have any figure."""
    totals = (
        figures.lines_of(tournament.matches.filter(IN_EARNEST)).of_players().among(list(teams)).added_up()
    )
    names = figures.player_names(list(teams))
    return [
        Row(teams[team], number, names.get((team, number), ""), _with_rates(sums))
        for (team, number), sums in totals.items()
    ]


def rows_of(name: str, tournament: Tournament, teams: Entrants) -> list[Row]:
    if name == TEAMS:
        return team_rows(tournament, teams)
    return taking_part(player_rows(tournament, teams), TABLES[name])


def taking_part(players: list[Row], table: Table) -> list[Row]:
    keys = [column.key for column in table.columns if column != GAMES]
    return [player for player in players if any(player.figures.get(key) for key in keys)]


def ranked(rows: list[Row], by: Column, *, reverse: bool = False) -> list[Row]:
    """The best first, or with `reverse` last. Those without the figure have no rank, and come at the end."""
    by_name = sorted(rows, key=lambda row: (row.team.label, len(row.number), row.number))
    known = [row for row in by_name if by.key in row.figures]
    known.sort(key=lambda row: row.figures[by.key], reverse=not by.fewest_first)
    best_first = list(_with_ranks(known, by.key))
    if reverse:
        best_first.sort(key=lambda row: -row.rank)
    return best_first + [row for row in by_name if by.key not in row.figures]


def _with_ranks(rows: list[Row], key: str) -> Iterator[Row]:
    first_with: dict[float, int] = {}
    for place, row in enumerate(rows, 1):
        yield row._replace(rank=first_with.setdefault(row.figures[key], place))


def _with_rates(totals: dict[str, int]) -> dict[str, float]:
    found: dict[str, float] = dict(totals)
    for name, (these, to_each, times) in RATES.items():
        if these in totals and totals.get(to_each):
            found[name] = float(ratio(totals[these] * times, totals[to_each], 1))
    return found
