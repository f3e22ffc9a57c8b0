"""What each kind of file may call its columns, and what a good row of it is."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from dateutil import parser
from django import forms

from tournaments.draws.pools import pool_title
from tournaments.forms.fields import CountField, LineField
from tournaments.forms.results import TOTALS, ScoreFields
from tournaments.models import NAME_LENGTH, POOL_LENGTH
from tournaments.sheets.reading import Row, Spellings

F = TypeVar("F", bound=forms.Form)
Faults = list[tuple[int, str]]

LABEL_LENGTH = 4 * NAME_LENGTH  # room for a team's name, with its coach's name and hometown
POOL = ("group", "division", "grp")
ROSTER: Spellings = {
    "number": ("no", "#", "num", "nr", "jersey", "jerseynumber", "jerseyno", "playernumber", "playerno"),
    "name": ("player", "playername", "fullname"),
    "position": ("pos",),
    "weight": ("grams", "wt", "g", "weightg", "weightgrams", "weightingrams"),
    "team": ("teamname",),
}
TEAMS: Spellings = {
    "team": ("teamname", "club", "name"),
    "coach": ("coachname", "coachsname", "manager", "owner"),
    "seed": ("seeding", "rank"),
    "pool": POOL,
}
RESULTS: Spellings = {
    "home": ("hometeam", "team1", "teama"),
    "away": ("awayteam", "visitor", "visitors", "visitingteam", "team2", "teamb"),
    "home_score": ("homepoints", "homepts", "homegoals", "hometeamscore", "score1", "scorea"),
    "away_score": ("awaypoints", "awaypts", "awaygoals", "awayteamscore", "visitorscore", "score2", "scoreb"),
    "pool": POOL,
    "date": ("day", "gamedate", "played"),
    **dict.fromkeys(("winner", "ending", "counts", *TOTALS), ()),
}


class TeamRow(forms.Form):
    team = LineField(max_length=NAME_LENGTH, required=False)
    coach = LineField(max_length=NAME_LENGTH, required=False)
    seed = CountField(1, 9999, required=False)
    pool = LineField(max_length=POOL_LENGTH, required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        first = "team" if data.get("team") else "coach"
        name = data[first] = re.sub(r"^\d+[.)] ", "", data.get(first, ""))  # a numbered list
        if re.fullmatch(r"(?i)totals?:?|[-=_`*\s]+", name):
            raise forms.ValidationError(f"“{name}” does not look like a team. Take the row out.")
        if not name and not self.errors:
            raise forms.ValidationError("Give a team or a coach.")
        return data


class ResultRow(ScoreFields):
    home = LineField(max_length=LABEL_LENGTH, error_messages={"required": "Give a team."})
    away = LineField(max_length=LABEL_LENGTH, error_messages={"required": "Give a team."})
    pool = LineField(max_length=POOL_LENGTH, required=False)
    date = LineField(max_length=40, required=False)
    winner = LineField(max_length=LABEL_LENGTH, required=False)
    ending = LineField(max_length=20, required=False)
    counts = LineField(max_length=5, required=False)


def checked(rows: list[Row], form: type[F], faults: Faults) -> dict[int, F]:
    """The good rows by their numbers. What is wrong with the others is added to `faults`."""
    good = {}
    for number, cells, spare, _ in rows:
        row = form(cells)
        for column, whys in row.errors.items():
            typed = f" “{cells[column][:40]}”" if cells.get(column) else ""
            faults += [
                (number, str(why) if column == "__all__" else f"{column}{typed}. {why}") for why in whys
            ]
        if spare:
            faults.append((number, "It has more cells than there are columns. Is there a stray separator?"))
        elif not row.errors:
            good[number] = row
    return good


def spell_pools_alike(rows: Iterable[dict[str, Any]], known: Iterable[str]) -> None:
    """`a` and `Pool A` are one pool, spelt as it first was."""
    spellings = {pool_title(pool).casefold(): pool for pool in known}
    for row in rows:
        row["pool"] = spellings.setdefault(pool_title(row["pool"]).casefold(), row["pool"])


def repeats(keys: Iterable[tuple[int, str]], what: str) -> Faults:
    """A fault for each row that shares its key with another."""
    rows_with = defaultdict(list)
    for number, key in keys:
        if key:
            rows_with[key].append(number)
    faults = []
    for key, numbers in rows_with.items():
        if len(numbers) > 1:
            for number in numbers:
                other = numbers[1] if number == numbers[0] else numbers[0]
                faults.append((number, f"{what.format(key)} is also in row {other}."))
    return faults


def dates(typed: dict[int, str], faults: Faults) -> dict[int, date]:
    """01/02/2027 is read as the rest of the column shows that it must be, and otherwise not guessed at."""
    readings = {
        text: [_date(text, day_first) for day_first in (False, True)] for text in set(typed.values()) if text
    }
    known = [pair for pair in readings.values() if any(pair)]
    fitting = [order for order in (0, 1) if all(pair[order] for pair in known)]
    found = {}
    for number, text in typed.items():
        if not text:
            continue
        options = {readings[text][order] for order in fitting or (0, 1)} - {None}
        if len(options) == 1 and (day := options.pop()):
            found[number] = day
        else:
            why = "could be day or month first" if options else "is not a date"
            faults.append((number, f"date “{text}” {why}. Write it like 2027-01-31."))
    return found


def _date(text: str, day_first: bool) -> date | None:
    with suppress(ValueError, OverflowError):
        if numbers := re.match(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b", text):
            first, second, year = int(numbers[1]), int(numbers[3]), int(numbers[4])
            day, month = (first, second) if day_first or numbers[2] == "." else (second, first)
            if year < 100:
                year += 2000
            return date(year, month, day)
        # With two different defaults, a part that is missing shows up as a difference.
        defaults = (datetime(2000 + n, n, n, tzinfo=UTC) for n in (1, 2))
        one, other = (parser.parse(text, default=default, ignoretz=True).date() for default in defaults)
        return one if one == other else None
    return None
