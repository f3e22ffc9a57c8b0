"""Someone who has left the staff is shut out of the games whose codes they saw."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils.crypto import salted_hmac

from tests.events import TOSS
from tests.forms import submit
from tests.games.scoring import log_events
from tournaments.models import Match, Tournament
from tournaments.services import matches
from tournaments.web import codes


@pytest.fixture
def desk(signed_in, tournament):
    return signed_in(User.objects.create_superuser("admin"))


@pytest.fixture(params=["dismissed", "closed"])
def remove_the_official(request, desk, official):
    if request.param == "dismissed":
        return lambda: desk.post(reverse("dismiss", args=["cup", official.posts.get().pk]))
    return lambda: desk.post(reverse("close-account", args=[official.pk]))


def link(match):
    return reverse("scan", args=[match.pk, codes.code_of(Match.objects.get(pk=match.pk))])


def scanned(match, browser=None):
    browser = browser or Client()
    assert browser.get(link(match)).status_code == 302
    return browser


def may_score(browser, match):
    return browser.get(reverse("console", args=["cup", match.pk])).status_code == 200


def test_the_coaches_of_a_game_under_way_carry_on_and_the_official_does_not(
    match, official, signed_in, remove_the_official
):
    log_events(match, [TOSS])
    seen, coach = link(match), scanned(match)
    still_signed_in, signed_out = scanned(match, signed_in(official)), scanned(match, signed_in(official))
    signed_out.post("/logout/")
    remove_the_official()
    assert Client().get(seen).status_code == 403
    assert [may_score(one, match) for one in (coach, still_signed_in, signed_out)] == [True, False, False]
    assert may_score(scanned(match, signed_out), match)  # if handed the new code, as any coach is


def test_a_code_that_was_scanned_ahead_of_its_game_is_of_no_use(match, remove_the_official):
    private_window = scanned(match)
    remove_the_official()
    assert not may_score(private_window, match)


def test_the_code_of_a_signed_game_does_not_come_back_if_it_is_reopened(field_of, remove_the_official):
    event = field_of(2)
    match = matches.add_match(tournament=event.tournament, home=event.team["A"], away=event.team["B"])
    seen = link(match)
    event.score("A 7-0 B")
    remove_the_official()
    assert not Tournament.objects.get().cards_outdated
    event.clear("AB")
    assert Client().get(seen).status_code == 403


def test_the_desk_is_told_to_print_the_cards_again(match, desk, remove_the_official):
    assert "Print new cards" not in desk.get("/t/cup/desk/floor/").text
    remove_the_official()
    assert "Print new cards" in desk.get("/t/cup/desk/floor/").text
    assert "Print new cards" not in submit(desk, "/t/cup/desk/floor/", "Dismiss").text


def test_signing_out_keeps_the_games_of_this_browser(match, outsider, signed_in):
    phone = scanned(match, signed_in(outsider))
    phone.post("/logout/")
    assert (phone.get("/tokens/").status_code, may_score(phone, match)) == (302, True)


def test_cards_that_the_first_release_printed_still_work(match):
    code = salted_hmac("tournaments.codes", f"{match.pk}:0", algorithm="sha256").hexdigest()[:24]
    assert Client().get(f"/k/{match.pk}/{code}/").status_code == 302
