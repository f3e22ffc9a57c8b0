import sys
from argparse import Namespace

from cpc.commands.lookup import tournament_at
from games.models import Game
from games.rules.variant.phrases import some
from games.services.verify import verify
from tournaments.models import Tournament


def run(args: Namespace) -> None:
    if args.tournament:
        tournaments = [tournament_at(args.tournament)]
    else:
        tournaments = list(Tournament.objects.order_by("pk"))
    found, left = 0, []
    for tournament in tournaments:
        for fault in verify(tournament, rebuild=args.rebuild):
            found += 1
            if args.rebuild and fault.rebuildable:
                print(f"{tournament.slug}: {fault.text} Rebuilt.")
            else:
                print(f"{tournament.slug}: {fault.text}")
                left.append(fault)
    logs = Game.objects.filter(match__tournament__in=tournaments, length__gt=0).count()
    summary = f"Replayed {some(logs, 'log')}, and found {some(found, 'fault')}."
    if any(fault.rebuildable for fault in left):
        summary += " `cpc verify --rebuild` puts right what the logs allow."
    print(summary)
    sys.exit(1 if left else 0)
