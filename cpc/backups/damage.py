"""When the site's own SQLite file is damaged or lost: what to tell people, and how to keep what is left."""

import tempfile
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from cpc.backups import files, kept


def is_found() -> bool:
    return connection.vendor == "sqlite" and files.is_damaged(settings.SQLITE_FILE)


def in_words() -> str:
    return f"The database {settings.SQLITE_FILE} is damaged. {way_back()}"


def way_back() -> str:
    backup = kept.newest_good()
    if backup is None:
        return (
            f"There is no good backup in {settings.BACKUP_DIR}. "
            "If you have one elsewhere, stop the server and run:\ncpc restore --replace FILE"
        )
    return (
        f"The newest good backup is from {backup.at:%Y-%m-%d %H:%M} UTC. "
        f'To go back to it, stop the server and run:\ncpc restore --replace "{backup.path}"'
    )


def set_aside() -> Path:
    """With its -wal, which holds the latest plays. Gives the folder that they are now in."""
    return _move_aside([settings.SQLITE_FILE, *files.beside(settings.SQLITE_FILE)], "damaged")


def set_aside_a_stale_wal() -> None:
    """Somebody has copied a backup over the database, and left the old one's -wal beside it."""
    if files.has_stale_wal(settings.SQLITE_FILE):
        _move_aside(files.beside(settings.SQLITE_FILE), "stale")


def _move_aside(paths: list[Path], why: str) -> Path:
    folder = Path(tempfile.mkdtemp(dir=settings.DATA_DIR, prefix=f"{why}-{timezone.now():{kept.STAMP}}-"))
    for path in paths:
        if path.exists():
            path.rename(folder / path.name)
    return folder
