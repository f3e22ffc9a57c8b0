"""Plays while thousands watch."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import NamedTuple

from django.urls import reverse

from benchmark import seed, staff
from benchmark.load import Server, product, server
from benchmark.spectators import crowd
from cpc.live.server import allow_many_files
from games.selectors import game_log
from tournaments.models import Match, Tournament

WATCHING, HELD, BOARDS = 5_000, 10_000, 24
GAMES = 3
HALL_SECONDS, SECONDS_A_PLAY = 20, 4  # a real board takes some minutes

Request = tuple[str, bytes]


def taps(match: Match, count: int) -> list[Request]:
    now = game_log.position(match)
    steps = islice(seed.called_at_random(now.state, Random()), count)
    return [staff.tapped(match, revision, step) for revision, step in enumerate(steps, now.revision)]


class Timings(NamedTuple):
    pushes: list[float]
    plays: list[float]
    sizes: list[int]


def fan_out(site: Server, path: str, watched: list[Request], others: list[Request], into: Timings) -> None:
    """In turn: how long a push takes to reach everyone, and another board's play during one."""
    scorer, neighbour, waiting, dice = (
        staff.console(site.port),
        staff.console(site.port),
        iter(others),
        Random(),
    )
    with crowd(site.port, [path] * WATCHING) as spectators:
        spectators.next_round()
        for n, request in enumerate(watched):
            time.sleep(0.05)
            scorer.timed(*request)
            saved = time.monotonic()
            if n % 2:
                time.sleep(dice.uniform(0, 0.05))
                into.plays.append(neighbour.timed(*next(waiting))[0])
            at, size = spectators.next_round()
            into.sizes.append(size)
            if not n % 2:
                into.pushes.append((at - saved) * 1000)


def one_game(tournament: Tournament) -> None:
    ours, theirs = Timings([], [], []), Timings([], [], [])
    for _ in range(GAMES):
        match, other = (seed.unplayed(tournament, pair=pair) for pair in (0, 1))
        path, watched = reverse("game", args=[tournament.slug, match.pk]), taps(match, 1000)
        with product() as site:
            fan_out(site, path, watched, taps(other, 1000), ours)
        with server("benchmark.baselines", "django") as bare:
            alike = [(f"/?{size}", b"text=a") for size in ours.sizes[-len(watched) :]]
            fan_out(bare, path, alike, [("/", b"text=a")] * len(alike), theirs)
    name = f"play saved to last of {WATCHING:,} spectators, p99 ({median(ours.sizes) / 1000:.1f} kB each)"
    staff.ratio(name, staff.p99(ours.pushes), staff.p99(theirs.pushes), 1.5)
    staff.ratio(
        f"log a play while {WATCHING:,} watch, p99", staff.p99(ours.plays), staff.p99(theirs.plays), 2
    )

    match = seed.unplayed(tournament)
    with product() as site:
        scorer, (first, second) = staff.console(site.port), taps(match, 2)
        scorer.timed(*first)
        idle = site.megabytes()
        with crowd(site.port, [reverse("game", args=[tournament.slug, match.pk])] * HELD) as spectators:
            spectators.next_round()
            scorer.timed(*second)
            spectators.next_round()
            staff.limit(f"each of {HELD:,} streams held", (site.megabytes() - idle) * 1000 / HELD, 30, "kB")


def full_hall(tournament: Tournament) -> None:
    games = [seed.unplayed(tournament, pair=pair) for pair in range(BOARDS)]
    boards, slug = [taps(match, HALL_SECONDS // SECONDS_A_PLAY) for match in games], tournament.slug
    casts = [reverse("game", args=[slug, match.pk]) for match in games]
    paths = [reverse("home", args=[slug])] * 2_000 + [reverse("bracket", args=[slug])] * 1_000
    paths += islice(cycle(casts), WATCHING - len(paths))

    def keep(board: int) -> list[float]:
        phone, start, times = staff.console(site.port), time.monotonic() + SECONDS_A_PLAY * board / BOARDS, []
        for n, request in enumerate(boards[board]):
            time.sleep(max(0, start + n * SECONDS_A_PLAY - time.monotonic()))
            times.append(phone.timed(*request)[0])
        return times

    staff.heading(f"{BOARDS} boards, a play each every {SECONDS_A_PLAY} s, and {WATCHING:,} spectators", "")
    with product() as site, crowd(site.port, paths) as spectators:
        spectators.next_round()
        with ThreadPoolExecutor(BOARDS) as phones:
            times = [took for board in phones.map(keep, range(BOARDS)) for took in board]
        logged = time.monotonic()
        staff.row("log a play, p50 and p99", f"{median(times):.0f} ms, {staff.p99(times):.0f} ms")
        staff.row(
            "last play saved to the last message of all",
            f"{max(0, spectators.quiet() - logged) * 1000:,.0f} ms",
        )
        staff.row("peak memory", f"{site.megabytes('VmHWM'):.0f} MB")
    stopped = time.monotonic()
    with product(site.port) as site, crowd(site.port, paths) as spectators:
        staff.row(
            "restart, until all have reconnected and caught up",
            f"{spectators.next_round().at - stopped:.1f} s",
        )
        staff.row("peak memory in that", f"{site.megabytes('VmHWM'):.0f} MB")


def main() -> None:
    allow_many_files()
    tournament = seed.weekend(48, "hall")
    tournament.matches.update(board=None)  # so that all 48 coaches are free to play
    staff.heading("work", "product", "baseline", "ratio", "target")
    one_game(tournament)
    full_hall(tournament)
