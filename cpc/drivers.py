"""What each database needs of this Python. The settings ask, so that every command says the same."""

import sqlite3
import sys
from importlib import import_module

OLDEST_SQLITE = (3, 35)  # the first with RETURNING


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, needed = (".".join(map(str, parts)) for parts in (sqlite3.sqlite_version_info, OLDEST_SQLITE))
        sys.exit(
            f"cpc: This Python has SQLite {found}, and CPC Tracker needs {needed} or later."
            " Install it again with a newer Python, or use PostgreSQL."
        )


def require_psycopg() -> None:
    try:
        import_module("psycopg")
    except ImportError:
        sys.exit(
            "cpc: DATABASE_URL needs PostgreSQL's client library, libpq, and psycopg could not load it."
            " Install libpq and put its folder on the PATH, or unset DATABASE_URL to use SQLite."
        )
