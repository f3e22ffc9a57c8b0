"""Each connection holds a file handle, so none may hold one for nothing."""

import asyncio
import math
from collections.abc import Iterable
from operator import attrgetter

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tournaments.web.reach import lan

SILENT_SECONDS = 30
OTHER_FILES = 100  # for the database, templates, static files and backups
FOR_REQUESTS = 1_000  # connections that spectators' streams may not take
IPV4_IN_IPV6 = "::ffff:"


class Connection(HttpToolsProtocol):
    """uvicorn times a connection only from the end of a reply to the next byte."""

    most: float = math.inf
    heard_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.heard_at = self.loop.time()
        if len(self.connections) > self.most:
            self._make_room()

    def data_received(self, data: bytes) -> None:
        self.heard_at = self.loop.time()
        super().data_received(data)

    def on_headers_complete(self) -> None:
        if lan.is_served and self.cycle is None and self.client and self.server:
            device = self.client[0]
            if device != self.server[0]:
                host = dict(self.headers).get(b"host", b"").decode("latin-1")
                lan.note_visit(host, device.removeprefix(IPV4_IN_IPV6))
        super().on_headers_complete()

    def awaits_request(self) -> bool:
        """Or the rest of one. Otherwise it is the server's turn to speak."""
        return self.cycle is None or self.cycle.response_complete or self.cycle.more_body

    def _make_room(self) -> None:
        """A browser opens another by itself when it finds that an idle connection has gone."""
        idle = sorted(_awaiting(self.connections), key=attrgetter("heard_at"))
        idle = [connection for connection in idle if connection is not self]
        for connection in idle[: math.ceil(len(idle) / 4)]:
            connection.transport.close()


def close_silent(connections: Iterable[object]) -> None:
    long_ago = asyncio.get_running_loop().time() - SILENT_SECONDS
    for connection in _awaiting(connections):
        if connection.heard_at < long_ago and connection.timeout_keep_alive_task is None:
            connection.transport.close()


def _awaiting(connections: Iterable[object]) -> list[Connection]:
    ours = (one for one in connections if isinstance(one, Connection))
    return [one for one in ours if one.awaits_request() and not one.transport.is_closing()]


def share_out(files: float) -> float:
    """Limits connections to what this many file handles allow. Gives how many may be spectators' streams."""
    Connection.most = max(files - OTHER_FILES, OTHER_FILES)
    return Connection.most - min(Connection.most / 4, FOR_REQUESTS)
