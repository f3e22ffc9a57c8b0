import sys
from argparse import Namespace

from cpc.commands.lookup import team_named, tournament_at
from games.selectors.exports import SHEETS
from tournaments.errors import Problem
from tournaments.selectors import fixtures, standings
from tournaments.sheets.exports import forum_table, roster_sheet
from tournaments.sheets.writing import FORMATS


def run(args: Namespace) -> None:
    tournament = tournament_at(args.tournament)
    if (args.team and args.what != "roster") or (args.format == "forum" and args.what != "standings"):
        raise Problem("--team goes only with roster, and --format forum only with standings.")
    if args.format == "xlsx" and sys.stdout.isatty():
        raise Problem(f"A workbook cannot be shown here. Send it to a file: > {args.what}.xlsx")
    if args.format == "forum":
        print(forum_table(standings.tables(tournament, fixtures.entrants(tournament))))
        return
    team = team_named(tournament, args.team) if args.team else None
    sheet = roster_sheet(tournament, team) if team else SHEETS[args.what](tournament)
    sys.stdout.buffer.write(FORMATS[args.format].write(sheet))
