"""Entering hundreds of teams in a few queries. It is for those that `enter_team` would not question."""

from typing import NamedTuple

from tournaments.actor import Actor
from tournaments.changes import Change
from tournaments.coaches import labels
from tournaments.errors import Problem
from tournaments.limits import MOST_TEAMS
from tournaments.models import Coach, Note, Player, Team, Tournament, name_key
from tournaments.support import clubs
from tournaments.support.colours import PALETTE


class Newcomer(NamedTuple):
    """Its coach, who may be unsaved too, is not barred and has no other team here."""

    team: Team
    last: Team | None = None  # the coach's last team, which it starts as


def check_room(teams: int) -> None:
    if teams > MOST_TEAMS:
        raise Problem(f"That makes {teams:,} teams. A tournament takes at most {MOST_TEAMS}.")


class Batch:
    """The caller holds the lock, and enters no other team until it is saved."""

    def __init__(self, tournament: Tournament, change: Change, actor: Actor) -> None:
        self.tournament, self.change, self.actor = tournament, change, actor
        entered = list(tournament.teams.values_list("name", "coach"))
        self.count = len(entered)
        self.has_coaches = {name_key(name): bool(coach) for name, coach in entered}
        self.newcomers: list[Newcomer] = []
        self.shared: set[str] = set()

    def can_take(self, team: Team) -> bool:
        """Teams may share a name if each has a coach of its own."""
        key = name_key(team.name)
        return key not in self.has_coaches or (self.has_coaches[key] and team.coach is not None)

    def add(self, newcomer: Newcomer) -> None:
        team, last = newcomer
        if last:
            team.colour, team.trim, team.passing = last.colour, last.trim, last.passing
            team.short_name = last.short_name
        else:
            dealt = PALETTE[self.count % len(PALETTE)], team.trim
            team.colour, team.trim = clubs.colours_of(team.name) or dealt
        key = team.key = name_key(team.name)
        if key in self.has_coaches:
            team.key = f" new {self.count}"  # until `relabel`
            self.shared.add(team.name)
        self.has_coaches[key] = team.coach is not None
        self.count += 1
        self.newcomers.append(newcomer)

    def save(self) -> None:
        teams = [newcomer.team for newcomer in self.newcomers]
        coaches = [team.coach for team in teams if team.coach]
        Coach.objects.bulk_create([coach for coach in coaches if coach.pk is None])
        Team.objects.bulk_create(teams)
        if self.shared:
            labels.relabel(self.tournament.pk, self.shared)
            tags = dict(self.tournament.teams.values_list("pk", "coach_tag"))
            for team in teams:
                team.coach_tag = tags[team.pk]
        note_each([f"Entered {team}." for team in teams], self.change, self.actor)
        if self.tournament.has_figures:
            self._bring_players()

    def _bring_players(self) -> None:
        """Each is weighed again."""
        heirs = {last.pk: team for team, last in self.newcomers if last}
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
