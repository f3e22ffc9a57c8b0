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
ONLY_LOOKING = {"--plan", "--check", "--help", "-h"}
MIGRATING = 0x435043  # the PostgreSQL lock that lets one of several starting servers migrate

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cpc.settings")


@cache
def set_up() -> None:
    """As far as can be gone without reading the database."""
    django.setup()
    from cpc.backups import locks

    if connection.vendor == "postgresql":
        locks.name_our_connections()
        _knock()


@cache
def boot() -> None:
    _come_in()
    from cpc.models import SecretKey
    from games.services import caches

    if _is_behind():
        _migrate()
    # The key goes with the data, so that every host, and a restored site, honours the same links.
    settings.SECRET_KEY = SecretKey.objects.get_or_create(pk=1, defaults={"key": settings.SECRET_KEY})[0].key
    for warning in caches.bring_up_to_date():
        print(f"cpc: {warning}", file=sys.stderr)


@contextmanager
def booted(*, to_restore: bool = False) -> Iterator[None]:
    """A restore finishes booting by itself, once it has dealt with any damage."""
    with _failures_explained():
        if to_restore:
            set_up()
        else:
            boot()
        yield


def pass_to_django(words: list[str]) -> None:
    try:
        with _failures_explained():
            if words[0] not in LEAVE_THE_SCHEMA:
                boot()
            elif words[0] == "migrate" and ONLY_LOOKING.isdisjoint(words):
                _before_migrating_by_hand()
    except Problem as problem:
        sys.exit(f"cpc: {problem}")
    execute_from_command_line(["cpc", *words])


@contextmanager
def _failures_explained() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, UnicodeDecodeError) as error:  # SQLite's complaint may quote the damage
        from cpc.backups import damage

        if damage.is_found():
            raise Problem(damage.in_words()) from error
        if isinstance(error, UnicodeDecodeError):
            raise
        cause = str(error).strip().partition("\n")[0]
        raise Problem(
            f"The database cannot be used ({cause}). It may be down or damaged, or its disk full."
        ) from error


def _come_in() -> None:
    """Unless a restore is under way. Tidies what a crash, or a copy made by hand, has left."""
    set_up()
    from cpc.backups import damage, drafts, locks

    locks.share()
    drafts.clear_our_folders()
    if connection.vendor == "sqlite" and connection.connection is None:
        damage.set_aside_a_stale_wal()


def _knock() -> None:
    """Without the pool, which would say only that it had timed out."""
    import psycopg

    with connection.wrap_database_errors:
        psycopg.connect(**{"connect_timeout": 5, **connection.get_connection_params()}).close()


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    with _one_at_a_time():
        if _is_behind():  # or another server got there first
            _keep_what_is_there()
            call_command("migrate", interactive=False, verbosity=0)


def _before_migrating_by_hand() -> None:
    _come_in()
    if _is_behind():
        _keep_what_is_there()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATING])


def _keep_what_is_there() -> None:
    from cpc.backups import damage, kept

    if "games_game" in connection.introspection.table_names():
        kept.take_unless_kept("before-migration")
    elif connection.vendor == "sqlite" and kept.newest_good():
        kept.spare_the_newest()
        print(f"cpc: the database was missing, so this is an empty one. {damage.way_back()}", file=sys.stderr)
