"""A coach's roster and colours."""

from decimal import Decimal

import pytest

from tests.events import TOSS
from tests.forms import Page, fill, submit
from tests.games.passes.holding import Coach
from tests.games.scoring import log_events
from tournaments.models import Player, Team, Weighing
from tournaments.selectors.eligibility import eligibility_for
from tournaments.services import rosters, teams

ELEVEN = [str(number) for number in range(1, 12)]


@pytest.fixture
def coach(match):
    return Coach(match.home)


def declare(coach, **typed):
    return submit(coach.phone, coach.at("pass-team"), "Save my team", **{"number": ELEVEN, **typed}).text


def test_declared_weights_are_kept_but_nobody_is_weighed_until_the_scale_says_so(coach, match, bears):
    assert "Your team is saved." in declare(coach, weight=["3.9"] * 11)
    assert set(bears.weighings.values_list("source", flat=True)) == {"declared"}
    assert "11 still to weigh" in eligibility_for(bears, match).pending
    assert "Your team is saved." in declare(coach, weight=["3.8"] * 11)
    rosters.weigh(team=bears, number="1", weight=Decimal("3.95"))
    assert bears.players.get(number="1").weight == Decimal("3.95")


@pytest.mark.parametrize(
    "begins",
    [
        lambda match: rosters.weigh(team=match.home, number="1", weight=Decimal("3.95")),
        lambda match: rosters.save_roster(team=match.home, players=[Player(number="1", weight=4)], seen=0),
        lambda match: rosters.check_equipment(
            team=match.home, spare_bases=0, equipment="passed", seen=match.home.last_check
        ),
        lambda match: log_events(match, [TOSS]),
    ],
)
def test_a_page_opened_before_the_weigh_in_or_the_first_game_saves_nothing_afterwards(coach, match, begins):
    page = coach.at("pass-team")
    form = fill(coach.phone, page, "Save my team", number=ELEVEN, weight=["3.5"] * 11, colour="#123456")
    begins(match)
    before = list(Player.objects.values())
    assert "only an official can change it now" in coach.phone.post(*form).text
    match.home.refresh_from_db()
    assert (list(Player.objects.values()), match.home.colour == "#123456") == (before, False)
    assert "Save my team" not in coach.phone.get(page).text


def test_a_declared_weight_does_not_replace_a_sheets(coach, bears):
    players = [Player(number=number, weight=Decimal("3.9")) for number in ELEVEN]
    rosters.save_roster(team=bears, players=players, seen=0, source=Weighing.Source.SHEET)
    assert "sheet has #1 at 3.9 g" in declare(coach, weight=["3.5"] * 11)
    assert set(bears.players.values_list("weight", flat=True)) == {Decimal("3.9")}


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"number": ["1"]}, "needs 11 to 45 players"),
        ({"weight": ["heavy"] * 11}, "A weight is in grams"),
        ({"number": ["1"] * 11}, "are both #1"),
    ],
)
def test_a_roster_that_could_not_play_is_refused(coach, typed, why):
    assert why in declare(coach, colour="#123456", **typed)
    assert not Player.objects.exists()
    assert not Team.objects.filter(colour="#123456").exists()


def test_more_rows_keeps_what_was_typed_and_saves_nothing(coach):
    form = fill(coach.phone, coach.at("pass-team"), "More rows", number=ELEVEN, colour="#123456")
    longer = coach.phone.post(*form)
    assert (longer.text.count('name="number"'), Player.objects.count()) == (22, 0)
    coach.phone.post(*Page(longer).press("Save my team"))
    assert Player.objects.filter(team__colour="#123456").count() == 11


def test_a_team_is_named_only_while_it_has_its_coachs_name(tournament):
    team = teams.enter_team(tournament=tournament, name="Coach Hoot", coach="Coach Hoot")
    coach, person = Coach(team), team.coach
    submit(coach.phone, coach.at("pass-team"), "Save my team", team_name="Owls", colour="#123456")
    assert "has a name already" in declare(coach, team_name="Larks")
    assert not Player.objects.exists()
    team.refresh_from_db()
    assert (team.name, team.colour, team.coach) == ("Owls", "#123456", person)


def test_the_next_opponents_roster_is_on_the_pass(coach, match):
    declare(coach, name=["Butkus"] * 11)
    assert "Butkus" in Coach(match.away).sees()


def test_a_pasted_list_fills_the_rows_and_is_saved_only_afterwards(coach, bears):
    text = "\n".join(f"#{number} Al Moss C 3,9" for number in ELEVEN)
    shown = submit(coach.phone, coach.at("pass-team"), "Save my team", pasted=text)
    assert not bears.players.exists()
    coach.phone.post(*Page(shown).press("Save my team"))
    assert list(bears.players.values_list("number", "weight")) == [(n, Decimal("3.9")) for n in ELEVEN]
