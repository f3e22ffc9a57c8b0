"""What holds for every page: what it gives away, and how many queries it takes."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api.calling import bearing, post
from tests.api.roles import API_ROLES
from tests.cpc.routes import OF_A_TOURNAMENT
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event
from tests.games.scoring import acting, log_events
from tournaments.models import Coach, Player, Team
from tournaments.scores import final
from tournaments.services import results, rosters, stages, teams, tournaments

PAGES = [name for name, takes in OF_A_TOURNAMENT.items() if "GET" in takes]
PUBLIC = [name for name, takes in (OF_A_TOURNAMENT | API_ROLES).items() if takes.get("GET") == "anyone"]
QUERIES = {"edit": {"at": 1}}


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.one_database
def test_to_an_outsider_a_private_tournament_does_not_exist(name, address, signed_in, tournament, outsider):
    tournaments.publish(tournament=tournament, published=False)
    assert signed_in(outsider).get(address(name)).status_code == 404


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_page_holds_nothing_private(name, address, client, bears, official):
    Team.objects.update(contact="555-0100")
    rosters.override_eligibility(team=bears, reason="a private word", actor=acting(official))
    reply = client.get(address(name))
    assert (reply.status_code, reply.cookies) == (200, {})
    assert not [
        secret for secret in ("555-0100", "a private word", "csrf") if secret.encode() in reply.content
    ]


@pytest.mark.parametrize("name", sorted(set(PAGES) - {"calendar", "download", "card"}))
@pytest.mark.one_database
def test_what_users_type_stays_text(name, address, signed_in, director, tournament, match, bears):
    nasty = '"><x><!--/live-->'
    tournaments.update_tournament(tournament=tournament, name=nasty, venue=nasty)
    teams.update_team(team=bears, name=nasty, coach=bears.coach.name, contact=nasty)
    Coach.objects.update(name=nasty)
    rosters.save_roster(team=bears, players=[Player(number=str(n), name=nasty) for n in range(11)], seen=0)
    log_events(match, [TOSS, event("official_timeout", note=nasty)])
    page = signed_in(director).get(address(name), QUERIES.get(name)).text
    assert "&lt;x&gt;" in page
    assert "<x>" not in page.lower()


def queries(ask):
    with CaptureQueriesContext(connection) as asked:
        assert ask().status_code in (200, 201)
    return len(asked)


@pytest.mark.parametrize("name", [*PAGES, "index"])
def test_query_counts_do_not_grow_with_teams_or_plays(name, address, signed_in, director, tournament, match):
    log_events(match, [TOSS, TOUCHBACK], by=director)
    desk, counts = signed_in(director), []
    for newcomers in ("ABC", "DEFGHIJK"):
        for letter in newcomers:
            team = teams.enter_team(tournament=tournament, name=letter, coach=f"Coach {letter}")
            rosters.save_roster(team=team, players=[Player(number=str(n)) for n in range(11)], seen=0)
            stages.add_late_entry(stage=tournament.stages.first(), team=team)
            results.type_score(match=tournament.matches.filter(status="scheduled").first(), score=final(7, 0))
            log_events(match, [INCOMPLETE], by=director)
        counts.append(queries(lambda: desk.get(address(name), QUERIES.get(name))))
    assert counts[0] == counts[1]


def test_logging_a_play_takes_no_more_queries_late_in_a_game(match, official):
    api = bearing(official)
    log_events(match, [TOSS, TOUCHBACK])
    counts = [queries(lambda n=n: post(api, match, INCOMPLETE, n)) for n in range(2, 22)]
    assert len(set(counts)) == 1


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
