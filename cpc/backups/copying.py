"""A backup is an SQLite database, whichever kind the site runs on. So a later release can migrate it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.apps.registry import Apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import F, Max

from cpc.backups import files
from cpc.backups.drafts import check_room, draft_in
from cpc.models import SecretKey
from games.models import Play
from games.rules.variant.phrases import some
from games.services import caches
from tournaments.errors import Problem
from tournaments.models import Tournament
from tournaments.support.sql import rows

FILE = "file"  # the alias of a backup while it is open
BATCH = 2_000


def back_up(target: Path) -> None:
    """One moment of the site, while it goes on serving. The file appears whole or not at all."""
    if target.is_dir() or not target.parent.is_dir():
        raise Problem(f"Give a file's name, in a folder that exists: {target} is not one.")
    if target.exists() and not _is_our_earlier_backup(target):
        raise Problem(f"{target} is not an earlier backup of this site, so it was left alone.")
    with draft_in(target.parent) as draft:
        write_copy(draft)
        _put_in_place(draft, target)


def write_copy(draft: Path) -> None:
    check_room(draft.parent.parent, _site_size())
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(draft)])
    else:
        _copy_from_postgresql(draft)
    if not _migrations_of(draft):
        raise Problem("The copy came out damaged, so it was not kept. Check the disk.")


@contextmanager
def made_ready(source: Path) -> Iterator[Path]:
    """A copy of a backup, checked and brought up to this release."""
    check_room(settings.DATA_DIR, 2 * source.stat().st_size)  # this copy, and then the site's own
    with draft_in(settings.DATA_DIR) as copy:
        shutil.copyfile(source, copy)
        journal = Path(f"{source}-wal")  # of a server's own file: its latest plays are in here
        if journal.exists() and not files.has_stale_wal(source):
            shutil.copyfile(journal, f"{copy}-wal")
        applied = _migrations_of(copy)
        if not applied:
            raise Problem(f"{source} is not a CPC Tracker backup, or is damaged. Nothing was changed.")
        if applied - MigrationLoader(None).disk_migrations.keys():
            raise Problem(f"{source} is from a later release. Upgrade first. Nothing was changed.")
        _migrate(copy)
        yield copy


def restore(ready: Path) -> list[str]:
    """Replaces everything, in one transaction. Says what could not be rebuilt from an older backup's logs."""
    with _opened(ready), transaction.atomic():
        highest = Tournament.objects.aggregate(highest=Max("revision", default=0))["highest"]
        _copy(FILE, "default", apps)
        # Pages that are still open know the old revisions, so none is used again.
        Tournament.objects.update(revision=F("revision") + highest + 1)
        return caches.bring_up_to_date()


def make_the_database(ready: Path) -> None:
    """For a site on SQLite whose own file has been set aside."""
    _put_in_place(ready, settings.SQLITE_FILE)


def has_data() -> bool:
    return User.objects.exists() or Tournament.objects.exists()


def contents() -> str:
    events = Play.objects.filter(undone_at=None).count()
    counts = {"tournament": Tournament.objects.filter(friendly=False).count()}
    if friendlies := Tournament.objects.filter(friendly=True).count():
        counts["friendly game"] = friendlies
    counts |= {"logged event": events, "account": User.objects.count()}
    return ", ".join(some(count, what) for what, count in counts.items())


def _is_our_earlier_backup(path: Path) -> bool:
    """An empty site has none: whoever backs it up over a full one meant to restore."""
    if path.resolve() == settings.SQLITE_FILE or not has_data():
        return False
    try:
        return files.read(path, "SELECT key FROM cpc_secretkey") == [(SecretKey.objects.get().key,)]
    except sqlite3.DatabaseError:
        return False


def _migrations_of(path: Path) -> set[tuple[str, str]]:
    """Empty unless it is a sound database of ours."""
    try:
        with closing(sqlite3.connect(path)) as file:
            sound = file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            applied = set(file.execute("SELECT app, name FROM django_migrations"))
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return set()
    return applied if sound and ("games", "0001_initial") in applied else set()


def _site_size() -> int:
    """In bytes. A backup is no bigger."""
    if connection.vendor == "postgresql":
        return int(rows("SELECT pg_database_size(current_database())")[0][0])
    in_use = """
        SELECT (page_count - freelist_count) * page_size
        FROM pragma_page_count, pragma_freelist_count, pragma_page_size
    """
    return int(rows(in_use)[0][0])


def _put_in_place(draft: Path, target: Path) -> None:
    draft.chmod(0o600)  # it holds the site's secret key
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    for stale in files.beside(target):
        stale.unlink(missing_ok=True)
    draft.replace(target)


def _copy_from_postgresql(draft: Path) -> None:
    """With the tables as they stand, which before a migration are not those of this release."""
    loader = MigrationLoader(connection)
    applied = [key for key in loader.graph.nodes if key in loader.applied_migrations]
    _migrate(draft, *(".".join(key) for key in applied))
    tables = loader.project_state(applied).apps
    with _opened(draft), transaction.atomic(), transaction.atomic(using=FILE):
        connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        _copy("default", FILE, tables)


def _migrate(path: Path, *names: str) -> None:
    env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    command = [sys.executable, "-m", "cpc.backups.tables", *names]
    done = subprocess.run(
        command, env=env | {"CPC_DATA_DIR": str(path.parent)}, capture_output=True, text=True
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise Problem(f"The backup's tables could not be made ready: {cause}")


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    connections.settings[FILE] = connections.configure_settings(
        {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    )["default"]
    try:
        yield
        connections[FILE].cursor().execute("PRAGMA journal_mode=DELETE")  # all of it in the one file
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy(source: str, target: str, tables: Apps) -> None:
    """Row for row, ids and times included. Foreign keys are checked when the transaction ends."""
    database, models = connections[target], tables.get_models(include_auto_created=True)
    quoted = database.ops.quote_name
    with database.cursor() as cursor:
        for model in models:
            cursor.execute(f"DELETE FROM {quoted(model._meta.db_table)}")
        for model in models:
            fields = model._meta.concrete_fields
            columns = ", ".join(quoted(str(field.column)) for field in fields)
            blanks = ", ".join(["%s"] * len(fields))
            insert = f"INSERT INTO {quoted(model._meta.db_table)} ({columns}) VALUES ({blanks})"
            stored = model._base_manager.using(source).values_list(*(f.attname for f in fields))
            remaining = stored.iterator(BATCH)
            while batch := list(islice(remaining, BATCH)):
                cursor.executemany(
                    insert,
                    [
                        [f.get_db_prep_save(value, database) for f, value in zip(fields, row, strict=True)]
                        for row in batch
                    ],
                )
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
