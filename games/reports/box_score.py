"""The tables of a box score, for pages, exports and plain text alike."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from games.reports.summary import NOBODY, Figures, Summary
from games.rules.core.values import SIDES, Side
from games.rules.log import Header

TEAM_ROWS = {
    "First downs": "{first_downs}",
    "Total yards": "{total_yards}",
    "Offensive plays": "{plays}",
    "Rushing yards": "{rushing_yards}",
    "Rushes": "{rushes}",
    "Passing yards, net": "{net_passing_yards}",
    "Completions": "{completions} of {passes}",
    "Sacked, yards lost": "{sacked} for {sack_yards}",
    "Third downs": "{third_downs_made} of {third_downs}",
    "Fourth downs": "{fourth_downs_made} of {fourth_downs}",
    "Turnovers": "{turnovers}",
    "Interceptions thrown": "{intercepted}",
    "Fumbles lost": "{fumbles_lost} of {fumbles}",
    "Penalties, yards": "{penalties} for {penalty_yards}",
    "Punts, yards": "{punts} for {punt_yards}",
    "Kick returns, yards": "{kick_returns} for {kick_return_yards}",
    "Punt returns, yards": "{punt_returns} for {punt_return_yards}",
    "Field goals": "{field_goals} of {field_goals_tried}",
    "Plays of possession": "{possession}",
}
# Each column's heading, and its figure. A player who has any of them is listed.
PLAYER_TABLES = {
    "Passing": {
        "Comp": "completions",
        "Att": "passes",
        "Yds": "passing_yards",
        "TD": "passing_touchdowns",
        "Int": "intercepted",
        "Sck": "sacked",
    },
    "Rushing": {"Att": "rushes", "Yds": "rushing_yards", "TD": "rushing_touchdowns", "Long": "longest_rush"},
    "Receiving": {
        "Rec": "receptions",
        "Yds": "receiving_yards",
        "TD": "receiving_touchdowns",
        "Long": "longest_reception",
    },
    "Defense": {"Tkl": "tackles", "Sck": "sacks", "Int": "interceptions", "Yds": "interception_yards"},
    "Fumbles": {"Fum": "fumbles", "Lost": "fumbles_lost"},
    "Kick returns": {"Ret": "kick_returns", "Yds": "kick_return_yards"},
    "Punt returns": {"Ret": "punt_returns", "Yds": "punt_return_yards"},
    "Kicking": {
        "FG": "field_goals",
        "FGA": "field_goals_tried",
        "Long": "longest_field_goal",
        "XP": "extra_points",
        "XPA": "extra_points_tried",
    },
    "Punting": {"No": "punts", "Yds": "punt_yards"},
}
PLAYER_FIGURES = (
    "touchdowns",
    "sack_yards",
    *(name for table in PLAYER_TABLES.values() for name in table.values()),
)
TEAM_FIGURES = (
    "first_downs",
    "plays",
    "total_yards",
    "net_passing_yards",
    "turnovers",
    "penalties",
    "penalty_yards",
    "third_downs",
    "third_downs_made",
    "fourth_downs",
    "fourth_downs_made",
    "possession",
    *PLAYER_FIGURES,
)


class PlayerTable(NamedTuple):
    title: str
    headings: list[str]
    rows: list[tuple[str, list[int]]]


def team_rows(summary: Summary) -> list[tuple[str, ...]]:
    """A label, then home's figure and away's."""
    return [
        (label, *(form.format_map(summary.teams[side]) for side in SIDES))
        for label, form in TEAM_ROWS.items()
    ]


def player_tables(summary: Summary, header: Header, side: Side) -> Iterator[PlayerTable]:
    """Only those in which someone has a number. What nobody was named for is their last row."""
    for title, columns in PLAYER_TABLES.items():
        lines = {
            n: [figures[name] for name in columns.values()] for n, figures in summary.players[side].items()
        }
        listed = sorted(
            (n for n in lines if any(lines[n])), key=lambda n: (n != NOBODY, lines[n]), reverse=True
        )
        if set(listed) - {NOBODY}:
            rows = [(player_name(header, side, n) if n else "No number", lines[n]) for n in listed]
            yield PlayerTable(title, list(columns), rows)


def player_name(header: Header, side: Side, number: str) -> str:
    name = next((player.name for player in header[side].roster if player.number == number), "")
    return f"#{number} {name}".strip()


def as_json(summary: Summary) -> dict[str, Any]:
    def picked(figures: Figures, names: tuple[str, ...]) -> dict[str, int]:
        return {name: figures[name] for name in names}

    teams = None
    if summary.has_yards:
        teams = {side: picked(summary.teams[side], TEAM_FIGURES) for side in SIDES}
    return {
        "partial": summary.partial,
        "teams": teams,
        "players": [
            {"side": side, "number": number or None, **picked(figures, PLAYER_FIGURES)}
            for side in SIDES
            for number, figures in summary.players[side].items()
        ],
        "drives": [
            msgspec.to_builtins(drive) | {"result": drive.result} for drive in summary.drives if drive.side
        ],
        "scores": [
            {
                "event": score.number,
                "period": score.step.before.period,
                "home": score.points("home"),
                "away": score.points("away"),
            }
            for score in summary.scores
        ],
    }
