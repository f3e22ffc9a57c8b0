"""uvicorn, set up to hold thousands of open streams."""

import gc
import signal
import socket
import sys
import threading
from contextlib import suppress

import uvicorn

from cpc.live.app import Front
from cpc.live.http import App
from cpc.live.lines import FOR_UVICORN
from tournaments.errors import Problem

BACKLOG = 4096


class Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if isinstance(self.config.app, Front):
            self.config.app.streams.close()  # or they would hold the shutdown up
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise Problem(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another port.") from error


def serve(app: App, listener: socket.socket) -> None:
    allow_many_files()
    # Collections that walk all of Django would stall every stream.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    config = uvicorn.Config(
        app,
        interface="asgi3",
        **FOR_UVICORN,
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


def allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and then refuses more than 10,240.
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
