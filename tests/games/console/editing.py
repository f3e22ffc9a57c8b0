"""Editing a log, by the service and by its page."""

import html
import re

from games.rules.amending import Edit
from games.rules.log import read_event
from games.selectors import game_log
from games.services import scorekeeping
from tests.games.scoring import acting


def amend(match, *edits, actor=None, **who):
    now = game_log.position(match)
    edits = [Edit(at, drop, put and read_event(put, now.state.rules)) for at, drop, put in edits]
    return scorekeeping.amend(match=match, edits=edits, revision=now.revision, actor=actor or acting(**who))


class Editor:
    """Follows the page's own links."""

    def __init__(self, client, match):
        self.client, self.path = client, f"/t/cup/games/{match.pk}/edit/"

    def open(self, query):
        return self._at(self.client.get(self.path + query, follow=True), self.path + query)

    def follow(self, label):
        return self.open(re.search(rf'href="[^"?]*(\?[^"]*)"[^>]*>{label}<', self.page)[1])

    def send(self, **form):
        return self._at(self.client.post(self.address, form, follow=True), self.address)

    def save(self):
        return self.send(save=re.search(r'name="save" value="(\w+)"', self.page)[1])

    def _at(self, reply, address):
        assert reply.status_code == 200
        self.address = reply.redirect_chain[-1][0] if reply.redirect_chain else address
        self.page = html.unescape(reply.text)
        return self.page
