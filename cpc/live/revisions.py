"""Noticing what another process has changed, such as a `cpc import`."""

from django.db import connection

from tournaments import changes
from tournaments.changes import Change
from tournaments.support.sql import rows


class Revisions:
    """The last revision of each tournament up to which every change has been heard of."""

    def __init__(self, known: dict[int, int]) -> None:
        self.known = known
        self.early: set[tuple[int, int]] = set()  # heard of before the one that came first

    def heard(self, change: Change) -> None:
        pk = change.tournament_id
        self.early.add((pk, change.revision))
        while pk in self.known and (pk, self.known[pk] + 1) in self.early:
            self.known[pk] += 1

    def missed(self, stored: dict[int, int]) -> set[str]:
        """Topics for whatever has changed unheard. We cannot tell which pages, so it is all of them."""
        moved = [pk for pk, revision in stored.items() if revision > self.known.get(pk, -1)]
        gone = self.known.keys() - stored.keys()
        self.known = {pk: max(revision, self.known.get(pk, 0)) for pk, revision in stored.items()}
        self.early = {
            (pk, revision) for pk, revision in self.early if revision > self.known.get(pk, revision)
        }
        topics = {changes.whole(pk) for pk in (*moved, *gone)}
        if topics:
            topics.add(changes.SITE)
        return topics


def stored_revisions() -> dict[int, int]:
    try:
        return dict(rows("SELECT id, revision FROM tournaments_tournament"))
    finally:
        connection.close_if_unusable_or_obsolete()
