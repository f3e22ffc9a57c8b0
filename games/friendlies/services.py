"""Starting a friendly, playing it again, and deleting it."""

import secrets
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth.models import User
from django.utils import timezone

from games.friendlies.finding import friendlies_of
from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Match, Role, Staff, Team, Tournament, name_key
from tournaments.services import matches, teams

MOST_FRIENDLIES = 200  # for one account
NAME = "a friendly"  # where a tournament's name would be, as in a page's title


def start(*, maker: User, home: str, away: str, game: str, rules: dict[str, Any], time_zone: str) -> Match:
    """The names are only names: no coach is looked up or made, so no career or sanction is touched."""
    if name_key(home) == name_key(away):
        raise Problem("The two sides need different names.", "away")
    with changes.locked(None):
        holder = _new_holder(maker, game, rules, time_zone)
        actor = Actor.account(maker, Role.OFFICIAL)
        hosts = teams.enter_team(tournament=holder, name=home, actor=actor)
        guests = teams.enter_team(tournament=holder, name=away, actor=actor)
        return matches.add_match(tournament=holder, home=hosts, away=guests, actor=actor)


def rematch(*, match: Match, actor: Actor) -> Match:
    """The same two under the same rules, with the other at home."""
    actor.require_official()
    assert actor.user is not None
    last = match.tournament
    with changes.locked(None):
        holder = _new_holder(actor.user, last.game, last.rules, last.time_zone)
        guests, hosts = (_enter_again(team, holder, actor) for team in match.teams)
        return matches.add_match(tournament=holder, home=hosts, away=guests, actor=actor)


def delete(*, match: Match, actor: Actor) -> None:
    actor.require_official()
    with changes.changing(match.tournament_id, everything=False) as change:
        change.topics.add(changes.whole(match.tournament_id))
        Tournament.objects.filter(pk=match.tournament_id, friendly=True).delete()


def _new_holder(maker: User, game: str, rules: dict[str, Any], time_zone: str) -> Tournament:
    """Its maker is an official and not a director, and so cannot turn it into a tournament."""
    if friendlies_of(maker).count() >= MOST_FRIENDLIES:
        raise Problem(f"An account keeps at most {MOST_FRIENDLIES} games. Delete one of yours first.")
    holder = Tournament.objects.create(
        friendly=True,
        slug=f"game-{secrets.token_hex(12)}",
        name=NAME,
        game=game,
        rules=rules,
        boards=1,
        time_zone=time_zone,
        starts_on=timezone.localdate(timezone=ZoneInfo(time_zone)),
    )
    Staff.objects.create(tournament=holder, user=maker, role=Role.OFFICIAL)
    return holder


def _enter_again(team: Team, holder: Tournament, actor: Actor) -> Team:
    return teams.enter_team(
        tournament=holder, name=team.name, colour=team.colour, trim=team.trim, actor=actor
    )
