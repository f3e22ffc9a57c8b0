"""Rebuilding what is stored beside the logs, once a release has changed its shape or how it is counted."""

from games.models import CacheVersion
from games.services.verify import verify
from tournaments.actor import COMMAND
from tournaments.changes import changing
from tournaments.models import Tournament

# Raise this when `State` changes, or the spacing of checkpoints, or how a stored figure is counted.
VERSION = 3


def bring_up_to_date() -> list[str]:
    """Says what could not be rebuilt. The version is saved last, so a rebuild that is cut short is rerun."""
    if CacheVersion.objects.filter(version=VERSION).exists():
        return []
    warnings = []
    for tournament in Tournament.objects.order_by("pk"):
        left = [fault.text for fault in verify(tournament, rebuild=True) if not fault.rebuildable]
        if left:
            text = f"Some figures could not be worked out again, and are as they were. {' '.join(left)}"
            with changing(tournament.pk) as change:
                change.note(COMMAND, text)
            warnings.append(f"{tournament.slug}: {text}")
    CacheVersion.objects.update_or_create(pk=1, defaults={"version": VERSION})
    return warnings
