import sys
from argparse import Namespace

from cpc.commands.lookup import tournament_at
from tournaments.exports import standings_csv


def run(args: Namespace) -> None:
    sys.stdout.buffer.write(standings_csv(tournament_at(args.tournament)))
