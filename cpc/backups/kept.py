"""The backups in the site's own folder. They are numbered, since a laptop's clock can be set back."""

import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from cpc.backups.copying import back_up
from cpc.backups.files import hold_the_same, is_good_backup

LATEST, DAYS = 12, 14
STAMP = "%Y-%m-%d-%H%M%S"
# Release 0.1.0 wrote microseconds where the number now is.
NAME = re.compile(r"(?P<kind>[a-z-]+)-(?P<stamp>[\d-]{17})(-\d+|-n(?P<number>\d+))?\.sqlite3")


class Backup(NamedTuple):
    number: int
    at: datetime
    path: Path
    kind: str
    size: int


def in_order(folder: Path) -> list[Backup]:
    """As they were taken, the oldest first."""
    found = []
    for path in folder.glob("*.sqlite3"):
        if name := NAME.fullmatch(path.name):
            with suppress(FileNotFoundError, ValueError):  # pruned meanwhile, or not a date
                at = datetime.strptime(name["stamp"], STAMP).replace(tzinfo=UTC)
                found.append(Backup(int(name["number"] or 0), at, path, name["kind"], path.stat().st_size))
    return sorted(found)


def newest_good() -> Backup | None:
    newest_first = reversed(in_order(settings.BACKUP_DIR))
    return next((backup for backup in newest_first if is_good_backup(backup.path)), None)


def take(kind: str) -> Path:
    settings.BACKUP_DIR.mkdir(exist_ok=True)
    number = max((backup.number for backup in in_order(settings.BACKUP_DIR)), default=0) + 1
    path: Path = settings.BACKUP_DIR / f"{kind}-{timezone.now():{STAMP}}-n{number}.sqlite3"
    back_up(path)
    return path


def take_unless_kept(kind: str) -> None:
    """A service manager restarts a failed upgrade every few seconds, and its copies would fill the disk."""
    earlier = [backup.path for backup in in_order(settings.BACKUP_DIR) if backup.kind == kind]
    path = take(kind)
    if earlier and hold_the_same(earlier[-1], path):
        path.unlink()


def prune(folder: Path) -> None:
    """Keeps the latest few, and the last of each of the latest days."""
    taken = [backup for backup in in_order(folder) if backup.kind == "rolling"]
    last_of_day = sorted({backup.at.date(): backup for backup in taken}.values())
    for backup in set(taken) - {*taken[-LATEST:], *last_of_day[-DAYS:]}:
        with suppress(PermissionError):  # on Windows, while it is being downloaded
            backup.path.unlink(missing_ok=True)


def spare_the_newest() -> None:
    """After a loss, or later backups would push the last good one out."""
    backup = newest_good()
    if backup and backup.kind == "rolling":
        shutil.copy(backup.path, backup.path.with_name(backup.path.name.replace("rolling", "before-loss")))


def note_a_copy() -> None:
    """One that has gone elsewhere, by `cpc backup` or as a download."""
    with suppress(OSError):  # a full disk must not fail a copy to another
        (settings.DATA_DIR / "last-copy").touch()


def last_copy() -> datetime | None:
    note = settings.DATA_DIR / "last-copy"
    return datetime.fromtimestamp(note.stat().st_mtime, UTC) if note.exists() else None
