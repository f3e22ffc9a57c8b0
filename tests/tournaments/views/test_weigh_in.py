"""An official acts only on the weights that were on the page."""

from decimal import Decimal

import pytest

from tests.forms import fill
from tournaments.models import Note, Player, Weighing
from tournaments.selectors import fixtures
from tournaments.services import rosters


@pytest.fixture
def desk(signed_in, official):
    return signed_in(official)


@pytest.fixture
def at(bears):
    players = [Player(number=str(number), weight=Decimal("3.9")) for number in range(1, 12)]
    rosters.save_roster(team=bears, players=players, seen=0)
    return f"/t/cup/desk/teams/{bears.pk}"


def weigh(team, number, weight):
    rosters.weigh(team=team, number=number, weight=Decimal(weight))


@pytest.mark.parametrize(("seen", "stands"), [("3.9", "4.2"), ("", "4.2"), ("4.2", "3.9")])
def test_a_weight_replaces_only_the_one_that_was_shown(desk, bears, at, seen, stands):
    weigh(bears, "1", "4.2")
    page = desk.post(f"{at}/scale/weigh/", {"number": "1", "weight": "3.9", "seen": seen}, follow=True)
    assert bears.players.get(number="1").weight == Decimal(stands)
    assert ("#1 was weighed at 4.2 g since" in page.text) == (stands == "4.2")


@pytest.mark.parametrize("page", ["roster", "scale"])
def test_an_override_covers_no_fault_that_its_sender_never_saw(desk, match, bears, at, page):
    weigh(bears, "1", "4.01")
    stale = fill(desk, f"{at}/{page}/", "Override, and let it play", reason="only 0.01 over")
    weigh(bears, "2", "5.5")
    refused = desk.post(*stale, follow=True)
    assert "has changed since you looked" in refused.text
    assert refused.request["PATH_INFO"] == f"{at}/{page}/"
    bears.refresh_from_db()
    assert bears.overridden_faults == []

    desk.post(*fill(desk, f"{at}/{page}/", "Override, and let it play", reason="agreed"))
    assert Note.objects.latest("pk").text.endswith("#2 weighs 5.5 g, over the 4.0 g limit. Reason: agreed")


def test_the_api_refuses_an_override_of_an_older_roster(desk, bears, at):
    address = f"/api/v1/tournaments/cup/teams/{bears.pk}/override/"
    weigh(bears, "1", "4.01")

    def override(**seen):
        return desk.put(address, {"reason": "agreed", **seen}, content_type="application/json").status_code

    assert (override(seen=1), override(seen=2), override()) == (422, 200, 200)


def test_a_refused_score_lists_the_faults_once(desk, match, bears, at):
    weigh(bears, "1", "4.2")
    address = f"/t/cup/desk/games/{match.pk}/"
    assert desk.get(address).text.count("#1 weighs 4.2 g") == 1
    refused = desk.post(*fill(desk, address, "Save the score", home_score="7", away_score="0"))
    assert refused.text.count("#1 weighs 4.2 g") == 1


def test_a_declared_weight_is_still_to_weigh(desk, match, bears):
    players = [Player(number=str(number), weight=Decimal("4.5")) for number in range(1, 12)]
    rosters.save_roster(team=bears, players=players, seen=0, source=Weighing.Source.DECLARED)
    at = f"/t/cup/desk/teams/{bears.pk}/scale/"
    assert fixtures.barred(match) == []
    assert "11 still to weigh" in desk.get("/t/cup/desk/teams/").text
    desk.post(f"{at}weigh/", {"number": "1", "weight": "3.9", "seen": ""})
    page = desk.get(at).text
    assert "10 still to weigh" in page
    assert page.count("Its coach says 4.5 g") == 10
