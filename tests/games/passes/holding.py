"""Coaches and their phones."""

from django.test import Client
from django.urls import reverse

from tests.forms import submit
from tournaments.actor import Actor
from tournaments.services import boards, matches
from tournaments.web import passes

COACH = Actor.with_pass(device="a phone")


def phone_of(*teams, phone=None):
    """A browser that has opened these teams' passes."""
    phone = phone or Client()
    for team in teams:
        team.refresh_from_db()
        assert phone.get(passes.path_of(team)).status_code == 302
    return phone


def called_by_the_desk(home, away):
    boards.call_to_board(match=matches.add_match(tournament=home.tournament, home=home, away=away), board=1)


class Coach:
    def __init__(self, team, phone=None):
        self.team, self.phone = team, phone_of(team, phone=phone)
        self.address = self.at("pass")

    def at(self, name, *ids):
        return reverse(name, args=[self.team.tournament.slug, self.team.pk, *ids])

    def look(self):
        return self.phone.get(self.address)

    def sees(self):
        return " ".join(self.look().text.split())

    def press(self, label, **typed):
        return submit(self.phone, self.address, label, **typed).text

    def send(self, name, *ids, **data):
        """As from a page that is out of date."""
        return self.phone.post(self.at(name, *ids), data, follow=True).text
