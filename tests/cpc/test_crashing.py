"""SIGKILL, again and again, while many scorers write. `--kills 100` is the long version."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random
from uuid import uuid4

import httpx
import msgspec
import pytest

from cpc.demo.coach import next_event
from games.log_files import read_log_file
from games.rules.engine import apply

SCORERS = 12
SET_UP = """
from tournaments.services import stages, teams, tournaments
for n in range({cups}):
    short = {{"plays_per_quarter": 3}}
    cup = tournaments.create_tournament(director=None, slug=f"cup-{{n}}", name="Cup", rules=short)
    for team in range(8):
        teams.enter_team(tournament=cup, name=f"Team {{team}}")
    stages.add_stage(tournament=cup, format="double", no_ties=True)
games = Match.objects.exclude(stage=None).exclude(title__endswith="replay").order_by("tournament", "number")
print(list(games.values_list("pk", flat=True)))
"""


class Scorer:
    """Like the console, he sends an event again until he has an answer."""

    def __init__(self, site, games, stop, seed):
        self.site, self.games, self.stop, self.dice = site, games, stop, Random(seed)
        self.client = httpx.Client(
            base_url=f"{site.url}/api/v1/games/", headers=site.bearer, trust_env=False, timeout=30
        )
        self.acknowledged, self.unanswered, self.found_stored = {}, {}, 0

    def ask(self, *request, **body):
        while not self.stop.is_set():
            try:
                return self.client.request(*request, **body)
            except httpx.TransportError:
                time.sleep(0.05)
        raise InterruptedError

    def work(self):
        try:
            for game in self.games:
                while (reply := self.ask("GET", f"{game}/log/")).status_code == 404:
                    time.sleep(0.05)  # the games that feed it are still being played
                self.keep(game, read_log_file(reply.content)[0].opening())
        except InterruptedError:
            self.client.close()

    def keep(self, game, state):
        log = self.acknowledged[game] = []
        for revision in count():
            if state.result:
                return
            event = next_event(self.dice, state)
            self.unanswered[game] = [data := json.loads(msgspec.json.encode(event))]
            reply = self.ask(
                "POST", f"{game}/events/", json={"id": str(uuid4()), "revision": revision, "event": data}
            )
            assert reply.status_code in (200, 201), reply.text
            log.append(data)
            self.unanswered[game], self.found_stored = [], self.found_stored + (reply.status_code == 200)
            state = apply(state, event)


@pytest.mark.long
def test_every_acknowledged_play_is_there_once_and_all_that_follows_from_it_agrees(site, request):
    kills, dice, stop = request.config.getoption("kills"), Random(1), threading.Event()
    site.with_a_game()
    games = iter(json.loads(site.ok("shell", "-v0", "-c", SET_UP.format(cups=3 + kills // 2))))
    scorers = [Scorer(site, games, stop, seed) for seed in range(SCORERS)]
    with ThreadPoolExecutor(SCORERS) as phones:
        working = [phones.submit(scorer.work) for scorer in scorers]
        try:
            for _ in range(kills):
                time.sleep(dice.uniform(0.3, 1.2))
                site.stop(kill=True)
                site.start()
        finally:
            stop.set()
        for scorer in working:
            scorer.result()

    plays = 0
    for scorer in scorers:
        for game, acknowledged in scorer.acknowledged.items():
            stored = site.get(f"/api/v1/games/{game}/log/", headers=site.bearer).json()["events"]
            assert stored in (acknowledged, acknowledged + scorer.unanswered[game])
            plays += len(acknowledged)
    assert "found 0 faults" in site.ok("verify")
    assert plays > kills
    resent = sum(scorer.found_stored for scorer in scorers)
    print(f"{kills} kills, {plays} events acknowledged, {resent} of them stored but unanswered at a kill")
