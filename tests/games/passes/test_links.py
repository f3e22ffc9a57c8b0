"""Handing a pass out, and taking it back."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from cpc.accounts.services import close_account
from cpc.web.logs import is_a_key
from games.passes import sending
from tests.forms import fill, submit
from tests.games.passes.holding import Coach, phone_of
from tournaments.actor import COMMAND
from tournaments.models import Role, Staff, Team
from tournaments.services import staff, teams, tournaments
from tournaments.web import passes

DESK = "/t/cup/desk/passes/"


def in_use(team):
    return Team.objects.get(pk=team.pk).uses_pass


def test_a_preview_or_a_look_is_not_use_but_a_tap_is(bears, director, signed_in):
    assert Client().get(passes.path_of(bears), follow=True).status_code == 200
    looking = Coach(bears, signed_in(director))
    assert "data-remember" not in looking.sees()
    assert "does not have that pass" in looking.press("Yes, remove it")
    assert not in_use(bears)
    Coach(bears).press("Here")
    assert in_use(bears)


def test_going_to_the_console_is_use(match):
    assert "Keep score" in Coach(match.home).sees()
    coach = Coach(match.home)
    reply = submit(coach.phone, coach.address, "Keep score")
    assert (reply.resolver_match.url_name, in_use(match.home)) == ("console", True)


def test_the_link_stays_out_of_logs_and_opens_no_other_entry(bears, jets, client):
    assert is_a_key(passes.path_of(bears))
    assert client.get(reverse("open-pass", args=[jets.pk, passes.code_of(bears)])).status_code == 403


def test_a_pass_works_in_a_private_tournament_and_links_to_nothing_that_is_closed(tournament, bears):
    tournaments.publish(tournament=tournament, published=False)
    coach = Coach(bears)
    assert "Coach Bruin" in coach.sees()
    assert 'href="/t/cup/standings/' not in coach.sees()
    assert coach.look()["Cache-Control"] == "private, no-store"
    assert coach.phone.get("/t/cup/").status_code == 404


def test_revoking_shuts_out_the_link_and_the_phone_and_makes_a_new_pass(bears, director, signed_in):
    coach, old, desk = Coach(bears), passes.path_of(bears), signed_in(director)
    coach.press("This is my pass")
    stale = fill(desk, DESK, "Revoke the pass of Bears")
    assert old not in submit(desk, DESK, "Revoke the pass of Bears").text
    assert (coach.look().status_code, Client().get(old).status_code, in_use(bears)) == (403, 403, False)
    assert "replaced since you looked" in desk.post(*stale, follow=True).text
    assert Coach(bears, coach.phone).look().status_code == 200


@pytest.mark.parametrize("how", ["removed", "closed", "an admin closed"])
def test_a_former_director_keeps_no_pass_and_coaches_keep_those_they_use(
    how, tournament, bears, jets, signed_in
):
    former = User.objects.create_user("former", is_superuser=how == "an admin closed")
    if not former.is_superuser:
        post = Staff.objects.create(tournament=tournament, user=former, role=Role.DIRECTOR)
    links = [passes.path_of(team) for team in (bears, jets)]
    coach, unsigned = Coach(bears), Coach(bears)
    coach.press("Here")
    signed_out = Coach(jets, signed_in(former))
    signed_out.press("Here")
    submit(signed_out.phone, "/", "Sign out")
    assert signed_out.look().status_code == 200

    if how == "removed":
        staff.dismiss(tournament=tournament, post_id=post.pk, actor=COMMAND)
    else:
        close_account(person=former, actor=COMMAND)

    assert [Client().get(link).status_code for link in links] == [403, 403]
    assert [one.look().status_code for one in (coach, unsigned, signed_out)] == [200, 403, 403]
    assert (in_use(bears), in_use(jets)) == (True, False)


def test_removing_an_official_voids_no_badge(tournament, bears, official, client):
    link = passes.path_of(bears)
    staff.dismiss(tournament=tournament, post_id=official.posts.get().pk, actor=COMMAND)
    assert client.get(link).status_code == 302


def test_a_used_pass_outlasts_a_season_but_an_account_does_not(bears, director):
    coach = Coach(bears)
    coach.press("Here")
    assert coach.phone.session.get_expiry_age() == passes.KEPT_SECONDS
    coach.phone.force_login(director)
    assert coach.phone.session.get_expiry_age() < passes.KEPT_SECONDS
    assert coach.look().status_code == 200


def test_a_pass_leads_to_the_others_on_its_phone(bears, jets, outsider):
    owls = teams.enter_team(tournament=outsider.posts.get().tournament, name="Owls", coach="Coach Bruin")
    page = Coach(bears, phone_of(owls)).sees()
    assert (f"/t/other/pass/{owls.pk}/" in page, f"/pass/{jets.pk}/" in page) == (True, False)


def test_a_pass_opens_no_other_entry_of_the_same_coach(bears, outsider):
    owls = teams.enter_team(tournament=outsider.posts.get().tournament, name="Owls")
    Team.objects.filter(pk=owls.pk).update(coach=bears.coach)
    phone = phone_of(owls)
    for address in (f"/t/cup/pass/{bears.pk}/", f"/t/other/pass/{bears.pk}/", f"/t/cup/pass/{owls.pk}/"):
        assert phone.get(address).status_code == 404


def test_the_desk_sends_and_prints_each_pass(bears, jets, director, signed_in):
    Team.objects.filter(pk=bears.pk).update(contact="(555) 010-0199, bruin@example.org")
    desk = signed_in(director)
    page = desk.get(DESK).text
    assert (page.count('href="sms:5550100199?'), page.count('href="mailto:bruin@example.org?')) == (1, 1)
    assert passes.path_of(jets) in page
    assert desk.get(f"{DESK}badges/").text.count('class="qr"') == 2
    assert desk.get(f"{DESK}badges/?team={jets.pk}").text.count('class="qr"') == 1


def test_one_message_carries_all_of_a_coachs_passes_and_nobody_elses(
    tournament, bears, jets, director, signed_in
):
    owls = teams.enter_team(tournament=tournament, name="Owls", coach="Coach Hoot")
    Team.objects.filter(pk=owls.pk).update(coach=bears.coach, contact="555 010 0199")
    message = signed_in(director).get(DESK).text.partition('href="sms:')[2].partition('"')[0]
    assert [passes.code_of(team) in message for team in (bears, owls, jets)] == [True, True, False]


@pytest.mark.parametrize(
    ("contact", "text", "mail"),
    [
        ("+1 555 010 0199", "sms:+15550100199?&body=a%26b", ""),
        ("coach5550100@example.org", "", "mailto:coach5550100@example.org?subject=Hi&body=a%26b"),
        ("room 12", "", ""),
    ],
)
def test_a_contact_is_a_number_an_address_or_neither(contact, text, mail):
    assert (sending.text_link(contact, "a&b"), sending.mail_link(contact, "Hi", "a&b")) == (text, mail)
