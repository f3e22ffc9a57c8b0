"""The ways in which a stream reaches whoever follows it. What is sent, and to whom, is for streams.py.

Pages use a WebSocket, because a browser allows only six HTTP connections to a host among all its tabs.
Programs use server-sent events. A page whose WebSocket is blocked asks for one snapshot at a time.
"""

from contextlib import suppress
from typing import Any

from cpc.live.http import Headers, Message, Receive, Send, respond

HEARTBEAT = b""
UNKEPT = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
EVENTS = [(b"content-type", b"text/event-stream; charset=utf-8"), (b"x-accel-buffering", b"no"), *UNKEPT]
TEXT = [(b"content-type", b"text/plain; charset=utf-8"), *UNKEPT]
FOR_UVICORN: dict[str, Any] = {
    "ws": "websockets-sansio",
    "ws_per_message_deflate": False,  # it costs memory for each socket, and breaks Safari 15
    "ws_ping_interval": None,  # there is a heartbeat
    "ws_max_size": 1024,  # pages send nothing
}


class Line:
    def __init__(self, receive: Receive, send: Send) -> None:
        self.receive, self.send = receive, send

    async def refuse(self, status: int, headers: Headers, body: bytes) -> None:
        await respond(self.send, status, headers, body)

    async def open(self) -> None:
        pass

    async def say(self, message: bytes) -> None:
        raise NotImplementedError

    async def end(self) -> None:
        raise NotImplementedError

    async def until_gone(self) -> None:
        """Also returns once we have ended it."""
        while (await self.receive())["type"] not in ("http.disconnect", "websocket.disconnect"):
            pass


class Events(Line):
    async def open(self) -> None:
        await self.send({"type": "http.response.start", "status": 200, "headers": EVENTS})

    async def say(self, message: bytes) -> None:
        await self.send({"type": "http.response.body", "body": as_event(message), "more_body": True})

    async def end(self) -> None:
        await self.send({"type": "http.response.body", "body": b""})


class Snapshot(Line):
    answered = False

    async def say(self, message: bytes) -> None:
        await self._answer(200, message)

    async def end(self) -> None:
        await self._answer(503, b"Try again shortly.")

    async def _answer(self, status: int, body: bytes) -> None:
        if not self.answered:
            self.answered = True
            await respond(self.send, status, TEXT, body)


class Socket(Line):
    async def refuse(self, status: int, headers: Headers, body: bytes) -> None:
        """A browser hides the reason from its page, which asks for a snapshot to learn it."""
        await self.end()

    async def open(self) -> None:
        await self.send({"type": "websocket.accept"})

    async def say(self, message: bytes) -> None:
        await self._send_unless_gone({"type": "websocket.send", "bytes": message})

    async def end(self) -> None:
        await self._send_unless_gone({"type": "websocket.close"})

    async def _send_unless_gone(self, message: Message) -> None:
        with suppress(OSError):
            await self.send(message)


def as_event(message: bytes) -> bytes:
    if message == HEARTBEAT:
        return b"event: heartbeat\ndata:\n\n"
    return b"data: %s\n\n" % b"\ndata: ".join(message.splitlines())
