"""A last stage that ends level at the top."""

import re

import pytest

from tournaments.services import matches, results


@pytest.fixture
def cup(field_of):
    cup = field_of(3)
    cup.pools = cup.stage("pools")
    for score in ("A 7-7 B", "A 7-0 C", "B 7-0 C"):
        cup.score(score)
    return cup


def championship(cup, home, away):
    matches.add_championship(home=cup.team[home], away=cup.team[away])


def confirm(desk, path, form):
    seal = re.search(r'name="confirmed" value="(\w+)"', desk.post(path, form).text)[1]
    desk.post(path, form | {"confirmed": seal})


def test_a_championship_game_between_the_two_decides_it(cup):
    assert cup.decisions() == [
        "A (Coach A) and B (Coach B) are level at the top of Pools. Who is the champion?"
    ]
    championship(cup, "A", "B")
    assert (cup.champion(), cup.decisions()) == (None, [])
    cup.score("B 3-0 A")
    assert (cup.champion(), cup.decisions(), cup.records()["B"]) == ("B", [], (1, 0, 1))
    assert cup.tables()[0].rows[0].reason == "ahead of A on the Championship game"


def test_the_game_stands_over_an_earlier_decision(cup):
    results.break_tie(stage=cup.pools, order=[cup.team["A"], cup.team["B"]])
    championship(cup, "A", "B")
    cup.score("B 3-0 A")
    assert cup.champion() == "B"


def test_a_championship_against_a_third_team_decides_nothing(cup):
    championship(cup, "A", "C")
    cup.score("C 3-0 A")
    assert (cup.champion(), len(cup.decisions())) == (None, 1)


def test_three_that_are_level_need_two_games(cup):
    for score in ("A 7-0 B", "C 7-0 A"):
        cup.score(score)
    championship(cup, "A", "B")
    cup.score("B 3-0 A")
    assert cup.decisions() == [
        "B (Coach B) and C (Coach C) are level at the top of Pools. Who is the champion?"
    ]
    championship(cup, "B", "C")
    cup.score("C 3-0 B")
    assert cup.ranks() == {"Pools": "1C 2B 3A"}


def test_the_stages_page_takes_a_decision_withdraws_it_and_adds_the_game(cup, signed_in, director):
    desk, path = signed_in(director), f"/t/cup/desk/draw/{cup.pools.pk}/"
    a, b = cup.team["A"].pk, cup.team["B"].pk
    assert "Level at the top" in desk.get(path).text
    confirm(desk, f"{path}title-tie/", {"order": [b, a]})
    assert cup.champion() == "B"
    confirm(desk, f"{path}title-tie/", {})
    confirm(desk, f"{path}championship/", {"home": a, "away": b})
    assert (cup.champion(), cup.game("AB").title) == (None, "Championship")
    assert "a Championship, will decide between A and B" in desk.get(path).text
