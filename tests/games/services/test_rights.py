"""A coach never overrules an official."""

import html
import json
import re
from uuid import uuid4

import pytest
from django.urls import reverse

from games.models import Play
from games.rules.core.errors import Refused
from games.selectors import game_log
from games.services.imports import import_game
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, log, run
from tests.games.console.coaching import HOME_WIN, Phone
from tests.games.console.editing import Editor, amend
from tests.games.scoring import log_events, undo_to
from tournaments.services import tournaments

TIMEOUT = event("timeout", side="away")


def look(phone, name="console", query=""):
    return html.unescape(phone.client.get(reverse(name, args=["cup", phone.match.pk]) + query).text)


def test_a_coachs_timeout_does_not_open_an_officials_log_to_a_report(match, official):
    log_events(match, [TOSS, TOUCHBACK, run("A0")], by=official)
    phone = Phone(match)
    phone.send("console", offer="timeout:away")
    assert "An official is logging this game" in phone.report(0, 21, "away").page
    assert (match.status, match.home_score) == ("live", 6)
    assert "Report a final score" not in look(phone)
    assert "Report it" not in look(phone, "report")


def test_an_imported_log_is_an_officials(match, tournament):
    import_game(tournament=tournament, file=json.dumps(log([TOSS, TOUCHBACK, run("A0")])).encode())
    phone = Phone(match)
    assert "Only an official" in phone.send("undo", **{"from": 3}).page
    assert "An official is logging this game" in phone.report(0, 21).page


def test_a_coach_undoes_back_to_an_officials_event_and_no_further(match, official):
    log_events(match, [TOSS, TOUCHBACK], by=official)
    log_events(match, [TIMEOUT], coach=True)
    phone = Phone(match)
    assert 'name="from"' in look(phone)
    assert "Only an official" in phone.send("undo", **{"from": 1}).page
    page = phone.send("undo", **{"from": 3}).page
    assert ('name="from"' in page, "/edit/" in page, game_log.position(match).length) == (False, False, 2)


def test_a_coach_cannot_withdraw_an_officials_entry_by_its_id(match, official):
    before = log_events(match, [TOSS], by=official)
    reply = Phone(match).send("console", id=Play.objects.get().client_id, withdrawn="true")
    assert (reply.status_code, game_log.position(match)) == (409, before)


@pytest.mark.parametrize(
    "edit",
    [(3, 1, None), (3, 1, run("H29")), (2, 1, None), (2, 1, run("H22")), (2, 0, INCOMPLETE), (3, 0, TIMEOUT)],
)
def test_a_coach_cannot_change_an_officials_play_nor_what_it_came_after(match, official, edit):
    log_events(match, [TOSS, TOUCHBACK, run("H25")], coach=True)
    before = log_events(match, [run("H28")], by=official)
    with pytest.raises(Refused, match="official"):
        amend(match, edit, coach=True)
    assert game_log.position(match) == before


def test_before_an_officials_play_a_coach_is_offered_only_to_name_players(match, official):
    log_events(match, [TOSS, TOUCHBACK, run("H25")], coach=True)
    log_events(match, [run("H28")], by=official)
    log_events(match, [INCOMPLETE], coach=True)
    phone = Phone(match)
    assert re.findall(r"&at=(\d)", look(phone, "history")) == ["5", "3", "2"]
    ways = {at: re.findall(r"&do=(\w+)", look(phone, "edit", f"?at={at}")) for at in (3, 4, 5)}
    assert ways == {3: ["change"], 4: [], 5: ["change", "replace", "insert", "delete", "cut"]}
    assert amend(match, (2, 1, run("H25", player="7")), coach=True).length == 5


def test_a_coach_cannot_reopen_a_game_that_an_official_ended(match, official):
    log_events(match, HOME_WIN, coach=True)
    amend(match, (len(HOME_WIN) - 1, 1, event("tally", "safety", side="away")), by=official)
    phone = Phone(match)
    assert "Reopen" not in look(phone)
    page = Editor(phone.client, match).open(f"?at={len(HOME_WIN)}&do=cut")
    assert ("This cannot be saved" in page, "Save the change" in page) == (True, False)


def test_a_coach_is_not_offered_to_redo_a_flag(match, official):
    log_events(match, [TOSS, event("unsportsmanlike", side="home")], by=official)
    undo_to(match, 1, by=official)
    phone = Phone(match)
    assert "Redo" not in look(phone)
    assert phone.send("console", offer="redo").status_code == 422


def test_undoing_everything_leaves_redo_and_a_line_in_the_trail(match):
    log_events(match, [TOSS, TOUCHBACK], coach=True)
    phone = Phone(match)
    assert "Redo" in phone.send("undo", **{"from": 1}).page
    assert match.tournament.notes.last().text == "Undid the whole log of game 1, from its board."
    assert "Redo" in look(phone)
    for _ in range(2):
        phone.send("console", offer="redo", id=uuid4())
    assert game_log.log_file(match)["events"] == [TOSS, TOUCHBACK]


def test_what_was_undone_is_not_redone_in_another_game_but_stays_in_the_full_log(match, tournament):
    log_events(match, [TOSS, TOUCHBACK, run("H25")])
    undo_to(match, 0)
    tournaments.update_tournament(tournament=tournament, game="ttf")
    phone = Phone(match)
    assert "Redo" not in look(phone)
    assert "Run of 5 yards" in look(phone, "history")
