"""A game's paper as it was written, whether or not it counts now."""

from collections import Counter
from typing import NamedTuple

from games.models import Paper, PaperLine, Period
from games.paper.lines import WRITTEN, Line
from games.reports.summary import NOBODY
from games.rules.core.state import PERIODS
from games.rules.core.values import SIDES, Side
from games.selectors import game_log
from tournaments.models import Match

OVERTIME = "OT"  # one column, however many were played


class Written(NamedTuple):
    periods: list[Period]
    lines: dict[Side, list[Line]]


def written(match: Match) -> Written:
    """Nothing, if it was written for other teams."""
    lines: dict[Side, list[Line]] = {side: [] for side in SIDES}
    paper = Paper.objects.filter(match=match, home=match.home_id, away=match.away_id).first()
    if paper is None:
        return Written([], lines)
    for row in paper.lines.exclude(player=NOBODY).order_by("pk"):
        lines["home" if row.team_id == match.home_id else "away"].append(_as_line(row))
    return Written(paper.as_written, lines)


def period_names(match: Match) -> list[str]:
    """By the rules of this game."""
    return [*PERIODS[game_log.position(match).state.rules.length].values(), OVERTIME]


def why_not(match: Match) -> str:
    """Why it cannot be given a paper."""
    if not match.typed and match.logged:
        return (
            "This game's figures come from its log. To give others, first type its final score over the log."
        )
    if not match.typed:
        return "Type this game's final score first."
    if match.on_the_field.ending == "forfeit":
        return "A forfeit has no line score or player lines."
    return ""


def _as_line(row: PaperLine) -> Line:
    stored = vars(row) | {
        "other_touchdowns": row.touchdowns - row.rushing_touchdowns - row.receiving_touchdowns
    }
    return Line(row.player, row.name, Counter({name: stored[name] for name in WRITTEN if stored[name]}))
