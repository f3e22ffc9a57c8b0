import json
from decimal import Decimal
from random import Random
from uuid import uuid4

import msgspec
import pytest
from django.db import IntegrityError

from games.log_files import read_log_file
from games.models import Play
from games.rules.core.errors import Refused
from games.rules.log import read_event, replay
from games.selectors import game_log
from games.selectors.trail import trail
from games.services import scorekeeping
from tests.events import INCOMPLETE, RECEIVE, TOSS, TOUCHBACK, event, finished, ruling, run
from tests.games.rules.random_games import random_game
from tests.games.scoring import acting, log_events, undo_to
from tournaments.errors import Problem
from tournaments.models import Player
from tournaments.services import results, rosters


def send(match, data, revision, client_id=None):
    return scorekeeping.log_event(
        match=match, event=read_event(data), client_id=client_id or uuid4(), revision=revision, actor=acting()
    )


def roster(weight="3.9"):
    return [Player(number=str(n), weight=Decimal(weight)) for n in range(11)]


def test_the_match_follows_its_log(match):
    log_events(match, [TOSS, TOUCHBACK, run("A0")])
    match.refresh_from_db()
    assert (match.status, match.home_score, match.progress) == ("live", 6, "Q1 · 23 plays left · Try")


def test_a_touchdown_sent_twice_counts_once(match):
    log_events(match, [TOSS, TOUCHBACK])
    client_id = uuid4()
    first, second = (send(match, run("A0"), 2, client_id) for _ in range(2))
    assert (first.new, second.new, second.position) == (True, False, first.position)


def test_a_late_copy_does_not_bring_back_what_was_undone(match):
    client_id = uuid4()
    send(match, TOSS, 0, client_id)
    now = undo_to(match, 0)
    assert send(match, TOSS, now.revision, client_id) == (now, False)


def test_a_stale_revision_is_refused_even_if_the_log_is_as_long_again(match):
    log_events(match, [TOSS, TOUCHBACK])
    undo_to(match, 1)
    with pytest.raises(scorekeeping.Stale):
        send(match, TOUCHBACK, 1)
    with pytest.raises(scorekeeping.Stale):
        scorekeeping.undo(match=match, keep=0, revision=1, actor=acting())


def test_a_refusal_stores_nothing(match):
    before = log_events(match, [TOSS])
    with pytest.raises(Refused):
        send(match, INCOMPLETE, 1)
    assert (game_log.position(match), Play.objects.count()) == (before, 1)


def test_a_play_is_not_stored_without_its_score(match, monkeypatch):
    before = log_events(match, [TOSS])
    monkeypatch.setattr(results, "report", lambda **_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        send(match, TOUCHBACK, 1)
    assert (game_log.position(match), Play.objects.count()) == (before, 1)


def test_undoing_the_first_play_of_the_second_half_gives_the_half_time_state(match):
    half_time = log_events(match, [TOSS, TOUCHBACK, *[INCOMPLETE] * 24])
    log_events(match, [RECEIVE, event("kickoff", "return", to="A30")])
    assert undo_to(match, half_time.length).state == half_time.state


def test_an_undone_touchdown_is_gone_from_all_but_the_audit_trail(match, official):
    log_events(match, [TOSS, TOUCHBACK, run("A0")])
    undo_to(match, 2, by=official)
    now = log_events(match, [INCOMPLETE])
    match.refresh_from_db()
    assert match.home_score == 0
    assert game_log.log_file(match)["events"] == [TOSS, TOUCHBACK, INCOMPLETE]
    assert not any(line.scored for line in game_log.play_by_play(match, now))
    (undone,) = trail(match, now).amendments
    assert (undone.by, undone.struck[0].line.text) == (
        "official",
        "Run of 80 yards to the Jets end zone. Touchdown, Bears!",
    )


def test_undo_reopens_a_final_and_goes_back_to_the_start(match):
    log_events(match, finished(7, 3))
    undo_to(match, 3)
    match.refresh_from_db()
    assert (match.status, match.winner) == ("live", "")
    undo_to(match, 0)
    match.refresh_from_db()
    assert (match.status, match.home_score) == ("scheduled", 0)


@pytest.mark.parametrize("seed", range(4))
def test_any_prefix_replays_to_its_stored_state(match, seed):
    dice = Random(seed)
    steps = random_game(dice, game_log.header(match))
    now = log_events(match, [msgspec.to_builtins(step.event) for step in steps])
    while now.length:
        file = json.dumps(game_log.log_file(match)).encode()
        assert list(replay(*read_log_file(file)))[-1].after == now.state == game_log.position(match).state
        now = undo_to(match, max(0, now.length - dice.randint(1, 20)))


def test_a_game_keeps_the_roster_that_it_began_with(match, bears):
    rosters.save_roster(team=bears, players=roster(), seen=0)
    log_events(match, [TOSS])
    rosters.save_roster(team=bears, players=[], seen=1)
    assert len(game_log.log_file(match)["home"]["roster"]) == 11
    undo_to(match, 0)
    assert not game_log.log_file(match)["home"]["roster"]


def test_a_failing_team_cannot_start_until_an_official_overrides(match, bears, official):
    rosters.save_roster(team=bears, players=roster("4.01"), seen=0)
    with pytest.raises(Problem, match=r"Bears is not eligible: #0 weighs 4\.01 g"):
        log_events(match, [TOSS])
    rosters.override_eligibility(team=bears, reason="The scale reads heavy", actor=acting(official))
    assert log_events(match, [TOSS]).length == 1


def test_a_failing_team_may_forfeit(match, bears):
    rosters.save_roster(team=bears, players=roster("4.01"), seen=0)
    assert log_events(match, [event("forfeit", side="home")]).state.result.winner == "away"


def test_a_log_has_a_limit(match, monkeypatch):
    monkeypatch.setattr("games.rules.log.MOST_EVENTS", 2)
    with pytest.raises(Refused, match="at most 2 events"):
        log_events(match, [TOSS, TOUCHBACK, ruling(down=2)])


def test_the_database_lets_one_play_stand_at_each_place(match):
    log_events(match, [TOSS])
    with pytest.raises(IntegrityError):
        Play.objects.create(game_id=match.pk, client_id=uuid4(), number=1)


def test_a_new_correction_of_the_count_at_half_time_must_name_its_period(match):
    before = log_events(match, [TOSS, ruling(plays_left=0)])
    with pytest.raises(Refused, match="period"):
        log_events(match, [ruling(plays_left=1)])
    assert game_log.position(match) == before
