"""Files as people have them, each with what must come of it."""

import pytest

from tests.tournaments.sheets.files import CASES, games_of, players_of, teams_of
from tournaments.errors import Problem
from tournaments.services import teams
from tournaments.services.imports import RosterImport, TeamsImport
from tournaments.services.result_imports import ResultsImport
from tournaments.sheets.reading import Choices

AL, BO = "Hornets|Al Moss", "Foxes|Bo Reed"
WON = "Hornets 21-14 Foxes"
# What is stored, and then what the account must name.
OUTCOMES = {
    "paste-roster-one-decimal-comma.txt": (["00|Al Moss|C|3.9", "12|Bo Reed|QB|4.3"], "over the limit"),
    "paste-roster-decimal-comma.txt": (["00|Al Moss|C|3.9", "0|Bo Reed|QB|3.8"], ""),
    "paste-roster-no-position.txt": (["00|Al Moss||3.9", "12|Bo Reed||4.3"], ""),
    "paste-roster-number-weight.txt": (["00|||3.9", "0|||3.9", "12|||4.3"], ""),
    "paste-roster-spaces.txt": (["00|Al Moss|C|3.9", "0|Bo Reed|QB|3.8"], ""),
    "paste-roster-title.txt": (["00|Al Moss|C|3.9"], "Row 1: “Hornets roster”. Not used: a title."),
    "paste-teams-title.txt": ([AL, BO], "Row 5: “Total: 2 coaches”. Not used: a total."),
    "paste-teams-pool-headings.txt": (
        [f"{AL}|A", f"{BO}|A", "Owls|Cy Dunn|B", "Gulls|Di Park|B"],
        "Rows 1, 5",
    ),
    "paste-teams-numbered-tab.txt": (["Al Moss|Al Moss", "Bo Reed|Bo Reed"], ""),
    "paste-teams-list-marks.txt": ([AL, BO, "Owls|Cy Dunn", "Gulls|Di Park"], ""),
    "paste-teams-name-dash-team.txt": ([AL, BO], "Column B is taken as the coaches"),
    "paste-teams-nickname.txt": ([AL, 'Foxes|"Big" Bo Reed'], ""),
    "teams-name-and-team.csv": ([AL, BO], "Column A “Timestamp” is not used."),
    "roster-row-counter.csv": (["00|Al Moss|C|3.9", "12|Bo Reed|QB|3.8"], ""),
    "roster-00-format.xlsx": (["00|Al Moss|C|3.9", "12|Bo Reed|QB|3.8"], ""),
    "roster-total-weight-column.csv": (["12|Al Moss|QB|4.3"], ""),
    "roster-totals-row.csv": (["00|Al Moss|C|3.9", "0|Bo Reed|QB"], "“OFFENSE”"),
    "roster-pounds.csv": (["12|Al Moss|QB"], "Column D “Wt” is not used: it does not hold weights in grams"),
    "results-first-version.csv": ([f"{WON}|2027-01-09"], ""),
    "results-sheet-per-week.xlsx": ([WON, "Foxes 7-3 Owls"], ""),
    "results-bye-team.csv": ([WON], "Row 3: “Owls, BYE, 1, 0”. Not used: a bye."),
    "results-unplayed-rows.csv": ([WON, "Owls v Gulls"], "Schedule Owls v Gulls"),
    "results-schedule-only.csv": (
        ["Hornets v Foxes|2027-01-16 10:00|Hall"],
        "16 January 2027 at 10:00, Hall",
    ),
    "results-one-score-column.csv": ([f"{WON}|2027-01-16 10:00|Hall"], "A “Match Number”, B “Round Number”"),
    "results-fthg.csv": ([f"{WON}|2027-01-16"], "G “FTR”"),
    "results-team-home.csv": ([f"{WON}|2027-01-16"], ""),
    "results-score-twice.csv": ([WON], ""),
    "results-winner-loser.csv": ([f"{WON}|2027-01-16 13:00", "Gulls 3-7 Owls|2027-01-16 13:00"], "A “Week”"),
    "results-one-day.csv": ([WON, "Owls 7-3 Gulls"], "Which day is “2/6/2027”?"),
    "results-day-column.csv": ([WON], "Column A “Day” is not used: it does not hold dates."),
}
REFUSALS = {
    "roster-of-another-team.csv": "the file says Foxes",
    "results-cross-table.csv": "This is a cross-table",
}


def start(name, tournament, **choices):
    """Gives the import, and a way to see what is stored."""
    file, pasted = (CASES / name).read_bytes(), name.startswith("paste")
    if "roster" in name:
        team = tournament.teams.first() or teams.enter_team(tournament=tournament, name="Hornets")
        return RosterImport(team, file, Choices(**choices), pasted=pasted), lambda: players_of(team)
    if "teams" in name:
        return TeamsImport(tournament, file, Choices(**choices), pasted=pasted), lambda: teams_of(tournament)
    return ResultsImport(tournament, file, Choices(**choices), create=True), lambda: games_of(tournament)


def test_every_case_has_its_outcome_here():
    assert {file.name for file in CASES.iterdir()} == {*OUTCOMES, *REFUSALS, "results-corrected-score.csv"}


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_file_is_read_with_no_help_and_adds_nothing_the_second_time(tournament, name):
    job, stored = start(name, tournament)
    account = [*job.save(), *job.doubts(), *job.not_used(), *(asked.text for asked in job.findings.questions)]
    assert stored() == OUTCOMES[name][0]
    assert OUTCOMES[name][1] in "\n".join(account)
    assert start(name, tournament)[0].save() == []


@pytest.mark.parametrize("name", REFUSALS)
def test_a_file_is_refused_for_its_cause(tournament, name):
    job, stored = start(name, tournament)
    with pytest.raises(Problem, match=REFUSALS[name]):
        job.save()
    assert stored() == []


def test_a_changed_score_is_a_correction_to_confirm(tournament):
    start("results-first-version.csv", tournament)[0].save()
    with pytest.raises(Problem, match="game 1: Hornets 21, Foxes 14 → Hornets 21, Foxes 17"):
        start("results-corrected-score.csv", tournament)[0].save()
    assert start("results-corrected-score.csv", tournament, answers={"changed": "keep"})[0].save() == []
    start("results-corrected-score.csv", tournament, answers={"changed": "correct"})[0].save()
    assert games_of(tournament) == ["Hornets 21-17 Foxes|2027-01-09"]
    assert tournament.notes.filter(text__startswith="An import corrected game 1").exists()


def test_which_is_the_coach_can_be_swapped(tournament):
    job, stored = start("paste-teams-name-dash-team.txt", tournament, columns={"B": "team", "C": "coach"})
    job.save()
    assert stored() == ["Al Moss|Hornets", "Bo Reed|Foxes"]
