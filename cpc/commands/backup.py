from argparse import Namespace

from cpc.backups.copying import back_up, contents


def run(args: Namespace) -> None:
    back_up(args.file)
    print(f"Backed up to {args.file}: {contents()}.")
