"""The frame round every write to a tournament: take its lock, count a revision, and announce it afterwards.

A page follows topics, and is stale once one of them is announced. On PostgreSQL other processes are told
too. One that misses an announcement still sees the revision move.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from django.db import OperationalError, connection, transaction
from django.dispatch import Signal

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Note, Tournament
from tournaments.support import sql

SITE = "site"
MINUTE = "minute"  # announced by the clock, for pages that say how long ago

announced = Signal()
CHANNEL = "cpc_changes"
MOST_PAYLOAD = 7_000  # NOTIFY takes under 8,000 bytes
SITE_LOCK = 0x435044  # on PostgreSQL, for writes that belong to no tournament
_THIS_PROCESS = uuid4().hex

# SQLite has one writer, and its own way of waiting is to sleep and retry. Queueing here is quicker.
_sqlite_writers = threading.RLock()
_inodes: dict[Path, int] = {}


class Change(NamedTuple):
    tournament_id: int
    revision: int
    topics: set[str]

    def note(self, actor: Actor, text: str) -> None:
        """Adds a line to the audit trail."""
        Note.objects.create(
            tournament_id=self.tournament_id, by=actor.user, by_coach=actor.is_coach, text=text
        )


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
    with _writing():
        if connection.vendor == "sqlite":
            _check_file(Path(connection.settings_dict["NAME"]))
        revision = sql.next_revision(tournament_id)
        if revision is None:
            raise Problem("This tournament no longer exists.")
        change = Change(tournament_id, revision, topics=set())
        if everything:
            change.topics.update((whole(tournament_id), SITE))
        yield change
        if transaction.get_rollback():
            return
        if connection.vendor == "postgresql":
            _notify(change)
        transaction.on_commit(lambda: announced.send(None, change=change))


@contextmanager
def locked(slug: str | None) -> Iterator[None]:
    """Holds a tournament still, or the site, so that what is read stays true until it has been acted on."""
    with _writing():
        if connection.vendor == "postgresql" and slug:
            Tournament.objects.select_for_update(no_key=True).filter(slug=slug).values("pk").first()
        elif connection.vendor == "postgresql":
            sql.advisory_lock(SITE_LOCK)
        yield


def from_elsewhere(payload: str) -> Change | None:
    process, tournament_id, revision, *topics = payload.split()
    return None if process == _THIS_PROCESS else Change(int(tournament_id), int(revision), set(topics))


@contextmanager
def _writing() -> Iterator[None]:
    queue = _sqlite_writers if connection.vendor == "sqlite" else nullcontext()
    with queue, transaction.atomic():
        yield


def _notify(change: Change) -> None:
    topics = " ".join(change.topics)
    if len(topics) > MOST_PAYLOAD:
        topics = f"{whole(change.tournament_id)} {SITE}"
    sql.notify(CHANNEL, f"{_THIS_PROCESS} {change.tournament_id} {change.revision} {topics}")


def _check_file(path: Path) -> None:
    """SQLite goes on writing to a file that has been deleted or replaced, and would call that saved."""
    inode = path.stat().st_ino if path.exists() else None
    if inode is None or inode != _inodes.setdefault(path, inode):
        raise OperationalError("its file has been moved or deleted")
