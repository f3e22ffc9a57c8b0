"""Starting Django on a database that is up to date."""

import os

import django
from django.core.management import call_command, execute_from_command_line
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

LEAVE_THE_SCHEMA = ("help", "version", "--version", "check", "migrate", "makemigrations", "showmigrations")

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cpc.settings")


def boot() -> None:
    django.setup()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)


def pass_to_django(words: list[str]) -> None:
    if words[0] not in LEAVE_THE_SCHEMA:
        boot()
    execute_from_command_line(["cpc", *words])
