"""The coaches whom someone may see, and what tells them apart: nothing of another's private tournament."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from tournaments.actor import Actor
from tournaments.coaches.names import Likenesses, coach_key
from tournaments.models import Coach, FormerName, Role, Sanction, Team, Tournament
from tournaments.selectors.conduct import sanctions_in_force

MOST_EVENTS_NAMED = 2


class Known(NamedTuple):
    coach: Coach
    entries: list[Team]  # the latest first
    sanction: Sanction | None

    def __str__(self) -> str:
        return f"{self.coach.in_full}: {self.about}"

    @property
    def about(self) -> str:
        said = []
        for team in self.entries[:MOST_EVENTS_NAMED]:
            what = "entered" if team.name == self.coach.name else team.name
            said.append(f"{what} in {team.tournament}")
        if more := len(self.entries[MOST_EVENTS_NAMED:]):
            said.append(f"and {more} more")
        if self.sanction:
            said.append(f"now {self.sanction}")
        return ", ".join(said) or "no entry"


def entries(actor: Actor) -> QuerySet[Team]:
    """The latest first."""
    teams = Team.objects.order_by(F("tournament_id").desc(), "-pk")
    if actor.role >= Role.ADMIN:
        return teams
    own = Tournament.objects.filter(staff__user=actor.user, staff__isnull=False)
    return teams.filter(Q(tournament__published=True) | Q(tournament__in=own))


def visible(actor: Actor) -> QuerySet[Coach]:
    if actor.role >= Role.ADMIN:
        return Coach.objects.all()
    return Coach.objects.filter(pk__in=entries(actor).values("coach"))


def barred() -> QuerySet[Coach]:
    return Coach.objects.filter(pk__in=sanctions_in_force().values("coach"))


def called(name: str, actor: Actor) -> list[Coach]:
    """Those whom the name may mean. Of namesakes, one who cannot be seen is left out, unless barred."""
    key = coach_key(name)
    merged = FormerName.objects.filter(key=key).exclude(former_id=None)
    everyone = Coach.objects.filter(Q(key=key) | Q(pk__in=merged.values("coach"))).order_by("pk")
    if len(everyone) < 2:
        return list(everyone)
    return list(everyone & (visible(actor) | barred()))


def likenesses(coaches: QuerySet[Coach]) -> Likenesses:
    """Of their names, and of those that they once had."""
    former = FormerName.objects.filter(coach__in=coaches).values_list("coach", "name")
    return Likenesses(coaches.values_list("pk", "name").union(former))


def like(name: str, among: QuerySet[Coach]) -> list[Coach]:
    return list(Coach.objects.filter(pk__in=likenesses(among).like(name)).order_by("pk"))


def keys_of(coach: Coach) -> set[str]:
    return {coach.key} | {former.key for former in coach.former_names.all()}


def goes_by(coach: Coach, name: str) -> bool:
    return coach_key(name) in keys_of(coach)


def candidates(name: str, actor: Actor) -> list[Coach]:
    """Whom to ask about: those of that name or, failing that, of one like it."""
    return called(name, actor) or like(name, visible(actor) | barred())


def described(coaches: Iterable[Coach], actor: Actor) -> list[Known]:
    coaches = list(coaches)
    teams = defaultdict(list)
    for team in entries(actor).filter(coach__in=coaches).select_related("tournament"):
        teams[team.coach_id].append(team)
    sanctions = {sanction.coach_id: sanction for sanction in sanctions_in_force().order_by("pk")}
    return [Known(coach, teams[coach.pk], sanctions.get(coach.pk)) for coach in coaches]


def taken_as_new(name: str, near: Iterable[int], actor: Actor) -> list[str]:
    """For a file's preview, where nobody can be asked about a near match."""
    return [
        f"{name} is taken as someone new, and not as {other.coach.in_full} ({other.about})."
        f" If they are one person, write “{other.coach}”."
        for other in described(Coach.objects.filter(pk__in=near).order_by("pk"), actor)
    ]


def last_team(coach: Coach, tournament: Tournament, actor: Actor) -> Team | None:
    """An entry that never had a name or a player has nothing to bring."""
    elsewhere = entries(actor).filter(coach=coach).exclude(tournament=tournament)
    return elsewhere.exclude(name=coach.name, players=None).select_related("tournament").first()


def may_edit(coach: Coach, actor: Actor) -> bool:
    """The admin may, and so may whoever directs every entry of a coach who has no sanction on record."""
    if actor.role >= Role.ADMIN:
        return True
    own = Tournament.objects.filter(staff__user=actor.user, staff__role=Role.DIRECTOR)
    all_own = coach.teams.exists() and not coach.teams.exclude(tournament__in=own).exists()
    return all_own and not coach.sanctions.filter(lifted=False).exists()


def likely_duplicates() -> list[tuple[int, int]]:
    """Pairs of ids. Two who have different hometowns, or entered one tournament, are two people."""
    coaches = {coach.pk: coach for coach in Coach.objects.order_by("key", "pk")}
    events = defaultdict(set)
    one_each = Team.objects.filter(tournament__several_teams=False, left="")
    for coach_id, tournament_id in one_each.values_list("coach", "tournament"):
        events[coach_id].add(tournament_id)
    earlier, pairs = Likenesses(), []
    for coach in coaches.values():
        for other in (coaches[pk] for pk in sorted(earlier.like(coach.name))):
            hometowns = {coach_key(one.hometown) for one in (coach, other) if one.hometown}
            if len(hometowns) < 2 and not events[coach.pk] & events[other.pk]:
                pairs.append((other.pk, coach.pk))
        earlier.add(coach.pk, coach.name)
    return pairs
