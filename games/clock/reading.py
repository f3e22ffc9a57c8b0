"""What a game clock shows. It is given the time, and never asks for it."""

from datetime import UTC, datetime, timedelta
from math import ceil
from typing import NamedTuple

from games.rules.core import count
from games.rules.core.state import State

NEVER = datetime.fromtimestamp(0, UTC)
MILLISECOND = timedelta(milliseconds=1)
NO_TIME = timedelta()


class Reading(NamedTuple):
    period: str
    left: timedelta  # at `changed_at`
    running: bool = False
    changed_at: datetime = NEVER

    def left_at(self, moment: datetime) -> timedelta:
        if not self.running:
            return self.left
        return max(NO_TIME, self.left - max(NO_TIME, moment - self.changed_at))

    def changed(
        self, at: datetime, *, running: bool | None = None, left: timedelta | None = None
    ) -> "Reading":
        """What is not given stays as it is. A clock that has run out has stopped."""
        was_left = self.left_at(at)
        if running is None:
            running = self.running and was_left > NO_TIME
        if left is None:
            left = was_left
        return Reading(self.period, left, running and left > NO_TIME, at)

    @property
    def seconds_left(self) -> float:
        return self.left.total_seconds()

    @property
    def ends_at(self) -> datetime | None:
        return self.changed_at + self.left if self.running else None

    @property
    def face(self) -> str:
        """For a page that is shared and kept. Only a script can say where a running clock has got to."""
        if self.running:
            return "--:--"
        minutes, seconds = divmod(ceil(self.seconds_left), 60)
        return f"{minutes}:{seconds:02}"

    @property
    def for_scripts(self) -> dict[str, object]:
        """In milliseconds: see static/console/ticking.js."""
        left, at = self.left // MILLISECOND, (self.changed_at - NEVER) // MILLISECOND
        return {"period": self.period, "left": left, "running": self.running, "at": at}


def has_a_clock(state: State) -> bool:
    return state.rules.length == "timed" and state.result is None


def untouched(state: State) -> Reading:
    """A period starts with all of its time, and stopped."""
    minutes = state.rules.overtime_minutes if state.overtime else state.rules.minutes_per_half
    return Reading(state.period, timedelta(minutes=minutes))


def this_period_and_the_next(state: State) -> list[Reading]:
    """For a console that may end a half or two while it is out of touch."""
    periods = [state]
    for _ in range(2):
        periods.append(count.begin_period(periods[-1], count.next_quarter(periods[-1])))
    return [untouched(period) for period in periods]
