import re

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from tests.games.scoring import acting
from tournaments.models import Invitation, Role
from tournaments.selectors.invitations import find_invitation
from tournaments.services import staff
from tournaments.web.access import find_tournament

pytestmark = pytest.mark.django_db


def join(secret, name):
    client = Client()
    form = {"username": name, "password1": "three fine words", "password2": "three fine words"}
    return client, client.post(f"/join/{secret}/", form)


def test_the_set_up_link_makes_one_admin():
    stale, secret = staff.invite_first_admin(), staff.invite_first_admin()
    assert [
        join(link, name)[1].status_code for link, name in ((stale, "a"), (secret, "b"), (secret, "c"))
    ] == [404, 302, 404]
    assert list(User.objects.values_list("username", "is_superuser")) == [("b", True)]
    assert staff.invite_first_admin() is None


def test_the_set_up_link_dies_if_an_admin_is_made_another_way():
    secret = staff.invite_first_admin()
    User.objects.create_superuser("first")
    assert join(secret, "second")[1].status_code == 404


def test_a_director_invites_an_official_by_a_link_that_is_not_kept(signed_in, director, tournament):
    page = signed_in(director).post("/t/cup/desk/officials/", {"role": Role.OFFICIAL}, follow=True).text
    secret = re.search(r"/join/(\w+)/", page)[1]
    assert secret not in str(Invitation.objects.values().get())
    client, _ = join(secret, "ref")
    assert find_tournament(User.objects.get(username="ref"), "cup")[1].role == Role.OFFICIAL
    assert client.get("/new/").status_code == 403


def test_a_director_cannot_invite_an_admin(signed_in, director, tournament):
    signed_in(director).post("/t/cup/desk/officials/", {"role": Role.ADMIN})
    assert not Invitation.objects.exists()


def test_a_director_whom_the_admin_invited_may_start_tournaments():
    client, _ = join(staff.invite(role=Role.DIRECTOR, tournament=None, actor=acting(None)), "boss")
    assert client.get("/new/").status_code == 200


def test_accepting_never_lowers_a_role(signed_in, director, tournament):
    signed_in(director).post(
        f"/join/{staff.invite(role=Role.OFFICIAL, tournament=tournament, actor=acting(director))}/"
    )
    assert find_tournament(director, "cup")[1].role == Role.DIRECTOR


def test_an_expired_or_withdrawn_link_is_spent(tournament):
    expired = staff.invite(role=Role.OFFICIAL, tournament=tournament, actor=acting(None))
    Invitation.objects.update(expires_at=timezone.now())
    withdrawn = staff.invite(role=Role.OFFICIAL, tournament=tournament, actor=acting(None))
    staff.withdraw_invitation(tournament=tournament, invitation_id=Invitation.objects.latest("pk").pk)
    assert [join(secret, "late")[1].status_code for secret in (expired, withdrawn)] == [404, 404]


def test_someone_who_is_removed_takes_his_links_with_him(tournament, director, official):
    secret = staff.invite(role=Role.DIRECTOR, tournament=tournament, actor=acting(official))
    staff.dismiss(tournament=tournament, post_id=official.posts.get().pk, actor=acting(director))
    assert (find_tournament(official, "cup")[1].role, find_invitation(secret)) == (Role.SPECTATOR, None)


def test_guessing_a_password_is_throttled(client, director):
    statuses = [
        client.post("/login/", {"username": "director", "password": "guess"}).status_code for _ in range(10)
    ]
    assert statuses == [200] * 9 + [429]
