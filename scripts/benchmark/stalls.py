"""The slowest play while the largest jobs that the limits allow are done in other tournaments."""

import re
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations, count, islice
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.urls import reverse

from benchmark import seed, staff
from benchmark.load import Client, Server
from games.rules.core.events import OfficialTimeout
from tournaments.limits import MOST_MATCHES, MOST_TEAMS
from tournaments.models import Team, Tournament
from tournaments.services import tournaments

POOLS = 14  # the fewest in which the most teams stay within the most games
PAUSE = 0.02  # between plays

Job = Callable[[], object]


class Director:
    def __init__(self, port: int, slug: str) -> None:
        self.port, self.slug = port, slug
        self.tournament = tournaments.create_tournament(director=staff.official(), slug=slug, name=slug)

    @property
    def browser(self) -> Client:
        """A new connection, since the server closes one that has been idle for long."""
        return Client(self.port, staff.headers(staff.official())[0])

    def confirm(self, name: str, *ids: int, **form: object) -> None:
        """Looks at the preview first."""
        path = reverse(name, args=[self.slug, *ids])
        preview = self.browser.timed(path, urlencode(form | {"form_id": uuid4()}).encode())[1].decode()
        seal = re.search(r'name="confirmed" value="(\w+)"', preview)
        assert seal is not None, f"{path} gave no preview."
        self.browser.timed(path, urlencode(form | {"form_id": uuid4(), "confirmed": seal[1]}).encode(), 302)

    def import_teams(self) -> None:
        rows = "".join(f"T{n},Coach {self.slug} {n}\n" for n in range(MOST_TEAMS))
        self.confirm("files", what="teams", cells=f"team,coach\n{rows}")

    def import_results(self) -> None:
        pairs = islice(combinations(range(MOST_TEAMS), 2), MOST_MATCHES)
        rows = "".join(f"T{home},T{away},{home % 29},{away % 23}\n" for home, away in pairs)
        self.confirm("files", what="results", cells=f"home,away,home_score,away_score\n{rows}")

    def draw(self, **form: object) -> None:
        self.confirm("set-up", boards=24, minutes_a_game=90, **form)

    def withdraw(self) -> None:
        self.confirm("withdraw-team", self.tournament.teams.order_by("pk")[0].pk, reason="To time it")

    def download(self, what: str) -> None:
        self.browser.timed(reverse("download", args=[self.slug, what, "xlsx"]))


def jobs(port: int, hall: Tournament) -> Iterator[tuple[str, Job]]:
    pools, results, swiss = (Director(port, f"big-{name}") for name in ("pools", "results", "swiss"))
    for director in (results, swiss):
        names = (f"T{n}" for n in range(MOST_TEAMS))
        Team.objects.bulk_create(Team(tournament=director.tournament, name=n, key=n.lower()) for n in names)
    yield f"import {MOST_TEAMS} teams", pools.import_teams
    yield f"import {MOST_MATCHES:,} results", results.import_results
    draw = partial(pools.draw, format="pools", pool_count=POOLS, playoff="double")
    yield f"draw {MOST_TEAMS} teams into {POOLS} pools and a playoff", draw
    yield "withdraw one of them", pools.withdraw
    yield f"pair a Swiss round for {MOST_TEAMS}", partial(swiss.draw, format="swiss")
    yield f"export {MOST_MATCHES:,} results as xlsx", partial(results.download, "results")
    yield "`cpc export plays`", partial(_command, "export", "plays", "--tournament", hall.slug)
    yield "`cpc backup`", partial(_command, "backup", str(settings.DATA_DIR / "during-play"))


def slowest_play(port: int, tournament: Tournament, job: Job) -> float:
    match, scorer, done = seed.unplayed(tournament), staff.api(port), threading.Event()

    def log() -> Iterator[float]:
        for revision in count():
            yield scorer.timed(*staff.posted(match, revision, OfficialTimeout()), expect=201)[0]
            if done.wait(PAUSE):
                return

    with ThreadPoolExecutor(1) as thread:
        slowest = thread.submit(lambda: max(log()))
        try:
            job()
        finally:
            done.set()
        return slowest.result()


def report(site: Server, hall: Tournament) -> None:
    tournament, times = seed.open_challenge(2, "stalls"), []
    staff.heading("the slowest play while someone else does this, previews included", "")
    for name, job in jobs(site.port, hall):
        times.append(slowest_play(site.port, tournament, job))
        staff.row(name, f"{times[-1]:,.0f} ms")
    staff.heading("work", "product", "baseline", "ratio", "target")
    name = "the slowest play during any import, draw, export or backup within the limits"
    staff.limit(name, max(times) / 1000, 1, "s")


def _command(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "cpc", *words], check=True, stdout=subprocess.DEVNULL)
