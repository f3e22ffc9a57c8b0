"""Sends each request to a stream, the page cache or Django."""

import asyncio
import itertools
import logging
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.db import Error as DatabaseFailure
from django.db import connection

from cpc.live.http import App, Receive, Scope, Send, having, refuse, respond
from cpc.live.lines import Events, Line, Snapshot, Socket
from cpc.live.listening import listen
from cpc.live.pages import Address, Page, Pages
from cpc.live.revisions import Revisions, stored_revisions
from cpc.live.streams import Streams
from tournaments.changes import MINUTE, Change, announced

STREAMS = "/live"
ONE_SNAPSHOT = b"live-snapshot"
HEARTBEAT_SECONDS = 10
POLL_SECONDS = {"sqlite": 0.1, "postgresql": 1}  # there it is only a net under the notifications
SETTLE_SECONDS = 0.02
REPLY_SECONDS = 0.02
# What a stream's request may tell Django.
PASSED_ON = (b"host", b"cookie", b"authorization")
AS_A_STREAM = (b"accept", b"text/event-stream, */*")

logger = logging.getLogger(__name__)


class Front:
    def __init__(self, wsgi: Callable[..., Any]) -> None:
        self.django = cast(App, WSGIMiddleware(wsgi, workers=settings.WORKER_THREADS))
        self.pages = Pages(self.django)
        self.streams = Streams(self.pages)
        self.revisions = Revisions({})
        self.look_now = asyncio.Event()
        self.push: asyncio.TimerHandle | None = None
        self.session_cookie = f"{settings.SESSION_COOKIE_NAME}=".encode()
        self.most_bytes = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._lifespan(receive, send)
        if scope["type"] == "websocket":
            return await self._socket(scope, Socket(receive, send))
        if scope["method"] != "GET":
            return await self._with_whole_body(scope, receive, send)

        headers = dict(scope["headers"])
        if scope["path"].startswith(f"{STREAMS}/"):
            line = Snapshot(receive, send) if ONE_SNAPSHOT in headers else Events(receive, send)
            return await self._stream(scope, line)
        if self._who(headers):
            return await self.django(scope, having(b""), send)
        address = _address(scope, headers)
        page = self.pages.cached(address) or await self.pages.for_stranger(address, scope)
        return await _send_page(page, headers, send)

    def _who(self, headers: dict[bytes, bytes]) -> bytes:
        """Empty for a stranger."""
        cookie = headers.get(b"cookie", b"")
        return (cookie if self.session_cookie in cookie else b"") + headers.get(b"authorization", b"")

    def _socket(self, scope: Scope, line: Socket) -> Awaitable[None]:
        scheme = "https" if scope["scheme"] == "wss" else "http"
        scope = {**scope, "type": "http", "method": "GET", "scheme": scheme}
        if scope["path"].startswith(f"{STREAMS}/") and not _is_from_another_site(scope):
            return self._stream(scope, line)
        return line.end()

    def _stream(self, scope: Scope, line: Line) -> Awaitable[None]:
        """Neither of these is a coroutine, whose variables would be kept for as long as the stream."""
        headers = dict(scope["headers"])
        asks = [(name, value) for name, value in headers.items() if name in PASSED_ON]
        scope = {**scope, "path": scope["path"].removeprefix(STREAMS), "headers": [*asks, AS_A_STREAM]}
        return self.streams.serve(_address(scope, headers), scope, self._who(headers), line)

    async def _with_whole_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A phone on bad Wi-Fi uploads slowly, and must not hold one of Django's threads meanwhile."""
        body, more = bytearray(), True
        declared = int(dict(scope["headers"]).get(b"content-length", 0))
        while more and max(declared, len(body)) <= self.most_bytes:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(declared, len(body)) > self.most_bytes:
            return await refuse(send, 413, f"A request may carry at most {self.most_bytes:,} bytes.")
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        scope["headers"] = [*headers, (b"content-length", b"%d" % len(body))]
        with self.streams.turns.writing():
            await self.django(scope, having(bytes(body)), send)
        return self._push_now()

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()

        def on_change(change: Change, **_: object) -> None:
            loop.call_soon_threadsafe(self._hear, change)

        await receive()
        announced.connect(on_change)
        with ThreadPoolExecutor(1) as reader:
            self.revisions = Revisions(await loop.run_in_executor(reader, stored_revisions))
            chores = [asyncio.create_task(self._poll(reader)), asyncio.create_task(self._beat())]
            stop = threading.Event()
            if connection.vendor == "postgresql":
                look = partial(loop.call_soon_threadsafe, self.look_now.set)
                threading.Thread(target=listen, args=(on_change, look, stop), daemon=True).start()
            await send({"type": "lifespan.startup.complete"})
            await receive()
            stop.set()
            for chore in chores:
                chore.cancel()
        announced.disconnect(on_change)
        await send({"type": "lifespan.shutdown.complete"})

    def _hear(self, change: Change) -> None:
        self.revisions.heard(change)
        self._change(change.topics)

    def _change(self, topics: set[str]) -> None:
        if topics:
            self.pages.change(topics)
            # Rendering for spectators would compete with the scorer's own reply, so that goes first.
            self.push = self.push or asyncio.get_running_loop().call_later(REPLY_SECONDS, self._push_now)

    def _push_now(self) -> None:
        if self.push:
            self.push.cancel()
            self.push = None
            self.streams.refresh()

    async def _poll(self, reader: ThreadPoolExecutor) -> None:
        working = True
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.look_now.wait(), POLL_SECONDS[connection.vendor])
            self.look_now.clear()
            try:
                stored = await asyncio.get_running_loop().run_in_executor(reader, stored_revisions)
            except DatabaseFailure as error:
                if working:
                    logger.error("Cannot read the database: %s", error)
                working = False
            else:
                working = True
                await asyncio.sleep(SETTLE_SECONDS)  # a change may be committed and not yet announced
                self._change(self.revisions.missed(stored))

    async def _beat(self) -> None:
        for beat in itertools.count(1):
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self.streams.beat()
            if beat * HEARTBEAT_SECONDS % 60 == 0:
                self._change({MINUTE})


def _address(scope: Scope, headers: dict[bytes, bytes]) -> Address:
    return Address(scope["scheme"], headers.get(b"host", b""), scope["path"], scope["query_string"])


def _is_from_another_site(scope: Scope) -> bool:
    """A browser lets any site's page open a socket here, with our cookies, and read from it."""
    headers = dict(scope["headers"])
    ours = b"%s://%s" % (scope["scheme"].encode(), headers.get(b"host", b""))
    return b"origin" in headers and headers[b"origin"] != ours


async def _send_page(page: Page, asked: dict[bytes, bytes], send: Send) -> None:
    if not page.public:
        await respond(send, page.status, page.headers, page.body)
    elif asked.get(b"if-none-match") == page.etag:
        await respond(send, 304, page.tagged)
    elif b"gzip" in asked.get(b"accept-encoding", b""):
        await respond(send, 200, *page.gzipped)
    else:
        await respond(send, 200, *page.plain)
