import sys
from argparse import Namespace

from cpc.backups import copying, rolling
from tournaments.errors import Problem


def run(args: Namespace) -> None:
    if copying.has_data():
        if not args.replace:
            raise Problem("This site already holds data. With --replace it is backed up, and then replaced.")
        print(f"What was here is kept in {rolling.take('before-restore')}.")
    for warning in copying.restore(args.file):
        print(f"cpc: {warning}", file=sys.stderr)
    print(f"Restored {args.file}: {copying.contents()}. If the server is running, start it again.")
