"""Judging an SQLite file without changing it."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

PLAIN_MODE = b"\x01\x01"  # bytes 18 and 19 of a backup. A server's own file has twos there.
# What SQLite says of a file that may be sound, but that it cannot get at just now.
OUT_OF_REACH = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY)


def beside(path: Path) -> list[Path]:
    """The files that SQLite would take to be a part of this one."""
    return [Path(f"{path}{ending}") for ending in ("-wal", "-shm", "-journal")]


def has_stale_wal(path: Path) -> bool:
    """A backup never has a -wal, yet SQLite would apply one. Not for a file that this process has open."""
    if not path.exists() or not Path(f"{path}-wal").exists():
        return False
    with path.open("rb") as file:
        return file.read(20)[18:] == PLAIN_MODE


def is_damaged(path: Path) -> bool:
    try:
        return read(path, "PRAGMA integrity_check(1)", live=True) != [("ok",)]
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage
        return True
    except sqlite3.DatabaseError as error:
        kind = error.sqlite_errorcode & 0xFF
        if kind == sqlite3.SQLITE_IOERR:
            return error.sqlite_errorcode == sqlite3.SQLITE_IOERR_READ
        return kind not in OUT_OF_REACH


def is_good_backup(path: Path) -> bool:
    """Sound, and not of an empty site."""
    anything = "SELECT 1 FROM auth_user UNION SELECT 1 FROM tournaments_tournament"
    try:
        return read(path, "PRAGMA integrity_check(1)") == [("ok",)] and bool(read(path, anything))
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def hold_the_same(one: Path, other: Path) -> bool:
    """Two backups, in their tables and rows."""
    try:
        return _digests(one) == _digests(other)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def _digests(path: Path) -> set[bytes]:
    """A copy from PostgreSQL has its rows in any order, and dates its migrations afresh."""
    with _opened(path) as file:
        lines = (line for line in file.iterdump() if not line.startswith('INSERT INTO "django_migrations"'))
        return {hashlib.sha256(line.encode()).digest() for line in lines}


def read(path: Path, query: str, *, live: bool = False) -> list[tuple[object, ...]]:
    with _opened(path, live=live) as file:
        return file.execute(query).fetchall()


def _opened(path: Path, *, live: bool = False) -> closing[sqlite3.Connection]:
    """Only a `live` file is read together with its -wal."""
    how = "mode=ro" if live else "immutable=1&mode=ro"
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True))
