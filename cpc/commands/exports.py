import shutil
import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from typing import IO

from cpc.commands.lookup import team_named, tournament_at
from games.selectors.exports import SHEETS
from tournaments.errors import Problem
from tournaments.models import Series, Tournament
from tournaments.selectors import fixtures, standings
from tournaments.series import selectors
from tournaments.series.exports import series_for_a_forum, series_sheet
from tournaments.sheets.exports import forum_table, roster_sheet
from tournaments.sheets.writing import FORMATS, Sheet


def run(args: Namespace) -> None:
    if (args.what == "series") != (args.series is not None):
        raise Problem("--series goes with series, and --tournament with every other table.")
    whose = _series_at(args.series) if args.what == "series" else tournament_at(args.tournament)
    format = args.format or _format_of(args.output)
    if args.team and args.what != "roster":
        raise Problem("--team goes only with roster.")
    if format == "forum" and args.what not in ("standings", "series"):
        raise Problem("--format forum goes only with standings or series.")
    if args.output:
        # Made aside, so that a failure leaves any earlier file as it was.
        with tempfile.TemporaryFile() as draft:
            _write(whose, args, format, draft)
            draft.seek(0)
            with args.output.open("wb") as file:
                shutil.copyfileobj(draft, file)
    elif format == "xlsx" and sys.stdout.isatty():
        raise Problem(f"A workbook cannot be shown here. Send it to a file: --output {args.what}.xlsx")
    else:
        _write(whose, args, format, sys.stdout.buffer)


def _series_at(slug: str) -> Series:
    if series := Series.objects.filter(slug=slug).first():
        return series
    known = ", ".join(Series.objects.order_by("slug").values_list("slug", flat=True)[:20])
    others = f"There are: {known}." if known else "There are none yet."
    raise Problem(f"There is no series “{slug}”. {others}")


def _format_of(output: Path | None) -> str:
    ending = output.suffix.lower().removeprefix(".") if output else ""
    return ending if ending in FORMATS else "csv"


def _write(whose: Tournament | Series, args: Namespace, format: str, file: IO[bytes]) -> None:
    if format == "forum":
        file.write(f"{_for_a_forum(whose)}\n".encode())
    else:
        FORMATS[format].stream(_sheet(whose, args), file)


def _for_a_forum(whose: Tournament | Series) -> str:
    if isinstance(whose, Series):
        return series_for_a_forum(selectors.table(whose))
    return forum_table(standings.tables(whose, fixtures.entrants(whose)))


def _sheet(whose: Tournament | Series, args: Namespace) -> Sheet:
    if isinstance(whose, Series):
        return series_sheet(selectors.table(whose))
    if args.team:
        return roster_sheet(whose, team_named(whose, args.team))
    return SHEETS[args.what](whose)
