"""Players by name: in the words of a play, and on the console's chips."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.reports.narration import narrate
from games.rules.core.values import Rostered
from games.selectors import exports, game_log
from tests.events import TOSS, TOUCHBACK, event, home_at, run
from tests.games.console.coaching import Phone
from tests.games.rules.replaying import steps
from tests.games.scoring import log_events
from tests.games.table_top.test_two_phones import RUN, join
from tournaments.models import Player, Team
from tournaments.services import tournaments

NAMES = Rostered(
    {"home": "Bears", "away": "Jets"},
    {
        "home": {"12": "Reed", "88": "Cole Jr.", "3": "Toe", "20": "Smith", "5": ""},
        "away": {"12": "Ward", "9": "Smith"},
    },
)
COMPLETE = event("pass", "complete", to="H25")
SAID = {
    "Pass by Reed complete to Cole Jr for 5 yards to the Bears 25, tackled by Ward.": COMPLETE
    | {"player": "12", "receiver": "88", "defender": "12"},
    "#20 Smith runs 5 yards to the Bears 25, tackled by #9 Smith.": run("H25", player="20", defender="9"),
    "#5 runs 5 yards to the Bears 25, tackled by #77.": run("H25", player="5", defender="77"),
    "Reed is sacked by Ward for a loss of 5 to the Bears 15.": event(
        "pass", "sack", to="H15", player="12", defender="12"
    ),
    "Pass is intercepted by Jets #12 Ward at the Bears 30.": event(
        "pass", "intercepted", at="H30", defender="12"
    ),
    "Punt by Toe, fair catch by Ward": event("punt", "fair_catch", player="3", returner="12"),
}


@pytest.mark.parametrize("text", SAID)
def test_a_play_calls_its_players_by_name_where_that_says_who(text):
    assert narrate(steps([*home_at("H20"), SAID[text]])[-1], NAMES).startswith(text)


@pytest.fixture
def phone(match, bears):
    for number, name in [("12", "Raed"), ("88", ""), ("20", "Smith"), ("7", "<b>{0}")]:
        bears.players.create(number=number, name=name, weight=3)
    for number in range(50, 57):
        bears.players.create(number=number, weight=3)
    log_events(match, [TOSS, TOUCHBACK], coach=True)
    return Phone(match)


def last(match):
    return game_log.log_file(match)["events"][-1]


def test_a_name_that_is_added_or_respelt_is_taken_up_but_another_players_is_not(phone, match, client):
    log_events(match, [COMPLETE | {"player": "12", "receiver": "88"}, run("H27", player="20")])
    for number, name in [("12", "Reed"), ("88", "Cole"), ("20", "Newcomer")]:
        Player.objects.filter(number=number).update(name=name)
    pages = [
        client.get(path).text for path in (f"/t/cup/games/{match.pk}/", f"/api/v1/games/{match.pk}/events/")
    ]
    for page in [*pages, phone.look(), str(list(exports.plays_sheet(match.tournament).rows))]:
        assert "Pass by Reed complete to Cole" in page
        assert "Smith runs" in page
    assert game_log.log_file(match)["home"]["roster"][0]["name"] == "Raed"


def test_a_players_name_stays_text(phone, match):
    log_events(match, [run("H27", player="7")], coach=True)
    page = phone.client.get(f"/t/cup/games/{match.pk}/score/").text
    assert "#7 &lt;b&gt;{0} runs" in page
    assert "<b>{0}" not in page


def test_naming_players_adds_no_query_to_a_play(phone):
    counts = []
    for usual in ({}, {"usual.home.passer": "12"}):
        with CaptureQueriesContext(connection) as made:
            page = phone.send("console", offer="pass:incomplete", **usual).page
        counts.append(len(made))
    assert "Pass by Raed" in page
    assert counts[0] == counts[1]


def test_the_remembered_passer_throws_only_that_sides_passes_and_not_while_injured(phone, match):
    usual = {"usual.home.passer": "12", "usual.home.runner": "20", "usual.away.punter": "4"}
    hurt = run("H22", injured=[{"side": "home", "player": "12"}])
    named = []
    for before, offer in [
        ([], "run"),
        ([hurt], "pass:incomplete"),
        ([], "pass:incomplete"),
        ([], "pass:incomplete"),
    ]:
        log_events(match, before, coach=True)
        assert phone.send("console", offer=offer, picked="H21", **usual).status_code == 200
        named.append(last(match).get("player"))
    assert named == [None, None, "12", None]


def test_a_sheet_opens_with_the_remembered_passer_in_view(phone):
    page = phone.send("console", offer="pass:intercepted", picked="H30", **{"usual.home.passer": "12"}).page
    assert 'name="who.player" value="12"' in page


def name(phone, who, at, revision):
    address = f"/t/cup/games/{phone.match.pk}/players/"
    return phone.client.post(
        address, {"who": who, "at": at, "revision": revision}, headers={"HX-Request": "true"}
    )


def test_a_chip_counts_once_and_only_for_the_play_that_was_shown(phone, match):
    log_events(match, [COMPLETE], coach=True)
    assert [name(phone, "receiver:88", 3, 3).status_code for _ in range(2)] == [200, 200]
    assert game_log.position(match).revision == 4
    assert "Nobody was named" in name(Phone(match), "receiver:20", 3, 3).text
    assert last(match)["receiver"] == "88"
    name(phone, "receiver:", 3, 4)
    assert last(match) == COMPLETE


@pytest.mark.parametrize(
    ("who", "at", "status"),
    [("coach:1", 3, 400), ("player:x", 3, 409), ("player:1", 1, 409), ("player:1", 9, 409)],
)
def test_a_chip_that_makes_no_sense_changes_nothing(phone, match, who, at, status):
    log_events(match, [COMPLETE], coach=True)
    assert name(phone, who, at, 3).status_code == status
    assert game_log.position(match).revision == 3


def test_a_coach_names_nobody_in_an_officials_play(phone, match, official):
    log_events(match, [COMPLETE], by=official)
    assert 'id="players"' not in phone.look()
    assert "Only an official" in name(phone, "player:12", 3, 3).text


def test_on_two_phones_a_name_is_narrated_and_leaves_the_defenses_call_locked(match, tournament, jets):
    tournaments.update_tournament(tournament=tournament, game="ttf")
    jets.players.create(number="3", name="Toe")
    log_events(match, [TOSS, event("kickoff", "touchback")], coach=True)
    home, away = Phone(match), Phone(match)
    join(match, "home", home.client)
    join(match, "away", away.client)
    away.send("lock", call="5-3")
    assert name(away, "player:3", 2, 2).status_code == 200
    match.home.players.create(number="20", name="Smith")
    home.send("console", offer=RUN)
    assert "Inside run by Smith against the 5-3" in name(home, "player:20", 3, 4).text


def test_the_yard_keys_go_by_a_teams_nickname(phone, match, jets):
    Team.objects.filter(pk=jets.pk).update(name="New York Jets")
    assert 'data-home="Bears" data-away="Jets"' in phone.look()


def test_two_teams_of_one_name_go_by_their_coaches(match):
    for team, coach in zip(match.teams, ("Coach Prong", "Coach Bruin"), strict=True):
        team.name, team.coach_tag = "Cowboys", coach
    assert game_log.names(match) == {"home": "Coach Prong", "away": "Coach Bruin"}


@pytest.mark.parametrize("page", ["report", "match"])
def test_a_score_is_typed_beside_the_coach_of_each_of_two_teams_of_one_name(match, director, signed_in, page):
    for team in match.teams:
        Team.objects.filter(pk=team.pk).update(name="Cowboys", coach_tag=team.coach.name)
    client = Phone(match).client if page == "report" else signed_in(director)
    labels = " ".join(re.findall("<label.+?</label>", client.get(reverse(page, args=["cup", match.pk])).text))
    assert ">Cowboys (Coach Bruin)<" in labels
    assert not re.search(r"Cowboys(?! \(Coach)", labels)
