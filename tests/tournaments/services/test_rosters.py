from decimal import Decimal

import pytest

from tests.games.scoring import acting
from tournaments.models import Player, Team
from tournaments.selectors.eligibility import eligibility
from tournaments.services import rosters


def squad(size=11, weight="4.0"):
    return [Player(number=str(n), weight=weight and Decimal(weight)) for n in range(size)]


@pytest.mark.parametrize(
    ("players", "team", "status", "why"),
    [
        (squad(), {}, "eligible", []),
        (squad(45), {"spare_bases": 8}, "eligible", []),
        ([], {}, "not weighed", ["no roster"]),
        (squad(weight=None), {}, "not weighed", ["11 still to weigh"]),
        (squad(), {"equipment": "unchecked"}, "not weighed", ["equipment not checked"]),
        (squad(10), {}, "not eligible", ["a roster of 10, where 11 to 45 are needed"]),
        (squad(46), {}, "not eligible", ["a roster of 46, where 11 to 45 are needed"]),
        (squad(), {"spare_bases": 9}, "not eligible", ["9 spare bases, where at most 8 are allowed"]),
        (squad(), {"equipment": "failed"}, "not eligible", ["failed the equipment check"]),
        (
            [*squad(), Player(number="00", weight=Decimal("4.01"))],
            {},
            "not eligible",
            ["#00 weighs 4.01 g, over the 4.0 g limit"],
        ),
    ],
)
def test_who_is_eligible_and_why_not(players, team, status, why):
    verdict = eligibility(Team(**{"equipment": "passed", **team}), players, Decimal("4.000"))
    assert (verdict.status, verdict.faults + verdict.pending) == (status, why)


def test_an_override_does_not_cover_a_later_fault(bears, official):
    def status():
        bears.refresh_from_db()
        return eligibility(bears, list(bears.players.all()), Decimal(4)).status

    rosters.save_roster(team=bears, players=squad(), seen=0, spare_bases=9)
    rosters.override_eligibility(team=bears, reason="Agreed", actor=acting(official))
    assert status() == "overridden"
    rosters.save_roster(team=bears, players=squad(weight="5"), seen=1, spare_bases=9)
    assert status() == "not eligible"


@pytest.fixture
def save(signed_in, official, bears):
    def save(*rows, seen=0):
        numbers, weights = zip(*rows, strict=True)
        blank = [""] * len(rows)
        form = {"number": numbers, "weight": weights, "name": blank, "position": blank}
        form |= {"seen": seen, "spare_bases": 0, "equipment": "passed"}
        return signed_in(official).post(f"/t/cup/desk/teams/{bears.pk}/roster/", form)

    return save


def test_numbers_and_weights_are_read_as_people_type_them(save, bears):
    save(("#12", "3,95"), ("", ""), ("00", "3.95 g"), ("0", " 4G "), ("7", ""))
    weight = Decimal("3.95")
    assert list(bears.players.values_list("number", "weight")) == [
        ("12", weight),
        ("00", weight),
        ("0", 4),
        ("7", None),
    ]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([("1", "3"), ("51.85", "3")], "A number is one to three digits."),
        ([("12", "3"), ("5", "3"), ("#12", "3")], "Rows 1 and 3 are both #12."),
        ([("1", "heavy")], "A weight is in grams"),
        ([("1", "NaN")], "A weight is in grams"),
        ([("1", ".39")], "A weight is in grams"),
        ([("1", "39")], "A weight is in grams"),
        ([("1", "395")], "A weight is in grams"),
        ([("", "3.9")], "Give a number."),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_saved(save, bears, rows, why):
    assert why in save(*rows).text
    assert not bears.players.exists()


def test_one_official_cannot_overwrite_another_unawares(save, bears):
    save(("1", "3"))
    assert "Someone else saved this roster" in save(("2", "3")).text
    assert bears.players.get().number == "1"
