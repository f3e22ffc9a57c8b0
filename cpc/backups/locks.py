"""Servers and commands share a site, but a restore must have it alone. A process that dies holds nothing."""

import atexit
import sqlite3
import time
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import connection

from tournaments.errors import Problem
from tournaments.support.sql import rows

RESTORING = 0x435045  # a lock on PostgreSQL
OUR_NAME = "cpc-tracker"
THIS_PROCESS = f"{OUR_NAME} {uuid4().hex}"
UNDER_WAY = "A restore is under way. Try again when it has finished."
IN_USE = "A server or another command is using this site. Stop it, and then restore. Nothing was changed."

_alone = False


def lock(path: Path, *, shared: bool = False) -> sqlite3.Connection | None:
    """Held until it is closed; None if somebody else has it. SQLite's locks work on every system."""
    file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        file.execute("PRAGMA journal_mode=OFF")
        file.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        file.execute("SELECT * FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        file.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise Problem(f"{path} cannot be locked ({error}).") from error
        return None
    return file


def name_our_connections() -> None:
    """So that a restore on any host can see this process, even after PostgreSQL has restarted."""
    connection.settings_dict["OPTIONS"]["application_name"] = THIS_PROCESS


def share() -> None:
    """Until this process ends."""
    if _alone:
        return
    if connection.vendor == "sqlite":
        _hold_the_folder(shared=True, refusal=UNDER_WAY)
    elif rows("SELECT pg_try_advisory_xact_lock_shared(%s)", RESTORING) != [(True,)]:
        raise Problem(UNDER_WAY)


def have_alone() -> None:
    """Until this process ends."""
    global _alone
    if connection.vendor == "sqlite":
        _hold_the_folder(shared=False, refusal=IN_USE)
    elif rows("SELECT pg_try_advisory_lock(%s)", RESTORING) != [(True,)] or _others_stay_connected():
        raise Problem(IN_USE)
    _alone = True


def _hold_the_folder(*, shared: bool, refusal: str) -> None:
    held = lock(settings.DATA_DIR / "in-use.lock", shared=shared)
    if held is None:
        raise Problem(refusal)
    atexit.register(held.close)


def _others_stay_connected() -> bool:
    """The connections of a process that has just ended take a moment to go."""
    others = """
        SELECT pid FROM pg_stat_activity
        WHERE datname = current_database() AND starts_with(application_name, %s) AND application_name <> %s
    """
    for _ in range(20):
        if not rows(others, OUR_NAME, THIS_PROCESS):
            return False
        time.sleep(0.1)
    return True
