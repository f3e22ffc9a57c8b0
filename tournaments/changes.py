"""The frame round every write to a tournament: take its lock, count a revision, and announce it afterwards.

A page follows topics, and is stale once one of them is announced. Another process misses the
announcement, but sees the revision move.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.dispatch import Signal

from tournaments.errors import Problem
from tournaments.models import Note
from tournaments.sql import rows

SITE = "site"
MINUTE = "minute"  # announced by the clock, for pages that say how long ago

announced = Signal()

# SQLite has one writer, and its own way of waiting is to sleep and retry. Queueing here is quicker.
_sqlite_writers = threading.RLock()


class Change(NamedTuple):
    tournament_id: int
    revision: int
    topics: set[str]

    def note(self, by: User | None, text: str) -> None:
        """Adds a line to the audit trail."""
        Note.objects.create(tournament_id=self.tournament_id, by=by, text=text)


def whole(tournament_id: int) -> str:
    """The topic that every page of a tournament follows."""
    return f"tournament-{tournament_id}"


def scores(tournament_id: int) -> str:
    return f"scores-{tournament_id}"


def results(tournament_id: int) -> str:
    return f"results-{tournament_id}"


def match(match_id: int) -> str:
    return f"match-{match_id}"


@contextmanager
def changing(tournament_id: int, *, everything: bool = True) -> Iterator[Change]:
    """Without `everything`, the caller adds the topics that it touches."""
    with _sqlite_writers if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        bumped = rows(
            "UPDATE tournaments_tournament SET revision = revision + 1 WHERE id = %s RETURNING revision",
            tournament_id,
        )
        if not bumped:
            raise Problem("This tournament no longer exists.")
        change = Change(tournament_id, bumped[0][0], {whole(tournament_id), SITE} if everything else set())
        yield change
        transaction.on_commit(lambda: announced.send(None, change=change))
