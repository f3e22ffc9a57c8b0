from argparse import Namespace

from cpc.backups.copying import back_up, contents
from cpc.backups.kept import note_a_copy


def run(args: Namespace) -> None:
    back_up(args.file)
    note_a_copy()
    print(f"Backed up to {args.file}: {contents()}.")
