"""Writes, standings and unchanged pages. Product and baseline take turns, to meet the same noise."""

import re
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from random import Random
from statistics import median

from django.conf import settings
from django.urls import reverse

from benchmark import seed, sizes, staff
from benchmark.load import Client, product, replies_a_second, server, watching
from games.selectors import game_log
from tournaments.models import Match, Tournament
from tournaments.services import boards
from tournaments.web import passes

SIZES = ((32, 200), (128, 2_000))
GAMES_A_ROW, PASSES = 3, 48
TURNS, SECONDS_A_TURN = 3, 1.0
PAUSE = 0.03  # between requests, so that one play's pushes are not charged to the next


class Bench:
    def __init__(self, port: int, bare_port: int) -> None:
        self.port, self.dice = port, Random()
        self.console, self.api, self.bare = staff.console(port), staff.api(port), staff.console(bare_port)
        self.stranger = Client(port, {"Accept-Encoding": "gzip"})

    def public_page(self, name: str, path: str) -> None:
        page = settings.DATA_DIR / "page"
        page.write_bytes(self.stranger.timed(path)[1])
        with server("benchmark.baselines", "asgi", str(page)) as bare:
            turns = [
                [replies_a_second(p, path, SECONDS_A_TURN) for p in (self.port, bare.port)]
                for _ in range(TURNS)
            ]
        ours, theirs = map(median, zip(*turns, strict=True))
        verdict = f"50%, {'met' if ours >= theirs / 2 else 'MISSED'}"
        staff.row(name, f"{ours:,.0f}/s", f"{theirs:,.0f}/s", f"{ours / theirs:.0%}", verdict)

    def log_plays(self, name: str, tournament: Tournament, how: str = "console", padding: int = 0) -> None:
        times = []
        open_pages = ("console", "game") if how == "watched" else ()
        for pair in range(GAMES_A_ROW):
            if how == "challenge":
                match = seed.unplayed(tournament, pair=pair, counts=True)
                boards.queue_for_a_board(match=match)
            else:
                match = seed.unplayed(tournament, padding=padding, preset="ttf" if how == "coins" else "cpc")
            with ExitStack() as streams:
                for page in open_pages:
                    cookie = self.console.headers["Cookie"] if page == "console" else ""
                    streams.enter_context(
                        watching(self.port, reverse(page, args=[tournament.slug, match.pk]), cookie)
                    )
                steps = seed.called_at_random(game_log.position(match).state, self.dice)
                for revision, step in enumerate(steps, padding):
                    if how == "api":
                        took, _reply = self.api.timed(*staff.posted(match, revision, step.event), expect=201)
                    else:
                        took, _reply = self.console.timed(*staff.tapped(match, revision, step))
                    times.append((took, self._baseline()))
        ours, theirs = map(median, zip(*times, strict=True))
        staff.ratio(name, ours, theirs, 1.4 if how == "api" else 1.7)

    @contextmanager
    def open_passes(self, tournament: Tournament) -> Iterator[None]:
        with ExitStack() as streams:
            for team in tournament.teams.all():
                cookie = Client(self.port).cookie_from(passes.path_of(team))
                streams.enter_context(
                    watching(self.port, reverse("pass", args=[tournament.slug, team.pk]), cookie)
                )
            yield

    def standings(self, name: str, tournament: Tournament, target: float) -> None:
        times, path = [], reverse("standings", args=[tournament.slug])
        for match in tournament.matches.filter(status=Match.Status.SCHEDULED)[:60]:
            forfeit = {"type": "forfeit", "side": self.dice.choice(["home", "away"])}
            self.api.timed(*staff.posted(match, 0, forfeit), expect=201)
            times.append((self.stranger.timed(path)[0], self._baseline()))
        ours, theirs = map(median, zip(*times, strict=True))
        staff.ratio(name, ours, theirs, target)

    def weight(self, path: str) -> None:
        files = set(re.findall(r'"(/static/[^"]+)"', Client(self.port).timed(path)[1].decode()))
        kilobytes = {file: len(self.stranger.timed(file)[1]) / 1000 for file in (path, *files)}
        staff.limit(
            "a spectator's JavaScript, gzipped",
            sum(kilobytes[f] for f in files if f.endswith(".js")),
            30,
            "kB",
        )
        staff.limit("a finished gamecast's whole first load", sum(kilobytes.values()), 70, "kB")

    def _baseline(self) -> float:
        time.sleep(PAUSE)
        took, _ = self.bare.timed("/", b"text=a+play")
        time.sleep(PAUSE)
        return took


def main() -> None:
    usual, large = (seed.tournament_of(size, games, Random()) for size, games in SIZES)
    challenge, league = seed.open_challenge(PASSES), seed.league_of(32, Random())
    staff.heading("work", "product", "baseline", "ratio", "target")
    with product() as first:
        staff.limit("ready, the first time", first.ready_in / 1000, 2, "s")
    with product() as ours, server("benchmark.baselines", "django") as bare:
        staff.limit("ready", ours.ready_in / 1000, 2, "s")
        staff.limit("idle memory", ours.megabytes(), 150, "MB")
        bench = Bench(ours.port, bare.port)
        bench.log_plays("log a play, console, p50", usual)
        bench.log_plays("the same after 1,000 events, 128 teams", large, padding=1_000)
        bench.log_plays("the same with its console and gamecast open", usual, "watched")
        with bench.open_passes(challenge):
            bench.log_plays(f"the same in an open challenge, {PASSES} passes open", challenge, "challenge")
        bench.log_plays("log a Table Top Football play", usual, "coins")
        bench.log_plays("log a play, API", usual, "api")
        bench.standings("standings after a result, 32 teams", usual, 2.5)
        bench.standings("standings after a result, 128 teams", large, 4)
        bench.standings("standings after a result, a league of 32", league, 4)
        for tournament, (size, _) in zip((usual, large), SIZES, strict=True):
            bench.public_page(f"unchanged page: home, {size} teams", reverse("home", args=[tournament.slug]))
        bench.public_page("unchanged page: standings, 32 teams", reverse("standings", args=[usual.slug]))
        finished = usual.matches.filter(counts=False, status=Match.Status.FINAL)[0]
        bench.public_page(
            "unchanged page: gamecast", gamecast := reverse("game", args=[usual.slug, finished.pk])
        )
        bench.weight(gamecast)
    sizes.report()
