"""Deciding which person an entry's coach is. Nobody is taken for someone of another name unasked."""

from typing import NamedTuple

from django.db import connection

from tournaments.actor import Actor
from tournaments.changes import Change
from tournaments.coaches import known
from tournaments.coaches.names import alike, coach_key
from tournaments.errors import Problem
from tournaments.models import NAME_LENGTH, Coach, Note, Team
from tournaments.selectors.conduct import sanction_on, sanctions_in_force
from tournaments.support import sql

COACHES_LOCK = 0x435045


class Claim(NamedTuple):
    """What is said of a coach besides the name."""

    coach_id: int | None = None
    new: bool = False  # someone who is not known yet, whoever shares the name
    hometown: str = ""
    reason: str = ""  # how it is known that a new coach is not one who is barred
    ask_if_alike: bool = False  # there is someone to answer


BY_NAME = Claim()


class WhichCoach(Problem):
    """A question, which a `Claim` answers."""

    def __init__(self, question: str, coaches: list[Coach], actor: Actor) -> None:
        self.question, self.options = question, known.described(coaches, actor)
        listed = "; ".join(f"#{one.coach.pk} {one}" for one in self.options)
        super().__init__(f"{question} Known: {listed}.", "coach")


def hold_coaches() -> None:
    """Two tournaments must not each make the same new coach. It is taken after any tournament's lock."""
    if connection.vendor == "postgresql":
        sql.advisory_lock(COACHES_LOCK)


def identify(name: str, claim: Claim, team: Team, change: Change, actor: Actor) -> Coach | None:
    """The team's coach from now on, made if new. One who is barred may only stay where already entered."""
    if max(len(name), len(claim.hometown)) > NAME_LENGTH:
        raise Problem(f"A coach's name or hometown has at most {NAME_LENGTH} characters.", "coach")
    if claim.new and (claim.coach_id or not name):
        raise Problem("A new coach needs a name, and has no id yet.", "coach")
    if not (name or claim.coach_id):
        return None
    hold_coaches()
    coach = meant(name, claim, team.coach, actor)
    if coach is None:
        return _new(name, claim, change, actor)
    if coach != team.coach:
        _admit(coach, claim, change, actor)
    _respell(coach, name, team)
    return coach


def _admit(coach: Coach, claim: Claim, change: Change, actor: Actor) -> None:
    sanctions = sanctions_in_force().filter(coach__key=coach.key).select_related("coach").order_by("pk")
    barred = list(dict.fromkeys(sanction.coach for sanction in sanctions))
    if coach in barred:
        raise Problem(f"{coach} is {sanction_on(coach)}, and cannot be entered (rule V).", "coach")
    _record_namesake(coach, barred, claim.reason, change, actor)


def meant(name: str, claim: Claim, current: Coach | None, actor: Actor) -> Coach | None:
    """None for someone new."""
    if claim.new:
        return None
    if claim.coach_id:
        return _chosen(name, claim.coach_id, actor)
    if current and current.key == coach_key(name) and _may_be_from(current, claim.hometown):
        return current
    namesakes = known.called(name, actor)
    fitting = [coach for coach in namesakes if _may_be_from(coach, claim.hometown)]
    if len(fitting) == 1:
        return fitting[0]
    if len(fitting) > 1:
        raise WhichCoach(f"More than one coach is called {name}. Which is this?", fitting, actor)
    if namesakes:
        raise WhichCoach(f"No {name} is known from {claim.hometown}. Is this someone new?", namesakes, actor)
    if claim.ask_if_alike and (near := known.candidates(name, actor)):
        raise WhichCoach(f"{name} is like a name that is known. Is it the same person?", near, actor)
    return None


def _may_be_from(coach: Coach, hometown: str) -> bool:
    return not hometown or coach_key(hometown) == coach_key(coach.hometown)


def _chosen(name: str, coach_id: int, actor: Actor) -> Coach:
    coach = known.visible(actor).filter(pk=coach_id).first()
    if coach is None and name:
        coach = next((one for one in known.candidates(name, actor) if one.pk == coach_id), None)
    if coach is None:
        raise Problem(f"No coach whom you can see has the id {coach_id}.", "coach")
    names = [coach.name, *coach.former_names.values_list("name", flat=True)]
    if name and not (known.goes_by(coach, name) or any(alike(name, theirs) for theirs in names)):
        raise Problem(f"The coach with the id {coach_id} is {coach}, not {name}.", "coach")
    return coach


def _new(name: str, claim: Claim, change: Change, actor: Actor) -> Coach:
    barred = barred_like(name)
    if barred and not (claim.new and claim.reason):
        question = f"{name} may be a coach who is {sanction_on(barred[0])} (rule V)."
        raise WhichCoach(f"{question} If this is someone else, say how you know.", barred, actor)
    coach = Coach.objects.create(name=name, key=coach_key(name), hometown=claim.hometown)
    _record_namesake(coach, barred, claim.reason, change, actor)
    return coach


def barred_like(name: str) -> list[Coach]:
    if not sanctions_in_force().exists():
        return []
    barred = known.barred()
    same = barred.filter(key=coach_key(name)) | barred.filter(former_names__key=coach_key(name))
    return sorted({*same, *known.like(name, barred)}, key=lambda coach: coach.pk)


def _record_namesake(coach: Coach, barred: list[Coach], reason: str, change: Change, actor: Actor) -> None:
    """In the site's trail too, where the admin keeps the sanctions."""
    for other in barred:
        said = f"Entered {coach.in_full} as someone other than {other.in_full}, who is {sanction_on(other)}."
        text = f"{said} {reason}".strip()
        change.note(actor, text)
        Note.objects.create(by=actor.user, text=text)


def _respell(coach: Coach, name: str, team: Team) -> None:
    """Only while no other entry, and no sanction, relies on the old spelling."""
    if name == coach.name or coach_key(name) != coach.key:
        return
    if not (coach.teams.exclude(pk=team.pk).exists() or coach.sanctions.exists()):
        coach.name = name
        coach.save(update_fields=["name"])
