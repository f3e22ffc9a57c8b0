"""The clock of a timed game, on a day when time passes only as the test says."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.clock.finding import clock_of
from games.clock.setting import set_clock
from games.models import Clock
from games.selectors import game_log
from games.services.verify import verify
from tests.api.calling import Caller
from tests.events import EXTRA_POINT, RECEIVE, TOSS, TOUCHBACK, run
from tests.games.scoring import acting, log_events, undo_to
from tournaments import scores
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.services import matches, results, tournaments

END = {"type": "end_half"}
HALF = 30 * 60


class Day:
    now = datetime(2031, 5, 6, 12, tzinfo=UTC)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)


@pytest.fixture
def day(monkeypatch):
    day = Day()
    monkeypatch.setattr(timezone, "now", lambda: day.now)
    return day


@pytest.fixture
def timed(match, day):
    tournaments.update_tournament(tournament=match.tournament, rules={"length": "timed"})
    match.refresh_from_db()
    match.tournament.refresh_from_db()
    log_events(match, [TOSS, TOUCHBACK])
    return match


def work(match, **how):
    return set_clock(match=match, actor=acting(coach=True), **how)


def shown(match):
    clock = clock_of(match, game_log.position(match).state)
    return clock and (clock.period, clock.left_at(timezone.now()).total_seconds(), clock.running)


def test_the_clock_runs_only_between_a_start_and_a_stop(timed, day):
    day.wait(100)
    assert shown(timed) == ("1H", HALF, False)
    work(timed, running=True)
    day.wait(60)
    work(timed, running=True)
    day.wait(30)
    work(timed, running=False)
    day.wait(500)
    assert shown(timed) == ("1H", HALF - 90, False)


def test_setting_a_clock_leaves_it_running_or_stopped(timed, day):
    work(timed, left=timedelta(seconds=90))
    assert shown(timed) == ("1H", 90, False)
    work(timed, running=True)
    work(timed, left=timedelta(seconds=50))
    day.wait(10)
    assert shown(timed) == ("1H", 40, True)


def test_at_nought_the_clock_stops_and_the_half_goes_on(timed, day):
    work(timed, running=True)
    day.wait(2 * HALF)
    assert shown(timed)[:2] == ("1H", 0)
    assert log_events(timed, [run("A0"), EXTRA_POINT]).state.period == "1H"
    work(timed, left=timedelta(seconds=5))
    assert shown(timed) == ("1H", 5, False)


def test_each_period_has_its_own_clock_which_an_undo_brings_back_stopped(timed, day):
    work(timed, running=True)
    day.wait(60)
    log_events(timed, [END])
    day.wait(600)
    assert shown(timed) == ("2H", HALF, False)
    undo_to(timed, 2)
    assert shown(timed) == ("1H", HALF - 60, False)
    log_events(timed, [END, RECEIVE, END])
    assert shown(timed) == ("OT1", 600, False)


def test_undoing_a_play_leaves_the_clock_alone_and_undoing_everything_resets_it(timed, day):
    work(timed, running=True)
    day.wait(60)
    undo_to(timed, 1)
    assert shown(timed) == ("1H", HALF - 60, True)
    undo_to(timed, 0)
    assert shown(timed) == ("1H", HALF, False)
    with pytest.raises(Problem, match="waits for the coin toss"):
        work(timed, running=True)


def test_the_final_stops_the_clock_for_a_game_that_may_be_reopened(timed, day):
    log_events(timed, [run("A0"), EXTRA_POINT, END, RECEIVE])
    work(timed, running=True)
    day.wait(60)
    length = log_events(timed, [END]).length
    assert shown(timed) is None
    with pytest.raises(Problem, match="game is over"):
        work(timed, running=True)
    day.wait(60)
    assert list(verify(timed.tournament)) == []
    undo_to(timed, length - 1)
    assert shown(timed) == ("2H", HALF - 60, False)


def test_a_change_that_was_made_out_of_touch_counts_from_when_it_was_made(timed, day):
    work(timed, running=True)
    stopped_at = day.now + timedelta(seconds=20)
    day.wait(300)
    work(timed, running=False, at=stopped_at)
    assert shown(timed) == ("1H", HALF - 20, False)
    work(timed, running=True, at=stopped_at - timedelta(seconds=1))
    assert shown(timed) == ("1H", HALF - 20, False)
    work(timed, running=True, at=day.now + timedelta(days=1))
    day.wait(10)
    assert shown(timed) == ("1H", HALF - 30, True)


def test_the_clock_refuses_another_period_too_much_time_an_onlooker_and_a_typed_final(timed):
    with pytest.raises(Problem, match="now in 1H, not 2H"):
        work(timed, running=True, period="2H")
    with pytest.raises(Problem, match="from 0:00 to 30:00"):
        work(timed, left=timedelta(seconds=HALF + 1))
    with pytest.raises(Problem, match="whoever keeps this game"):
        set_clock(match=timed, actor=Actor.code().seated(), running=True)
    results.type_score(match=timed, score=scores.final(7, 0))
    with pytest.raises(Problem, match="game is over"):
        work(timed, running=True)
    assert not Clock.objects.exists()


def test_the_consoles_forms_work_without_a_script(timed, official, signed_in):
    browser, address = signed_in(official), f"/t/cup/games/{timed.pk}/clock/"
    assert browser.post(address, {"period": "1H", "minutes": 12, "seconds": 5}).status_code == 302
    assert ">12:05</b>" in browser.get(f"/t/cup/games/{timed.pk}/score/").text
    for wrong in ({"minutes": "x"}, {"seconds": 60}, {"left": -1}, {"at": 10**20}, {"left": 10**14}):
        assert browser.post(address, {"period": "1H", **wrong}).status_code == 409
    assert shown(timed) == ("1H", 725, False)


def test_the_api_works_the_clock_and_gives_it_with_the_game(timed, official, day):
    ref, game = Caller(official), f"/api/v1/games/{timed.pk}/"
    ref("PATCH", f"{game}clock/", {"seconds_left": 60, "running": True})
    day.wait(10)
    answer = ref.get(game)
    assert answer["clock"] == {
        "period": "1H",
        "running": True,
        "seconds_left": 60,
        "ends_at": "2031-05-06T12:01:00Z",
    }
    assert answer["state"]["plays_left"] is None
    assert ref("PATCH", f"{game}clock/", {"running": False})["seconds_left"] == 50
    assert "30:00" in ref.refused("PATCH", f"{game}clock/", {"seconds_left": HALF + 1})


def pages(match):
    game = f"/t/cup/games/{match.pk}/"
    return [game, f"{game}box/", f"{game}overlay/", "/t/cup/tv/", "/t/cup/", "/t/cup/games/"]


def test_a_spectators_page_does_not_change_while_the_clock_runs(timed, client, day):
    work(timed, running=True)
    before = [client.get(page).text for page in pages(timed)]
    day.wait(30)
    assert [client.get(page).text for page in pages(timed)] == before
    assert all("data-clock" in text and "/ticking." in text for text in before)
    assert "data-clock" not in client.get(f"/t/cup/games/{timed.pk}/?play=1").text


def test_a_game_of_plays_has_no_clock_to_query_or_to_load(match, client):
    with CaptureQueriesContext(connection) as queries:
        log_events(match, [TOSS, TOUCHBACK])
        texts = [client.get(page).text for page in (*pages(match), f"/api/v1/games/{match.pk}/")]
    assert not [query for query in queries if "games_clock" in query["sql"]]
    assert not [text for text in texts if "/ticking." in text or '"clock":' in text]
    with pytest.raises(Problem, match="not timed"):
        work(match, running=True)


def test_the_hall_reads_all_its_clocks_at_once(timed, field_of, client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            clocks = client.get("/t/cup/tv/").text.count("data-clock")
        return clocks, sum("games_" in query["sql"] for query in made)

    assert queries() == (1, 2)
    teams = field_of(2).team
    log_events(matches.add_match(tournament=timed.tournament, home=teams["A"], away=teams["B"]), [TOSS])
    assert queries() == (2, 2)


def test_the_servers_time_is_never_cached(client, day):
    reply = client.get("/time/")
    assert int(reply.text) == day.now.timestamp() * 1000
    assert "no-store" in reply["Cache-Control"]
