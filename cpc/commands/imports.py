import sys
from argparse import Namespace

from django.db import transaction

from cpc.commands.lookup import tournament_at
from cpc.commands.replay import read_file
from games.imports import import_game
from games.rules.errors import Malformed
from games.rules.log import BadEvent
from tournaments.errors import Problem


def run(args: Namespace) -> None:
    file = read_file(args.file)
    try:
        with transaction.atomic():  # a bad file must not leave its new tournament behind
            tournament = tournament_at(args.tournament, create=args.create)
            match, new = import_game(tournament=tournament, file=file, create=args.create)
    except (Malformed, BadEvent) as error:
        raise Problem(f"{args.file}: {error} Nothing was imported.") from error
    if not new:
        print(f"cpc: this log is already {str(match).lower()}; nothing was added.", file=sys.stderr)
    print(match.pk)
