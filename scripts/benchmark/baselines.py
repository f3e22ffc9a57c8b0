"""What the product is measured against, on the same uvicorn set-up: `python -m benchmark.baselines KIND`."""

import asyncio
import sys
from pathlib import Path
from typing import cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from cpc.boot import boot
from cpc.live.http import App, Receive, Scope, Send, respond


def bare_asgi(body: bytes) -> App:
    headers = [(b"content-type", b"text/html"), (b"content-length", b"%d" % len(body))]

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await respond(send, 200, headers, body)

    return app


def bare_django() -> App:
    """Only the middleware that signing in needs."""
    settings.ROOT_URLCONF = "benchmark.bare_view"
    settings.MIDDLEWARE = [
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ]
    return cast(App, WSGIMiddleware(get_wsgi_application(), workers=settings.WORKER_THREADS))  # type: ignore[arg-type]


def bare_pushes(django: App) -> App:
    """Holds streams open, and sends each so many bytes after a write to `/?BYTES`."""
    watchers: set[asyncio.Event] = set()
    latest = b"</hx-partial>"

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal latest
        if scope["type"] == "lifespan":
            return
        if scope["type"] == "websocket":
            await send({"type": "websocket.accept"})
            watchers.add(woken := asyncio.Event())
            while True:
                await send({"type": "websocket.send", "bytes": latest})
                await woken.wait()
                woken.clear()
        await (django if scope["method"] == "POST" else bare_asgi(b""))(scope, receive, send)
        if scope["query_string"]:
            latest = b"</hx-partial>".rjust(int(scope["query_string"]))
            for woken in watchers:
                woken.set()

    return app


if __name__ == "__main__":
    boot()
    from cpc.live.server import listen, serve

    listener = listen("127.0.0.1", 0)
    print(f"at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    serve(
        bare_asgi(Path(sys.argv[2]).read_bytes()) if sys.argv[1] == "asgi" else bare_pushes(bare_django()),
        listener,
    )
