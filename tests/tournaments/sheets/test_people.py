"""People are never taken for teams in silence, or a sanction would not reach them."""

import pytest

from tests.tournaments.coaches.test_identifying import ban
from tests.tournaments.sheets.files import teams_from, teams_of
from tournaments.coaches.names import coach_key
from tournaments.errors import Problem
from tournaments.models import Coach

SURNAMES = ["Travers", "Jones", "Adams", "Williams"]
LISTS = {
    "a line each": "\n".join(SURNAMES),
    "a file": "\n".join(SURNAMES).encode(),
    "one line": ", ".join(SURNAMES),
    "seeded": "Travers, 1\nJones, 2\nAdams, 3\nWilliams, 4",
    "ticked": "✅ Travers\n✅ Jones\n☐ Adams\n➡️ Williams",
    "lettered": "a) Travers\nb) Jones\nc) Adams\nd) Williams",
}


@pytest.mark.parametrize("shape", LISTS)
def test_surnames_that_end_in_s_are_coaches(tournament, shape):
    job = teams_from(tournament, LISTS[shape])
    job.save()
    assert [team.coach.name for team in tournament.teams.order_by("pk")] == SURNAMES
    assert "is taken as coaches" in job.doubts()[0]


@pytest.mark.parametrize(
    "text",
    [
        "Al Moss, Bo Reed, Cy Dunn",
        "Al Moss <al@example.org>; Bo Reed <bo@example.org>; Cy Dunn <cy@example.org>",
        "Al Moss 555-123-4567\nBo Reed (555) 222-3333\nCy Dunn",
        "Al Moss (paid)\nBo Reed\nCy Dunn (maybe)",
    ],
)
def test_a_coach_has_only_their_name(tournament, text):
    teams_from(tournament, text).save()
    assert teams_of(tournament) == ["Al Moss|Al Moss", "Bo Reed|Bo Reed", "Cy Dunn|Cy Dunn"]


def test_a_known_coach_among_teams_is_a_coach(tournament):
    Coach.objects.create(name="Travers", key="travers")
    job = teams_from(tournament, "Hornets\nOwls\nTravers\nOtters")
    assert any("Travers is taken as a coach" in line for line in job.save())
    assert teams_of(tournament) == ["Hornets", "Owls", "Travers|Travers", "Otters"]
    assert "If it has people" in job.doubts()[0]


@pytest.mark.parametrize("text", ["Hornets\nOwls\nAl Jones", b"Name\nAl Jones", "Al Jones,,1", "Jones, Al"])
def test_a_ban_reaches_a_name_that_was_guessed_to_be_a_teams(tournament, text):
    ban(Coach.objects.create(name="Al Jones", key=coach_key("Al Jones")))
    with pytest.raises(Problem, match="banned"):
        teams_from(tournament, text).save()


def test_a_column_that_is_headed_team_or_chosen_is_believed(tournament):
    Coach.objects.create(name="Travers", key="travers")
    teams_from(tournament, "Team\nTravers").save()
    teams_from(tournament, "Jones\nAdams", columns={"A": "team"}).save()
    assert teams_of(tournament) == ["Travers", "Jones", "Adams"]


@pytest.mark.parametrize(
    "text", [b"Name\nAl Moss\nBo Reed", "Moss, Al\nReed, Bo", "Al Moss, Tulsa\nBo Reed, Reno"]
)
def test_names_that_could_be_peoples_are_doubted(tournament, text):
    assert teams_from(tournament, text).doubts()[0].startswith("Column A")


@pytest.mark.parametrize(
    "text",
    [
        b"Team,Coach\nAl Jones,Thunder\nBo Adams,Owls",
        "Al Jones - Thunder\nBo Adams - Owls",
        "Thunder - Al Jones\nBo Adams - Owls",
        "Thunder (Al Jones)\nOwls (Bo Adams)",
        "Al Jones (Thunder)\nBo Adams (Owls)",
        "Thunder, Al Jones\nOwls; Bo Adams",
    ],
)
def test_coaches_are_told_from_their_teams(tournament, text):
    teams_from(tournament, text).save()
    assert teams_of(tournament) == ["Thunder|Al Jones", "Owls|Bo Adams"]
