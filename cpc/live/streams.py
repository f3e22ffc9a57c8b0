"""Streams. All who watch one page share a channel, which renders it once for each change."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable

from cpc.live.http import REFUSAL, Scope
from cpc.live.lines import HEARTBEAT, Line
from cpc.live.pages import Address, Page, Pages
from cpc.live.region import Region, region_of, whole_of
from cpc.live.turns import Turns

MOST_SPECTATORS = 15_000
MOST_CHANNELS = 2_000
MOST_FOR_ONE = 300  # whoever is signed in has these, however many others watch
# Spectators' streams stop a quarter short of the file handles, or 1,000. Signed-in ones may use half of that.
BEYOND_THE_ROOM, MOST_BEYOND = 1 / 6, 500
AT_A_TIME = 100
JSON = (b"content-type", b"application/json")

logger = logging.getLogger(__name__)


class Channel:
    """It keeps only the latest message, so a slow client costs no memory: it catches up by a snapshot."""

    def __init__(self, address: Address, scope: Scope, page: Page, region: Region) -> None:
        self.address, self.scope, self.page, self.region = address, scope, page, region
        self.version, self.latest, self.closed = 0, b"", False
        self.watchers: set[asyncio.Event] = set()
        self.publishing = asyncio.Lock()
        self.refreshing: asyncio.Task[None] | None = None

    async def publish(self, message: bytes, give_way: Callable[[], Awaitable[None]]) -> None:
        """A few at a time, so that a crowd does not hold up the scorers."""
        async with self.publishing:
            self.version, self.latest = self.version + 1, message
            watchers = list(self.watchers)
            for first in range(0, len(watchers), AT_A_TIME):
                for watcher in watchers[first : first + AT_A_TIME]:
                    watcher.set()
                await give_way()

    def close(self) -> None:
        self.closed = True
        for watcher in self.watchers:
            watcher.set()

    async def feed(self, woken: asyncio.Event, line: Line) -> None:
        seen = -2
        while not self.closed:
            message = self.latest if seen == self.version - 1 else self.region.snapshot
            seen = self.version
            woken.clear()
            await line.say(message)
            await woken.wait()
        await line.end()


class Streams:
    def __init__(self, pages: Pages) -> None:
        self.pages = pages
        self.channels: dict[Hashable, Channel] = {}
        self.held = 0
        self.room = math.inf  # for spectators, by the file handles: see connections.share_out
        self.turns = Turns()
        self.opened_by = Counter[bytes]()

    async def serve(self, address: Address, scope: Scope, who: bytes, line: Line) -> None:
        """`who` is empty for a stranger. Anyone else's page is their own, with rights checked each time."""
        page = await self.pages.render(scope) if who else None
        if page is None or page.anonymous:  # a cookie that signs nobody in earns no channel of its own
            who, scope = b"", as_stranger(scope)
            page = await self.pages.for_stranger(address, scope)
        key = (address, who)
        channel = self.channels.get(key)
        region = channel.region if channel and page.status == 200 else _region(page)
        if region is None and page.status >= 400 and JSON in page.headers:
            return await line.refuse(page.status, page.headers, page.body)
        if region is None:
            status = page.status if page.status >= 400 else 403
            return await line.refuse(status, REFUSAL, b"There is nothing to follow here.")
        if self._is_full(who, channel):
            return await line.refuse(503, REFUSAL, b"Too many are watching. Try again shortly.")
        if channel is None:
            channel = self.channels[key] = Channel(address, scope, page, region)
            self._refresh_if_stale(channel)
        self.opened_by[who] += 1
        try:
            return await self._watch(key, channel, line)
        finally:
            self.opened_by[who] -= 1
            if not self.opened_by[who]:
                del self.opened_by[who]

    def _is_full(self, who: bytes, channel: Channel | None) -> bool:
        if who:
            most = self.room + min(self.room * BEYOND_THE_ROOM, MOST_BEYOND)
            return self.opened_by[who] >= MOST_FOR_ONE or self.held >= most
        if channel is None and len(self.channels) >= MOST_CHANNELS:
            return True
        return self.held >= min(self.room, MOST_SPECTATORS)

    def refresh(self) -> None:
        for channel in self.channels.values():
            self._refresh_if_stale(channel)

    async def beat(self) -> None:
        await asyncio.gather(
            *(channel.publish(HEARTBEAT, self.turns.give_way) for channel in self.channels.values())
        )

    def close(self) -> None:
        for channel in list(self.channels.values()):
            self._close(channel)

    async def _watch(self, key: Hashable, channel: Channel, line: Line) -> None:
        woken = asyncio.Event()
        channel.watchers.add(woken)
        self.held += 1
        try:
            await line.open()
            feeding = asyncio.create_task(channel.feed(woken, line))
            try:
                await line.until_gone()
            finally:
                feeding.cancel()
        finally:
            self.held -= 1
            channel.watchers.remove(woken)
            if not channel.watchers and self.channels.get(key) is channel:
                del self.channels[key]

    def _refresh_if_stale(self, channel: Channel) -> None:
        if not channel.refreshing and not self.pages.is_fresh(channel.page):
            channel.refreshing = asyncio.create_task(self._refresh(channel))

    async def _refresh(self, channel: Channel) -> None:
        try:
            while not self.pages.is_fresh(channel.page):
                async with self.turns.rendering():
                    page = await self._render_again(channel)
                region = _region(page)
                if region is None:  # unpublished, signed out or broken: connecting again will tell which
                    return self._close(channel)
                message, channel.page, channel.region = region.since(channel.region), page, region
                if message:
                    await channel.publish(message, self.turns.give_way)
        except Exception:
            logger.exception("Could not refresh %s", channel.address.path)
            self._close(channel)
        finally:
            channel.refreshing = None

    async def _render_again(self, channel: Channel) -> Page:
        if channel.page.public:
            return await self.pages.for_stranger(channel.address, channel.scope)
        return await self.pages.render(channel.scope)

    def _close(self, channel: Channel) -> None:
        self.channels = {key: other for key, other in self.channels.items() if other is not channel}
        channel.close()


def _region(page: Page) -> Region | None:
    if page.status != 200 or not page.topics:
        return None
    return whole_of(page.body) if JSON in page.headers else region_of(page.body)


def as_stranger(scope: Scope) -> Scope:
    return {**scope, "headers": [header for header in scope["headers"] if header[0] == b"host"]}
