import json
import re
from unittest.mock import patch

import pytest
from django.test import Client
from django.urls import reverse

from games.log_files import read_log_file
from games.rules.core.errors import Refused
from games.rules.log import replay
from games.selectors import game_log
from games.services import phones
from games.services.imports import import_game
from tests.api.calling import bearing, post
from tests.events import TOSS, event, log
from tests.games.console.coaching import Phone
from tests.games.console.editing import amend
from tests.games.rules.replaying import snap
from tests.games.scoring import acting, log_events, undo_to
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Team
from tournaments.services import signing, tournaments
from tournaments.web import codes

OPENING = [TOSS, event("kickoff", "touchback")]
RUN = "snap:inside_run:5-3"


@pytest.fixture
def match(match, tournament):
    tournaments.update_tournament(tournament=tournament, game="ttf")
    tournament.refresh_from_db()
    log_events(match, OPENING)
    return match


def join(match, side, client=None):
    return (client or Client()).post(reverse("join-game", args=[match.pk, side, codes.code_of(match, side)]))


@pytest.fixture
def pair(match):
    pair = Phone(match), Phone(match)
    for phone, side in zip(pair, ("home", "away"), strict=True):
        assert join(match, side, phone.client).status_code == 302
    return pair


def events(match):
    return game_log.log_file(match)["events"][2:]


def test_the_defense_locks_the_offense_calls_and_the_server_flips(match, pair):
    offense, defense = pair
    assert "locks its call first" in offense.send("console", offer=RUN).page
    assert "Only the defense's phone" in offense.send("lock", call="5-3").page
    defense.send("lock", call="4-4")
    defense.send("lock", call="3-5")
    assert "for the other side to choose" in defense.send("console", offer=RUN).page
    offense.send("console", offer=RUN, sheet="yes", flips="HH")
    (played,) = events(match)
    assert (played["defense"], played["flipped_by_server"], "flipped_again" in played) == ("3-5", True, False)
    file = json.dumps(game_log.log_file(match)).encode()
    assert list(replay(*read_log_file(file)))[-1].after == game_log.position(match).state


def test_nothing_that_anyone_can_fetch_depends_on_the_hidden_call(match, pair, signed_in, director):
    paths = [
        reverse(name, args=["cup", match.pk])
        for name in ("console", "history", "game", "box", "overlay", "code")
    ]
    paths += [reverse(name, args=[match.pk]) for name in ("api-game", "api-log", "api-stats")]
    paths += ["/t/cup/", "/t/cup/desk/trail/", "/t/cup/desk/floor/", "/t/cup/plays.csv"]
    clients = [phone.client for phone in pair] + [signed_in(director), Client()]

    def everything(call):
        pages = [
            pair[1].send("lock", call=call).text,
            *(client.get(path).text for client in clients for path in paths),
        ]
        return [
            re.sub(
                r'(csrfmiddlewaretoken|form_id|name="id)" value="[^"]*|data-(half|last-age)="\d*', "", page
            )
            for page in pages
        ]

    assert everything("5-3") == everything("3-5")


def test_a_lock_lapses_with_the_next_event_so_that_a_revealed_call_is_never_used_twice(match, pair):
    offense, defense = pair
    defense.send("lock", call="4-4")
    offense.send("console", offer=RUN)
    undo_to(match, 2)
    assert "locks its call first" in offense.send("console", offer=RUN).page


def test_flipping_again_after_an_undo_is_there_for_all_to_see(match, pair, client):
    offense, defense = pair
    for undone in (True, False):
        defense.send("lock", call="4-4")
        offense.send("console", offer=RUN)
        if undone:
            assert "only an official may undo" in offense.send("undo", **{"from": 3}).page
            undo_to(match, 2)
            assert "the server flips" in offense.send("console", offer="redo").page
    assert "Flipped again, after an undo." in client.get(reverse("game", args=["cup", match.pk])).text
    with pytest.raises(Refused, match="the server flips"):
        amend(match, (2, 1, None), (2, 0, snap("inside_run", "5-3", "HH")), actor=Actor.seat("home"))
    assert "the server flips" in Phone(match).send("console", offer=RUN, sheet="yes", flips="HH").page


def test_naming_a_player_keeps_the_servers_marks_and_makes_no_new_one(match, pair):
    def call():
        pair[1].send("lock", call="5-3")
        pair[0].send("console", offer=RUN)
        return events(match)[-1]

    with patch.object(phones.secrets, "choice", lambda ways: "HH" if "HH" in ways else ways[0]):
        first = call()
        form = {"sheet": "yes", "offer": RUN, "flips": "HH", "who.player": "7"}
        pair[0].client.post(reverse("edit", args=["cup", match.pk]) + "?at=3", form)
        assert (events(match), call()) == ([first | {"player": "7"}], first)


def test_the_game_cannot_be_changed_once_play_has_begun(match, tournament):
    with pytest.raises(Problem, match="Play has begun"):
        tournaments.update_tournament(tournament=tournament, game="cpc")


def test_a_slide_is_entered_and_its_run_back_flipped(match, pair):
    pair[0].send("console", offer="punt:return", picked="A40")
    (punt,) = events(match)
    assert (punt["at"], len(punt["flips"]) >= 2) == ("A40", True)


def test_the_server_flips_two_fair_coins(match, pair, monkeypatch):
    offered = []
    monkeypatch.setattr(phones.secrets, "choice", lambda ways: offered.append(sorted(ways)) or "HH")
    pair[1].send("lock", call="5-3")
    pair[0].send("console", offer=RUN)
    assert ["HH", "HT", "HT", "TT"] in offered
    assert events(match)[0]["flips"] == ("HH",)


def test_a_link_seats_one_phone_and_a_phone_one_side_until_the_code_is_revoked(match, pair, official):
    assert [join(match, "home", client).status_code for client in (None, pair[1].client, pair[0].client)] == [
        403,
        403,
        302,
    ]
    assert (
        Client().post(reverse("join-game", args=[match.pk, "away", codes.code_of(match, "home")])).status_code
        == 403
    )
    signing.revoke_code(match=match, actor=acting(official))
    assert join(match, "home").status_code == 302


def test_the_api_takes_each_games_own_events_and_there_is_no_weigh_in(match, official, bears, signed_in):
    Team.objects.filter(pk=bears.pk).update(equipment="failed")
    api = bearing(official)
    assert post(api, match, event("run", to="H30"), 2).status_code == 400
    assert post(api, match, snap("inside_run", "5-3", "HH"), 2).json()["state"]["spot"] == "H24"
    assert "weigh" not in signed_in(official).get("/t/cup/desk/teams/").text.lower()


def test_a_tournament_made_for_an_imported_log_is_of_its_game(director):
    new = tournaments.create_tournament(director=director, slug="new", name="New")
    import_game(tournament=new, file=json.dumps(log(OPENING, rules={"preset": "ttf"})).encode(), create=True)
    new.refresh_from_db()
    assert new.game == "ttf"


def test_the_rules_page_has_the_games_own_settings(match, tournament, signed_in, director):
    desk = signed_in(director)
    page = desk.get("/t/cup/desk/rules/").text
    assert ("weight_limit" in page, "offside" in page, "off_mat" in page) == (False, False, True)
    desk.post("/t/cup/desk/rules/", dict(re.findall(r'name="(\w+)" value="(\d+|plays)"', page)))
    tournament.refresh_from_db()
    assert tournament.rules["fumble_run_back"] is False
