"""The arithmetic of a season's days. Pure."""

from collections.abc import Collection, Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count, pairwise

from tournaments.draws.knockout import Pairing

A_DAY, A_WEEK = timedelta(days=1), timedelta(weeks=1)


def playing_days(first: date, every_days: int, left_out: Collection[date]) -> Iterator[date]:
    """A round that would fall on a day left out takes the next round's, and so on."""
    for step in count():
        day = first + timedelta(days=step * every_days)
        if day not in left_out:
            yield day


def moment(day: date, at: time, zone: tzinfo) -> datetime:
    """In UTC. An hour that the clocks skip is taken an hour late, and one that they repeat the first time."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def bracket_rounds(games: Iterable[Pairing]) -> dict[str, int]:
    """By key: the round after the later of the games that feed it, which come before it in `games`."""
    rounds: dict[str, int] = {}
    for key, *sources in games:
        rounds[key] = 1 + max(rounds.get(source.partition(":")[2], 0) for source in sources)
    return rounds


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def nearest_week(mondays: Collection[date], today: date) -> date:
    """Of two that are as near, the one to come."""
    this_week = monday_of(today)
    return min(mondays, key=lambda monday: (abs(monday - this_week), monday < this_week))


def days_from(first: date, last: date) -> list[date]:
    return [first + timedelta(days=step) for step in range((last - first).days + 1)]


def runs_of(days: Iterable[date]) -> list[tuple[date, date]]:
    """The first and last of each unbroken run."""
    in_order = sorted(days)
    gaps = [(before, after) for before, after in pairwise(in_order) if after - before > A_DAY]
    firsts = in_order[:1] + [after for _, after in gaps]
    lasts = [before for before, _ in gaps] + in_order[-1:]
    return list(zip(firsts, lasts, strict=True))
