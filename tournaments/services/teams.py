from typing import TypedDict, Unpack

from django.db.models import F, Q

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.coaches import known, labels
from tournaments.coaches.identifying import BY_NAME, Claim, identify
from tournaments.errors import Problem
from tournaments.limits import MOST_TEAMS
from tournaments.models import BEGUN, NAME_LENGTH, Coach, Match, Player, Team, Tournament, name_key
from tournaments.support import clubs
from tournaments.support.colours import PALETTE, PLAIN_TRIM


class TeamDetails(TypedDict, total=False):
    short_name: str
    contact: str
    colour: str
    trim: str
    passing: str
    seed: int | None
    pool: str
    division: str


def next_colour(tournament: Tournament) -> str:
    return PALETTE[tournament.teams.count() % len(PALETTE)]


def enter_team(
    *,
    tournament: Tournament,
    name: str = "",
    coach: str = "",
    claim: Claim = BY_NAME,
    last_team: bool = False,
    actor: Actor = COMMAND,
    **details: Unpack[TeamDetails],
) -> Team:
    """Without a name, it is named after its coach. `last_team` starts it as their last one, if any."""
    with changing(tournament.pk) as change:
        if tournament.teams.count() >= MOST_TEAMS:
            raise Problem(f"A tournament takes at most {MOST_TEAMS} teams.")
        team = Team(tournament=tournament)
        team.coach = identify(_tidy(coach), claim, team, change, actor)
        last = known.last_team(team.coach, tournament, actor) if last_team and team.coach else None
        if last:
            name = name or last.name
            details = _as_it_was(last, name) | details
        team.name = _name(name, team.coach)
        if "colour" not in details:
            details = (_club_colours(team.name) or TeamDetails(colour=next_colour(tournament))) | details
        vars(team).update(details)
        _give_to_its_coach(team)
        _save_named(team, was="")
        change.note(actor, f"Entered {team}.")
        if last and tournament.has_figures:
            players = last.players.values("number", "name", "position")  # each is weighed again
            Player.objects.bulk_create(Player(team=team, **player) for player in players)
    return team


def update_team(
    *,
    team: Team,
    name: str,
    coach: str,
    claim: Claim = BY_NAME,
    actor: Actor = COMMAND,
    **details: Unpack[TeamDetails],
) -> None:
    with changing(team.tournament_id) as change:
        now = Team.objects.select_related("coach").filter(pk=team.pk).first()
        if now is None:
            raise Problem(f"{team} has been removed.")
        old_name, old_label, old_coach = now.name, now.label, now.coach
        after_its_coach = old_coach is not None and name_key(old_name) == name_key(old_coach.name)
        now.coach = identify(_tidy(coach), claim, now, change, actor)
        if after_its_coach and now.coach and _tidy(name) == old_name:
            name = ""
        now.name = _name(name, now.coach)
        vars(now).update(details)
        if after_its_coach and colours_unchosen(now, team):
            vars(now).update(_club_colours(now.name))
        if now.coach != old_coach:
            _give_to_its_coach(now)
        _save_named(now, was=old_name)
        change.note(actor, f"Edited {now}." if now.name == old_name else f"Renamed {old_label} to {now}.")
        if old_coach and now.coach != old_coach:
            change.note(actor, f"The coach of {now} is {now.coach or 'nobody'}, in place of {old_coach}.")
            # The pass was the old coach's.
            Team.objects.filter(pk=team.pk).update(passes_revoked=F("passes_revoked") + 1, uses_pass=False)
    team.refresh_from_db()


def remove_team(*, team: Team, actor: Actor = COMMAND) -> None:
    with changing(team.tournament_id) as change:
        matches = Match.objects.filter(Q(home=team) | Q(away=team))
        if begun := matches.filter(BEGUN).first():
            raise Problem(f"{team} cannot be removed: {begun.named} has begun. Withdraw it instead.")
        if seat := team.seats.first():
            raise Problem(
                f"{team} is in the draw of {seat.stage}. Withdraw or replace it, or remove the stage."
            )
        change.note(actor, f"Removed {team}.")
        matches.delete()
        team.delete()
        labels.relabel(team.tournament_id, [team.name])


def _tidy(name: str) -> str:
    return " ".join(name.split())


def _name(name: str, coach: Coach | None) -> str:
    name = _tidy(name)
    if coach and not name:
        return coach.name
    if not name or len(name) > NAME_LENGTH:
        raise Problem(f"A team needs a name, and a name has at most {NAME_LENGTH} characters.", "name")
    return name


def _as_it_was(last: Team, name: str) -> TeamDetails:
    details = TeamDetails(colour=last.colour, trim=last.trim, passing=last.passing)
    if name == last.name:
        details["short_name"] = last.short_name
    return details


def _club_colours(name: str) -> TeamDetails:
    colours = clubs.colours_of(name)
    return TeamDetails(colour=colours[0], trim=colours[1]) if colours else TeamDetails()


def colours_unchosen(now: Team, was: Team) -> bool:
    """They are still those that the team was dealt."""
    return now.colour == was.colour and now.colour in PALETTE and now.trim == PLAIN_TRIM


def _give_to_its_coach(team: Team) -> None:
    """A second team must be allowed, and is present when the first is."""
    if team.coach is None:
        return
    theirs = team.coach.teams.filter(tournament=team.tournament_id).select_related("tournament")
    other = theirs.exclude(pk=team.pk).first()
    if other is None:
        return
    if not other.tournament.several_teams:
        raise Problem(
            f"{team.coach} already coaches {other}. To allow a coach several teams, see the Overview.",
            "coach",
        )
    team.presence, team.presence_at = other.presence, other.presence_at


def _save_named(team: Team, was: str) -> None:
    """Teams may share a name if each has a coach of its own."""
    near = labels.near_in_label(team)
    rivals = [other for other in near if name_key(other.name) == name_key(team.name)]
    for rival in rivals:
        if team.coach_id in (None, rival.coach_id):
            raise Problem(f"{rival} is already entered.", "name")
        if rival.coach_id is None:
            raise Problem(f"{rival} is already entered. Give it a coach, and both can have the name.", "name")
    if not (near or team.coach_tag):  # no label depends on it
        team.key = name_key(team.name)
        team.save()
        return
    team.key = labels.unlabelled(team)
    team.save()
    labels.relabel(team.tournament_id, [team.name, was or team.name])
    team.refresh_from_db(fields=["coach_tag", "key"])
