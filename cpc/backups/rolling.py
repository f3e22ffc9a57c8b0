"""The backups that a site on SQLite takes by itself."""

import logging
import shutil
import time
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError

from cpc.backups.copying import back_up
from tournaments.errors import Problem
from tournaments.support.sql import rows

LATEST, DAYS = 12, 14

logger = logging.getLogger(__name__)


def take(kind: str) -> Path:
    settings.BACKUP_DIR.mkdir(exist_ok=True)
    path: Path = settings.BACKUP_DIR / f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.sqlite3"
    back_up(path)
    return path


def prune(folder: Path) -> None:
    """Keeps the latest few, and the last of each of the latest days."""
    taken = sorted(folder.glob("rolling-*.sqlite3"))
    last_of_day = {path.name[: len("rolling-2027-01-01")]: path for path in taken}
    for path in set(taken) - {*taken[-LATEST:], *list(last_of_day.values())[-DAYS:]}:
        path.unlink()


def spare_the_latest() -> None:
    """After a loss, or the empty site's backups would push the last good one out."""
    for path in sorted(settings.BACKUP_DIR.glob("rolling-*.sqlite3"))[-1:]:
        shutil.copy(path, path.with_name(path.name.replace("rolling", "before-loss")))


def keep_rolling() -> None:
    """For a thread of its own. It backs up only when something has been written."""
    backed_up = None
    while True:
        time.sleep(settings.BACKUP_SECONDS)
        try:
            # This moves whenever another connection has committed.
            if (version := rows("PRAGMA data_version")) != backed_up:
                take("rolling")
                prune(settings.BACKUP_DIR)
                backed_up = version
        except (DatabaseError, OSError, Problem) as error:
            logger.error("Could not take a backup: %s", error)
