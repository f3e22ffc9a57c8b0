"""Mangled events, logs and spreadsheets, through the pages and the API. `--fuzz N` makes it longer."""

import io
import json
import re
import zipfile
from collections import Counter
from contextlib import suppress
from random import Random
from uuid import uuid4

import msgspec
import pytest
from django.db import transaction

from games.rules.log import write_log
from games.rules.offers import offers
from games.selectors import game_log
from tests.api.calling import bearing
from tests.events import TOSS
from tests.games.rules.random_games import random_game, random_header
from tests.games.rules.replaying import NAMES
from tests.games.scoring import log_events
from tournaments.models import Match
from tournaments.sheets.writing import FORMATS, Sheet

WORDS = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1e999",
        "NaN",
        "9" * 30,
        "9" * 5000,
        "٣",
        "²",
        "3,95",
        "#12",
        "=1+1",
        "true",
        "null",
    ),
    *(
        "H0",
        "A0",
        "50",
        "home",
        "away",
        "HH",
        "HH TT",
        "tackle",
        "too_many_men:away",
        "2027-02-30",
        "0001-01-01",
    ),
    *("\x00", "\ufeff", "\u202e", "\n", '"', "<x>", "{0}", "%s", "é" * 70, "Bears", "forfeit"),
]
VALUES = [
    *WORDS,
    None,
    True,
    0,
    -1,
    10**30,
    1.5,
    [],
    {},
    [[]],
    ["HH"] * 300,
    {"home": 9999, "away": 0},
    "\ud800",
]
SHEETS = {
    "roster": Sheet(
        ("number", "name", "position", "weight"), [(str(n), "Buzz", "QB", "3.9") for n in range(11)]
    ),
    "teams": Sheet(("team", "coach", "seed", "pool"), [("Owls", "Coach Hoot", 1, "A"), ("Rams", "", 2, "B")]),
    "results": Sheet(
        ("home", "away", "home_score", "away_score", "pool", "date", "winner", "ending", "home_yards"),
        [
            ("Bears", "Jets", 7, 3, "A", "2027-01-02", "", "", 80),
            ("Owls", "Rams", 0, 0, "", "", "Owls", "forfeit", ""),
        ],
    ),
}
FORM_FIELDS = [
    *(
        "sheet",
        "details",
        "unseen",
        "picked",
        "to",
        "at",
        "depth",
        "flips",
        "who.player",
        "fumble",
        "fumble.to",
        "foul",
    ),
    *(
        "foul.accepted",
        "foul.at.away",
        "injured.home",
        "reason",
        "spot",
        "ball",
        "down",
        "score.home",
        "receiver",
    ),
]


@pytest.fixture
def fuzz(request):
    """Runs an attempt many times, each on the same data. Any exception in a view fails the test."""

    def run(attempt):
        dice, statuses = Random(request.node.name), Counter()
        for _ in range(request.config.getoption("fuzz")):
            with transaction.atomic():
                statuses[attempt(dice).status_code] += 1
                transaction.set_rollback(True)
        print(request.node.name, dict(statuses))
        assert max(statuses) < 500
        return statuses

    return run


def mangled(dice, data):
    """One value, at any depth, is replaced or removed."""
    if not data or not isinstance(data, dict | list) or dice.random() < 0.05:
        return dice.choice(VALUES)
    data, key = data.copy(), dice.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if dice.random() < 0.15:
        del data[key]
    else:
        data[key] = mangled(dice, data[key])
    return data


def spliced(dice, file):
    at = dice.randrange(len(file))
    piece = dice.choice(
        [dice.randbytes(dice.randint(1, 4)), dice.choice(WORDS).encode(), file[: dice.randint(1, 40)]]
    )
    return file[:at] + piece + file[at + dice.choice([0, 1, 8, len(file)]) :]


def some_log(dice):
    header = random_header(dice)
    return json.loads(
        msgspec.json.encode(write_log(header, [step.event for step in random_game(dice, header, 40)]))
    )


def begun(dice, match):
    """Logs a part of some game. Gives the event that came next."""
    log = some_log(dice)
    Match.objects.filter(pk=match.pk).update(rules=log["rules"], championship=log["championship"])
    match.refresh_from_db()
    cut = dice.randrange(min(8, len(log["events"])))
    return log_events(match, log["events"][:cut]), log["events"][cut]


def upload(desk, what, file, **form):
    form |= {"what": what, "create": "on", "file": io.BytesIO(file)}
    return desk.post("/t/cup/desk/files/", form)


def test_events(fuzz, match, official):
    api = bearing(official)

    def attempt(dice):
        now, event = begun(dice, match)
        body = {"id": str(uuid4()), "revision": now.revision, "event": mangled(dice, event)}
        file = json.dumps(mangled(dice, body) if dice.random() < 0.1 else body).encode()
        file = spliced(dice, file) if dice.random() < 0.1 else file
        return api.post(f"/api/v1/games/{match.pk}/events/", file, content_type="application/json")

    assert {201, 400} <= fuzz(attempt).keys()


def test_console_entries(fuzz, match, official, signed_in):
    phone = signed_in(official)

    def attempt(dice):
        now, _ = begun(dice, match)
        form = {field: dice.choice(WORDS) for field in dice.sample(FORM_FIELDS, dice.randint(0, 5))}
        form |= {
            "offer": dice.choice(offers(now.state, NAMES)).key,
            **dice.choice([{}, {"sheet": "y", "to": "H30"}]),
        }
        if dice.random() < 0.3:
            log_events(match, [TOSS] * (not now.length))
            at = dice.randint(1, game_log.position(match).length)
            return phone.post(
                f"/t/cup/games/{match.pk}/edit/?at={at}&do={dice.choice(['change', 'insert'])}",
                form,
                follow=True,
            )
        form |= {"id": uuid4(), "revision": now.revision, "teams": f"{match.home_id}:{match.away_id}"}
        return phone.post(f"/t/cup/games/{match.pk}/score/", form, headers={"HX-Request": "true"})

    assert {200, 422} <= fuzz(attempt).keys()


def test_logs(fuzz, tournament, director, signed_in):
    desk = signed_in(director)

    def attempt(dice):
        log = some_log(dice)
        log["home"]["roster"] = [{"number": "7", "name": "Buzz", "weight": "3.9"}]
        return upload(
            desk,
            "game",
            spliced(dice, json.dumps(log).encode())
            if dice.random() < 0.3
            else json.dumps(mangled(dice, log)).encode(),
        )

    fuzz(attempt)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_spreadsheets(fuzz, format, match, bears, director, signed_in):
    desk, files = signed_in(director), {what: FORMATS[format].write(sheet) for what, sheet in SHEETS.items()}

    def with_a_cell_changed(dice, text):
        cells = list(
            re.finditer(rb"(?<=[,>])[^,<>\r\n]+" if format == "csv" else rb'(?<=[>"])[^"<>=]+(?=[<"])', text)
        )
        cell = dice.choice(cells)
        return text[: cell.start()] + dice.choice(WORDS).encode() + text[cell.end() :]

    def attempt(dice):
        what, change = (
            dice.choice(list(files)),
            dice.choice([spliced, with_a_cell_changed, with_a_cell_changed]),
        )
        file = files[what]
        if format == "csv" or dice.random() < 0.15:
            return upload(desk, what, (change if format == "csv" else spliced)(dice, file), team=bears.pk)
        with zipfile.ZipFile(io.BytesIO(file)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
            victim = dice.choice([*old.namelist(), *["xl/worksheets/sheet1.xml"] * 8])
            for name in old.namelist():
                with suppress(IndexError):  # a part with nothing to change is left out
                    new.writestr(name, change(dice, old.read(name)) if name == victim else old.read(name))
        return upload(desk, what, out.getvalue(), team=bears.pk)

    fuzz(attempt)
