"""A player's figures in one game, and whether they can be true."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

MOST_PLAYERS = 60  # of one team
MOST_COUNTED, MOST_YARDS = 199, 1999

YARDS = ("passing_yards", "rushing_yards", "receiving_yards")
WRITTEN = (
    "completions",
    "passes",
    "passing_yards",
    "passing_touchdowns",
    "intercepted",
    "rushes",
    "rushing_yards",
    "rushing_touchdowns",
    "receptions",
    "receiving_yards",
    "receiving_touchdowns",
    "other_touchdowns",  # on a return, or where the paper does not say
    "field_goals",
    "interceptions",
    "sacks",
    "tackles",
)


class BadLine(Exception):
    """Worded for whoever typed it."""


class Line(NamedTuple):
    number: str
    name: str
    figures: Counter[str]  # those of WRITTEN

    @property
    def touchdowns(self) -> int:
        """Those scored. A pass is its receiver's."""
        return sum(self.figures[f"{part}_touchdowns"] for part in ("rushing", "receiving", "other"))


def check(lines: list[Line], points: int) -> None:
    """Refuses what cannot have happened to a team that scored so many. Lines may be left out."""
    if len(lines) > MOST_PLAYERS:
        raise BadLine(f"A team has lines for at most {MOST_PLAYERS} players.")
    for number, times in Counter(line.number for line in lines).items():
        if times > 1:
            raise BadLine(f"#{number} is there twice.")
    for line in lines:
        for fault in _faults(line):
            raise BadLine(f"#{line.number} has {fault}.")
    least = _points(of_the_team(lines, points))
    if least > points:
        raise BadLine(f"These touchdowns and field goals make {least} points, but the team scored {points}.")


def of_the_team(lines: Iterable[Line], points: int) -> Counter[str]:
    """The sum, with `touchdowns`. A pass counts once, whether its passer has a line, its receiver or both."""
    team: Counter[str] = Counter()
    for line in lines:
        team.update(line.figures)
    if team["receiving_yards"] > max(team["passing_yards"], 0):
        team["passing_yards"] = team["receiving_yards"]
    team["passing_touchdowns"] = max(team["passing_touchdowns"], team["receiving_touchdowns"])
    team["touchdowns"] = team["passing_touchdowns"] + team["rushing_touchdowns"] + team["other_touchdowns"]
    if _points(team) > points:  # then those of no kind may be the catches
        uncaught = team["passing_touchdowns"] - team["receiving_touchdowns"]
        team["touchdowns"] -= min(uncaught, team["other_touchdowns"])
    return team


def _points(team: Counter[str]) -> int:
    """The fewest that it can have scored."""
    return 6 * team["touchdowns"] + 3 * team["field_goals"]


def _faults(line: Line) -> Iterator[str]:
    figures = line.figures
    if not any(figures.values()):
        yield "no figures"
    for name, amount in figures.items():
        least, most = (-MOST_YARDS, MOST_YARDS) if name in YARDS else (0, MOST_COUNTED)
        if not least <= amount <= most:
            yield f"{amount} {name.replace('_', ' ')}, where {least} to {most} are possible"
    if figures["completions"] > figures["passes"]:
        yield "more completions than passes"
    if figures["passes"] and figures["passing_touchdowns"] > figures["completions"]:
        yield "more touchdown passes than completions"
    if figures["passes"] and figures["intercepted"] > figures["passes"] - figures["completions"]:
        yield "more interceptions than incomplete passes"
    if 0 < figures["rushes"] < figures["rushing_touchdowns"]:
        yield "more rushing touchdowns than rushes"
    if 0 < figures["receptions"] < figures["receiving_touchdowns"]:
        yield "more receiving touchdowns than catches"
