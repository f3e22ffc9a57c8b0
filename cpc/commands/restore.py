import sys
from argparse import Namespace
from pathlib import Path

from django.db import connection

from cpc.backups import copying, damage, kept, locks
from cpc.boot import boot
from tournaments.errors import Problem


def run(args: Namespace) -> None:
    locks.have_alone()
    if connection.vendor == "sqlite":
        damage.set_aside_a_stale_wal()
    if damage.is_found():
        _over_damage(args.file, replace=args.replace)
    else:
        _over_a_sound_site(args.file, replace=args.replace)
    print(f"Restored {args.file}: {copying.contents()}. You can start the server now.")


def _over_damage(file: Path, *, replace: bool) -> None:
    if not replace:
        raise Problem("This site's database is damaged. With --replace it is set aside, and then replaced.")
    with copying.made_ready(file) as ready:
        kept.spare_the_newest()
        print(f"The damaged database is kept in {damage.set_aside()}.")
        copying.make_the_database(ready)
    boot()


def _over_a_sound_site(file: Path, *, replace: bool) -> None:
    boot()
    if copying.has_data() and not replace:
        raise Problem("This site already holds data. With --replace it is backed up, and then replaced.")
    with copying.made_ready(file) as ready:
        if copying.has_data():
            print(f"What was here is kept in {kept.take('before-restore')}.")
        for warning in copying.restore(ready):
            print(f"cpc: {warning}", file=sys.stderr)
