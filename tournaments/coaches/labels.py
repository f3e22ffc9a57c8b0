"""Teams of one name are told apart by their coaches: keeping their labels right, and finding one by it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from django.db.models import CharField, Q, Value
from django.db.models.functions import Cast, Concat

from tournaments.coaches.names import coach_key
from tournaments.errors import Problem
from tournaments.models import Coach, Team, name_key
from tournaments.models.team import label


def near_in_label(team: Team) -> list[Team]:
    """The other teams whose labels are its name, or its name and something in brackets."""
    key = name_key(team.name)
    teams = Team.objects.filter(Q(key=key) | Q(key__startswith=f"{key} ("), tournament=team.tournament_id)
    return [other for other in teams if other.pk != team.pk]


def unlabelled(team: Team) -> str:
    """A key for a team to hold until `relabel`. No name has it, since none starts with a space."""
    return f" {team.pk}"


def relabel(tournament_id: int, names: Iterable[str]) -> None:
    """After any change to the teams that have or had these names. The caller holds the tournament's lock."""
    keys = {name_key(name) for name in names}
    teams = Team.objects.filter(tournament=tournament_id).select_related("coach")
    if len(keys) <= 2:  # after a list, it is quicker to read them all
        affected = Q(key__startswith=" ")
        for key in keys:
            affected |= Q(key=key) | Q(key__startswith=f"{key} (")
        teams = teams.filter(affected)
    groups = defaultdict(list)
    for team in teams:
        groups[name_key(team.name)].append(team)
    changed = []
    for key in keys:
        for team, tag in zip(groups[key], _tags(groups[key]), strict=True):
            was = (team.coach_tag, team.key)
            team.coach_tag, team.key = tag, name_key(label(team.name, tag))
            if (team.coach_tag, team.key) != was:
                changed.append(team)
    if not changed:
        return
    _check_distinct(tournament_id, changed)
    # Each lets go of its key first, which another may be about to take.
    waiting = Concat(Value(" "), Cast("pk", CharField()))
    Team.objects.filter(pk__in=[team.pk for team in changed]).update(key=waiting)
    # This does what `bulk_update` does, in a tenth of the time.
    Team.objects.bulk_create(
        changed, update_conflicts=True, unique_fields=["pk"], update_fields=["coach_tag", "key"]
    )


def _check_distinct(tournament_id: int, changed: list[Team]) -> None:
    others = Team.objects.filter(tournament=tournament_id).exclude(pk__in=[team.pk for team in changed])
    taken = set(others.filter(key__in=[team.key for team in changed]).values_list("key", flat=True))
    for team in changed:
        if team.key in taken:
            raise Problem(f"Two teams would be called {team}. Give one of them another name.", "name")
        taken.add(team.key)


def _tags(teams: list[Team]) -> list[str]:
    if len(teams) == 1:
        return [""]
    coaches = [team.coach for team in teams if team.coach]
    names = Counter(coach.key for coach in coaches)
    hometowns = Counter((coach.key, coach_key(coach.hometown)) for coach in coaches)

    def tag(coach: Coach) -> str:
        if names[coach.key] == 1:
            return coach.name
        if coach.hometown and hometowns[coach.key, coach_key(coach.hometown)] == 1:
            return f"{coach.name}, {coach.hometown}"
        return f"{coach.name} #{coach.pk}"

    return [tag(team.coach) if team.coach else "" for team in teams]


class Directory:
    """Finds a tournament's team by its label, or else by its name, or else by its coach's."""

    def __init__(self, teams: Iterable[Team]) -> None:
        self.teams: list[Team] = []
        self._labelled: dict[str, Team] = {}
        self._named: dict[str, list[Team]] = defaultdict(list)
        self._coached: dict[str, list[Team]] = defaultdict(list)
        for team in teams:
            self.add(team)

    def add(self, team: Team) -> None:
        self.teams.append(team)
        self._labelled[team.key] = team
        self._named[name_key(team.name)].append(team)
        if team.coach:
            self._named[name_key(label(team.name, team.coach.name))].append(team)  # a label it may have had
            self._coached[team.coach.key].append(team)

    def named(self, text: str) -> list[Team]:
        key = name_key(text)
        return [self._labelled[key]] if key in self._labelled else self._named.get(key, [])

    def fitting(self, text: str) -> list[Team]:
        return self.named(text) or self._coached.get(coach_key(text), [])

    def find(self, text: str) -> Team | None:
        return only(self.fitting(text), text)

    def nearest(self, text: str) -> Team | None:
        near = get_close_matches(name_key(text), self._labelled, n=1, cutoff=0.75)
        return self._labelled[near[0]] if near else None


def only(teams: list[Team], text: str) -> Team | None:
    if len(teams) > 1:
        raise Problem(f"“{text}” could be {' or '.join(map(str, teams))}. Write one of those.")
    return teams[0] if teams else None
