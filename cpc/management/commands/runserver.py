"""`cpc serve` under Django's reloader. Django's own server has no streams, so no page would be live."""

import os
from argparse import Namespace
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import runserver
from django.utils import autoreload

from cpc.boot import booted
from tournaments.errors import Problem


class Command(runserver.Command):
    help = "Serves the whole site, and starts again when its code, templates or static files change."
    addr: str
    port: str

    def run(self, **options: Any) -> None:
        if int(self.port) > 65535:
            raise CommandError(f"{self.port} is not a valid port number.")
        autoreload.autoreload_started.connect(watch_assets)
        super().run(**options)

    def inner_run(self, *args: Any, **options: Any) -> None:
        autoreload.raise_last_exception()
        if not options["skip_checks"]:
            self.check()
        host = "0.0.0.0" if self.addr == "0" else self.addr
        try:
            with booted():
                from cpc.commands import serve  # it needs the database

                serve.run(Namespace(host=host, port=int(self.port), lan=False, demo=False))
        except Problem as problem:
            self.stderr.write(f"cpc: {problem}")
            os._exit(1)  # sys.exit would end this thread alone, and leave the reloader waiting


def watch_assets(sender: autoreload.BaseReloader, **_: object) -> None:
    """A server compiles each template and collects the static files only once."""
    for folder in ("templates", "static"):
        sender.watch_dir(settings.ASSETS / folder, "**/*")
