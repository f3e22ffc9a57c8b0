"""The director's heavy jobs, which have no baseline: only a time."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from django.conf import settings
from django.db import transaction
from django.urls import reverse

from benchmark.load import Client
from tournaments.models import Tournament
from tournaments.scores import final
from tournaments.services import results, stages, teams, tournaments

PAGES = ("floor", "home", "bracket", "entries", "schedule")
SWISS_TEAMS = 128


def report(director: Client, *sizes: Tournament) -> None:
    print("\n| director's work | time |\n|---|--:|")
    for tournament in sizes:
        for page in PAGES:
            took = median(director.timed(reverse(page, args=[tournament.slug]))[0] for _ in range(9))
            _row(f"{page} page, uncached, {tournament.name.lower()}", took)
    _row(f"pair and save a Swiss round for {SWISS_TEAMS}, slowest of six", _swiss(Random()))
    for rows in (200, 2_000, 8_000):
        _row(f"`cpc import results`, {rows:,} rows, start-up included", _import(rows, Random()))


def _swiss(dice: Random) -> float:
    with transaction.atomic():
        tournament = tournaments.create_tournament(director=None, slug="swiss", name="Swiss")
        for n in range(SWISS_TEAMS):
            teams.enter_team(tournament=tournament, name=f"Bench Team {n}")
        stage = stages.add_stage(tournament=tournament, format="swiss", rounds=7)
    times = []
    for _ in range(6):
        with transaction.atomic():
            for match in stage.matches.filter(status="scheduled"):
                results.type_score(match=match, score=final(dice.randint(0, 28), dice.randint(0, 28)))
        times.append(_timed(partial(stages.pair_swiss_round, stage=stage)))
    return max(times)


def _import(rows: int, dice: Random) -> float:
    file = settings.DATA_DIR / "results.csv"
    games = ((*dice.sample(range(128), 2), dice.randint(0, 28), dice.randint(0, 28)) for _ in range(rows))
    file.write_text(
        "home,away,home_score,away_score\n" + "".join("T{},T{},{},{}\n".format(*g) for g in games)
    )
    command = [
        sys.executable,
        "-m",
        "cpc",
        "import",
        "results",
        str(file),
        "--tournament",
        f"rows-{rows}",
        "--create",
    ]
    return _timed(partial(subprocess.run, command, check=True, stdout=subprocess.DEVNULL))


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _row(name: str, milliseconds: float) -> None:
    print(f"| {name:60} | {milliseconds:7,.0f} ms |", flush=True)
