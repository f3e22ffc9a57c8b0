"""A season that is always still to come, in a zone whose clocks change."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from tournaments.actor import Actor
from tournaments.seasons import dating, moving

ZONE = ZoneInfo("America/New_York")
FIRST = date(2130, 1, 3)  # a Tuesday
LATER = datetime(2130, 2, 4, 14, tzinfo=ZONE)


def date_it(stage, **how):
    return dating.date_rounds(stage=stage, **{"first_day": FIRST, "time": time(19), **how})


def times(stage):
    """By round, on the tournament's clock."""
    found = {}
    for match in stage.matches.exclude(number=None).order_by("round", "pk"):
        when = match.starts_at and f"{stage.tournament.local(match.starts_at):%m-%d %H:%M}"
        found.setdefault(match.round or match.key[:2], set()).add(when)
    return found


def pass_of(match, *teams):
    sides = ["home" if match.home_id == team.pk else "away" for team in teams]
    return Actor.with_pass(*sides, device=f"the phone of {teams[0]}")


def propose(match, team, starts_at, place="", **how):
    match.refresh_from_db()
    how = {"seen": moving.seal(match, team), "actor": pass_of(match, team), **how}
    moving.propose(match=match, team=team, starts_at=starts_at, place=place, **how)
    return moving.waiting(match)


def answer(act, match, team, proposal, **how):
    act(match=match, team=team, proposal_id=proposal.pk, **{"actor": pass_of(match, team), **how})
    match.refresh_from_db()


def move(match, starts_at, place=""):
    answer(moving.agree, match, match.away, propose(match, match.home, starts_at, place))
