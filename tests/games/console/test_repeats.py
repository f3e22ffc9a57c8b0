"""A second tap, or going Back, says nothing false about what was saved."""

import html

import pytest
from django.urls import reverse

from games.selectors import game_log
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, finished, run
from tests.games.console.coaching import Phone
from tests.games.console.editing import Editor, amend
from tests.games.scoring import log_events

PLAYS = [TOSS, TOUCHBACK, run("H25"), INCOMPLETE]


def twice(client, name, match, **form):
    """The status of each tap, and whether either showed a refusal."""
    path = reverse(name, args=["cup", match.pk])
    replies = [client.post(path, form, headers={"HX-Request": "true"}) for _ in range(2)]
    match.refresh_from_db()
    return [reply.status_code for reply in replies], any('id="refusal"' in reply.text for reply in replies)


@pytest.fixture
def editor(signed_in, official, match):
    return Editor(signed_in(official), match)


@pytest.mark.parametrize(("events", "query"), [(PLAYS, "?at=3&do=delete"), (finished(7, 0), "?at=4&do=cut")])
def test_going_back_to_a_draft_that_was_saved_or_saving_it_again_says_so(editor, match, events, query):
    log_events(match, events)
    editor.open(query)
    address, page = editor.address, editor.page
    editor.save()
    after = game_log.position(match)
    assert "Your change was saved" in editor.open(address.removeprefix(editor.path))
    editor.address, editor.page = address, page
    assert "Your change was saved" in editor.save()
    assert game_log.position(match) == after


def test_going_back_to_the_sheet_of_a_saved_change_says_so_but_another_change_there_is_not_saved(
    editor, match
):
    log_events(match, PLAYS)
    editor.open("?at=3")
    editor.follow("Details")
    sheet = editor.address.removeprefix(editor.path)
    editor.send(**{"sheet": "yes", "offer": "run", "to": "H25", "who.player": "22"})
    assert "Your change was saved" in editor.open(sheet)
    editor.address = editor.path + sheet
    assert "your draft was not applied" in editor.send(sheet="yes", offer="run", to="H26")


def test_a_draft_that_another_browser_overtook_was_not_applied(editor, match):
    log_events(match, PLAYS)
    editor.open("?at=3&do=delete")
    amend(match, (3, 1, None))
    assert "your draft was not applied" in editor.open(editor.address.removeprefix(editor.path))


def test_a_report_that_is_sent_twice_is_made_once_and_back_says_that_it_was_saved(match):
    phone, seen = Phone(match), match.seal
    replies = [phone.send("report", home_score=14, away_score=7, side="home", seen=seen) for _ in range(2)]
    assert [reply.status_code for reply in replies] == [302, 302]
    assert match.tournament.notes.filter(text__contains="reported").count() == 1
    back = phone.client.get(reverse("report", args=["cup", match.pk]))
    assert "14-7 has been reported and saved" in back.text


def test_a_second_tap_on_undo_is_answered_as_the_first(match):
    log_events(match, PLAYS, coach=True)
    assert twice(Phone(match).client, "undo", match, revision=4, **{"from": 4}) == ([200, 200], False)
    assert game_log.position(match).length == 3


@pytest.mark.parametrize("edit", [(3, 1, run("H26")), (2, 1, None), (3, 0, INCOMPLETE)])
def test_an_undo_that_another_change_overtook_says_that_nothing_was_undone(match, edit):
    log_events(match, PLAYS, coach=True)
    amend(match, edit, coach=True)
    reply = Phone(match).client.post(reverse("undo", args=["cup", match.pk]), {"from": 4, "revision": 4})
    assert "Nothing was undone" in html.unescape(reply.text)


@pytest.mark.parametrize(
    ("name", "status", "signed"),
    [("sign", "final", True), ("confirm", "final", True), ("take-back", "scheduled", False)],
)
def test_a_second_tap_about_a_result_is_answered_as_the_first(
    match, signed_in, official, name, status, signed
):
    phone = Phone(match)
    phone.report(14, 7)
    client = {"confirm": signed_in(official), "sign": Phone(match).client}.get(name, phone.client)
    assert twice(client, name, match, seen=match.seal, side="away") == ([200, 200], False)
    assert (match.status, match.signed) == (status, signed)


def test_a_signature_for_another_score_is_not_passed_off_as_given(match):
    phone = Phone(match)
    phone.report(14, 7)
    seen = match.seal
    phone.report(21, 7)
    Phone(match).send("sign", side="away")
    assert phone.send("sign", side="away", seen=seen).status_code == 409
