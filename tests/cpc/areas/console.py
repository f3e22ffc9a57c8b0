"""Writes to a game's console."""

from django.urls import reverse

from games.services import phones
from tests.cpc.writes import write
from tests.events import TOSS, TOUCHBACK, event, run
from tests.forms import submit
from tests.games.scoring import log_events


@write
def log_a_play(hall):
    return hall.fill(hall.as_a_coach([TOSS, TOUCHBACK]), "Run", picked="H30")


@write
def undo_a_play(hall):
    return hall.fill(hall.as_a_coach([TOSS, TOUCHBACK]), "Undo")


@write
def delete_a_play(hall):
    log_events(hall.match, [TOSS, TOUCHBACK, run("H25"), run("H28")])
    return hall.fill(hall.at("edit", hall.match.pk) + "?at=3&do=delete", "Save the change")


@write
def name_a_runner(hall):
    log_events(hall.match, [TOSS, TOUCHBACK, run("H25")])
    return hall.fill(hall.at("edit", hall.match.pk) + "?at=3", "Done", **{"who.player": "22"})


@write
def reopen_a_game(hall):
    log_events(hall.match, [TOSS, event("forfeit", side="away")])
    return hall.fill(hall.at("edit", hall.match.pk) + "?at=2&do=cut", "Save the change")


@write
def report_a_score(hall):
    hall.as_a_coach()
    return hall.fill(hall.at("report", hall.match.pk), "Report it", home_score=7, away_score=0, side="home")


def reported(hall):
    address, data = report_a_score(hall)
    hall.client.post(address, data)
    return hall.at("console", hall.match.pk)


@write
def sign_for_a_result(hall):
    return hall.fill(reported(hall), "Sign for B")


@write
def dispute_a_result(hall):
    return hall.fill(reported(hall), "Dispute for B")


@write
def take_a_report_back(hall):
    return hall.fill(reported(hall), "Take the report back")


@write
def confirm_a_result(hall):
    official, console = hall.client, reported(hall)
    hall.client = official
    return hall.fill(console, "Confirm the result")


@write
def call_an_official(hall):
    return hall.fill(hall.as_a_coach(), "Call an official")


@write
def cancel_the_call(hall):
    console = hall.as_a_coach()
    submit(hall.client, console, "Call an official")
    return hall.fill(console, "Cancel")


@write
def move_a_seat(hall):
    address, data = take_a_seat(hall)
    hall.client.post(address, data)
    hall.as_a_stranger()
    link = reverse("move-seat", args=[hall.match.pk, "home", phones.move_code(hall.match, "home")])
    return hall.fill(link, "Play here")


@write
def take_a_seat(hall):
    hall.with_coins()
    return hall.fill(hall.on_a_phone("home"), "Join as")


@write
def lock_a_call(hall):
    hall.with_coins()
    log_events(hall.match, [TOSS, event("kickoff", "touchback")])
    for side in ("home", "away"):
        link = hall.on_a_phone(side)
        submit(hall.client, link, "Join as")
    return hall.fill(hall.at("console", hall.match.pk), "Lock")
