"""Pages as Django rendered them, kept until a topic that they follow changes."""

import asyncio
import gzip
import hashlib
from collections import OrderedDict
from functools import cached_property
from typing import NamedTuple

from cpc.live.http import App, Headers, Message, Scope, having
from tournaments.web.pages import FOLLOWS

MOST_BYTES = 32_000_000
OVERHEAD = 4_000  # what a page costs beyond its body


class Address(NamedTuple):
    scheme: str
    host: bytes
    path: str
    query: bytes


class Page:
    def __init__(self, status: int, headers: Headers, body: bytes, begun: int) -> None:
        follows, named = FOLLOWS.lower().encode(), dict(headers)
        self.status, self.body, self.begun = status, body, begun
        self.headers = [header for header in headers if header[0] != follows]
        self.topics = named.get(follows, b"").decode().split()
        self.anonymous = named.get(b"cache-control", b"").startswith(b"public")
        self.public = self.anonymous and status == 200 and bool(self.topics) and b"set-cookie" not in named

    @cached_property
    def etag(self) -> bytes:
        return b'W/"%s"' % hashlib.blake2b(self.body, digest_size=12).hexdigest().encode()

    @cached_property
    def tagged(self) -> Headers:
        kept = [header for header in self.headers if header[0] != b"content-length"]
        return [*kept, (b"etag", self.etag), (b"vary", b"Accept-Encoding")]

    @cached_property
    def plain(self) -> tuple[Headers, bytes]:
        return [*self.tagged, (b"content-length", b"%d" % len(self.body))], self.body

    @cached_property
    def gzipped(self) -> tuple[Headers, bytes]:
        body = gzip.compress(self.body, compresslevel=4)
        return [*self.tagged, (b"content-encoding", b"gzip"), (b"content-length", b"%d" % len(body))], body


class Pages:
    """The clock counts changes. A page is fresh if none of its topics has changed since it was begun."""

    def __init__(self, django: App) -> None:
        self.django = django
        self.clock = 0
        self.changed_at: dict[str, int] = {}
        self.kept: OrderedDict[Address, Page] = OrderedDict()
        self.size = 0
        self.rendering: dict[Address, asyncio.Task[Page]] = {}

    def change(self, topics: set[str]) -> None:
        self.clock += 1
        self.changed_at |= dict.fromkeys(topics, self.clock)

    def is_fresh(self, page: Page) -> bool:
        return all(self.changed_at.get(topic, 0) <= page.begun for topic in page.topics)

    def cached(self, address: Address) -> Page | None:
        page = self.kept.get(address)
        if page is None or not self.is_fresh(page):
            return None
        self.kept.move_to_end(address)
        return page

    async def for_stranger(self, address: Address, scope: Scope) -> Page:
        """One miss renders once, however many wait. Nobody gets a page older than their request."""
        arrived = self.clock
        while (page := self.cached(address)) is None:
            if address not in self.rendering:
                self.rendering[address] = asyncio.create_task(self._render_to_keep(address, scope))
                return await asyncio.shield(self.rendering[address])
            page = await asyncio.shield(self.rendering[address])
            if not page.public:
                return await self.render(scope)  # it may hold a token that is someone else's
            if page.begun >= arrived:
                break
        return page

    async def render(self, scope: Scope) -> Page:
        begun, messages = self.clock, list[Message]()

        async def collect(message: Message) -> None:
            messages.append(message)

        await self.django(scope, having(b""), collect)
        start, *chunks = messages
        return Page(start["status"], start["headers"], b"".join(chunk["body"] for chunk in chunks), begun)

    async def _render_to_keep(self, address: Address, scope: Scope) -> Page:
        try:
            page = await self.render(scope)
        finally:
            del self.rendering[address]
        self._drop(address)
        if page.public:
            self.kept[address] = page
            self.size += _cost(address, page)
        while self.size > MOST_BYTES:
            self._drop(next(iter(self.kept)))
        return page

    def _drop(self, address: Address) -> None:
        if page := self.kept.pop(address, None):
            self.size -= _cost(address, page)


def _cost(address: Address, page: Page) -> int:
    return OVERHEAD + len(address.host) + len(address.path) + len(address.query) + len(page.body)
