import sys
from argparse import Namespace

from cpc.commands.lookup import tournament_at
from games.models import Game
from games.rules.variant.phrases import some
from games.services.verify import verify
from tournaments.models import Tournament


def run(args: Namespace) -> None:
    tournaments = (
        [tournament_at(args.tournament)] if args.tournament else list(Tournament.objects.order_by("pk"))
    )
    found = []
    for tournament in tournaments:
        for fault, mendable in verify(tournament, rebuild=args.rebuild):
            print(f"{tournament.slug}: {fault}{' Rebuilt.' * (mendable and args.rebuild)}")
            found.append(mendable)
    logs = Game.objects.filter(match__tournament__in=tournaments, length__gt=0).count()
    hint = " `cpc verify --rebuild` mends what the logs allow." * (any(found) and not args.rebuild)
    print(f"Replayed {some(logs, 'log')}, and found {some(len(found), 'fault')}.{hint}")
    sys.exit(0 if all(mendable and args.rebuild for mendable in found) else 1)
