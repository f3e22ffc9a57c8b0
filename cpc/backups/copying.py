"""A backup is an SQLite database, whichever kind the site runs on. So a later release can migrate it."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import F, Max

from cpc.models import SecretKey
from games.models import Play
from games.rules.variant.phrases import some
from games.services import caches
from tournaments.errors import Problem
from tournaments.models import Tournament

FILE = "file"  # the alias of a backup while it is open
BATCH = 2_000


def back_up(target: Path) -> None:
    """One moment of the site, while it goes on serving. The file appears whole or not at all."""
    if target.is_dir() or not target.parent.is_dir():
        raise Problem(f"Give a file's name, in a folder that exists: {target} is not one.")
    if target.exists() and not _is_our_earlier_backup(target):
        raise Problem(f"{target} is not an earlier backup of this site, so it was left alone.")
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".cpc-") as folder:
        draft = Path(folder) / settings.SQLITE_FILE.name
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
        else:
            with _opened(draft), transaction.atomic(), transaction.atomic(using=FILE):
                connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _copy("default", FILE)
        draft.chmod(0o600)  # it holds the site's secret key
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)


def restore(source: Path) -> list[str]:
    """Replaces everything, in one transaction. Says what could not be rebuilt from an older backup's logs."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR, prefix=".cpc-") as folder:
        copy = Path(shutil.copyfile(source, Path(folder) / settings.SQLITE_FILE.name))
        if (journal := Path(f"{source}-wal")).exists():  # a server's own file: its latest plays are in here
            shutil.copyfile(journal, f"{copy}-wal")
        applied = _migrations_of(copy)
        if not applied:
            raise Problem(f"{source} is not a CPC Tracker backup, or is damaged. Nothing was changed.")
        if applied - MigrationLoader(None).disk_migrations.keys():
            raise Problem(f"{source} is from a later release. Upgrade first. Nothing was changed.")
        with _opened(copy), transaction.atomic():
            if connection.vendor == "postgresql":
                connection.cursor().execute("LOCK TABLE tournaments_tournament")
            highest = Tournament.objects.aggregate(highest=Max("revision", default=0))["highest"]
            _copy(FILE, "default")
            # A running server takes a higher revision to mean that its cached pages are stale.
            Tournament.objects.update(revision=F("revision") + highest + 1)
            return caches.bring_up_to_date()


def has_data() -> bool:
    return User.objects.exists() or Tournament.objects.exists()


def contents() -> str:
    events = Play.objects.filter(undone_at=None).count()
    counts = {
        "tournament": Tournament.objects.count(),
        "logged event": events,
        "account": User.objects.count(),
    }
    return ", ".join(some(count, what) for what, count in counts.items())


def _is_our_earlier_backup(path: Path) -> bool:
    """An empty site has none: whoever backs it up over a full one meant to restore."""
    if path.resolve() == settings.SQLITE_FILE or not has_data():
        return False
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as file:
            return file.execute("SELECT key FROM cpc_secretkey").fetchall() == [
                (SecretKey.objects.get().key,)
            ]
    except sqlite3.DatabaseError:
        return False


def _migrations_of(path: Path) -> set[tuple[str, str]]:
    """Empty unless it is a sound database of ours."""
    try:
        with closing(sqlite3.connect(path)) as file:
            sound = file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            applied = set(file.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.DatabaseError:
        return set()
    return applied if sound and ("games", "0001_initial") in applied else set()


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Brings the file up to this release, and connects to it."""
    env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    command = [sys.executable, "-m", "cpc", "migrate", "--skip-checks", "--verbosity", "0"]
    done = subprocess.run(
        command, env=env | {"CPC_DATA_DIR": str(path.parent)}, capture_output=True, text=True
    )
    if done.returncode:
        raise Problem(f"The backup's tables could not be made ready: {done.stderr.strip().splitlines()[-1]}")
    connections.settings[FILE] = connections.configure_settings(
        {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    )["default"]
    try:
        yield
        connections[FILE].cursor().execute("PRAGMA journal_mode=DELETE")  # all of it in the one file
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy(source: str, target: str) -> None:
    """Row for row, ids and times included. Foreign keys are checked when the transaction ends."""
    database, models = connections[target], apps.get_models(include_auto_created=True)
    quoted = database.ops.quote_name
    with database.cursor() as cursor:
        for model in models:
            cursor.execute(f"DELETE FROM {quoted(model._meta.db_table)}")
        for model in models:
            fields = model._meta.concrete_fields
            columns = ", ".join(quoted(str(field.column)) for field in fields)
            blanks = ", ".join(["%s"] * len(fields))
            insert = f"INSERT INTO {quoted(model._meta.db_table)} ({columns}) VALUES ({blanks})"
            rows = model._base_manager.using(source).values_list(*(f.attname for f in fields)).iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                cursor.executemany(
                    insert,
                    [
                        [f.get_db_prep_save(value, database) for f, value in zip(fields, row, strict=True)]
                        for row in batch
                    ],
                )
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
