import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace

from games.selectors.totals import totals
from tests.games.scoring import log_events
from tests.games.watch.test_watching import WIN
from tournaments.actor import COMMAND
from tournaments.coaches import merging
from tournaments.models import Coach, Player, Team, Tournament
from tournaments.scores import final
from tournaments.selectors.careers import career, listings
from tournaments.services import conduct, matches, results, teams, tournaments

PUBLISHED = Tournament.objects.filter(published=True)


def finishes(cup):
    for team in cup.team.values():
        team.refresh_from_db()
    return {name: career(team.coach, PUBLISHED).entries[0].finish.words for name, team in cup.team.items()}


def figures(record):
    return record.wins, record.losses, record.ties


def another(director, slug, coach, *, published=True):
    """A game in another tournament, with that coach's Bears at home."""
    event = tournaments.create_tournament(
        director=director, slug=slug, name=slug.title(), published=published
    )
    home = teams.enter_team(tournament=event, name="Bears")
    Team.objects.filter(pk=home.pk).update(coach=coach)
    away = teams.enter_team(tournament=event, name="Owls", coach=f"Stranger of {slug}")
    return matches.add_match(tournament=event, home=home, away=away)


def listed(page):
    return [Coach.objects.get(pk=pk).name for pk in re.findall(r'href="/coaches/(\d+)/"', page.text)]


def test_a_finish_is_the_place_in_the_last_stage_that_the_team_reached(client, field_of):
    cup = field_of(5)
    pools = cup.stage("pools", name="League")
    playoff = cup.stage("single", name="Playoff", takes=4)
    assert finishes(cup)["A"] == "Still in play: League"
    cup.score("A 7-0 B")
    assert finishes(cup)["A"] == "1st of 5 in League, so far"
    cup.play(pools)
    assert (finishes(cup)["A"], finishes(cup)["E"]) == ("Still in play: Playoff", "5th of 5 in League")
    cup.play(playoff)
    assert finishes(cup) == {
        "A": "Champion",
        "B": "2nd of 4 in Playoff",
        "C": "Joint 3rd of 4 in Playoff",
        "D": "Joint 3rd of 4 in Playoff",
        "E": "5th of 5 in League",
    }
    assert 'aria-label="Titles"' in client.get(f"/coaches/{cup.team['A'].coach_id}/").text
    assert 'aria-label="Titles"' not in client.get(f"/coaches/{cup.team['B'].coach_id}/").text


def test_a_team_that_left_has_no_place(field_of):
    cup = field_of(3)
    cup.stage("pools")
    conduct.withdraw(team=cup.team["C"])
    assert finishes(cup)["C"] == "Withdrawn"


def test_a_game_between_a_coachs_own_teams_counts_for_the_teams_alone(client, field_of):
    cup = field_of(3)
    cup.play(cup.stage("pools"))
    coach = cup.team["A"].coach
    Team.objects.filter(name="B").update(coach=coach)
    found = career(coach, PUBLISHED)
    assert [(entry.team.name, figures(entry.record)) for entry in found.entries] == [
        ("A", (2, 0, 0)),
        ("B", (1, 1, 0)),
    ]
    assert [(rival.name, figures(record)) for rival, record in found.rivals] == [("Coach C", (2, 0, 0))]
    assert figures(found.overall) == figures(listings([coach], PUBLISHED)[0].record) == (2, 0, 0)
    assert "leaves out 1 game between their own teams" in client.get(f"/coaches/{coach.pk}/").text


def test_totals_add_up_confirmed_logs_across_published_tournaments(client, director, match, bears):
    games = [match, another(director, "spring", bears.coach), another(director, "autumn", bears.coach)]
    games.append(another(director, "secret", bears.coach, published=False))
    for game in games:
        log_events(game, WIN)
        Player.objects.create(team=game.home, number="22", name="Ada Swift")
    results.type_score(match=games[2], score=final(0, 3))
    found = totals(bears.coach, PUBLISHED)
    assert [(one.team, one.figures["games"], one.figures["rushing_yards"]) for one in found.teams] == [
        ("Bears", 2, 160)
    ]
    assert [(one.number, one.name, one.figures["touchdowns"]) for one in found.players] == [
        ("22", "Ada Swift", 2)
    ]
    page = client.get(f"/coaches/{bears.coach_id}/").text
    assert "#22 Ada Swift" in page
    assert "secret" not in page.lower()


def test_a_provisional_result_is_no_part_of_a_career(match, bears):
    results.type_score(match=match, score=replace(final(7, 0), provisional=True))
    assert career(bears.coach, PUBLISHED).overall.played == 0


def test_a_stranger_is_listed_nothing_from_a_private_tournament(client, signed_in, director, match, bears):
    secret = another(director, "secret", bears.coach, published=False)
    teams.update_team(team=secret.home, name="Moles", coach="Coach Bruin")
    results.type_score(match=secret, score=final(7, 0))
    page = client.get("/coaches/")
    assert listed(page) == ["Coach Bruin", "Coach Mach"]
    assert "Moles" not in page.text
    assert "1-0-0" not in page.text
    assert client.get(f"/coaches/{secret.away.coach_id}/").status_code == 404
    own = signed_in(director).get("/coaches/")
    assert listed(own) == ["Coach Bruin", "Coach Mach", "Stranger of secret"]
    assert "1-0-0" in own.text
    assert "public" not in own["Cache-Control"]


@pytest.mark.parametrize(
    ("sought", "found"),
    [
        ("BRU", ["Coach Bruin"]),
        (" coach  mach", ["Coach Mach"]),
        ("c.oach-Mäch", ["Coach Mach"]),
        ("%", []),
        ("bru\0in", ["Coach Bruin"]),
    ],
)
def test_the_list_is_searched_by_any_part_of_a_name(client, match, sought, found):
    assert listed(client.get("/coaches/", {"name": sought})) == found


def test_a_link_to_a_coach_who_was_merged_leads_to_the_one_who_remains(client, director, bears):
    twin = another(director, "spring", None).away.coach
    address = f"/coaches/{twin.pk}/"
    merging.merge(coach=twin, into=bears.coach, actor=COMMAND)
    assert client.get(address).url == f"/coaches/{bears.coach_id}/"
    Tournament.objects.update(published=False)
    assert client.get(address).status_code == 404


def test_only_whoever_may_edit_a_coach_is_offered_it(client, signed_in, director, outsider, bears):
    pages = (
        each.get(f"/coaches/{bears.coach_id}/") for each in (client, signed_in(outsider), signed_in(director))
    )
    assert ["Edit this coach" in page.text for page in pages] == [False, False, True]


def test_the_next_page_keeps_the_search(client, field_of, monkeypatch):
    monkeypatch.setattr("games.watch.careers.COACHES_A_PAGE", 2)
    field_of(3)
    assert 'href="/coaches/"' in client.get("/").text
    assert 'href="?name=coach&amp;page=2"' in client.get("/coaches/?name=coach").text
    assert listed(client.get("/coaches/?name=coach&page=2")) == ["Coach C"]


def test_neither_page_asks_more_of_the_database_for_more_coaches_or_games(client, tournament, bears):
    counts = []
    for newcomers in (["Ash"], ["Birch", "Cedar", "Damson"]):
        for name in newcomers:
            team = teams.enter_team(tournament=tournament, name=f"{name}s", coach=name)
            log_events(matches.add_match(tournament=tournament, home=bears, away=team), WIN)
        with CaptureQueriesContext(connection) as asked:
            client.get("/coaches/")
            client.get(f"/coaches/{bears.coach_id}/")
        counts.append(len(asked))
    assert counts[0] == counts[1]
