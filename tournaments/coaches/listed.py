"""Who the coaches of one list are, worked out before anything is written."""

from collections import defaultdict

from tournaments.actor import Actor
from tournaments.coaches import known
from tournaments.coaches.identifying import BY_NAME, Claim, meant
from tournaments.coaches.names import Likenesses, coach_key, with_aside
from tournaments.errors import Problem
from tournaments.models import Coach, FormerName


class ListedCoaches:
    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.likenesses = known.likenesses(known.visible(actor))
        self.like_the_barred = known.likenesses(known.barred())
        self.barred_keys = set(known.barred().values_list("key", flat=True))
        self.by_key: dict[str, list[Coach]] = defaultdict(list)
        for coach in Coach.objects.all():
            self.by_key[coach.key].append(coach)
        self.former_keys = set(FormerName.objects.values_list("key", flat=True))
        self.listed: dict[str, str] = {}  # the names of the rows so far, by key
        self.like_the_listed = Likenesses()
        self.by_text: dict[str, Coach | None] = {}

    def settled(self, text: str) -> Coach | None:
        """Unsaved, if new. None if `identify` must decide: there may be a ban, a question or a respelling."""
        name, claim = self.claim(text)
        if coach_key(text) not in self.by_text:
            self.by_text[coach_key(text)] = self._settled(name, claim)
        if coach_key(name) not in self.listed:
            self.like_the_listed.add(len(self.listed), name)
            self.listed[coach_key(name)] = name
        return self.by_text[coach_key(text)]

    def _settled(self, name: str, claim: Claim) -> Coach | None:
        key = coach_key(name)
        if key in self.barred_keys or (claim == BY_NAME and key in self.listed):
            return None
        if claim == BY_NAME and len(self.called(name)) < 2:
            coach = next(iter(self.called(name)), None)
        else:
            try:
                coach = meant(name, claim, None, self.actor)
            except Problem:
                return None
        if coach is None:
            is_suspect = self.like_the_barred.like(name)
            return None if is_suspect else Coach(name=name, key=key, hometown=claim.hometown)
        if coach.key in self.barred_keys or (coach.name != name and not coach.teams.exists()):
            return None
        return coach

    def called(self, name: str) -> list[Coach]:
        """As `known.called`, with no query for a name that is plain."""
        key = coach_key(name)
        if key in self.former_keys or len(self.by_key[key]) > 1:
            return known.called(name, self.actor)
        return self.by_key[key]

    def claim(self, text: str) -> tuple[str, Claim]:
        """Brackets are part of a name, unless the name without them is one that is known."""
        name, aside = with_aside(text)
        if not aside or self.called(text):
            return text, BY_NAME
        if aside.startswith("#") and aside[1:].isdecimal():
            return name, Claim(coach_id=int(aside[1:]))
        namesakes = self.called(name)
        if not namesakes:
            return text, BY_NAME
        is_known = any(coach_key(coach.hometown) == coach_key(aside) for coach in namesakes)
        return name, Claim(new=not is_known, hometown=aside)

    def doubts(self, text: str) -> list[str]:
        name, claim = self.claim(text)
        if not name or claim.coach_id:
            return []
        if claim.new:
            taken = f"{name} ({claim.hometown}) is taken as someone new, with the name of a known coach."
            return [f"{taken} If they are one person, leave out the brackets."]
        if self.called(name) or coach_key(name) in self.listed:
            return []
        near, listed = self.likenesses.like(name), list(self.listed.values())
        doubts = known.taken_as_new(name, near, self.actor) if near else []
        for other in (listed[n] for n in sorted(self.like_the_listed.like(name))):
            if not self.called(other):
                taken = f"{name} is taken as someone new, and not as {other}, who is higher in this list."
                doubts.append(f"{taken} If they are one person, write “{other}”.")
        return doubts
