"""What many pages of a tournament have in common is worked out once, and kept until it may have changed.

Each thing is kept for the revision that it was worked out at, and for the plays that are heard to follow it.
So a change that nobody heard of, such as another process's or a restore, ends it too.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from django.db import connection
from django.dispatch import receiver

from tournaments.changes import Change, announced
from tournaments.models import Tournament

MOST_KEPT = 16  # tournaments

T = TypeVar("T")


@dataclass
class _Kept:
    first: int  # the revisions that it holds for
    last: int
    things: dict[object, object] = field(default_factory=dict)
    working: threading.RLock = field(default_factory=threading.RLock)


_kept: dict[int, _Kept] = {}  # by tournament, the least lately used first
_sorting = threading.Lock()


def shared(work_out: Callable[[Tournament], T]) -> Callable[[Tournament], T]:
    """For a tournament that this request has just read. Threads share the answer, so none may change it.

    The answer must not depend on the clock, nor on the log or score of a game that is under way.
    """

    @wraps(work_out)
    def once(tournament: Tournament) -> T:
        if connection.in_atomic_block:
            return work_out(tournament)  # what it sees may be rolled back, and its revision used again
        kept = _kept_for(tournament)
        with kept.working:
            if work_out not in kept.things:
                kept.things[work_out] = work_out(tournament)
            return cast(T, kept.things[work_out])

    return once


@receiver(announced)
def hear(change: Change, **_: Any) -> None:
    kept = _kept.get(change.tournament_id)
    if kept and kept.last == change.revision - 1 and change.is_only_a_play:
        kept.last = change.revision


def _kept_for(tournament: Tournament) -> _Kept:
    with _sorting:
        kept = _kept.get(tournament.pk)
        if kept is None or not kept.first <= tournament.revision <= kept.last:
            kept = _Kept(tournament.revision, tournament.revision)
        _kept.pop(tournament.pk, None)
        _kept[tournament.pk] = kept
        if len(_kept) > MOST_KEPT:
            del _kept[next(iter(_kept))]
        return kept
