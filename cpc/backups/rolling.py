"""The backups that a site on SQLite takes by itself, and why the last one failed, if it did."""

import logging
import time
from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest

from cpc.backups import damage, kept
from tournaments.errors import Problem
from tournaments.support.sql import rows

RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


@dataclass
class Rolling:
    is_on: bool = False
    failure: str = ""  # in memory, since a site that cannot back up may not be able to write either
    backed_up: object = None

    def take_a_turn(self) -> None:
        try:
            self._back_up_if_changed()
        except Exception as error:  # whatever it is, the next turn must still come
            self.fail(damage.in_words() if damage.is_found() else str(error))
        else:
            self.failure = ""

    def fail(self, why: str) -> None:
        if why != self.failure:
            logger.error("Backups are failing. %s", why)
        self.failure = why

    def _back_up_if_changed(self) -> None:
        version = rows("PRAGMA data_version")  # it moves whenever another connection has committed
        if version == self.backed_up:
            return
        if damage.is_found():
            raise Problem("Copies of a damaged database would push the good ones out.")
        kept.take("rolling")
        kept.prune(settings.BACKUP_DIR)
        self.backed_up = version


state = Rolling()


def keep_rolling() -> None:
    """For a thread of its own."""
    state.is_on = True
    if damage.is_found():
        state.fail(damage.in_words())
    while True:
        time.sleep(min(settings.BACKUP_SECONDS, RETRY_SECONDS) if state.failure else settings.BACKUP_SECONDS)
        state.take_a_turn()


def for_templates(request: HttpRequest) -> dict[str, bool]:
    """A context processor."""
    return {"backups_are_failing": bool(state.failure)}
