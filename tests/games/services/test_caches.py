"""The events are the truth, and whatever is stored beside them can be built again."""

import ast
import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from django.db.models import Value
from django.db.models.functions import Replace
from django.urls import reverse

from games.models import CHECKPOINT_EVERY, CacheVersion, Game, Play, StatLine
from games.rules.core.state import State
from games.selectors import game_log
from games.services import caches
from games.services.imports import store_log
from games.services.verify import verify
from tests.events import INCOMPLETE, RECEIVE, TOSS, TOUCHBACK, event, finished, ruling, run
from tests.games.reports.test_ruled_off import RULED_OFF, touchdowns
from tests.games.rules.random_games import random_game
from tests.games.scoring import log_events, undo_to
from tournaments.changes import changing
from tournaments.models import Match, Note

ROOT = Path(__file__).parents[3]
APPS = ("cpc", "games", "tournaments")
PAUSES = [event("official_timeout")] * 2 * CHECKPOINT_EVERY


def test_any_end_of_a_log_reads_as_it_was_played_though_few_states_are_stored(match):
    header = game_log.header(match)
    steps = list(random_game(Random(1), header))
    with changing(match.tournament_id) as change:
        store_log(match, header, steps, change)
    now = game_log.position(match)
    assert Play.objects.exclude(checkpoint="").count() == len(steps) // CHECKPOINT_EVERY > 1
    for first in range(len(steps) + CHECKPOINT_EVERY + 1):
        assert game_log.tail(match, now, first)[1] == steps[first:]
    assert list(game_log.logs(match.tournament_id)) == [(match.pk, steps)]


def test_a_half_began_with_the_last_toss_or_options_that_stand(match):
    assert game_log.half_began(match) is None
    log_events(match, [TOSS, ruling(plays_left=0), RECEIVE, TOUCHBACK])
    toss, _, options, _ = game_log.current_plays(match.pk)
    Play.objects.filter(pk=options.pk).update(event=json.dumps(RECEIVE, sort_keys=True))
    assert game_log.half_began(match) == options.logged_at
    undo_to(match, 2)
    assert game_log.half_began(match) == toss.logged_at


@pytest.mark.parametrize(
    "rebuild",
    [lambda tournament: list(verify(tournament, rebuild=True)), lambda _: caches.bring_up_to_date()],
    ids=["by verify", "at start-up"],
)
def test_every_page_works_again_after_a_field_of_the_state_is_renamed(match, director, signed_in, rebuild):
    log_events(match, [TOSS, TOUCHBACK, *PAUSES, run("A0")])
    undo_to(match, CHECKPOINT_EVERY + 2)
    log_events(match, [INCOMPLETE])
    browser = signed_in(director)
    paths = [reverse(name, args=["cup", match.pk]) for name in ("console", "history", "game", "box", "book")]
    paths += [reverse("api-events", args=[match.pk]), "/t/cup/plays.csv", "/t/cup/leaders/"]
    lines = game_log.play_by_play(match, game_log.position(match))

    for model, column in ((Game, "state"), (Play, "checkpoint")):
        model.objects.update(**{column: Replace(column, Value('"plays_left"'), Value('"remaining"'))})
    CacheVersion.objects.all().delete()
    with pytest.raises(msgspec.ValidationError):
        game_log.position(match)

    rebuild(match.tournament)
    assert {path: browser.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)
    assert "Touchdown" in browser.get(reverse("history", args=["cup", match.pk])).text
    assert game_log.play_by_play(match, game_log.position(match)) == lines
    assert list(verify(match.tournament)) == []


def test_the_version_of_the_caches_rises_when_the_state_changes():
    """If this fails because `State` has changed, raise `caches.VERSION`, and then change both sides here."""
    fields = (
        "rules championship next ball result quarter plays plays_left possessions_left holder timeouts "
        "added warned extra_snap second_choice score line slow_plays flags tally spot down to_go fair_catch "
        "rekicks carried out notices calls"
    )
    assert (caches.VERSION, CHECKPOINT_EVERY, " ".join(State.__struct_fields__)) == (3, 16, fields)


def test_figures_that_an_earlier_release_miscounted_are_put_right_once(match, django_assert_num_queries):
    log_events(match, RULED_OFF)
    Match.objects.update(logged=Match.objects.get().logged | {"home_touchdowns": 1}, home_touchdowns=1)
    StatLine.objects.filter(player="22").update(touchdowns=1)
    CacheVersion.objects.all().delete()
    assert (caches.bring_up_to_date(), touchdowns()) == ([], (0, 0))
    with django_assert_num_queries(1):
        caches.bring_up_to_date()


def test_a_rebuild_that_is_cut_short_is_finished_at_the_next_start(match, monkeypatch):
    log_events(match, RULED_OFF)
    StatLine.objects.all().delete()
    CacheVersion.objects.all().delete()

    def interrupted(*args, **kwargs):
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(StatLine.objects, "bulk_create", interrupted)
        with pytest.raises(KeyboardInterrupt):
            caches.bring_up_to_date()
    assert (caches.bring_up_to_date(), touchdowns()) == ([], (0, 0))


def test_a_rebuild_that_would_reseat_a_game_under_way_is_reported_and_play_goes_on(field_of):
    cup = field_of(4)
    cup.stage("single")
    log_events(cup.game("AD"), finished(7, 0))
    cup.score("B 7-0 C")
    log_events(cup.game("AB"), [TOSS])
    Play.objects.filter(game_id=cup.game("AD").pk, number=2).update(event=json.dumps(finished(0, 7)[1]))
    CacheVersion.objects.all().delete()

    (warning,) = caches.bring_up_to_date()
    assert "The draw does not follow from the results" in warning
    assert Note.objects.latest("pk").text in warning
    log_events(cup.game("AB"), finished(3, 0)[1:])
    assert cup.champion() == "A"
    assert [fault.rebuildable for fault in verify(cup.tournament, rebuild=True)] == [False, False]


def test_no_migration_imports_code_that_a_later_release_may_change():
    migrations = [path for app in APPS for path in (ROOT / app / "migrations").glob("0*.py")]
    assert migrations
    for path in migrations:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, path
                assert node.module.partition(".")[0] not in APPS, path
            elif isinstance(node, ast.Import):
                assert {alias.name.partition(".")[0] for alias in node.names}.isdisjoint(APPS), path
