"""The frame round every import of a sheet: wholly or not at all, and adding nothing the second time.

On SQLite every scorer on the site waits for whoever writes. So the file is read, checked and matched to the
tournament without the lock, which is then held only to write. If the tournament has changed meanwhile, the
matching is done again.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Tournament
from tournaments.sheets import findings
from tournaments.sheets.findings import Findings, NotImported
from tournaments.sheets.reading import Reading
from tournaments.sheets.rows import Checked


class Import(ABC):
    def __init__(
        self,
        tournament: Tournament,
        reading: Reading,
        check: Callable[[Reading, Findings], Checked],
        actor: Actor,
    ) -> None:
        self.tournament, self.reading, self.actor = tournament, reading, actor
        self._of_the_rows = Findings(reading.choices.answers)
        self._rows = {} if reading.problems else check(reading, self._of_the_rows)
        self._prepare()

    def save(self) -> list[str]:
        """Gives a line for everything that it changed, which is also its preview. It can be done once."""
        self._refuse_if_need_be()
        with changing(self.tournament.pk) as change:
            if change.revision != self._revision + 1 or self._is_outdated():
                self._prepare()
                self._refuse_if_need_be()
            lines = self._write(change)
            self._refuse_if_need_be()
        return lines

    def doubts(self) -> list[str]:
        return findings.doubts(self.reading)

    def not_used(self) -> list[str]:
        return findings.not_used(self.reading) + findings.grouped(self.findings.remarks)

    def reasons(self) -> list[str]:
        """Why it cannot be saved, besides any question that is still open."""
        return self.reading.problems + self._too_much + findings.grouped(self.findings.faults)

    def _prepare(self) -> None:
        self.findings = self._of_the_rows.copy()
        self._too_much: list[str] = []
        # Read first, so that any change made during the plan shows as a later revision.
        self.tournament = Tournament.objects.filter(pk=self.tournament.pk).first() or self.tournament
        self._revision = self.tournament.revision
        try:
            self._plan({at: dict(row) for at, row in self._rows.items()})
        except Problem as problem:
            self._too_much = [str(problem)]

    def _refuse_if_need_be(self) -> None:
        asked = [question.text for question in self.findings.unanswered if question.must_be_answered]
        if reasons := self.reasons() + asked:
            raise NotImported(reasons)

    def _is_outdated(self) -> bool:
        """Whether the plan rests on something outside the tournament that has changed."""
        return False

    @abstractmethod
    def _plan(self, sheet: Checked) -> None:
        """It writes nothing, and adds to `findings`."""

    @abstractmethod
    def _write(self, change: Change) -> list[str]: ...
