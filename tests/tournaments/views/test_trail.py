import re

from tests.games.scoring import acting
from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing


def test_the_trail_says_who_made_each_change(tournament, director, signed_in):
    with changing(tournament.pk) as change:
        change.note(acting(director), "One.")
        change.note(Actor.code(), "Two.")
        change.note(COMMAND, "Three.")
    page = signed_in(director).get("/t/cup/desk/trail/").text
    lines = re.findall(r"<small>(.+?) ·.*\s*<p>(.+?)</p>", page)
    assert lines[:3] == [("the server", "Three."), ("a coach", "Two."), ("director", "One.")]
