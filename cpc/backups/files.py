"""Judging an SQLite file without changing it."""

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


def read(path: Path, query: str, *, live: bool = False) -> list[tuple[object, ...]]:
    """Only a `live` file is read together with its -wal."""
    how = "mode=ro" if live else "immutable=1&mode=ro"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True)) as file:
        return file.execute(query).fetchall()
