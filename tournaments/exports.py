"""Tables as files that a spreadsheet opens cleanly."""

import csv
import io
from collections.abc import Iterable, Sequence

from tournaments import selectors
from tournaments.models import Tournament

Cell = str | int

STANDINGS = (
    *("pool", "rank", "team", "coach", "played", "wins", "losses", "ties"),
    *("points_for", "points_against", "difference", "points", "decided_by"),
)


def standings_csv(tournament: Tournament) -> bytes:
    rows = (
        (
            *("", rank, team.name, team.coach or "", r.played, r.wins, r.losses, r.ties),
            *(
                r.points_for,
                r.points_against,
                r.difference,
                r.points,
                reason or ("points" if r.played else ""),
            ),
        )
        for rank, team, r, reason in selectors.standings(tournament, selectors.entrants(tournament))
    )
    return as_csv(STANDINGS, rows)


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the byte-order mark Excel garbles accents


def _as_text(cell: Cell) -> Cell:
    """A spreadsheet would run these as formulas."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
