"""Every page, API route and command, at the usual size and at ten times that. These have no baseline."""

import gc
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median
from typing import Any
from uuid import uuid4

import msgspec
from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from django.urls import URLResolver, get_resolver, resolve, reverse

from benchmark import seed, staff
from benchmark.load import Client, megabytes, product
from games.selectors import game_log
from tournaments.actor import Actor
from tournaments.models import Match, Tournament
from tournaments.scores import final
from tournaments.services import results, signing, stages, teams, tournaments
from tournaments.web import passes

COACHES = (48, 480)
TRIES = 5
UNCACHED = ("login", "healthz")
EXPORTS = ("standings", "results", "roster", "plays", "stats", "players")
SWISS_TEAMS = 128

Timings = dict[str, str]


def routes(
    resolver: URLResolver | None = None, above: tuple[str, ...] = ()
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for pattern in (resolver or get_resolver()).url_patterns:
        parts = (*above, *pattern.pattern.converters)
        yield from (
            routes(pattern, parts) if isinstance(pattern, URLResolver) else [(str(pattern.name), parts)]
        )


def reads(tournament: Tournament, port: int, admin: User) -> Timings:
    """Cold is a first asking. Only what a stranger may see is cached."""
    match = tournament.matches.filter(status=Match.Status.FINAL)[0]
    team, stage = match.teams[0], tournament.stages.all()[1]
    values = {"slug": tournament.slug, "match_id": match.pk, "id": match.pk, "team_id": team.pk, "number": 1}
    values |= {
        "stage_id": stage.pk,
        "coach_id": team.coach_id,
        "name": "rules",
        "what": "standings",
        "format": "xlsx",
    }
    stranger, signed_in = Client(port, {"Accept-Encoding": "gzip"}), Client(port, staff.headers(admin)[0])
    coach = Client(port, {"Cookie": Client(port).cookie_from(passes.path_of(team))})
    timings, unseen = {}, count()
    for name, parts in routes():
        if not values.keys() >= set(parts):  # its address holds a secret, or it is no page
            continue
        path = reverse(name, args=[values[part] for part in parts])
        client = next((client for client in (stranger, signed_in, coach) if client.status(path) == 200), None)
        if client:
            cold = median(client.timed(f"{path}?_={next(unseen)}")[0] for _ in range(TRIES))
            cached = median(client.timed(path)[0] for _ in range(TRIES))
            timings[name] = f"{cold:.0f} ms" + (
                f", {cached:.1f} cached" if client is stranger and name not in UNCACHED else ""
            )
    return timings


def writes(tournament: Tournament, port: int, admin: User) -> Timings:
    """Once each, through the API. The pages call the same services."""
    api = Client(port, staff.headers(admin)[1])
    timings: Timings = {}

    def send(method: str, path: str, expect: int = 200, **body: Any) -> Any:
        path = f"/api/v1/{path}" if path.startswith(("games", "tournaments")) else f"{here}{path}"
        took, reply = api.timed(path, json.dumps(body).encode(), expect, method)
        timings[f"{method} {resolve(path).url_name}"] = f"{took:.0f} ms"
        return json.loads(reply or "null")

    here = reverse("api-tournament", args=[tournament.slug])
    send("POST", "tournaments/", 201, name=f"Beside {tournament}")
    send("PATCH", "", venue="The Bench")
    send("POST", "publish/", published=True)
    send("PATCH", "ranking/")
    send("PATCH", "rules/")

    new = send("POST", "teams/", 201, name="Latecomers")["id"]
    send("PATCH", f"teams/{new}/", short_name="LATE")
    send("PUT", f"teams/{new}/roster/", seen=0, players=[{"number": str(n)} for n in range(45)])
    send("PUT", f"teams/{new}/override/", reason="To time it")
    send("DELETE", f"teams/{new}/override/")
    idle = tournament.teams.exclude(seats__stage__format="double").exclude(pk=new)[0].pk
    for leave in ("withdraw", "readmit"):
        send("POST", f"teams/{idle}/{leave}/", reason="To time it")

    game = send("POST", "matches/", 201, home=idle, away=new)["id"]
    send("PATCH", f"matches/{game}/", board=24)
    toss = {"type": "toss", "winner": "home", "choice": "receive"}
    send("POST", f"games/{game}/events/", 201, id=str(uuid4()), revision=0, event=toss)
    send(
        "POST",
        f"games/{game}/amend/",
        revision=1,
        edits=[{"at": 0, "drop": 1, "put": toss | {"winner": "away"}}],
    )
    send("POST", f"games/{game}/undo/", revision=2)
    send("DELETE", f"matches/{send('POST', 'matches/', 201, home=new, away=idle)['id']}/", 204)
    send("DELETE", f"teams/{send('POST', 'teams/', 201, name='Absentees')['id']}/", 204)

    due = tournament.matches.filter(status=Match.Status.LIVE, stage__format="double")[0]
    send("PUT", f"matches/{due.pk}/result/", home_score=7, away_score=7)
    send("POST", f"matches/{due.pk}/advance/", team=due.home_id)
    send("DELETE", f"matches/{due.pk}/result/")
    reported = Match.objects.get(pk=game)
    signing.report_score(
        match=reported, score=final(7, 0), side="home", seen=reported.seal, actor=Actor.code()
    )
    send("POST", f"matches/{game}/confirm/", seen=Match.objects.get(pk=game).seal)

    stage = send(
        "POST", "stages/", 201, format="swiss", takes=min(tournament.teams.count() - 2, SWISS_TEAMS)
    )["id"]
    send("DELETE", f"stages/{stage}/pairing/")
    send("POST", f"stages/{stage}/swap/", one=1, other=2)
    send("POST", f"stages/{stage}/seats/", team=new)
    send("POST", f"stages/{stage}/ties/", order=[])
    send("POST", f"stages/{stage}/close/", closed=False)
    send("DELETE", f"stages/{stage}/", 204)
    send("POST", f"teams/{idle}/expel/", reason="To time it")
    return timings


def commands(tournament: Tournament) -> Timings:
    folder, slug, dice = settings.DATA_DIR, ("--tournament", tournament.slug), Random()
    size = tournament.teams.count()
    log = game_log.log_file(tournament.matches.filter(status=Match.Status.FINAL)[0])
    (folder / "game.json").write_bytes(msgspec.json.encode(log))
    scores = (
        (*dice.sample(range(size), 2), dice.randint(0, 28), dice.randint(0, 28))
        for _ in range(size * 25 // 6)
    )
    files = {
        "teams": "team,coach\n" + "".join(f"T{n},C{size}-{n}\n" for n in range(size)),
        "results": "home,away,home_score,away_score\n"
        + "".join("T{},T{},{},{}\n".format(*row) for row in scores),
        "roster": "number,weight\n" + "".join(f"{n},3.9\n" for n in range(45)),
    }
    new = ("--tournament", f"imported-{size}", "--create")
    timings = {"`cpc replay`, every game": _run("replay", *[folder / "game.json"] * (size * 25 // 6))}
    for what, text in files.items():
        (folder / "file.csv").write_text(text)
        timings[f"`cpc import {what}`"] = _run(
            "import", what, folder / "file.csv", *new, *("--team", "T1") * (what == "roster")
        )
    timings["`cpc import game`"] = _run("import", "game", folder / "game.json", *new)
    timings |= {f"`cpc export {what}`": _run("export", what, *slug) for what in EXPORTS}
    timings |= {"`cpc token`": _run("token", "bench-admin"), "`cpc verify`": _run("verify", *slug)}
    timings["`cpc backup`, whole site"] = _run("backup", folder / "backup")
    timings["`cpc restore`, whole site"] = _run("restore", folder / "backup", **_empty_site(tournament.slug))
    return timings


def _empty_site(name: str) -> dict[str, str]:
    """The environment of a site that has no data, on the same kind of database."""
    env = {"CPC_DATA_DIR": str(settings.DATA_DIR / name)}
    if connection.vendor == "postgresql":
        connection.cursor().execute(f'CREATE DATABASE "{name}" TEMPLATE template0')
        env["DATABASE_URL"] = f"{os.environ['DATABASE_URL'].rpartition('/')[0]}/{name}"
    return env


def swiss_round() -> float:
    dice, times = Random(), []
    gc.freeze()  # as the server does, or a collection of all that this process holds would be timed too
    with transaction.atomic():
        tournament = tournaments.create_tournament(director=None, slug="swiss", name="Swiss")
        for n in range(SWISS_TEAMS):
            teams.enter_team(tournament=tournament, name=f"Bench Team {n}")
        stage = stages.add_stage(tournament=tournament, format="swiss", rounds=7)
    for _ in range(6):
        with transaction.atomic():
            for match in stage.matches.filter(status="scheduled"):
                results.type_score(match=match, score=final(dice.randint(0, 28), dice.randint(0, 28)))
        start = time.perf_counter()
        stages.pair_swiss_round(stage=stage)
        times.append((time.perf_counter() - start) * 1000)
    return max(times)


def _run(*words: Any, **env: str) -> str:
    """Its time, start-up included, and its peak memory."""
    start = time.perf_counter()
    # It reads its own peak: what the system reports of a child starts from its parent's.
    peak = "import atexit; atexit.register(lambda: open(%r, 'w').write(open('/proc/self/status').read()))"
    script = f"{peak % str(status := settings.DATA_DIR / 'status')}; from cpc.cli import main; main()"
    subprocess.run(
        [sys.executable, "-c", script, *map(str, words)],
        check=True,
        stdout=subprocess.DEVNULL,
        env=os.environ | env,
    )
    return f"{time.perf_counter() - start:.1f} s, {megabytes(status, 'VmHWM'):.0f} MB"


def main() -> None:
    admin, columns = User.objects.create_superuser("bench-admin"), []
    for coaches in COACHES:
        tournament = seed.weekend(coaches, f"weekend-{coaches}")
        with product() as site:
            timings = reads(tournament, site.port, admin) | writes(tournament, site.port, admin)
            timings["the server's peak memory"] = f"{site.megabytes('VmHWM'):.0f} MB"
        columns.append(timings | commands(tournament))
    staff.heading("route or command", "48 coaches, 200 games", "480 coaches, 2,000 games")
    for name in columns[0]:
        staff.row(name, *(column.get(name, "") for column in columns))
    staff.row(f"pair a Swiss round for {SWISS_TEAMS}, slowest of six", f"{swiss_round():.0f} ms", "")
