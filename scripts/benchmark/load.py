"""Servers to time, and clients light enough not to be what is timed."""

import http.client
import os
import re
import selectors
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

CONNECTIONS = 64
UPGRADE = (
    "Connection: Upgrade\r\n"
    "Upgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
    "User-Agent: Mozilla/5.0 (iPhone; CPU iPhone OS 15_8 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1\r\n"
    "Accept-Language: en-US,en;q=0.9\r\n"
    "Cache-Control: no-cache\r\n"
    "Pragma: no-cache\r\n"
)


class Server(NamedTuple):
    port: int
    pid: int
    ready_in: float  # milliseconds from starting it to its first answer

    def megabytes(self, kind: str = "VmRSS") -> float:
        """VmHWM is the peak."""
        return megabytes(Path(f"/proc/{self.pid}/status"), kind)

    def cpu(self) -> float:
        """The milliseconds that all its threads have used so far."""
        after_its_name = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(after_its_name[11]) + int(after_its_name[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def megabytes(status: Path, kind: str) -> float:
    return int(status.read_text().split(f"{kind}:")[1].split()[0]) / 1000


@contextmanager
def server(*module_and_args: str) -> Iterator[Server]:
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", *module_and_args], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout is not None
            found = re.search(r":(\d+)/", process.stdout.readline())
            assert found is not None, "The server did not start."
            Client(int(found[1])).timed("/healthz")
            yield Server(int(found[1]), process.pid, (time.perf_counter() - start) * 1000)
        finally:
            process.kill()


def product(port: int = 0) -> AbstractContextManager[Server]:
    return server("cpc", "serve", "--port", str(port))


class Client:
    """One kept-alive connection."""

    def __init__(self, port: int, headers: dict[str, str] | None = None) -> None:
        self.connection, self.headers = (
            http.client.HTTPConnection("127.0.0.1", port, timeout=30),
            headers or {},
        )

    def timed(
        self, path: str, body: bytes | None = None, expect: int = 200, method: str = ""
    ) -> tuple[float, bytes]:
        """Milliseconds until the whole reply is read, and the reply."""
        start = time.perf_counter()
        self.connection.request(method or ("POST" if body else "GET"), path, body, self.headers)
        response = self.connection.getresponse()
        reply = response.read()
        took = (time.perf_counter() - start) * 1000
        assert response.status == expect, f"{path} answered {response.status}: {reply[:300]!r}"
        return took, reply

    def status(self, path: str) -> int:
        self.connection.request("GET", path, headers=self.headers)
        (response := self.connection.getresponse()).read()
        return response.status

    def cookie_from(self, path: str) -> str:
        self.connection.request("GET", path, headers=self.headers)
        (response := self.connection.getresponse()).read()
        return response.headers["Set-Cookie"].partition(";")[0]


def request_for(port: int, path: str, headers: str = "") -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAccept-Encoding: gzip\r\n{headers}\r\n".encode()


def socket_request_for(port: int, path: str, headers: str = "") -> bytes:
    """Opens a page's stream as a browser does."""
    return request_for(port, f"/live{path}", f"{UPGRADE}Origin: http://127.0.0.1:{port}\r\n{headers}")


def replies_a_second(port: int, path: str, seconds: float) -> float:
    """Each of CONNECTIONS asks again as soon as it has its reply."""
    request, replies = request_for(port, path), 0
    with ExitStack() as stack, selectors.DefaultSelector() as selector:
        for _ in range(CONNECTIONS):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            selector.register(connection, selectors.EVENT_READ, [connection, 0])
            connection.sendall(request)
        start = time.perf_counter()
        while time.perf_counter() - start < seconds:
            for key, _ in selector.select(1):
                connection, due = key.data
                data = connection.recv(1 << 20)
                due = (due or _length(data)) - len(data)
                key.data[1] = due
                if not due:
                    replies += 1
                    connection.sendall(request)
        return replies / (time.perf_counter() - start)


def _length(start_of_reply: bytes) -> int:
    assert start_of_reply.startswith(b"HTTP/1.1 200"), start_of_reply[:100]
    at = start_of_reply.index(b"content-length: ") + 16
    return start_of_reply.index(b"\r\n\r\n") + 4 + int(start_of_reply[at : start_of_reply.index(b"\r", at)])


@contextmanager
def watching(port: int, path: str, cookie: str = "") -> Iterator[None]:
    """Holds a page's stream open, so that the server renders it for every change."""
    with socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(socket_request_for(port, path, f"Cookie: {cookie}\r\n"))
        assert connection.recv(12) == b"HTTP/1.1 101"
        yield
