"""One game, now."""

from decimal import Decimal
from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from cpc.backups import copying
from cpc.commands.lookup import tournament_at
from games.friendlies import services
from games.models import Play
from games.selectors import game_log
from tests.api.calling import Caller
from tests.events import TOSS, TOUCHBACK, finished, run
from tests.forms import fill, submit
from tests.games.scoring import log_events
from tournaments import changes
from tournaments.errors import Problem
from tournaments.models import Coach, Match, RuleSet, Sanction, Team, Tournament
from tournaments.services import tournaments
from tournaments.web import codes
from tournaments.web.pages import FOLLOWS

API = "/api/v1/friendlies/"


@pytest.fixture
def maker(db):
    """An account with no role anywhere."""
    return User.objects.create_user("maker")


@pytest.fixture
def phone(maker, signed_in):
    return signed_in(maker)


@pytest.fixture
def admin(db):
    return User.objects.create_superuser("admin")


def start(phone, home="Annabel", away="Bobby", **typed):
    submit(phone, "/", "Start the game", home=home, away=away, **typed)
    return Match.objects.latest("pk")


def link(match):
    return f"/t/{match.tournament.slug}/"


def test_two_names_on_the_front_page_lead_to_the_console_and_the_game_can_tie(phone):
    console = submit(phone, "/", "Start the game", home="Annabel", away="Bobby")
    match = Match.objects.get()
    assert console.wsgi_request.path == f"{link(match)}games/{match.pk}/score/"
    assert "not eligible" not in console.text
    log_events(match, finished(7, 7))
    match.refresh_from_db()
    assert (match.status, match.winner, match.provisional) == ("final", "", False)


def test_it_is_played_by_the_rules_that_were_chosen_and_so_is_its_rematch(phone):
    RuleSet.objects.create(name="Short", rules={"plays_per_quarter": 5}, weight_limit=Decimal(4))
    assert game_log.position(start(phone, rules="ttf")).state.rules.preset == "ttf"
    first = start(phone, rules="Short")
    RuleSet.objects.all().delete()
    log_events(first, finished(7, 0))
    submit(phone, link(first), "Rematch")
    second = Match.objects.latest("pk")
    now = game_log.position(second)
    assert (now.length, now.state.rules.plays_per_quarter) == (0, 5)
    assert [(t.name, t.colour) for t in second.teams] == [(t.name, t.colour) for t in first.teams[::-1]]
    assert link(second) != link(first)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"away": " ANNABEL"}, "different names"),
        ({"away": ""}, "required"),
        ({"home": "x" * 61}, "at most 60"),
        ({"rules": "Gone"}, "valid choice"),
    ],
)
def test_a_slip_is_named_and_nothing_is_kept(phone, typed, why):
    assert why in submit(phone, "/", "Start the game", **{"home": "Annabel", "away": "Bobby", **typed}).text
    assert not Tournament.objects.exists()


def test_it_is_dated_where_it_is_played(phone):
    assert start(phone, time_zone="America/Chicago").tournament.time_zone == "America/Chicago"
    assert start(phone, time_zone="../nowhere").tournament.time_zone == "UTC"


def test_an_account_keeps_only_so_many(phone, signed_in, director, monkeypatch):
    monkeypatch.setattr(services, "MOST_FRIENDLIES", 1)
    match = start(phone)
    assert "at most 1 games" in submit(phone, "/", "Start the game", home="C", away="D").text
    assert "at most 1 games" in submit(phone, link(match), "Rematch").text
    assert start(signed_in(director)) != match


def test_a_known_coachs_name_gains_and_harms_nothing(phone, bears, client):
    Sanction.objects.create(coach=bears.coach, starts_on=timezone.localdate(), reason="Threw a base")
    career = client.get(f"/coaches/{bears.coach_id}/").text
    match = start(phone, home="Coach Bruin", away="Bears")
    log_events(match, finished(0, 21))
    assert [team.coach for team in match.teams] == [None, None]
    assert client.get(f"/coaches/{bears.coach_id}/").text == career
    submit(phone, link(match), "Delete this game")
    assert list(Coach.objects.all()) == [bears.coach]


def test_it_is_in_no_list_but_its_makers_own(phone, maker, signed_in, admin, director):
    match = start(phone)
    for visitor in (Client(), signed_in(director), signed_in(admin), phone):
        for path in ("/", "/coaches/", "/api/v1/tournaments/", "/api/v1/coaches/", "/accounts/"):
            page = visitor.get(path).text
            assert match.tournament.slug not in page
            assert "Annabel" not in page
            assert "Staff of 1" not in page
    assert "Annabel" in phone.get("/friendlies/").text
    assert "Annabel" not in signed_in(admin).get("/friendlies/").text
    assert [Caller(user).listed(API, "home") for user in (maker, admin)] == [["Annabel"], []]


def test_its_id_opens_nothing_to_a_stranger(phone, tournament, director, signed_in):
    match = start(phone)
    paths = [f"/api/v1/games/{match.pk}/{part}" for part in ("", "log/", "stats/", "events/")]
    paths += [f"/t/cup/games/{match.pk}/", f"/t/game-{'0' * 24}/games/{match.pk}/"]
    for stranger in (Client(), signed_in(director)):
        assert {stranger.get(path).status_code for path in paths} == {404}


def test_its_link_shows_a_stranger_the_game_and_nothing_of_a_tournament(phone, client):
    match = start(phone, home="<x>")
    log_events(match, [TOSS, TOUCHBACK, run("H27")])
    game = f"games/{match.pk}/"
    for part in ("", game, f"{game}box/", f"{game}book/", f"{game}overlay/", f"{game}card.png", "?play=2"):
        reply = client.get(link(match) + part)
        assert (reply.status_code, reply.cookies, reply["Cache-Control"]) == (200, {}, "public, no-cache")
        assert changes.match(match.pk) in reply[FOLLOWS].split()
        for word in (b"Standings", b"Bracket", b"Private", b"Rematch", b"<x>"):
            assert word not in reply.content


@pytest.mark.parametrize("length", ["timed", "possessions"])
def test_its_link_shows_a_game_of_any_length(phone, client, length):
    RuleSet.objects.create(name="Ours", rules={"length": length}, weight_limit=Decimal(4))
    match = start(phone, rules="Ours")
    assert log_events(match, [TOSS, TOUCHBACK, run("H27")]).state.rules.length == length
    for part in ("", "overlay/"):
        assert "7 yards" in client.get(f"{link(match)}games/{match.pk}/{part}").text


def test_even_the_admin_finds_no_standings_or_desk(phone, signed_in, admin):
    match = start(phone)
    for visitor in (Client(), phone, signed_in(admin)):
        for part in ("standings/", "bracket/", "desk/", "desk/floor/", f"teams/{match.home_id}/", "games/"):
            assert visitor.get(link(match) + part).url == link(match)
    assert signed_in(admin).post(f"{link(match)}desk/publish/", {"published": "yes"}).status_code == 405


def test_nobody_turns_it_into_a_tournament(phone, maker, admin):
    root = f"/api/v1/tournaments/{start(phone).tournament.slug}/"
    Caller(maker)("POST", f"{root}teams/", {"name": "Third"}, 403)
    assert "friendly" in Caller(admin).refused("POST", f"{root}publish/", {"published": True})
    with pytest.raises(Problem, match="kept for friendlies"):
        tournaments.create_tournament(director=admin, slug=f"game-{'a' * 24}", name="Squatter")


def test_the_link_and_the_games_code_let_nobody_change_what_is_the_makers(phone, signed_in, director):
    match, coach = start(phone), Client()
    assert coach.get(f"/k/{match.pk}/{codes.code_of(match)}/", follow=True).status_code == 200
    for part in ("rematch/", "delete/", "clear/", f"desk/games/{match.pk}/"):
        assert signed_in(director).post(link(match) + part).status_code == 403
        assert coach.post(link(match) + part).url.startswith("/login/")
    assert signed_in(director).get(f"{link(match)}games/{match.pk}/score/").status_code == 404
    Caller(director)("DELETE", f"{API}{match.tournament.slug}/", status=403)
    Caller(director)("POST", f"{API}{match.tournament.slug}/rematch/", status=403)
    assert Match.objects.get() == match


def test_a_score_is_typed_only_over_the_one_that_was_seen_and_can_be_cleared(phone):
    match = start(phone)
    page = f"{link(match)}desk/games/{match.pk}/"
    stale = fill(phone, page, "Save the score", home_score=3, away_score=0)
    assert "Final" in submit(phone, page, "Save the score", home_score=14, away_score=14).text
    assert "Someone else changed" in phone.post(*stale).text
    submit(phone, page, "Clear the typed score")
    assert Match.objects.get().status == "scheduled"


def test_deleting_it_leaves_nothing_and_tells_its_watchers(
    phone, client, monkeypatch, django_capture_on_commit_callbacks
):
    match, heard = start(phone), set()
    log_events(match, finished(7, 0))
    follows = set(client.get(link(match))[FOLLOWS].split())
    monkeypatch.setattr(changes.announced, "send", lambda _, change: heard.update(change.topics))
    with django_capture_on_commit_callbacks(execute=True):
        assert "Annabel v Bobby is deleted" in submit(phone, link(match), "Delete this game").text
    assert heard & follows
    assert [model.objects.count() for model in (Tournament, Team, Match, Play)] == [0, 0, 0, 0]
    assert client.get(link(match)).status_code == 404


def test_a_program_starts_logs_shares_repeats_and_deletes_one(maker):
    own, anyone = Caller(maker), Caller()
    assert "ttf" in own("POST", API, {"home": "A", "away": "B", "rules": "nfl"}, 400)["rules"][0]
    game = own("POST", API, {"home": "A", "away": "B"}, 201)
    here = f"{API}{game['key']}/"
    own(
        "POST", f"/api/v1/games/{game['id']}/events/", {"id": str(uuid4()), "revision": 0, "event": TOSS}, 201
    )
    assert anyone.get(here)["status"] == "live"
    assert anyone.get(f"{here}log/")["events"] == [TOSS]
    assert anyone.get(f"{here}stats/")["players"] == []
    anyone("GET", API, status=401)
    assert own("POST", f"{here}rematch/", status=201)["home"] == "B"
    own("DELETE", here, status=204)
    assert own.listed(API, "home") == ["B"]


def test_its_pages_offer_no_desk_for_connecting_phones(signed_in, admin):
    laptop = signed_in(admin)
    match = start(laptop)
    for page in (link(match), f"{link(match)}games/{match.pk}/code/"):
        shown = laptop.get(page, headers={"Host": "127.0.0.1"}).text
        assert ("--lan" in shown, "/desk/phones/" in shown) == (True, False)


def test_a_maker_who_is_signed_out_can_sign_in_from_its_link(phone, client):
    match = start(phone)
    assert f'href="/login/?next={link(match)}"' in client.get(link(match)).text
    assert "Sign in" not in phone.get(link(match)).text


def test_its_recap_says_that_it_was_a_friendly(phone, client):
    match = start(phone)
    log_events(match, finished(7, 0))
    assert "Bobby 7-0 in a friendly." in client.get(link(match)).text


def test_the_commands_do_not_take_it_for_a_tournament(phone):
    start(phone)
    assert copying.contents().startswith("0 tournaments, 1 friendly game, ")
    with pytest.raises(Problem, match="There are none yet"):
        tournament_at("cup")
