"""The frame round every write to a tournament: take its lock, count a revision, and announce it afterwards.

A page follows topics, and is stale once one of them is announced. On PostgreSQL other processes are told
too. One that misses an announcement still sees the revision move. What to announce is worked out from what
was written: see noticing.py.
"""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from django.db import OperationalError, connection, transaction
from django.dispatch import Signal

from tournaments import noticing
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Note, Tournament
from tournaments.support import sql

SITE = "site"
MINUTE = "minute"  # announced by the clock, for pages that say how long ago
PLAY = "play"  # no page follows it: see Change.is_only_a_play
WHOLE, DESK, MATCH, TEAM, BOARD = "tournament-", "desk-", "match-", "team-", "board-"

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

    @property
    def is_only_a_play(self) -> bool:
        """In a game that was under way and still is, so that nothing changes but its log and its score."""
        besides_the_game = {topic for topic in self.topics if not topic.startswith(MATCH)}
        return besides_the_game == {PLAY, scores(self.tournament_id)}


def whole(tournament_id: int) -> str:
    """The topic that every page of a tournament follows."""
    return f"{WHOLE}{tournament_id}"


def desk(tournament_id: int) -> str:
    """Any change to a game or a team, other than a play in mid-game."""
    return f"{DESK}{tournament_id}"


def scores(tournament_id: int) -> str:
    return f"scores-{tournament_id}"


def results(tournament_id: int) -> str:
    return f"results-{tournament_id}"


def match(match_id: int) -> str:
    return f"{MATCH}{match_id}"


def team(team_id: int) -> str:
    """Its games, its tables, its roster, and whether its coach is here. Not a play in mid-game."""
    return f"{TEAM}{team_id}"


def board(tournament_id: int, number: int) -> str:
    return f"{BOARD}{tournament_id}-{number}"


def to_follow(topics: Sequence[str]) -> list[str]:
    """Only a page that names nothing but games, teams and boards is spared the desk's other changes."""
    wholes = [topic for topic in topics if topic.startswith(WHOLE)]
    others = [topic for topic in topics if topic not in wholes]
    if others and all(topic.startswith((MATCH, TEAM, BOARD)) for topic in others):
        return list(topics)
    return [*topics, *(topic.replace(WHOLE, DESK) for topic in wholes)]


@contextmanager
def changing(tournament_id: int, *, everything: bool = True) -> Iterator[Change]:
    """Announces everything that is written inside it. Without `everything`, the caller adds the topics."""
    with _writing():
        if connection.vendor == "sqlite":
            _check_file(Path(connection.settings_dict["NAME"]))
        revision = sql.next_revision(tournament_id)
        if revision is None:
            raise Problem("This tournament no longer exists.")
        change = Change(tournament_id, revision, topics=set())
        if everything:
            change.topics.add(SITE)
        with noticed(change) if everything else nullcontext():
            yield change
        if transaction.get_rollback():
            return
        if connection.vendor == "postgresql":
            _notify(change)
        transaction.on_commit(lambda: announced.send(None, change=change))


@contextmanager
def noticed(change: Change) -> Iterator[None]:
    """Adds to a change the topics of whatever is written inside this."""
    with noticing.watching(change.tournament_id) as watch:
        yield
    if watch and not transaction.get_rollback():
        change.topics.update(_topics_of(watch.touched(), change.tournament_id))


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


def _topics_of(touched: noticing.Touched, tournament_id: int) -> Iterator[str]:
    if touched.anything:
        yield from (whole(tournament_id), SITE)
    if touched.matches or touched.teams:
        yield desk(tournament_id)
    if touched.matches:
        yield scores(tournament_id)
    if touched.results:
        yield results(tournament_id)
    yield from map(match, touched.matches)
    yield from map(team, touched.teams)
    yield from (board(tournament_id, number) for number in touched.boards)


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
