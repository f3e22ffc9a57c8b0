import re

import pytest

from tournaments.errors import Problem
from tournaments.services import matches, stages


def challenge(cup, *pairs):
    for home, away in pairs:
        matches.add_match(tournament=cup.tournament, home=cup.team[home], away=cup.team[away])
        cup.score(f"{home} 7-0 {away}")


def offered(cup):
    return [board.next.home.name + board.next.away.name for board in cup.floor().boards if board.next]


def test_a_late_entry_to_an_odd_swiss_plays_the_team_that_had_the_bye(field_of):
    cup = field_of(7)
    swiss = cup.stage("swiss")
    stages.add_late_entry(stage=swiss, team=cup.enter("H"))
    assert (cup.slots(swiss)[3], cup.game("GH").status) == ("G v H", "scheduled")
    assert (cup.records()["G"], cup.floor().byes) == ((0, 0, 0), [])


def test_a_late_entry_to_an_even_swiss_has_the_bye(field_of):
    cup = field_of(4)
    stages.add_late_entry(stage=cup.stage("swiss"), team=cup.enter("E"))
    assert [bye.home.name for bye in cup.floor().byes] == ["E"]


def test_between_rounds_a_late_entry_waits_for_the_next_and_after_the_last_it_is_refused(field_of):
    cup = field_of(3)
    cup.play(swiss := cup.stage("swiss", rounds=2))
    stages.add_late_entry(stage=swiss, team=cup.enter("D"))
    assert (cup.records()["C"], cup.records()["D"]) == ((1, 0, 0), (0, 0, 0))
    stages.pair_swiss_round(stage=swiss)
    cup.play(swiss)
    assert sum(cup.records()["D"]) == 1
    with pytest.raises(Problem, match="all its rounds, so it takes no late entry"):
        stages.add_late_entry(stage=swiss, team=cup.enter("E"))


def test_a_bye_shows_on_the_floor_and_both_schedules(field_of, signed_in, director):
    cup, desk = field_of(3), signed_in(director)
    cup.stage("swiss")
    assert re.search(
        r"Coach C</small></span></span><small class=.wait.>bye in round 1",
        desk.get("/t/cup/desk/floor/").text,
    )
    assert "C (Coach C): a bye, which counts as a win" in desk.get("/t/cup/desk/games/").text
    assert "Coach C</small></span></td><td>Bye</td>" in desk.get("/t/cup/games/print/").text


def test_a_closed_challenge_takes_no_late_entry(field_of):
    cup = field_of(2)
    stage = cup.stage("challenge")
    stages.close_stage(stage=stage, closed=True)
    with pytest.raises(Problem, match="is closed, so it takes no late entry"):
        stages.add_late_entry(stage=stage, team=cup.enter("C"))


def test_the_floor_offers_a_late_entry_its_games_and_says_that_it_is_short(field_of):
    cup = field_of(4)
    stage = cup.stage("challenge", counted_games=3, most_meetings=1)
    challenge(cup, "AB", "CD", "AC", "BD", "AD", "BC")
    stages.add_late_entry(stage=stage, team=cup.enter("E"))
    challenge(cup, "EA")
    assert cup.decisions() == [
        "In Open challenge, E (Coach E) has played 1 of 3. Call the games that are left, or close it."
    ]
    assert offered(cup) == ["ED"]
    challenge(cup, "ED", "EC")
    assert (offered(cup), cup.records()["A"]) == ([], (3, 0, 0))
    assert cup.decisions() == ["Nobody in Open challenge has a counted game left to play. Close it?"]


def test_a_team_waits_for_a_rival_that_is_also_short_but_busy(field_of):
    cup = field_of(4)
    cup.stage("challenge", counted_games=2, most_meetings=1)
    challenge(cup, "AB")
    matches.add_match(tournament=cup.tournament, home=cup.team["B"], away=cup.team["C"])
    cup.score("B 7-0 C")
    matches.add_match(tournament=cup.tournament, home=cup.team["C"], away=cup.team["D"])
    assert offered(cup) == ["CD"]


def test_the_floor_names_who_is_short_with_nobody_left_to_meet(field_of):
    cup = field_of(2)
    cup.stage("challenge", counted_games=2, most_meetings=1)
    challenge(cup, "AB")
    assert cup.decisions() == [
        "In Open challenge, A (Coach A) has played 1 of 2 and B (Coach B) has played 1 of 2,"
        " with nobody left to meet. Close it?"
    ]
