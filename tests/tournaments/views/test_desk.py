import re

import pytest
from django.contrib.auth.models import Permission, User

from games.selectors.game_log import read_rules
from tests.events import TOSS, finished
from tests.forms import Page, submit
from tests.games.scoring import log_events
from tournaments.errors import Problem
from tournaments.models import Coach, Match, RuleSet
from tournaments.services import matches, teams
from tournaments.support.colours import ink_on


@pytest.fixture
def desk(signed_in, director):
    director.user_permissions.add(Permission.objects.get(codename="add_tournament"))
    return signed_in(director)


def test_a_new_tournament_is_private_and_its_maker_directs_it(desk, client):
    reply = desk.post("/new/", {"name": "Coupe d'Été", "time_zone": "Europe/Paris"}, follow=True)
    assert (reply.status_code, reply.request["PATH_INFO"]) == (200, "/t/coupe-dete/desk/")
    assert client.get("/t/coupe-dete/").status_code == 404
    assert "Coupe" not in client.get("/").text


def test_an_address_is_not_given_out_twice(desk, tournament):
    assert (
        "Another tournament has the address" in desk.post("/new/", {"name": "Cup", "time_zone": "UTC"}).text
    )


@pytest.mark.parametrize(
    ("name", "coach", "why"),
    [(" BEARS ", "", "Bears is already entered"), ("Cubs", "coach  bruin", "already coaches Bears")],
)
def test_a_team_or_coach_is_entered_once(tournament, bears, name, coach, why):
    with pytest.raises(Problem, match=why):
        teams.enter_team(tournament=tournament, name=name, coach=coach)


def test_a_coach_is_one_person_across_tournaments_and_only_his_own_entry_respells_him(bears, outsider):
    teams.enter_team(tournament=outsider.posts.get().tournament, name="Cubs", coach="COACH BRUIN")
    assert Coach.objects.get().name == "Coach Bruin"


def test_a_round_robin_adds_only_what_is_missing(tournament, match):
    for name in ("Owls", "Rams"):
        teams.enter_team(tournament=tournament, name=name)
    assert [matches.add_round_robin(tournament=tournament) for _ in range(2)] == [5, 0]
    teams.enter_team(tournament=tournament, name="Latecomers")
    assert matches.add_round_robin(tournament=tournament) == 4
    assert matches.add_round_robin(tournament=tournament, double=True) == 10
    assert sorted(tournament.matches.values_list("number", flat=True)) == list(range(1, 21))


def test_a_schedule_past_the_limit_is_refused_whole(tournament, match, monkeypatch):
    monkeypatch.setattr(matches, "MOST_MATCHES", 2)
    teams.enter_team(tournament=tournament, name="Owls")
    with pytest.raises(Problem, match="That makes 3 games"):
        matches.add_round_robin(tournament=tournament)
    assert Match.objects.count() == 1


def test_a_championship_game_plays_on_and_leaves_the_table_alone(desk, bears, jets):
    desk.post("/t/cup/desk/games/add/", {"home": bears.pk, "away": jets.pk, "kind": "championship"})
    match = Match.objects.get()
    assert (match.counts, log_events(match, [TOSS]).state.championship) == (False, True)


def test_a_game_cannot_take_a_team_from_another_tournament(desk, bears, outsider):
    stray = teams.enter_team(tournament=outsider.posts.get().tournament, name="Strays")
    desk.post("/t/cup/desk/games/add/", {"home": bears.pk, "away": stray.pk, "kind": "regular"})
    assert not Match.objects.exists()


def test_nothing_that_has_begun_can_be_removed(match, bears):
    log_events(match, [TOSS])
    with pytest.raises(Problem, match="Game 1 has begun"):
        matches.remove_match(match=match)
    with pytest.raises(Problem, match="Bears cannot be removed"):
        teams.remove_team(team=bears)


def test_a_team_that_has_not_played_leaves_with_its_games(desk, match, bears):
    assert "Bears removed" in desk.post(f"/t/cup/desk/teams/{bears.pk}/remove/", follow=True).text
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("colour", "ink"), [("#000000", "light"), ("#ffe100", "dark"), ("#1d4ed8", "light"), ("#777777", "dark")]
)
def test_a_team_colour_gets_the_ink_that_reads_on_it(colour, ink):
    assert ink_on(colour) == ink


def test_a_director_starts_from_the_admins_rule_set_and_keeps_a_copy(desk, tournament, signed_in):
    admin = signed_in(User.objects.create_superuser("admin"))

    def shown(page):
        return dict(re.findall(r'name="(\w+)" value="([^"]*)"', page.text)) | {"length": "plays"}

    league = shown(admin.get("/rule-sets/")) | {
        "name": "League",
        "plays_per_quarter": 8,
        "weight_limit": "3,3",
        "offside": 10,
    }
    admin.post("/rule-sets/", league)
    saved = RuleSet.objects.filter(name=league["name"])
    desk.post("/t/cup/desk/rules/", shown(desk.get(f"/t/cup/desk/rules/?from={saved.get().pk}")))
    admin.post("/rule-sets/remove/", {"rule_set": saved.get().pk})
    tournament.refresh_from_db()
    rules = read_rules(tournament.rules)
    assert (rules.plays_per_quarter, rules.timeout_adds_play, rules.penalty_yards.offside) == (8, False, 10)
    assert (str(tournament.weight_limit), saved.exists()) == ("3.300", False)
    assert "Score sheet: 32 plays" in desk.get("/t/cup/desk/score-sheet/").text


def test_a_ranking_is_previewed_and_then_applied(desk, match, client):
    log_events(match, finished(7, 3))
    form = {
        "win": "3",
        "tie": "1",
        "loss": "0.5",
        "per_point": "0",
        "per_touchdown": "0",
        "tiebreaker_2": "wins",
    }
    preview = desk.post("/t/cup/desk/ranking/", form).text
    assert "Jets:</b> 2nd (0-1-0, 0 pts) → 2nd (0-1-0, 0.5 pts)" in preview
    desk.post("/t/cup/desk/ranking/", form | dict(re.findall(r'name="(confirmed)" value="(\w+)"', preview)))
    said = "Points: 3 for a win, 1 for a tie, 0.5 for a loss. Tie-breakers, in order: wins."
    assert said in client.get("/t/cup/standings/").text


def test_the_trail_says_in_words_what_was_changed(desk, tournament):
    submit(desk, "/t/cup/desk/rules/", "Save rules")
    submit(desk, "/t/cup/desk/rules/", "Save rules", plays_per_quarter=15, offside=10, timeout_adds_play="")
    desk.post(*Page(submit(desk, "/t/cup/desk/ranking/", "See what changes", win=3)).press("Confirm"))
    submit(desk, "/t/cup/desk/", "Make private")
    private, ranking, rules, *_ = tournament.notes.order_by("-pk").values_list("text", flat=True)
    assert private == "Made the tournament private."
    assert ranking.startswith("Changed the ranking. Points: 3 for a win, 1 for a tie.")
    assert rules == "Set penalty yards for offside to 10; plays per quarter to 15; timeout adds play to no."
    assert "{" not in desk.get("/t/cup/desk/trail/").text.partition("<main")[2]
