"""A program that migrates the SQLite file in CPC_DATA_DIR: by each APP.NAME given, or else all the way.

It has a process to itself because migrations work on the default database.
"""

import sys

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def migrate(names: list[str]) -> None:
    django.setup()
    if names:
        executor = MigrationExecutor(connection)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        executor.migrate([], plan=[(step, back) for step, back in plan if str(step) in names])
    else:
        call_command("migrate", skip_checks=True, verbosity=0)
    connection.close()


if __name__ == "__main__":
    migrate(sys.argv[1:])
