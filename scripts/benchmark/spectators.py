"""Thousands of open streams, in a process of their own so that they do not delay the scorers' clock."""

import multiprocessing
import selectors
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import NamedTuple

from benchmark.load import socket_request_for
from cpc.live.server import allow_many_files

END, HEARTBEAT = b"</hx-partial>", b"\x82\x00"  # an empty binary frame
PATIENCE, QUIET = 60, 2


class Seat(NamedTuple):
    path: str
    cookie: str = ""


class Round(NamedTuple):
    """Everyone has had a message since the last round."""

    at: float
    size: int


class Crowd:
    def __init__(self, line: Connection) -> None:
        self.line = line

    def next_round(self) -> Round:
        assert self.line.poll(PATIENCE), "Some spectators never got the message."
        done: Round = self.line.recv()
        return done

    def quiet(self, seconds: float = QUIET) -> float:
        """Waits until nothing has come for so long, and gives the time of the last that came."""
        self.line.send(seconds)
        while isinstance(answer := self.line.recv(), Round):
            pass
        return float(answer)


@contextmanager
def crowd(port: int, paths: Sequence[str | Seat]) -> Iterator[Crowd]:
    """A spectator for each path. The first round is their snapshots."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork").Process(
        target=_watch, args=(port, paths, theirs), daemon=True
    )
    process.start()
    try:
        yield Crowd(ours)
    finally:
        process.kill()
        process.join()


def _watch(port: int, paths: Sequence[str | Seat], line: Connection) -> None:
    allow_many_files()
    selector, buffer = selectors.DefaultSelector(), bytearray(1 << 18)
    for path in paths:
        page, cookie = Seat(path) if isinstance(path, str) else path
        seat = socket.create_connection(("127.0.0.1", port))
        seat.sendall(socket_request_for(port, page, f"Cookie: {cookie}\r\n" if cookie else ""))
        selector.register(seat, selectors.EVENT_READ, seat)
    heard, received, last = set(), 0, 0.0
    asked_at = quiet_for = 0.0
    while selector.get_map():
        if line.poll():
            asked_at, quiet_for = time.monotonic(), line.recv()
        if quiet_for and time.monotonic() > max(last, asked_at) + quiet_for:
            line.send(last)
            quiet_for = 0
        for key, _ in selector.select(0.02):
            if not (size := key.data.recv_into(buffer)):
                selector.unregister(key.data)
            while buffer.endswith(HEARTBEAT, 0, size):
                size -= len(HEARTBEAT)
            if size:
                received, last = received + size, time.monotonic()
                if buffer.endswith(END, 0, size):
                    heard.add(key.fd)
        if len(heard) == len(paths):
            line.send(Round(time.monotonic(), received // len(paths)))
            heard, received = set(), 0
