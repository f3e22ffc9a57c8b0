"""A column of dates is read as a whole, and what it leaves open is asked. No Django."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from dateutil import parser

from tournaments.sheets import cells as looks
from tournaments.sheets.findings import Finding, Findings, Question, quoted
from tournaments.sheets.reading import Place

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
IN_NUMBERS = re.compile(r"(?<![\d/.-])(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\d/-])")
NO_YEAR = 1904  # a leap year, which stands in until the year is known
EXCELS_FIRST_DAY = date(1899, 12, 30)
LONGEST = 80
YEARS = range(1900, 2201)


def days_of(typed: dict[Place, str], findings: Findings, this_year: int) -> dict[Place, date]:
    """01/02/2027 is read as the rest of the column shows that it must be, and otherwise not guessed at."""
    texts = dict.fromkeys(typed.values())
    readings = {text: {order: _day(text, order) for order in (MONTH_FIRST, DAY_FIRST)} for text in texts}
    known = {text: days for text, days in readings.items() if any(days.values())}
    orders = [order for order in (MONTH_FIRST, DAY_FIRST) if all(days[order] for days in known.values())]
    meanings = {text: _meanings(days, orders) for text, days in known.items()}
    if unclear := next((text for text in known if len(meanings[text]) > 1), None):
        answers = {order: f"{day.day} {day:%B}" for order, day in known[unclear].items() if day}
        asked = f"Which day is {quoted(unclear)}? Until you say, games with such dates have none."
        if order := findings.ask(Question("dates", asked, answers, must_be_answered=False)):
            meanings |= {text: _meanings(known[text], [order]) for text in known if len(meanings[text]) > 1}
    found = {}
    for at, text in typed.items():
        if text not in known:
            why = "That is left out, as it is not a date. Write it like 2027-01-31."
            findings.remarks.append(Finding(at, why, f"date {quoted(text)}"))
        elif len(meanings[text]) == 1:
            (found[at],) = meanings[text]
    return _with_years(found, findings, this_year)


def time_in(text: str) -> time | None:
    found = looks.TIME.search(text)
    if not found:
        return None
    hour, minute = int(found[1] or found[4]), int(found[2] or found[5] or 0)
    if found[3] and hour <= 12:
        hour = hour % 12 + (12 if found[3] in "pP" else 0)
    return time(hour, minute) if hour < 24 and minute < 60 else None


def _meanings(days: dict[str, date | None], orders: list[str]) -> set[date]:
    return {day for order in orders or days if (day := days[order])}


def _with_years(days: dict[Place, date], findings: Findings, this_year: int) -> dict[Place, date]:
    """A season runs on from December into the next year."""
    without = {at: day for at, day in days.items() if day.year == NO_YEAR}
    if not without:
        return days
    first = next(iter(without.values()))
    years = [str(year) for year in range(this_year - 1, this_year + 2)]
    if (given := findings.answers.get("year", "")) in map(str, YEARS):
        years = sorted({*years, given})
    asked = f"In which year is {first.day} {first:%B}? Until you say, games with such dates have none."
    year = findings.ask(Question("year", asked, {year: year for year in years}, must_be_answered=False))
    dated = {at: day for at, day in days.items() if at not in without}
    if not year:
        return dated
    years_on, before = 0, first
    for at, day in without.items():
        years_on += round((before - day).days / 366)
        before = day
        try:
            dated[at] = day.replace(year=int(year) + years_on)
        except ValueError:
            findings.remarks.append(Finding(at, "The date is left out, as that year has no 29 February."))
    return dated


def _day(text: str, order: str) -> date | None:
    with suppress(ValueError, OverflowError):
        day = _parsed(text[:LONGEST], order)
        if day and day.year in YEARS:
            return day
    return None


def _parsed(text: str, order: str) -> date | None:
    if serial := re.fullmatch(r"([45]\d{4})([.,]\d+)?", text):
        return EXCELS_FIRST_DAY + timedelta(days=int(serial[1]))
    if not re.search(rf"(?i){looks.MONTH}|^\d{{4}}", text) and (numbers := IN_NUMBERS.search(text)):
        first, second, year = int(numbers[1]), int(numbers[3]), int(numbers[4] or NO_YEAR)
        day, month = (first, second) if order == DAY_FIRST or numbers[2] == "." else (second, first)
        return date(year + 2000 if year < 100 else year, month, day)
    # With two different defaults, a part that is missing shows up as a difference.
    defaults = (datetime(NO_YEAR, 1, 1, tzinfo=UTC), datetime(NO_YEAR + 4, 3, 2, tzinfo=UTC))
    one, other = (parser.parse(text, default=default, ignoretz=True, fuzzy=True) for default in defaults)
    return one.date() if (one.month, one.day) == (other.month, other.day) else None
