"""uvicorn, set up to hold thousands of open streams."""

import asyncio
import errno
import gc
import math
import signal
import socket
import sys
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress
from functools import partial

import uvicorn

from cpc.live.app import Front
from cpc.live.connections import Connection, close_silent, share_out
from cpc.live.http import App
from cpc.live.lines import FOR_UVICORN
from tournaments.errors import Problem

BACKLOG = 4096
TICKS_A_SWEEP = 50  # uvicorn ticks ten times a second
RETRY_SECONDS = 0.01


class Server(uvicorn.Server):
    accepting: tuple[asyncio.Task[None], ...] = ()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        if sockets and isinstance(asyncio.get_running_loop(), BaseProactorEventLoop):
            await super().startup([])
            self.accepting = tuple(asyncio.create_task(self._accept(listener)) for listener in sockets)
        else:
            await super().startup(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        """On Windows, asyncio closes the listener when a phone drops as it connects (CPython's gh-93821)."""
        loop = asyncio.get_running_loop()
        protocol = partial(Connection, self.config, self.server_state, self.lifespan.state)
        listener.setblocking(False)
        while True:
            try:
                accepted, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(protocol, accepted)
            except OSError:
                await asyncio.sleep(RETRY_SECONDS)

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_A_SWEEP == 0:
            close_silent(self.server_state.connections)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self.accepting:
            task.cancel()
        if isinstance(self.config.app, Front):
            self.config.app.streams.close()  # or they would hold the shutdown up
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    is_everywhere = host == "::"  # which takes in IPv4, as the addresses that phones are given do
    if is_everywhere and not socket.has_dualstack_ipv6():
        raise Problem("This computer cannot listen on IPv6 and IPv4 at once. Use --host 0.0.0.0.")
    try:
        return socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=is_everywhere
        )
    except OSError as error:
        is_the_port = error.errno in (errno.EADDRINUSE, errno.EACCES)
        advice = "Try another port." if is_the_port else "Give --host an address of this computer."
        raise Problem(f"Cannot listen on {host}, port {port}: {error.strerror}. {advice}") from error


def serve(app: App, listener: socket.socket) -> None:
    room = share_out(allow_many_files())
    if isinstance(app, Front):
        app.streams.room = room
    # Collections that walk all of Django would stall every stream.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    config = uvicorn.Config(
        app,
        interface="asgi3",
        **FOR_UVICORN,
        http=Connection,
        backlog=BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
    )
    # uvicorn raises the signal again once it has stopped. As an exception it lets the caller tidy up.
    if threading.current_thread() is threading.main_thread():  # under runserver, the reloader is
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def allow_many_files() -> float:
    """Gives how many may now be open."""
    if sys.platform == "win32":
        return math.inf
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit infinite, and then refuses more than 10,240.
    allowed = max(soft, 10_240 if hard == resource.RLIM_INFINITY else hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed
