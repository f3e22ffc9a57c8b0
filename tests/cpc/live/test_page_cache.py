"""The cache's races, against a stand-in for Django that answers when it is told to."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from cpc.live import pages, streams
from cpc.live.connections import Connection, share_out
from cpc.live.http import respond
from cpc.live.lines import Events, as_event
from cpc.live.pages import Address, Pages
from cpc.live.region import region_of
from cpc.live.revisions import Revisions
from cpc.live.streams import Channel
from tournaments.changes import Change

PUBLIC = [(b"live-topics", b"match-1"), (b"cache-control", b"public, no-cache")]
HERE = Address("http", b"localhost", "/", b"")


def run(story):
    # In its own thread, because the browser tests keep an event loop in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(story, 10)).result()


class Django:
    def __init__(self, headers=PUBLIC, status=200):
        self.headers, self.status, self.renders, self.go = headers, status, 0, asyncio.Event()

    async def __call__(self, scope, receive, send):
        self.renders += 1
        body = b"%d" % self.renders
        await self.go.wait()
        await respond(send, self.status, self.headers, body)


async def asking(cache, address=HERE):
    task = asyncio.create_task(cache.for_stranger(address, {}))
    for _ in range(3):
        await asyncio.sleep(0)
    return task


async def bodies(django, tasks):
    django.go.set()
    return [page.body for page in await asyncio.gather(*tasks)]


def test_one_miss_renders_once_however_many_wait():
    async def story():
        cache = Pages(django := Django())
        assert await bodies(django, [await asking(cache) for _ in range(50)]) == [b"1"] * 50
        cache.change({"match-2"})
        assert await bodies(django, [await asking(cache)]) == [b"1"]

    run(story())


def test_whoever_asks_after_a_change_never_gets_the_render_that_it_overtook():
    async def story():
        cache = Pages(django := Django())
        early = await asking(cache)
        cache.change({"match-1"})
        assert await bodies(django, [early, await asking(cache), await asking(cache)]) == [b"1", b"2", b"2"]

    run(story())


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ([*PUBLIC, (b"set-cookie", b"a=b")], 200),
        ([PUBLIC[0], (b"cache-control", b"private")], 200),
        (PUBLIC[1:], 200),
        (PUBLIC, 404),
    ],
)
def test_only_a_public_page_is_shared(headers, status):
    async def story():
        cache = Pages(django := Django(headers, status))
        assert await bodies(django, [await asking(cache), await asking(cache)]) == [b"1", b"2"]
        assert not cache.kept

    run(story())


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(pages, "MOST_BYTES", 3.5 * pages.OVERHEAD)

    async def story():
        cache = Pages(django := Django())
        await bodies(django, [await asking(cache, HERE._replace(query=b"%d" % n)) for n in range(9)])
        assert [address.query for address in cache.kept] == [b"6", b"7", b"8"]

    run(story())


def region(*parts):
    inside = "".join(f'<!--part--><p id="{id}">{text}</p><!--/part-->' for id, text in parts)
    return region_of(f'<nav></nav><!--live--><div id="live">{inside}</div><!--/live-->'.encode())


def test_only_the_parts_that_changed_are_sent_unless_the_frame_changed():
    old = region(("a", 1), ("b", 1))
    assert (
        region(("a", 1), ("b", 2)).since(old)
        == b'<hx-partial id="b" hx-swap="outerMorph"><p id="b">2</p></hx-partial>'
    )
    assert old.since(old) == b""
    reordered = region(("b", 1), ("a", 1))
    assert reordered.since(old) == reordered.snapshot


def test_a_line_break_in_users_text_cannot_start_an_event():
    event = as_event(region(("a", "x\r\revent: evil\n\ny")).snapshot)
    *lines, blank, end = event.replace(b"\r", b"\n").split(b"\n")
    assert all(line.startswith(b"data: ") for line in lines)
    assert blank == end == b""


def test_a_slow_client_skips_to_a_snapshot():
    async def story():
        channel, woken, taken, got = (
            Channel(HERE, {}, None, region(("a", 0))),
            asyncio.Event(),
            asyncio.Event(),
            [],
        )

        async def send(message):
            got.append(message["body"])
            await taken.wait()

        channel.watchers.add(woken)
        feeding = asyncio.create_task(channel.feed(woken, Events(None, send)))
        for n in (1, 2, 3):
            await asyncio.sleep(0)
            channel.region = region(("a", n))
            await channel.publish(b"only a part", lambda: asyncio.sleep(0))
        taken.set()
        await asyncio.sleep(0)
        channel.close()
        await feeding
        assert got == [as_event(region(("a", 0)).snapshot), as_event(region(("a", 3)).snapshot), b""]

    run(story())


def test_a_change_from_elsewhere_is_noticed_even_between_two_of_our_own():
    revisions = Revisions({1: 5})
    revisions.heard(Change(1, 6, set()))
    assert revisions.missed({1: 6}) == set()
    revisions.heard(Change(1, 8, set()))
    assert revisions.missed({1: 8}) == {"site", "tournament-1"}
    assert revisions.missed({1: 8}) == set()


def test_stale_cookies_share_the_strangers_channel_and_its_limit(monkeypatch):
    monkeypatch.setattr(streams, "MOST_SPECTATORS", 2)

    async def django(scope, receive, send):
        forgotten = [(b"set-cookie", b"cpc_session=")] * (b"cookie" in dict(scope["headers"]))
        await respond(send, 200, PUBLIC + forgotten, b'<!--live--><p id="live"></p><!--/live-->')

    async def story():
        hall, statuses = streams.Streams(Pages(django)), asyncio.Queue()

        async def send(message):
            if "status" in message:
                statuses.put_nowait(message["status"])

        visits, seen = [], []
        for cookie in (b"cpc_session=1", b"cpc_session=2", b"cpc_session=3"):
            visit = hall.serve(HERE, {"headers": [(b"cookie", cookie)]}, cookie, Events(asyncio.Future, send))
            visits.append(asyncio.create_task(visit))
            seen.append(await statuses.get())
        assert (seen, len(hall.channels)) == ([200, 200, 503], 1)

    run(story())


@pytest.mark.parametrize("files", [256, 1024, 5000])
def test_signed_in_streams_come_before_spectators_and_leave_room_for_requests(files, monkeypatch):
    monkeypatch.setattr(Connection, "most", Connection.most)

    async def django(scope, receive, send):
        own = [(b"live-topics", b"match-1"), (b"cache-control", b"private")]
        headers = own if scope["headers"] else PUBLIC
        await respond(send, 200, headers, b'<!--live--><p id="live"></p><!--/live-->')

    async def story():
        hall, statuses, visits = streams.Streams(Pages(django)), asyncio.Queue(), []
        hall.room = share_out(files)

        async def send(message):
            if "status" in message:
                statuses.put_nowait(message["status"])

        async def admitted(who):
            scope = {"headers": [(b"cookie", who)] if who else []}
            visits.append(asyncio.create_task(hall.serve(HERE, scope, who, Events(asyncio.Future, send))))
            return await statuses.get() == 200

        spectators = sum([await admitted(b"") for _ in range(files)])
        staff = sum([await admitted(b"cpc_session=%d" % n) for n in range(files)])
        left_by_spectators = Connection.most - spectators
        assert staff == pytest.approx(left_by_spectators / 2, abs=1)
        assert hall.held == spectators + staff

    run(story())
