"""Starting Django on a database that is up to date."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import django
from django.conf import settings
from django.core.management import call_command, execute_from_command_line
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from tournaments.errors import Problem

LEAVE_THE_SCHEMA = ("help", "check", "migrate", "makemigrations", "showmigrations")
MIGRATING = 0x435043  # the PostgreSQL lock that lets one of several starting servers migrate

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cpc.settings")


@cache
def boot() -> None:
    django.setup()
    from cpc.models import SecretKey
    from games.services import caches

    if connection.vendor == "postgresql":
        _knock()
    if _is_behind():
        _migrate()
    # The key goes with the data, so that every host, and a restored site, honours the same links.
    settings.SECRET_KEY = SecretKey.objects.get_or_create(pk=1, defaults={"key": settings.SECRET_KEY})[0].key
    for warning in caches.bring_up_to_date():
        print(f"cpc: {warning}", file=sys.stderr)


@contextmanager
def booted() -> Iterator[None]:
    try:
        boot()
        yield
    except DatabaseError as error:
        cause = str(error).strip().partition("\n")[0]
        raise Problem(
            f"The database cannot be used ({cause}). It may be down or damaged, or its disk full."
        ) from error


def pass_to_django(words: list[str]) -> None:
    if words[0] not in LEAVE_THE_SCHEMA:
        boot()
    execute_from_command_line(["cpc", *words])


def _knock() -> None:
    """Without the pool, which would say only that it had timed out."""
    import psycopg

    with connection.wrap_database_errors:
        psycopg.connect(**{"connect_timeout": 5, **connection.get_connection_params()}).close()


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    from cpc.backups import rolling

    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
            try:
                call_command("migrate", interactive=False, verbosity=0)
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATING])
        return
    if "games_game" in connection.introspection.table_names():
        rolling.take("before-migration")
    elif any(settings.BACKUP_DIR.glob("*.sqlite3")):
        rolling.spare_the_latest()
        print(
            f"cpc: the database was missing, so this is an empty one. Backups are in {settings.BACKUP_DIR}.",
            file=sys.stderr,
        )
    call_command("migrate", interactive=False, verbosity=0)
