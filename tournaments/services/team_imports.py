"""Bringing in a list of coaches and teams. Each line that it gives says how a row was taken."""

from collections import defaultdict
from typing import Any, NamedTuple

from tournaments.actor import Actor
from tournaments.coaches import known, labels
from tournaments.coaches.identifying import BY_NAME, Claim, WhichCoach
from tournaments.coaches.names import Likenesses, coach_key, with_aside
from tournaments.errors import Problem
from tournaments.models import Coach, FormerName, Team, Tournament
from tournaments.services import teams
from tournaments.services.team_batches import Newcomer
from tournaments.support.clubs import club_named, has_a_nickname

HOW_TO_PICK = "After the name, put a hometown or a number in brackets, or enter this coach by hand."
HOW_TO_ORDER = "If not, make the first line “team, coach”."


class Remark(str):
    """A line about a row that could have been taken another way, and how to say so."""

    __slots__ = ()
    is_a_doubt = True


class Aside(Remark):
    """One that most lists have, and that must not hide the doubts."""

    __slots__ = ()
    is_a_doubt = False


class Entry(NamedTuple):
    team: str
    coach: str  # perhaps with a hometown or an id in brackets
    seed: int | None
    pool: str
    division: str
    remark: str = ""

    def __str__(self) -> str:
        parts = [self.team, self.coach]
        if self.seed:
            parts.append(f"seed {self.seed}")
        if self.pool:
            parts.append(f"pool {self.pool}")
        if self.division:
            parts.append(f"division {self.division}")
        return ", ".join(filter(None, parts))


class Step(NamedTuple):
    """What is to be done about one row."""

    entry: Entry
    lines: list[str]
    team: Team | None = None  # if it is entered already
    only_moves: bool = False  # nothing changes but its seed, pool or division
    newcomer: Newcomer | None = None  # if it can be entered in a batch


class Entering:
    """One list's way into a tournament. Only `take` writes, and its caller holds the lock."""

    def __init__(self, tournament: Tournament, actor: Actor) -> None:
        self.tournament, self.actor = tournament, actor
        entered = tournament.teams.select_related("coach").prefetch_related("coach__former_names")
        self.entered = labels.Directory(entered)
        self.by_coach: dict[str, list[Team]] = defaultdict(list)
        for team in entered:
            if team.coach:
                for key in known.keys_of(team.coach):
                    self.by_coach[key].append(team)
        self.likenesses = known.likenesses(known.visible(actor))
        self.like_the_barred = known.likenesses(known.barred())
        self.coaches: dict[str, list[Coach]] = defaultdict(list)
        for coach in Coach.objects.all():
            self.coaches[coach.key].append(coach)
        self.former_keys = set(FormerName.objects.values_list("key", flat=True))
        self.listed: dict[str, str] = {}  # the coaches of the rows so far, by key
        self.like_the_listed = Likenesses()
        self.renamed: set[Team] = set()

    def read(self, row: dict[str, Any]) -> Entry:
        unheaded = row.pop("unheaded")
        entry = Entry(**row)
        name, aside = with_aside(entry.team)
        if entry.coach and coach_key(aside).startswith(coach_key(entry.coach)):  # a label, as exported
            return entry if self.entered.named(entry.team) else entry._replace(team=name)
        if unheaded > 1 and self._is_coach_first(entry):
            remark = f"{entry.team} is taken as the coach of {entry.coach}. {HOW_TO_ORDER}"
            return entry._replace(team=entry.coach, coach=entry.team, remark=remark)
        if unheaded != 1 or self.entered.named(entry.team):
            return entry
        if not club_named(name) or self._called(entry.team):
            return entry._replace(team="", coach=entry.team)
        if aside:  # as reports have it: "Oakland (Travers)"
            return entry._replace(team=name, coach=aside)
        remark = f"{name} is taken as a team with no coach. If it is a coach's name, put a comma before it."
        return entry._replace(remark=remark)

    def _is_coach_first(self, entry: Entry) -> bool:
        if not entry.team or not entry.coach or has_a_nickname(entry.team):
            return False
        if has_a_nickname(entry.coach) or self._called(entry.team):
            return not self._called(entry.coach)
        return False

    def already(self, entry: Entry) -> Team | None:
        """The team that the row is about, if it was entered before this list."""
        if not entry.coach:
            return labels.only(self.entered.named(entry.team), entry.team)
        if not entry.team:
            keys = {coach_key(entry.coach), coach_key(with_aside(entry.coach)[0])}
            possible = [team for key in keys for team in self.by_coach.get(key, ())]
            theirs = [team for team in dict.fromkeys(possible) if _is_coach_of(team, entry.coach)]
            unnamed = [team for team in self.entered.named(entry.coach) if team.coach is None]
            return labels.only(theirs or unnamed, entry.coach)
        named = self.entered.named(entry.team)
        same = [team for team in named if _is_coach_of(team, entry.coach)]
        without_a_coach = [team for team in named if team.coach is None]
        unnamed = [team for team in self.entered.named(entry.coach) if _is_coach_of(team, entry.coach)]
        unnamed = [team for team in unnamed if team not in self.renamed]
        return labels.only(same or without_a_coach or unnamed, entry.team)

    def plan(self, entry: Entry) -> Step | None:
        """None if the row changes nothing."""
        if team := self.already(entry):
            return self._plan_update(team, entry)
        name, claim = self._claim(entry.coach)
        remarks = self._doubts(name, claim)
        if entry.remark:
            remarks.append(entry.remark)
        newcomer = self._newcomer(entry) if claim == BY_NAME else None
        if name and coach_key(name) not in self.listed:
            self.like_the_listed.add(len(self.listed), name)
            self.listed[coach_key(name)] = name
        return Step(entry, [f"Enter {entry}", *map(Remark, remarks)], newcomer=newcomer)

    def take(self, step: Step) -> list[str]:
        """One row by itself. Gives what there is to add to its lines."""
        try:
            if step.team:
                self._update(step.team, step.entry)
                return []
            return self._enter(step.entry)
        except WhichCoach as question:
            raise Problem(f"{question} {HOW_TO_PICK}") from question

    def about(self, team: Team, entry: Entry, last: Team | None) -> list[str]:
        if team.coach_tag and self.entered.named(entry.team):
            another = f"{team} is another team of that name."
            return [Remark(f"{another} To change a team's coach instead, edit the team.")]
        if last:
            return [Aside(f"{team.coach} brings {last.name} from {last.tournament}, to be weighed again.")]
        return []

    def _newcomer(self, entry: Entry) -> Newcomer | None:
        """None if there may be a ban, a namesake, a second team or a new spelling to consider."""
        team = Team(tournament=self.tournament, seed=entry.seed, pool=entry.pool, division=entry.division)
        last = None
        if entry.coach:
            key = coach_key(entry.coach)
            is_met_already = key in self.listed or key in self.by_coach or key in self.former_keys
            spellings = [coach.name for coach in self.coaches[key]]
            if (
                is_met_already
                or spellings not in ([], [entry.coach])
                or self.like_the_barred.like(entry.coach)
            ):
                return None
            team.coach = self.coaches[key][0] if spellings else Coach(name=entry.coach, key=key)
            if spellings and not entry.team:
                last = known.last_team(team.coach, self.tournament, self.actor)
        team.name = last.name if last else entry.team or entry.coach
        return None if "(" in team.name else Newcomer(team, last)  # brackets could be part of a label

    def _enter(self, entry: Entry) -> list[str]:
        name, claim = self._claim(entry.coach)
        team = teams.enter_team(
            tournament=self.tournament,
            name=entry.team,
            coach=name,
            claim=claim,
            last_team=not entry.team,
            seed=entry.seed,
            pool=entry.pool,
            division=entry.division,
            actor=self.actor,
        )
        last = (
            known.last_team(team.coach, self.tournament, self.actor)
            if team.coach and not entry.team
            else None
        )
        return self.about(team, entry, last)

    def _plan_update(self, team: Team, entry: Entry) -> Step | None:
        if entry.team and team not in self.entered.named(entry.team):  # it had its coach's name
            self.renamed.add(team)
        gains_a_coach = bool(entry.coach) and team.coach is None
        only_moves = team not in self.renamed and not gains_a_coach
        if only_moves and all(getattr(team, name) == value for name, value in wishes(team, entry).items()):
            return None
        remarks = []
        if gains_a_coach:
            name, claim = self._claim(entry.coach)
            remarks = self._doubts(name, claim)
            self.by_coach.setdefault(coach_key(name), [])
        return Step(entry, [f"Update {entry}", *map(Remark, remarks)], team, only_moves)

    def _update(self, team: Team, entry: Entry) -> None:
        name = entry.team if entry.team and team in self.renamed else team.name
        coach, claim = (team.coach.name, BY_NAME) if team.coach else self._claim(entry.coach)
        teams.update_team(
            team=team, name=name, coach=coach, claim=claim, actor=self.actor, **wishes(team, entry)
        )

    def _called(self, name: str) -> list[Coach]:
        """As `known.called`, with no query for a name that is plain."""
        key = coach_key(name)
        if key in self.former_keys or len(self.coaches[key]) > 1:
            return known.called(name, self.actor)
        return self.coaches[key]

    def _claim(self, text: str) -> tuple[str, Claim]:
        """Brackets are part of a name, unless the name without them is one that is known."""
        name, aside = with_aside(text)
        if not aside or self._called(text):
            return text, BY_NAME
        if aside.startswith("#") and aside[1:].isdecimal():
            return name, Claim(coach_id=int(aside[1:]))
        namesakes = self._called(name)
        if not namesakes:
            return text, BY_NAME
        is_known = any(coach_key(coach.hometown) == coach_key(aside) for coach in namesakes)
        return name, Claim(new=not is_known, hometown=aside)

    def _doubts(self, name: str, claim: Claim) -> list[str]:
        if not name or claim.coach_id:
            return []
        if claim.new:
            taken = f"{name} ({claim.hometown}) is taken as someone new, with the name of a known coach."
            return [f"{taken} If they are one person, leave out the brackets."]
        if self._called(name) or coach_key(name) in self.listed:
            return []
        near, listed = self.likenesses.like(name), list(self.listed.values())
        doubts = known.taken_as_new(name, near, self.actor) if near else []
        for other in (listed[n] for n in sorted(self.like_the_listed.like(name))):
            if not self._called(other):
                taken = f"{name} is taken as someone new, and not as {other}, who is higher in this list."
                doubts.append(f"{taken} If they are one person, write “{other}”.")
        return doubts


def wishes(team: Team, entry: Entry) -> teams.TeamDetails:
    """An empty cell keeps what the team has."""
    return teams.TeamDetails(
        seed=entry.seed or team.seed, pool=entry.pool or team.pool, division=entry.division or team.division
    )


def _is_coach_of(team: Team, text: str) -> bool:
    if team.coach is None:
        return False
    if known.goes_by(team.coach, text):
        return True
    name, aside = with_aside(text)
    if not (aside and known.goes_by(team.coach, name)):
        return False
    return aside == f"#{team.coach_id}" or coach_key(aside) == coach_key(team.coach.hometown)
