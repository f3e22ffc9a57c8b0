"""Full log shows each event as it read when it last stood."""

import json
from contextlib import suppress
from random import Random

import msgspec
import pytest

from games.models import Play
from games.rules.amending import Edit
from games.rules.core.errors import Refused
from games.rules.core.events import OfficialTimeout
from games.selectors import game_log, history
from games.selectors.trail import UNREADABLE, trail
from games.services import scorekeeping
from tests.events import TOSS, TOUCHBACK, run
from tests.games.rules.random_games import random_game
from tests.games.scoring import acting, log_events, undo_to
from tournaments.models import Match

RULES = ({"plays_per_quarter": 3}, {"preset": "ttf"}, {"plays_per_quarter": 20})


@pytest.mark.parametrize("seed", range(3))
def test_through_any_undos_amendments_and_fresh_starts_under_other_rules(match, seed):
    dice, as_it_stood = Random(seed), {}

    def look():
        as_it_stood.update(zip(*game_log.tail(match, game_log.position(match)), strict=True))

    for rules in RULES:
        if game_log.position(match).length:
            undo_to(match, 0)
        Match.objects.update(rules=rules)
        match.refresh_from_db()
        events = [step.event for step in random_game(dice, game_log.header(match))][:-1][:20]
        log_events(match, msgspec.to_builtins(events))
        look()
        for _ in range(15):
            now = game_log.position(match)
            puts = dice.choices([None, OfficialTimeout(), dice.choice(events)], k=dice.randint(1, 2))
            edits = [Edit(dice.randrange(now.length), dice.randint(not put, 1), put) for put in puts]
            with suppress(Refused):
                scorekeeping.amend(match=match, edits=edits, revision=now.revision, actor=acting())
            look()

    opening = game_log.before_all(game_log.position(match).state)
    assert Play.objects.filter(inserted=True).exclude(undone_at=None).exists()
    assert history.last_steps(list(Play.objects.order_by("number")), opening) == as_it_stood


def test_a_struck_out_event_that_the_rules_now_refuse_does_not_hide_the_rest(match):
    log_events(match, [TOSS, TOUCHBACK])
    now = undo_to(match, 1)
    Play.objects.filter(number=2).update(event=json.dumps(run("H30")))
    (toss,), (undo,) = trail(match, now)
    assert (toss.line.type, [entry.line.text for entry in undo.struck]) == ("toss", [UNREADABLE])
