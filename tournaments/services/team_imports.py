"""Bringing in a list of coaches and teams. Each line that it gives says how a row was taken."""

from collections import defaultdict
from typing import Any, NamedTuple

from tournaments.actor import Actor
from tournaments.coaches import known, labels
from tournaments.coaches.identifying import BY_NAME, Claim, WhichCoach
from tournaments.coaches.names import coach_key, with_aside
from tournaments.errors import Problem
from tournaments.models import Coach, Team, Tournament
from tournaments.services import teams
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
    remark: str = ""

    def __str__(self) -> str:
        parts = [self.team, self.coach]
        if self.seed:
            parts.append(f"seed {self.seed}")
        if self.pool:
            parts.append(f"pool {self.pool}")
        return ", ".join(filter(None, parts))


class Entering:
    """One list's way into a tournament. The caller holds its lock."""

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

    def read(self, row: dict[str, Any], unheaded: int) -> Entry:
        """`unheaded` is how many cells the row has, if no header says what they are."""
        entry = Entry(**row)
        name, aside = with_aside(entry.team)
        if entry.coach and coach_key(aside).startswith(coach_key(entry.coach)):  # a label, as exported
            return entry if self.entered.named(entry.team) else entry._replace(team=name)
        if unheaded > 1 and self._is_coach_first(entry):
            remark = f"{entry.team} is taken as the coach of {entry.coach}. {HOW_TO_ORDER}"
            return entry._replace(team=entry.coach, coach=entry.team, remark=remark)
        if unheaded != 1 or self.entered.named(entry.team):
            return entry
        if not club_named(name) or known.called(entry.team, self.actor):
            return entry._replace(team="", coach=entry.team)
        if aside:  # as reports have it: "Oakland (Travers)"
            return entry._replace(team=name, coach=aside)
        remark = f"{name} is taken as a team with no coach. If it is a coach's name, put a comma before it."
        return entry._replace(remark=remark)

    def _is_coach_first(self, entry: Entry) -> bool:
        if not entry.team or not entry.coach or has_a_nickname(entry.team):
            return False
        if has_a_nickname(entry.coach) or known.called(entry.team, self.actor):
            return not known.called(entry.coach, self.actor)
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
        return labels.only(same or without_a_coach or unnamed, entry.team)

    def take(self, entry: Entry) -> list[str]:
        try:
            if team := self.already(entry):
                return self._update(team, entry)
            return self._enter(entry)
        except WhichCoach as question:
            raise Problem(f"{question} {HOW_TO_PICK}") from question

    def _enter(self, entry: Entry) -> list[str]:
        name, claim = self._claim(entry.coach)
        remarks = self._doubts(name, claim)
        team = teams.enter_team(
            tournament=self.tournament,
            name=entry.team,
            coach=name,
            claim=claim,
            last_team=not entry.team,
            seed=entry.seed,
            pool=entry.pool,
            actor=self.actor,
        )
        if entry.remark:
            remarks.append(entry.remark)
        lines = [f"Enter {entry}", *map(Remark, remarks)]
        if team.coach:
            self.likenesses.add(team.coach.pk, team.coach.name)
            lines += self._about(team, team.coach, entry)
        return lines

    def _update(self, team: Team, entry: Entry) -> list[str]:
        name = team.name
        renamed = entry.team and team not in self.entered.named(entry.team)  # it had its coach's name
        if renamed:
            name = entry.team
        coach, claim = (team.coach.name, BY_NAME) if team.coach else self._claim(entry.coach)
        seed, pool = entry.seed or team.seed, entry.pool or team.pool
        gains_a_coach = bool(coach) and team.coach is None
        if (name, seed, pool) == (team.name, team.seed, team.pool) and not gains_a_coach:
            return []
        remarks = self._doubts(coach, claim) if gains_a_coach else []
        teams.update_team(
            team=team, name=name, coach=coach, claim=claim, seed=seed, pool=pool, actor=self.actor
        )
        if renamed:
            self.entered = labels.Directory(self.entered.teams)
        return [f"Update {entry}", *map(Remark, remarks)]

    def _claim(self, text: str) -> tuple[str, Claim]:
        """Brackets are part of a name, unless the name without them is one that is known."""
        name, aside = with_aside(text)
        if not aside or known.called(text, self.actor):
            return text, BY_NAME
        if aside.startswith("#") and aside[1:].isdecimal():
            return name, Claim(coach_id=int(aside[1:]))
        namesakes = known.called(name, self.actor)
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
        near = self.likenesses.like(name)
        if not near or known.called(name, self.actor):
            return []
        return known.taken_as_new(name, near, self.actor)

    def _about(self, team: Team, coach: Coach, entry: Entry) -> list[Remark]:
        if team.coach_tag and self.entered.named(entry.team):
            another = f"{team} is another team of that name."
            return [Remark(f"{another} To change a team's coach instead, edit the team.")]
        if not entry.team and (last := known.last_team(coach, self.tournament, self.actor)):
            return [Aside(f"{coach} brings {last.name} from {last.tournament}, to be weighed again.")]
        return []


def _is_coach_of(team: Team, text: str) -> bool:
    if team.coach is None:
        return False
    if known.goes_by(team.coach, text):
        return True
    name, aside = with_aside(text)
    if not (aside and known.goes_by(team.coach, name)):
        return False
    return aside == f"#{team.coach_id}" or coach_key(aside) == coach_key(team.coach.hometown)
