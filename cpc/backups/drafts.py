"""Where a copy is made until it is whole: only if there is room, and never left lying about."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings

from cpc.backups.locks import lock
from tournaments.errors import Problem

PREFIX, LOCK = "cpc-unfinished-", "draft.lock"
KEPT_FOR_PLAYS = 50_000_000  # bytes of the site's own disk that no copy may take


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name for a database, in a folder that only its owner can read."""
    _clear(folder.glob(f"{PREFIX}*"))
    with tempfile.TemporaryDirectory(dir=folder, prefix=PREFIX, ignore_cleanup_errors=True) as made:
        held = lock(Path(made) / LOCK)
        if held is None:
            raise Problem(f"Another program is using {made}. Try again.")
        with closing(held):
            yield Path(made) / settings.SQLITE_FILE.name


def clear_our_folders() -> None:
    """Only here is a hidden folder surely one that release 0.1.0 left."""
    for folder in (settings.DATA_DIR, settings.BACKUP_DIR):
        _clear([*folder.glob(f"{PREFIX}*"), *folder.glob(".cpc-*")])


def check_room(folder: Path, size: int) -> None:
    needed, free = size, shutil.disk_usage(folder).free
    if folder.stat().st_dev == settings.DATA_DIR.stat().st_dev:
        needed += KEPT_FOR_PLAYS
    if free < needed:
        raise Problem(
            f"The disk is nearly full: {folder} has {in_megabytes(free)} free, "
            f"and needs {in_megabytes(needed)}. Delete or move some files."
        )


def in_megabytes(size: int) -> str:
    return f"{size / 1_000_000:,.1f} MB"


def _clear(folders: Iterable[Path]) -> None:
    """A draft is begun only under its lock, so one whose lock is free has lost its maker."""
    for folder in folders:
        with suppress(OSError, Problem):  # somebody else's, or cleared meanwhile
            if any(folder.rglob(settings.SQLITE_FILE.name)) and (held := lock(folder / LOCK)):
                held.close()
                shutil.rmtree(folder)
