"""Handing a backup to the site's admin, a piece at a time."""

import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.db import DatabaseError, connection

from cpc.backups import copying, damage, kept
from cpc.backups.drafts import draft_in
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Role

AT_ONCE = 2  # each holds one of the threads that scorers use, for as long as it takes to send

_places = threading.BoundedSemaphore(AT_ONCE)


@contextmanager
def new_backup(*, actor: Actor) -> Iterator[Path]:
    """It lasts only until it has been sent."""
    with _a_place(actor), draft_in(settings.DATA_DIR) as draft:
        if connection.vendor == "sqlite":
            _copy_here(draft)
        else:
            _copy_in_another_process(draft)
        kept.note_a_copy()
        yield draft


@contextmanager
def kept_backup(*, name: str, actor: Actor) -> Iterator[Path]:
    with _a_place(actor):
        paths = {backup.path.stem: backup.path for backup in kept.in_order(settings.BACKUP_DIR)}
        if name not in paths:
            raise Problem("That backup is no longer kept. Choose another.")
        yield paths[name]


@contextmanager
def _a_place(actor: Actor) -> Iterator[None]:
    if actor.role < Role.ADMIN:
        raise PermissionDenied("Only the site's admin may do that.")
    if not _places.acquire(blocking=False):
        raise Problem("Other backups are being downloaded. Try again when one has finished.")
    try:
        yield
    finally:
        _places.release()


def _copy_here(draft: Path) -> None:
    """SQLite does the work itself, and neither takes the writers' lock nor holds the interpreter."""
    try:
        copying.write_copy(draft)
    except DatabaseError as error:
        why = damage.in_words() if damage.is_found() else f"The backup could not be made ({error})."
        raise Problem(why) from error


def _copy_in_another_process(draft: Path) -> None:
    """From PostgreSQL every row passes through Python, which would slow the scorers."""
    done = subprocess.run([sys.executable, "-m", "cpc", "backup", draft], capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2].removeprefix("cpc: ")
        raise Problem(f"The backup could not be made. {cause}")
