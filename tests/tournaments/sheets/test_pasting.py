"""A list that is pasted into set-up or a roster shows how it is read, and that can be changed."""

from django.urls import reverse

from tests.forms import Page, submit
from tests.tournaments.sheets.files import players_of, teams_of


def press(client, shown, button, **typed):
    return client.post(*Page(shown).press(button, **typed))


def test_a_list_is_taken_back_out_of_a_roster_and_read_another_way(bears, official, signed_in):
    bears.players.create(number="7", name="Cy Dunn")
    desk, text = signed_in(official), "12, Bo Reed, 3.9\n34, Al Moss, 3.8"
    shown = submit(desk, reverse("roster", args=["cup", bears.pk]), "Add these", pasted=text)
    shown = press(desk, shown, "Change how the list is read")
    assert f">{text}</textarea>" in shown.text
    shown = press(desk, shown, "Preview again", pasted=text, **{"column-C": "", "row": "1"})
    press(desk, press(desk, shown, "Add these", pasted=text), "Save roster")
    assert sorted(players_of(bears)) == ["12|Bo Reed", "7|Cy Dunn"]


def test_choices_are_forgotten_when_the_list_is_edited(bears, official, signed_in):
    desk = signed_in(official)
    shown = submit(desk, reverse("roster", args=["cup", bears.pk]), "Add these", pasted="7, Al\n7, Bo")
    press(desk, press(desk, shown, "Add these", pasted="Al, 7\nBo, 8"), "Save roster")
    assert players_of(bears) == ["7|Al", "8|Bo"]


def test_set_up_asks_its_question_and_draws_only_the_reading_that_was_shown(tournament, director, signed_in):
    desk, text = signed_in(director), "St. Louis, Al\nSt Louis, Bo\nReno, Cy"
    shown = submit(desk, reverse("draw", args=["cup"]), "See what it takes", teams=text)
    shown = press(desk, shown, "Preview again", teams=text, **{"answer-alike": "different"})
    shown = press(desk, shown, "Make this draw", teams=text, **{"column-B": ""})
    assert teams_of(tournament) == []
    press(desk, shown, "Make this draw", teams=text)
    assert [team.split("|")[:2] for team in teams_of(tournament)] == [["St. Louis"], ["St Louis"], ["Reno"]]
