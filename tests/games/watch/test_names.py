"""A team is shown with its coach."""

import re

import pytest

from tests.games.scoring import log_events
from tests.games.watch.test_watching import WIN
from tournaments.models import Coach, Team
from tournaments.selectors.fixtures import Entrant
from tournaments.services import boards
from tournaments.sheets import exports
from tournaments.support.billing import billing, person_first

GAME = "games/{game}/"
PAGES = ["", "games/", "games/print/", "standings/", "standings/forum/", "teams/", "leaders/", "tv/"]
OF_A_GAME = [GAME, f"{GAME}box/", f"{GAME}book/", f"{GAME}overlay/", "boards/1/"]


@pytest.mark.parametrize(
    ("name", "coach", "shown"),
    [
        ("Oakland", "Travers", "Oakland (Travers)"),
        ("Oakland", None, "Oakland"),
        ("A. J. Travers", "aj travers", "A. J. Travers"),
        ("Oakland (Travers)", "Travers", "Oakland (Travers)"),
        ("Alabama", "Al", "Alabama (Al)"),
        ("★", "☆", "★ (☆)"),
    ],
)
def test_a_coach_is_named_once(name, coach, shown):
    assert billing(Entrant(1, name, coach=coach)) == shown


def test_namesakes_whose_teams_are_named_after_them_are_told_apart_by_hometown():
    team = Entrant(1, "Travers", coach="Travers", coach_tag="Travers, Akron")
    assert (billing(team), person_first(team)) == ("Travers (Akron)", ("Travers", "Akron"))


@pytest.mark.parametrize("path", PAGES + OF_A_GAME)
def test_a_page_that_names_a_team_names_its_coach(client, match, path):
    boards.call_to_board(match=match, board=1)
    log_events(match, WIN)
    body = client.get("/t/cup/" + path.format(game=match.pk)).text.partition("<body")[2]
    assert "Coach Bruin" in body
    assert "Coach Mach" in body


def test_the_score_card_has_the_coaches_on_it(client, match):
    before = client.get(f"/t/cup/games/{match.pk}/card.png").content
    Coach.objects.update(name="Travers")
    assert client.get(f"/t/cup/games/{match.pk}/card.png").content != before


def test_teams_of_one_name_are_told_apart_and_their_coaches_not_repeated(client, tournament, match):
    for team in match.teams:
        Team.objects.filter(pk=team.pk).update(name="Cowboys", coach_tag=team.coach.name)
    log_events(match, WIN)
    page = client.get(f"/t/cup/games/{match.pk}/").text
    assert "Cowboys (Coach Bruin) shut out Cowboys (Coach Mach) 6-0" in page
    panels = re.findall(r'<span class="name.*?</span>', page, re.DOTALL)
    assert [panel.count("Coach ") for panel in panels] == [1, 1]
    assert client.get("/t/cup/standings/forum/").text.count("Coach Bruin") == 1
    assert exports.results_sheet(tournament).rows[0][:2] == ("Cowboys (Coach Bruin)", "Cowboys (Coach Mach)")
    match.home.players.create(number="22")
    assert exports.roster_sheet(tournament).rows[0][0] == "Cowboys (Coach Bruin)"


def test_a_bracket_has_seeds_and_coaches_and_the_champion_is_a_person(client, field_of):
    cup = field_of(4)
    cup.play(cup.stage("single"))
    page = client.get("/t/cup/bracket/").text
    slots = re.findall(r'class="seed"[^>]*>(\d+)<.*?class="coach"[^>]*>(.*?)<', page, re.DOTALL)
    assert set(slots) == {("1", "Coach A"), ("2", "Coach B"), ("3", "Coach C"), ("4", "Coach D")}
    for path in ("", "tv/"):
        assert 'Coach A <span class="fielding">A</span>' in client.get(f"/t/cup/{path}").text
