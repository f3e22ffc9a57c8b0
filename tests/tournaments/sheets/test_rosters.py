import pytest
from django.urls import reverse

from tests.forms import Page, submit
from tests.tournaments.sheets.files import players_of, roster_from, teams_from, workbook
from tournaments.errors import Problem


@pytest.mark.parametrize(
    "file",
    [
        "team,number\nJets,8\n,9\nChicago Bears,7",
        "Jets roster\n8 Cy Dunn\nBears:\n7",
        workbook({"Jets": ["No", "8"], "Owls": ["No", "9"], "Bears": ["No", "7"]}),
        workbook({"Jets": ["No", "8"], "Sheet2": ["No", "7"]}),
    ],
    ids=["column", "headings", "sheets", "unnamed sheet"],
)
def test_players_of_another_team_never_join_this_one(bears, jets, file):
    job = roster_from(bears, file)
    job.save()
    assert players_of(bears) == ["7"]
    assert "Jets" in " ".join(job.not_used())


def test_sheets_are_joined_only_if_they_are_parts_of_one_roster(bears):
    with pytest.raises(Problem, match="No sheet is named for the team"):
        roster_from(bears, workbook({"Owls": ["No", "8"], "Elks": ["No", "7"]})).save()
    roster_from(bears, workbook({"Offense": ["No", "8"], "Defense": ["No", "7"]})).save()
    assert players_of(bears) == ["8", "7"]


def test_a_bad_weight_is_named_and_blocks_nothing(bears):
    job = roster_from(bears, "No,Weight\n1,3.9E+00\n2,heavy\n3,3.8\n4,#N/A")
    job.save()
    assert players_of(bears) == ["1|||3.9", "2", "3|||3.8", "4"]
    assert job.not_used() == [
        "Row 3: weight “heavy”. That is left out. A weight is in grams, such as 3.95.",
        "Row 5: weight “#N/A”. That is left out. The spreadsheet has no value there.",
    ]


def test_a_title_may_name_a_team_whose_name_another_has_too(tournament):
    teams_from(tournament, "Cowboys, Al Moss\nCowboys, Bo Reed").save()
    assert roster_from(tournament.teams.earliest("pk"), "Cowboys\n7 Cy Dunn").save() == ["Add #7 Cy Dunn"]


def test_half_of_a_weight_is_not_taken_for_a_note(bears):
    with pytest.raises(Problem, match="Row 3: The weight seems to run into the next cell"):
        roster_from(bears, "No,Weight,Notes\n1,3.9,fast\n12,4,3").save()
    with pytest.raises(Problem, match="Row 2: The weight seems to run into the next cell"):
        roster_from(bears, "No,Weight\n12,4,3", columns={"C": ""}).save()


@pytest.mark.parametrize("button", ["Add these to the rows", "Save roster"])
def test_a_list_pasted_on_the_roster_page_fills_its_rows_to_be_checked(bears, official, signed_in, button):
    bears.players.create(number="12", name="Bo Reed")
    desk, text = signed_in(official), "OFFENSE\n#12 QB 4,3\n00 Al Moss C"
    shown = submit(desk, reverse("roster", args=["cup", bears.pk]), button, pasted=text)
    assert ("“OFFENSE”" in shown.text, players_of(bears)) == (True, ["12|Bo Reed"])
    desk.post(*Page(shown).press("Save roster"))
    assert players_of(bears) == ["12|Bo Reed|QB|4.3", "00|Al Moss|C"]


def test_a_list_that_cannot_be_read_stays_in_its_box(bears, official, signed_in):
    shown = submit(
        signed_in(official), reverse("roster", args=["cup", bears.pk]), "Add these", pasted="7 Al\n7 Bo"
    )
    assert "Two players have the same number" in shown.text
    assert ">7 Al\n7 Bo</textarea>" in shown.text
