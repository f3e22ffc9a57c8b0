import argparse
import os
from contextlib import ExitStack
from importlib import import_module

from cpc.boot import boot
from cpc.data import throw_away_data

PARTS = ("targets", "series", "hall", "crowds", "everything")

parser = argparse.ArgumentParser(prog="scripts/bench")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all if none is named")
parser.add_argument("--postgres", action="store_true", help="on a throw-away PostgreSQL, not on SQLite")
asked = parser.parse_args()
if unknown := set(asked.parts) - set(PARTS):
    parser.error(f"There is no part {min(unknown)}. There are: {', '.join(PARTS)}.")

with throw_away_data(), ExitStack() as stack:
    if asked.postgres:
        postgres = import_module("tests.postgres")
        if not postgres.pg_ctl():
            parser.error("PostgreSQL's server is not installed.")
        os.environ["DATABASE_URL"] = stack.enter_context(postgres.Cluster(fsync=True)).url
    boot()
    for part in asked.parts or PARTS:
        import_module(f"benchmark.{part}").main()
