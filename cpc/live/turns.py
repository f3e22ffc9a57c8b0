"""Scorers go first. Everything that is done for those who watch shares one interpreter with them."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

PUSH_WAITS, RENDER_WAITS = 0.01, 0.05  # seconds at most, or steady writes would freeze every page


class Turns:
    def __init__(self) -> None:
        self.writes = 0
        self.calm = asyncio.Event()
        self.is_rendering = False
        self.line: deque[asyncio.Future[None]] = deque()
        self.newest_is_next = False

    @contextmanager
    def writing(self) -> Iterator[None]:
        self.writes += 1
        self.calm.clear()
        try:
            yield
        finally:
            self.writes -= 1
            if not self.writes:
                self.calm.set()

    async def give_way(self, seconds: float = PUSH_WAITS) -> None:
        await asyncio.sleep(0)
        if self.writes:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.calm.wait(), seconds)

    @asynccontextmanager
    async def rendering(self) -> AsyncIterator[None]:
        """One page at a time, between writes, so that a write waits for one page at most."""
        if self.is_rendering:
            turn = asyncio.get_running_loop().create_future()
            self.line.append(turn)
            await turn
        self.is_rendering = True
        try:
            await self.give_way(RENDER_WAITS)
            yield
        finally:
            self._call_the_next()

    def _call_the_next(self) -> None:
        """From each end of the line in turn: a play's few pages pass the rest, and none waits for good."""
        self.newest_is_next = not self.newest_is_next
        while self.line:
            turn = self.line.pop() if self.newest_is_next else self.line.popleft()
            if not turn.cancelled():
                turn.set_result(None)
                return
        self.is_rendering = False
