"""The hall in which areas/ prepares something that a user would send to each route that takes a POST."""

from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from cpc.accounts.tokens import issue_token
from tests.forms import Page, fill
from tests.games.scoring import log_events
from tests.served import PASSWORD
from tests.tournaments.directing import Event
from tournaments.models import Role, Staff
from tournaments.services import matches, tournaments
from tournaments.web import codes

WRITES = []


class Hall:
    """An admin's tournament of four teams, with one game between A and B."""

    def __init__(self):
        self.admin = User.objects.create_superuser("admin", password=PASSWORD)
        self.ref = User.objects.create_user("ref", password=PASSWORD)
        self.tournament = tournaments.create_tournament(director=self.admin, slug="cup", name="Cup")
        Staff.objects.create(tournament=self.tournament, user=self.ref, role=Role.OFFICIAL)
        self.event = Event(self.tournament, 4)
        self.team = self.event.team["A"]
        self.match = matches.add_match(tournament=self.tournament, home=self.team, away=self.event.team["B"])
        self.client = Client()
        self.client.force_login(self.admin)

    def at(self, name, *ids):
        return reverse(name, args=["cup", *ids])

    def fill(self, address, label, **typed):
        return fill(self.client, address, label, **typed)

    def confirm(self, address, label, then="Confirm", **typed):
        return Page(self.client.post(*self.fill(address, label, **typed))).press(then)

    def as_a_stranger(self):
        self.client = Client()

    def as_a_coach(self, events=()):
        self.as_a_stranger()
        self.client.get(reverse("scan", args=[self.match.pk, codes.code_of(self.match)]))
        log_events(self.match, events, coach=True)
        return self.at("console", self.match.pk)

    def on_a_phone(self, side):
        self.as_a_stranger()
        return reverse("join-game", args=[self.match.pk, side, codes.code_of(self.match, side)])

    def with_coins(self):
        tournaments.update_tournament(tournament=self.tournament, game="ttf")
        self.tournament.refresh_from_db()

    def api(self, path, body):
        self.client = Client(headers={"Authorization": f"Bearer {issue_token(self.admin)}"})
        return path if path.startswith("/") else f"/api/v1/tournaments/cup/{path}", body


def write(prepare):
    """`prepare` sets the hall up, and gives the address and what to send there."""
    WRITES.append(prepare)
    return prepare
