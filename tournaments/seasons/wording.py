"""Days, times and places as plain text, for previews, the trail and feeds. Pure."""

from datetime import date, datetime

from tournaments.seasons.days import A_DAY, A_WEEK, monday_of


def a_day(day: date) -> str:
    return f"{day:%a %b} {day.day}, {day.year}"


def a_time(local: datetime) -> str:
    half = "AM" if local.hour < 12 else "PM"
    return f"{a_day(local)}, {local.hour % 12 or 12}:{local:%M} {half}"


def a_time_and_place(local: datetime, place: str) -> str:
    return f"{a_time(local)}, at {place}" if place else a_time(local)


def a_week(monday: date) -> str:
    sunday = monday + A_WEEK - A_DAY
    if monday.year != sunday.year:
        return f"{monday:%b} {monday.day}, {monday.year} – {sunday:%b} {sunday.day}, {sunday.year}"
    return f"{monday:%b} {monday.day} – {sunday:%b} {sunday.day}, {sunday.year}"


def how_near(monday: date, today: date) -> str:
    """Empty for a week that is further off."""
    weeks = (monday - monday_of(today)) // A_WEEK
    return {-1: "Last week", 0: "This week", 1: "Next week"}.get(weeks, "")


def some_games(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"
