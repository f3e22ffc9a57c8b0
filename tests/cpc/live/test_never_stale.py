"""Whatever is done at the desk or a board, a page that is not told of it is still as it would be drawn."""

import re
from contextlib import suppress
from datetime import timedelta
from functools import partial
from random import Random

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from cpc.live.region import region_of
from games.passes import challenges
from games.rules.core.errors import Refused
from tests.cpc.routes import OF_A_TOURNAMENT, ROUTES, addresses
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event
from tests.games.passes.holding import COACH, phone_of
from tests.games.scoring import acting, log_events, undo_to
from tests.tournaments.services.test_random_events import any_of, meddle, move_on, random_score
from tournaments import changes
from tournaments.errors import Problem
from tournaments.models import Team
from tournaments.services import boards, matches, passes, presence, previews, results, rosters, signing
from tournaments.web.pages import FOLLOWS

DRAWS = {
    "pools": [("pools", {"pool_count": 2}), ("single", {"takes": 2})],
    "challenge": [("challenge", {"counted_games": 1})],
    "swiss": [("swiss", {"rounds": 2})],
    "knockout": [("double", {})],
    "league": [("league", {}), ("single", {"takes": 2})],
    "none": [],
}
NEW_EACH_TIME = re.compile(rb"[0-9a-f-]{36}|[0-9a-zA-Z]{64}|[0-9a-f]{32}")  # the ids and tokens of forms


class Screens:
    """Keeps pages as the front layer does."""

    def __init__(self, cup, director):
        self.cup, self.director, self.stranger = cup, director, Client()
        self.phones = {team.pk: phone_of(team) for team in cup.team.values()}
        self.kept, self.spared = {}, 0
        self.others = []

    def open_every_route(self, match, stage):
        address = addresses(match, stage)
        names = [name for name in ROUTES if name in OF_A_TOURNAMENT or name.startswith("api-")]
        public = [name for name in (*names, "index") if ROUTES[name].get("GET") == "anyone"]
        self.others = [address(name) for name in public if not name.startswith(("api-docs", "api-schema"))]

    def hear(self, change, **_):
        self.kept = {page: kept for page, kept in self.kept.items() if change.topics.isdisjoint(kept[0])}

    def pages(self):
        yield self.director, reverse("floor", args=["cup"])
        for team, phone in self.phones.items():
            yield phone, reverse("pass", args=["cup", team])
            yield self.director, reverse("team", args=["cup", team])
        for match in self.cup.tournament.matches.exclude(home=None).exclude(away=None):
            yield self.stranger, reverse("game", args=["cup", match.pk])
            yield self.director, reverse("console", args=["cup", match.pk])
        for board in (1, 2):
            yield self.stranger, reverse("board", args=["cup", board])
        for address in self.others:
            yield self.stranger, address

    def stale(self):
        self.spared += len(self.kept)
        found = []
        for page in self.pages():
            if page not in self.kept:
                self.kept[page] = self.draw(*page)
                if not (self.shares(page[1]) and self.kept[page][0]):
                    continue
            with transaction.atomic():  # where nothing is shared
                if self.kept[page][1] != self.draw(*page)[1]:
                    found.append(page[1])
        self.kept = {page: kept for page, kept in self.kept.items() if kept[0]}
        return found

    def shares(self, address):
        return not re.search(r"/api/|/games/\d", address)

    def draw(self, client, address):
        reply = client.get(address)
        body = b"".join(reply) if reply.streaming else reply.content
        if client is not self.stranger and FOLLOWS in reply:
            body = region_of(body).snapshot
        return reply.get(FOLLOWS, "").split(), NEW_EACH_TIME.sub(b"", body)


def things_to_do(cup, dice, official):
    tournament, known = cup.tournament, cup.tournament.matches.exclude(home=None).exclude(away=None)
    team, rival = dice.sample(list(tournament.teams.order_by("pk")), 2)
    where = dice.choice(["here", *Team.Presence.values])
    yield partial(presence.set_presence, team=team, presence=where)
    yield partial(challenges.say_where, team=team, presence=where, actor=COACH)
    yield partial(matches.add_match, tournament=tournament, home=team, away=rival, counts=dice.random() < 0.8)
    yield partial(rosters.weigh, team=team, number="2", weight=dice.choice([3, 4, 5]))
    yield partial(rosters.override_eligibility, team=team, reason="Agreed", actor=acting(official))
    yield partial(passes.start_using, team=team, actor=COACH)
    if tournament.stages.exists() and dice.random() < 0.5:
        yield partial(meddle, cup, dice)
    if tournament.stages.filter(format="challenge").exists():
        yield from [partial(challenge_and_accept, team, rival)] * 4
    if match := any_of(dice, known):
        yield partial(results.type_score, match=match, score=dice.choice([None, random_score(dice)]))
        yield partial(matches.update_match, match=match, starts_at=timezone.now() + timedelta(hours=3))
        yield partial(matches.remove_match, match=match)
        yield partial(signing.call_official, match=match)
    if match := any_of(dice, known.filter(status="scheduled")):
        score = random_score(dice)
        yield from [partial(boards.call_to_board, match=match, board=dice.choice([1, 2, None]))] * 3
        yield from [partial(boards.queue_for_a_board, match=match)] * 2
        yield from [partial(log_events, match, [TOSS, TOUCHBACK], coach=dice.random() < 0.5)] * 3
        yield partial(previews.rehearse, tournament, partial(results.type_score, match=match, score=score))
        reporting = {"score": score, "side": "home", "seen": match.seal, "actor": acting(coach=True)}
        yield from [partial(signing.report_score, match=match, **reporting)] * 2
    if match := any_of(dice, known.filter(status="live")):
        yield from [partial(log_events, match, [INCOMPLETE])] * 3
        yield from [partial(log_events, match, [event("forfeit", side="away")])] * 2
        yield partial(undo_to, match, 0)
    if match := any_of(dice, known.filter(provisional=True)):
        yield from [partial(signing.dispute, match=match, side="away", seen=match.seal, actor=COACH)] * 2
        yield from [partial(signing.confirm, match=match, seen=match.seal, actor=acting(official))] * 3


def challenge_and_accept(team, rival):
    challenges.challenge(team=team, rival=rival, actor=COACH)
    challenges.accept(team=rival, challenger=team, actor=COACH)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("draw", DRAWS)
def test_no_page_is_left_stale(draw, field_of, director, official, signed_in, monkeypatch, request):
    clock = [timezone.now().replace(microsecond=0)]
    monkeypatch.setattr(timezone, "now", lambda: clock[0])
    dice, cup = Random(draw), field_of(5)
    stages = [cup.stage(format, **options) for format, options in DRAWS[draw]]
    screens = Screens(cup, signed_in(director))
    if draw == "pools":
        screens.open_every_route(cup.tournament.matches.order_by("pk").first(), stages[0])
    changes.announced.connect(screens.hear)
    try:
        screens.stale()
        for n in range(request.config.getoption("fuzz") // 10):
            clock[0] += timedelta(microseconds=1)
            cup.tournament.refresh_from_db()
            step = dice.choice(list(things_to_do(cup, dice, official)))
            if n % 4 == 3:
                step = partial(move_on, cup, dice)  # so that every event has results
            with suppress(Problem, Refused):
                step()
            assert screens.stale() == [], step
    finally:
        changes.announced.disconnect(screens.hear)
    assert screens.spared
