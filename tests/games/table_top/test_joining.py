"""Taking a seat: with a double tap, and with a pass."""

import re
from copy import deepcopy

import pytest
from django.test import Client
from django.urls import reverse

from games.services import phones
from tests.games.console.coaching import PassPhone, Phone
from tests.games.table_top.test_two_phones import join
from tournaments.models import Team
from tournaments.services import tournaments
from tournaments.web import codes


@pytest.fixture
def match(match, tournament):
    tournaments.update_tournament(tournament=tournament, game="ttf")
    tournament.refresh_from_db()
    return match


@pytest.mark.parametrize("moving", [False, True])
def test_a_double_tap_that_loses_the_first_answer_still_lands_seated(match, moving):
    link = reverse("join-game", args=[match.pk, "away", codes.code_of(match, "away")])
    if moving:
        join(match, "away")
        link = reverse("move-seat", args=[match.pk, "away", phones.move_code(match, "away")])
    browser = Client()
    form = {"form_id": re.search(r'name="form_id" value="(\w+)"', browser.get(link).text)[1]}
    cookies = deepcopy(browser.cookies)
    browser.post(link, form)
    browser.cookies = cookies
    assert "You have joined as Jets" in browser.post(link, form, follow=True).text


def test_a_pass_takes_only_its_own_seat_even_from_another_phone(match, bears):
    phone = PassPhone(match, bears)
    assert re.findall(r'id="join-(\w+)"', phone.look("code")) == ["home"]
    assert "only your own side" in join(match, "away", phone.client).text
    join(match, "home")
    join(match, "away")
    assert "can only watch" in phone.look()
    assert join(match, "home", phone.client).status_code == 302
    assert "can only watch" not in phone.look()
    Team.objects.filter(pk=bears.pk).update(passes_revoked=1)
    assert phone.send("call").status_code == 302


def test_a_seat_does_not_sign_for_a_coach_who_uses_a_pass(match, bears):
    own, home, away = PassPhone(match, bears), Phone(match), Phone(match)
    join(match, "home", home.client)
    join(match, "away", away.client)
    away.report(0, 7, "away")
    assert home.send("sign", side="home").status_code == 409
    own.send("sign", side="home")
    assert match.signed
