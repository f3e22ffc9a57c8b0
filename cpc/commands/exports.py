import shutil
import sys
import tempfile
from argparse import Namespace
from pathlib import Path
from typing import IO

from cpc.commands.lookup import team_named, tournament_at
from games.selectors.exports import SHEETS
from tournaments.errors import Problem
from tournaments.models import Tournament
from tournaments.selectors import fixtures, standings
from tournaments.sheets.exports import forum_table, roster_sheet
from tournaments.sheets.writing import FORMATS, Sheet


def run(args: Namespace) -> None:
    tournament = tournament_at(args.tournament)
    format = args.format or _format_of(args.output)
    if (args.team and args.what != "roster") or (format == "forum" and args.what != "standings"):
        raise Problem("--team goes only with roster, and --format forum only with standings.")
    if args.output:
        # Made aside, so that a failure leaves any earlier file as it was.
        with tempfile.TemporaryFile() as draft:
            _write(tournament, args, format, draft)
            draft.seek(0)
            with args.output.open("wb") as file:
                shutil.copyfileobj(draft, file)
    elif format == "xlsx" and sys.stdout.isatty():
        raise Problem(f"A workbook cannot be shown here. Send it to a file: --output {args.what}.xlsx")
    else:
        _write(tournament, args, format, sys.stdout.buffer)


def _format_of(output: Path | None) -> str:
    ending = output.suffix.lower().removeprefix(".") if output else ""
    return ending if ending in FORMATS else "csv"


def _write(tournament: Tournament, args: Namespace, format: str, file: IO[bytes]) -> None:
    if format == "forum":
        table = forum_table(standings.tables(tournament, fixtures.entrants(tournament)))
        file.write(f"{table}\n".encode())
    else:
        FORMATS[format].stream(_sheet(tournament, args), file)


def _sheet(tournament: Tournament, args: Namespace) -> Sheet:
    if args.team:
        return roster_sheet(tournament, team_named(tournament, args.team))
    return SHEETS[args.what](tournament)
