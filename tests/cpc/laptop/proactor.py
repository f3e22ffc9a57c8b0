"""asyncio's own event loop for Windows, over a stand-in for the part that only Windows has."""

import select
from asyncio.proactor_events import BaseProactorEventLoop


class Proactor:
    """The first connection fails as Windows fails one that is dropped before it is accepted."""

    def __init__(self):
        self.waiting, self.dropped = [], False

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        def accepted():
            connection, address = listener.accept()
            if self.dropped:
                return connection, address
            self.dropped = True
            connection.close()
            raise OSError(22, "The specified network name is no longer available")

        return self._when_readable(listener, accepted)

    def recv(self, socket, size):
        return self._when_readable(socket, lambda: socket.recv(size))

    def recv_into(self, socket, buffer):
        return self._when_readable(socket, lambda: socket.recv_into(buffer))

    def send(self, socket, data):
        socket.setblocking(True)
        socket.sendall(data)
        sent = self.loop.create_future()
        sent.set_result(len(data))
        return sent

    def select(self, timeout):
        self.waiting = [wait for wait in self.waiting if not wait[1].done() and wait[0].fileno() != -1]
        ready = select.select([wait[0] for wait in self.waiting], [], [], timeout)[0]
        for socket, future, finish in self.waiting:
            if socket in ready:
                try:
                    future.set_result(finish())
                except OSError as error:
                    future.set_exception(error)
        return []

    def _when_readable(self, socket, finish):
        future = self.loop.create_future()
        self.waiting.append((socket, future, finish))
        return future

    def _stop_serving(self, listener):
        pass

    def close(self):
        pass


def new_loop():
    loop = BaseProactorEventLoop(Proactor())
    loop.call_soon(loop._loop_self_reading)
    return loop
