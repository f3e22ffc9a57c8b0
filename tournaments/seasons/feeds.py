"""A team's games as an iCalendar feed, which calendar apps read again by themselves."""

from collections.abc import Callable
from datetime import UTC, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from icalendar import Calendar, Event, vText

from tournaments.models import Match, Team, is_season
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Fixture
from tournaments.support.billing import billing

READ_EVERY = timedelta(hours=1)
UID_SALT, KEY_SALT = "tournaments.calendar.uid", "tournaments.calendar.key"  # subscriptions depend on them


def key_of(team: Team) -> str:
    """Opens this feed alone, of a private tournament. It changes with the team's pass."""
    return salted_hmac(KEY_SALT, f"{team.pk}:{team.passes_revoked}", algorithm="sha256").hexdigest()[:24]


def path_for_its_coach(team: Team) -> str:
    """The public address where there is one, as that outlasts a revoked pass."""
    if team.tournament.published:
        return reverse("calendar", args=[team.tournament.slug, team.pk])
    return reverse("private-calendar", args=[team.pk, key_of(team)])


def feed(team: Team, link_to: Callable[[Match], str]) -> bytes:
    """It has the games that have a date. `link_to` gives the address of a game's page."""
    tournament = team.tournament
    calendar = Calendar()
    calendar.add("prodid", "-//CPC Tracker//Games//EN")
    calendar.add("version", "2.0")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, vText(f"{team.label}, {tournament.name}"))  # it escapes no X- property unasked
    calendar.add("refresh-interval", READ_EVERY, parameters={"VALUE": "DURATION"})
    games = (
        fixtures.matches_of(team).exclude(starts_at=None, played_on=None).defer("logged", "typed", "rules")
    )
    season = is_season(tournament)
    for game in fixtures.with_entrants(games, fixtures.entrants(tournament)):
        event = _event(team, game)
        if place := _place(game, season) or tournament.venue:
            event.add("location", place)
        if tournament.published and game.home.pk and game.away.pk:
            event.add("url", link_to(game.match))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _event(team: Team, game: Fixture) -> Event:
    tournament, match = team.tournament, game.match
    event = Event()
    # The site's secret key sets it apart from another site's game, whichever address the site is reached at.
    uid = salted_hmac(UID_SALT, f"{match.pk}:{team.pk}", algorithm="sha256").hexdigest()[:32]
    event.add("uid", f"{uid}@cpc-tracker")
    event.add("dtstamp", timezone.now())
    event.add("sequence", tournament.revision)  # it rises with any change, by whichever road
    if match.starts_at and match.played_on in (None, tournament.local(match.starts_at).date()):
        starts_at = match.starts_at.astimezone(UTC)
        event.add("dtstart", starts_at)
        event.add("dtend", starts_at + timedelta(minutes=tournament.minutes_a_game))
    else:
        event.add("dtstart", match.played_on)
    event.add("summary", _summary(game))
    about = [tournament.name, str(match), match.title, f"{billing(game.home)} v {billing(game.away)}"]
    event.add("description", "\n".join(filter(None, about)))
    return event


def _summary(game: Fixture) -> str:
    match, home, away = game
    if match.status != Match.Status.FINAL:
        return f"{home.label} v {away.label}"
    score = f"{home.label} {match.home_score}, {away.label} {match.away_score}"
    if match.provisional:
        return f"{score} (provisional)"
    if match.ending:
        winner = {"home": home.label, "away": away.label}.get(match.winner, "neither")
        return f"{score} (awarded to {winner})"
    return score


def _place(game: Fixture, season: bool) -> str:
    return game.place if season else game.match.place
