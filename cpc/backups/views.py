"""The admin's page of backups, and their downloads."""

import shutil
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import connection
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.timesince import timesince
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_safe

from cpc.backups import downloads, kept, rolling
from cpc.backups.drafts import in_megabytes
from tournaments.errors import Problem
from tournaments.web.access import SignedIn, require_admin


class Download(FileResponse):
    """It lets go of the backup once that has been sent, or the browser has gone."""

    block_size = 256 * 1024

    def __init__(self, backup: AbstractContextManager[Path], filename: str) -> None:
        with ExitStack() as stack:
            file = stack.enter_context(backup).open("rb")
            super().__init__(
                file, as_attachment=True, filename=filename, content_type="application/vnd.sqlite3"
            )
            self.held = stack.pop_all()

    def close(self) -> None:
        with self.held:
            super().close()


@login_required
@never_cache
@require_safe
def backups(request: SignedIn) -> HttpResponse:
    require_admin(request.user)
    context = {
        "backups": kept.in_order(settings.BACKUP_DIR)[::-1],
        "last_copy": kept.last_copy(),
        "rolling": rolling.state,
        "minutes": settings.BACKUP_SECONDS / 60,
        "on_postgresql": connection.vendor == "postgresql",
        "folder": settings.BACKUP_DIR,
        "free": shutil.disk_usage(settings.DATA_DIR).free,
        "now": timezone.now(),
        "timesince": timesince,
        "in_megabytes": in_megabytes,
    }
    return render(request, "backups/backups.html", context)


@login_required
@never_cache
@require_GET  # it changes nothing, and a form would be answered under the writers' lock
def download_new(request: SignedIn) -> HttpResponseBase:
    backup = downloads.new_backup(actor=require_admin(request.user))
    return _send(request, backup, f"cpc-{timezone.now():{kept.STAMP}}.sqlite3")


@login_required
@never_cache
@require_GET
def download_kept(request: SignedIn, name: str) -> HttpResponseBase:
    backup = downloads.kept_backup(name=name, actor=require_admin(request.user))
    return _send(request, backup, f"{name}.sqlite3")


def _send(request: HttpRequest, backup: AbstractContextManager[Path], filename: str) -> HttpResponseBase:
    if "text/event-stream" in request.headers.get("Accept", ""):  # a stream holds its page in memory, whole
        return HttpResponseBadRequest("A backup cannot be followed.", content_type="text/plain")
    try:
        return Download(backup, filename)
    except Problem as problem:
        messages.error(request, str(problem))
    except OSError as error:
        messages.error(request, f"The backup could not be sent: {error.strerror}.")
    return redirect("backups")
