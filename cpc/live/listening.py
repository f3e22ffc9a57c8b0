"""Hearing other servers' changes at once, through PostgreSQL."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import connection

from tournaments import changes
from tournaments.changes import Change

RETRY_SECONDS = 0.5


def listen(hear: Callable[[Change], None], look: Callable[[], None], stop: threading.Event) -> None:
    """For a thread of its own. What is announced while it is cut off is lost, so then it says to `look`."""
    import psycopg  # a laptop on SQLite may be unable to load it

    # Probes, or a database host that vanished would leave this waiting for good.
    probes = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "keepalives_count": 3}
    address: dict[str, Any] = probes | connection.get_connection_params()
    while not stop.is_set():
        with suppress(psycopg.Error), psycopg.connect(**address, autocommit=True) as line:
            line.execute(f"LISTEN {changes.CHANNEL}")
            look()
            while not stop.is_set():
                for notice in line.notifies(timeout=1):
                    if change := changes.from_elsewhere(notice.payload):
                        hear(change)
        stop.wait(RETRY_SECONDS)
