"""Bringing in a list of coaches and teams. Each line that it gives says how a row was taken."""

from collections import defaultdict
from copy import copy
from typing import Any, NamedTuple

from tournaments.actor import Actor
from tournaments.coaches import known, labels
from tournaments.coaches.identifying import BY_NAME, WhichCoach
from tournaments.coaches.listed import ListedCoaches
from tournaments.coaches.names import coach_key, with_aside
from tournaments.errors import Problem
from tournaments.models import Team, Tournament
from tournaments.services import teams
from tournaments.services.team_batches import Ready
from tournaments.sheets.nicknames import is_a_teams_name
from tournaments.support.clubs import club_named, colours_of, has_a_nickname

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
    ready: Ready | None = None  # if it can be saved in a batch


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
        self.coaches = ListedCoaches(actor)
        self.spoken_for: set[Team] = set()  # an earlier row gives them a name or a coach

    def read(self, row: dict[str, Any]) -> Entry:
        unheaded, could_be_a_coach = row.pop("unheaded"), row.pop("could_be_a_coach")
        entry = Entry(**row)
        name, aside = with_aside(entry.team)
        if entry.coach and coach_key(aside).startswith(coach_key(entry.coach)):  # a label, as exported
            return entry if self.entered.named(entry.team) else entry._replace(team=name)
        if unheaded > 1 and self._is_coach_first(entry):
            remark = f"{entry.team} is taken as the coach of {entry.coach}. {HOW_TO_ORDER}"
            return entry._replace(team=entry.coach, coach=entry.team, remark=remark)
        if self.entered.named(entry.team):
            return entry
        if could_be_a_coach and (person := self._known_coach_in(entry)):
            remark = f"{person} is taken as a coach, as one has such a name. {HOW_TO_ORDER}"
            return entry._replace(team="", coach=person, remark=remark if unheaded != 1 else "")
        if unheaded != 1:
            return entry
        if not club_named(name) or self.coaches.called(entry.team):
            return entry._replace(team="", coach=entry.team)
        if aside:  # as reports have it: "Oakland (Travers)"
            return entry._replace(team=name, coach=aside)
        remark = f"{name} is taken as a team with no coach. If it is a coach's name, put a comma before it."
        return entry._replace(remark=remark)

    def _known_coach_in(self, entry: Entry) -> str:
        """Where a team was only guessed: "Travers" among the Owls and the Elks, or "Moss, Al"."""
        if entry.team and entry.coach:
            name = f"{entry.coach} {entry.team}"
            return name if self.coaches.called(name) else ""
        name = with_aside(entry.team)[0]
        is_like_the_barred = not has_a_nickname(name) and self.coaches.like_the_barred.like(name)
        return entry.team if name and (self.coaches.called(name) or is_like_the_barred) else ""

    def _is_coach_first(self, entry: Entry) -> bool:
        if not entry.team or not entry.coach or is_a_teams_name(entry.team):
            return False
        if is_a_teams_name(entry.coach) or self.coaches.called(entry.team):
            return not self.coaches.called(entry.coach)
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
        free = [team for team in without_a_coach or unnamed if team not in self.spoken_for]
        return labels.only(same or free, entry.team)

    def plan(self, entry: Entry) -> Step | None:
        """None if the row changes nothing."""
        if team := self.already(entry):
            return self._plan_update(team, entry)
        remarks = self.coaches.doubts(entry.coach)
        if entry.remark:
            remarks.append(entry.remark)
        return Step(entry, [f"Enter {entry}", *map(Remark, remarks)], ready=self._newcomer(entry))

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

    def _newcomer(self, entry: Entry) -> Ready | None:
        team = Team(tournament=self.tournament, seed=entry.seed, pool=entry.pool, division=entry.division)
        last = None
        if entry.coach:
            team.coach = self.coaches.settled(entry.coach)
            if not team.coach:
                return None
            if team.coach.pk and not entry.team:
                last = known.last_team(team.coach, self.tournament, self.actor)
        team.name = last.name if last else entry.team or str(team.coach and team.coach.name)
        return Ready(team, last)

    def _enter(self, entry: Entry) -> list[str]:
        name, claim = self.coaches.claim(entry.coach)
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

    def _plan_update(self, was: Team, entry: Entry) -> Step | None:
        team, remarks = copy(was), []
        vars(team).update(wishes(was, entry))
        if entry.team and was not in self.entered.named(entry.team):  # it had its coach's name
            self.spoken_for.add(was)
            team.name = entry.team
            if teams.colours_unchosen(team, was):
                team.colour, team.trim = colours_of(team.name) or (team.colour, team.trim)
        elif entry.coach and was.coach is None:
            self.spoken_for.add(was)
            remarks = self.coaches.doubts(entry.coach)
            team.coach = self.coaches.settled(entry.coach)
        elif wishes(was, entry) == wishes(was, Entry("", "", None, "", "")):
            return None
        ready = Ready(team, was=was) if team.coach or not entry.coach else None
        return Step(entry, [f"Update {entry}", *map(Remark, remarks)], was, ready)

    def _update(self, team: Team, entry: Entry) -> None:
        name = entry.team if entry.team and team not in self.entered.named(entry.team) else team.name
        coach, claim = (team.coach.name, BY_NAME) if team.coach else self.coaches.claim(entry.coach)
        teams.update_team(
            team=team, name=name, coach=coach, claim=claim, actor=self.actor, **wishes(team, entry)
        )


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
