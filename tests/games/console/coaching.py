"""A coach's phone, and a game for it to keep."""

import html
from uuid import uuid4

from django.test import Client
from django.urls import reverse

from games.selectors import game_log
from tests.events import RECEIVE, TOSS, event
from tournaments.models import Team
from tournaments.web import codes, passes

PLAY = event("tally")
HOME_WIN = [
    event("tally_mode"),
    TOSS,
    event("tally", "field_goal", side="home"),
    *[PLAY] * 23,
    RECEIVE,
    *[PLAY] * 24,
]


class Phone:
    def __init__(self, match):
        self.match, self.client = match, Client()
        self.scanned = self.client.get(reverse("scan", args=[match.pk, codes.code_of(match)]))

    def send(self, page, **form):
        self.match.refresh_from_db()
        form = {"seen": self.match.seal, "teams": self.match.seal.rpartition(":")[0], "id": uuid4(), **form}
        form["revision"] = game_log.position(self.match).revision
        reply = self.client.post(
            reverse(page, args=["cup", self.match.pk]), form, headers={"HX-Request": "true"}
        )
        self.match.refresh_from_db()
        reply.page = html.unescape(reply.text)
        return reply

    def report(self, home, away, side="home"):
        return self.send("report", home_score=home, away_score=away, side=side)

    def look(self, page="console"):
        return html.unescape(self.client.get(reverse(page, args=["cup", self.match.pk])).text)


class PassPhone(Phone):
    """It has these teams' passes, and no code."""

    def __init__(self, match, *teams):
        self.match, self.client = match, Client()
        for team in teams:
            self.client.get(passes.path_of(team), follow=True)
            Team.objects.filter(pk=team.pk).update(uses_pass=True)
