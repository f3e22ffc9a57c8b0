"""Entering or editing hundreds of teams in a few queries, where `services.teams` would refuse none."""

from collections import defaultdict
from typing import NamedTuple

from tournaments.actor import Actor
from tournaments.changes import Change
from tournaments.coaches import labels
from tournaments.errors import Problem
from tournaments.limits import MOST_TEAMS
from tournaments.models import Coach, Note, Player, Team, Tournament, name_key
from tournaments.support import clubs
from tournaments.support.colours import PALETTE

# What a list may change of a team that is entered already.
EDITED = (
    "name",
    "key",
    "coach",
    "coach_tag",
    "colour",
    "trim",
    "presence",
    "presence_at",
    "seed",
    "pool",
    "division",
)

Who = int | tuple[str, str] | None


class Ready(NamedTuple):
    """A team as it is to be saved. It is settled who its coach is, who may be unsaved but is not barred."""

    team: Team
    last: Team | None = None  # the coach's last team, which it starts as
    was: Team | None = None  # if it is entered already


def check_room(teams: int) -> None:
    if teams > MOST_TEAMS:
        raise Problem(f"That makes {teams:,} teams. A tournament takes at most {MOST_TEAMS}.")


class Batch:
    """The caller holds the lock, and writes no other team until it is saved."""

    def __init__(self, tournament: Tournament, change: Change, actor: Actor) -> None:
        self.tournament, self.change, self.actor = tournament, change, actor
        entered = list(tournament.teams.select_related("coach"))
        self.count = len(entered)
        self.named: dict[str, list[Team]] = defaultdict(list)
        self.first_of: dict[Who, Team] = {}
        for team in entered:
            self._count_in(team)
        self.ready: list[Ready] = []
        self.to_relabel: set[str] = set()

    def can_take(self, ready: Ready) -> bool:
        """Teams may share a name if each has a coach of its own. A coach's second team must be allowed."""
        team = ready.team
        for rival in self.named[name_key(team.name)]:
            if rival != ready.was and (not team.coach or _who(rival) in (None, _who(team))):
                return False
        return self.tournament.several_teams or not self._another_of_its_coach(ready)

    def add(self, ready: Ready) -> None:
        team, last, was = ready
        if was:
            self.named[name_key(was.name)].remove(was)
            if was.coach_tag:
                self.to_relabel.add(was.name)
        elif last:
            team.colour, team.trim, team.passing = last.colour, last.trim, last.passing
            team.short_name = last.short_name
        else:
            dealt = PALETTE[self.count % len(PALETTE)], team.trim
            team.colour, team.trim = clubs.colours_of(team.name) or dealt
        if not was:
            self.count += 1
        if other := self._another_of_its_coach(ready):
            team.presence, team.presence_at = other.presence, other.presence_at
        team.key, team.coach_tag = name_key(team.name), ""
        if self.named[team.key] or "(" in team.name:  # brackets could be part of a label
            team.key = f" new {len(self.ready)}"  # until `relabel`
            self.to_relabel.add(team.name)
        self._count_in(team)
        self.ready.append(ready)

    def save(self) -> None:
        teams = [ready.team for ready in self.ready]
        coaches = [team.coach for team in teams if team.coach]
        unsaved = {id(coach): coach for coach in coaches if coach.pk is None}  # one may have several teams
        Coach.objects.bulk_create(unsaved.values())
        edited = [ready.team for ready in self.ready if ready.was]
        # This does what `bulk_update` does, in a tenth of the time.
        Team.objects.bulk_create(edited, update_conflicts=True, unique_fields=["pk"], update_fields=EDITED)
        Team.objects.bulk_create(ready.team for ready in self.ready if not ready.was)
        if self.to_relabel:
            labels.relabel(self.tournament.pk, self.to_relabel)
            tags = dict(self.tournament.teams.values_list("pk", "coach_tag"))
            for team in teams:
                team.coach_tag = tags[team.pk]
        note_each([_note(ready) for ready in self.ready], self.change, self.actor)
        if self.tournament.has_figures:
            self._bring_players()

    def _count_in(self, team: Team) -> None:
        self.named[name_key(team.name)].append(team)
        if team.coach:
            self.first_of.setdefault(_who(team), team)

    def _another_of_its_coach(self, ready: Ready) -> Team | None:
        if ready.was and ready.was.coach:
            return None
        return self.first_of.get(_who(ready.team))

    def _bring_players(self) -> None:
        """Each is weighed again."""
        heirs = {last.pk: team for team, last, _ in self.ready if last}
        players = Player.objects.filter(team__in=heirs).values_list("team", "number", "name", "position")
        Player.objects.bulk_create(
            Player(team_id=heirs[last].pk, number=number, name=name, position=position)
            for last, number, name, position in players
        )


def note_each(texts: list[str], change: Change, actor: Actor) -> None:
    Note.objects.bulk_create(
        Note(tournament_id=change.tournament_id, by=actor.user, by_coach=actor.is_coach, text=text)
        for text in texts
    )


def _who(team: Team) -> Who:
    """Its coach, who may have no id yet."""
    if team.coach is None:
        return None
    return team.coach.pk or (team.coach.key, team.coach.hometown)


def _note(ready: Ready) -> str:
    team, _, was = ready
    if not was:
        return f"Entered {team}."
    return f"Edited {team}." if team.name == was.name else f"Renamed {was} to {team}."
