from games.models import StatLine
from games.services.verify import verify
from tests.events import EXTRA_POINT, finished, home_at, run
from tests.games.scoring import log_events
from tournaments.models import Match

RULED_OFF = [*home_at("A10"), run("A0", player="22"), EXTRA_POINT, *finished(0, 3)[1:]]


def touchdowns():
    return Match.objects.get().home_touchdowns, StatLine.objects.get(player="22").touchdowns


def test_a_touchdown_that_is_ruled_off_counts_in_no_ranking_and_for_no_leader(match):
    log_events(match, RULED_OFF)
    assert touchdowns() == (0, 0)


def test_a_rebuild_takes_out_one_that_an_earlier_release_stored(tournament, match):
    log_events(match, RULED_OFF)
    Match.objects.update(logged=Match.objects.get().logged | {"home_touchdowns": 1}, home_touchdowns=1)
    StatLine.objects.filter(player="22").update(touchdowns=1)
    assert list(verify(tournament, rebuild=True))
    assert (touchdowns(), list(verify(tournament))) == ((0, 0), [])
