"""The page and the command show the same reading, and take the same choices."""

import io

import pytest

from cpc.cli import parser
from cpc.commands import imports as command
from tests.forms import Page
from tests.tournaments.sheets.files import CASES, games_of, teams_of
from tournaments.errors import Problem
from tournaments.models import Tournament

FILES = "/t/cup/desk/files/"


@pytest.fixture
def desk(tournament, director, signed_in):
    return signed_in(director)


def preview(desk, what, file):
    return desk.post(FILES, {"what": what, "create": "on", "file": io.BytesIO(file)})


def press(desk, shown, label, **typed):
    return desk.post(*Page(shown).press(label, **typed))


def test_a_column_and_a_row_are_changed_and_shown_again_before_anything_is_saved(desk, tournament):
    shown = preview(desk, "teams", b"Owls,Al Moss,East\nElks,Bo Reed,West")
    shown = press(desk, shown, "Confirm", **{"column-C": "division", "row": ["2"]})
    assert ("Not done yet" in shown.text, "left out by choice" in shown.text) == (True, True)
    assert teams_of(tournament) == []
    press(desk, shown, "Confirm")
    assert teams_of(tournament) == ["Elks|Bo Reed||West"]


def test_an_unclear_date_is_asked_about(desk, tournament):
    shown = preview(desk, "results", (CASES / "results-one-day.csv").read_bytes())
    assert "2 June" in shown.text
    press(desk, press(desk, shown, "Preview again", **{"answer-dates": "month-first"}), "Confirm")
    assert games_of(tournament)[0] == "Hornets 21-14 Foxes|2027-02-06"


def test_a_sheet_can_be_left_out(desk, tournament):
    shown = preview(desk, "results", (CASES / "results-sheet-per-week.xlsx").read_bytes())
    press(desk, press(desk, shown, "Show", sheet=["Week 2"]), "Confirm")
    assert games_of(tournament) == ["Foxes 7-3 Owls"]


def test_a_correction_is_listed_to_be_confirmed(desk, tournament):
    for name in ("first-version", "corrected-score"):
        shown = preview(desk, "results", (CASES / f"results-{name}.csv").read_bytes())
        press(desk, shown, "Confirm")
    assert "Correct game 1: Hornets 21, Foxes 14 → Hornets 21, Foxes 17" in shown.text
    assert games_of(tournament) == ["Hornets 21-17 Foxes|2027-01-09"]


def test_a_bad_row_among_2000_is_shown_first_and_its_tick_is_kept_from_page_to_page(desk, tournament):
    rows = ["A,B,7,0"] * 2000
    rows[1500] = "A,B,seven,0"
    shown = preview(desk, "results", "\n".join(["home,away,home_score,away_score", *rows]).encode())
    assert (shown.text.count('name="row"'), 'name="confirmed"' in shown.text) == (2, False)
    shown = press(desk, press(desk, shown, "All 2001 rows", row=[]), "Later rows")
    assert shown.text.count('name="row"') == 100
    press(desk, shown, "Confirm")
    assert tournament.matches.count() == 1999


def run(name, *options):
    command.run(
        parser().parse_args(
            ["import", "results", str(CASES / name), "--tournament", "new", "--create", *options]
        )
    )
    return games_of(Tournament.objects.get(slug="new"))


def test_the_command_imports_undated_and_says_which_option_settles_it(db, capsys):
    assert run("results-one-day.csv") == ["Hornets 21-14 Foxes", "Owls 7-3 Gulls"]
    said = capsys.readouterr().err
    assert "A “date” as Date" in said
    assert "Give --dates month-first or --dates day-first." in said
    assert run("results-one-day.csv", "--dates", "day-first")[0] == "Hornets 21-14 Foxes|2027-06-02"


def test_the_command_takes_columns_rows_and_sheets(db):
    options = ("--sheet", "Week 2", "--column", "Home=away", "--column", "B=home")
    assert run("results-sheet-per-week.xlsx", *options) == ["Owls 7-3 Foxes"]
    assert run("results-one-day.csv", "--skip-rows", "2")[1:] == ["Owls 7-3 Gulls"]


def test_the_command_corrects_a_score_only_when_told_to(db):
    run("results-first-version.csv")
    with pytest.raises(Problem, match="Give --changed correct or --changed keep"):
        run("results-corrected-score.csv")
    assert run("results-corrected-score.csv", "--changed", "correct") == ["Hornets 21-17 Foxes|2027-01-09"]


def test_a_refused_file_leaves_no_tournament(db):
    with pytest.raises(Problem, match="cross-table"):
        run("results-cross-table.csv")
    assert not Tournament.objects.exists()
