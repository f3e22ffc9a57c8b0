"""A team's page, where the director is asked who its coach is; and a coach's own details."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.urls import reverse

from tournaments.actor import Actor
from tournaments.coaches import known
from tournaments.coaches.identifying import Claim, WhichCoach, barred_like
from tournaments.coaches.names import coach_key
from tournaments.errors import Problem
from tournaments.forms.fields import LineField
from tournaments.forms.teams import TeamForm
from tournaments.models import NAME_LENGTH, Team

NEW = "new"
MOST_ASKED_ABOUT = 8


class EntryForm(TeamForm):
    who = forms.CharField(label="Who is this?", required=False, widget=forms.RadioSelect)
    asked = forms.CharField(required=False, widget=forms.HiddenInput)  # the name that `who` is about
    offered = forms.CharField(required=False, widget=forms.HiddenInput)  # colours that nobody chose

    def __init__(self, data: Any, team: Team, actor: Actor, typed: str = "") -> None:
        super().__init__(data, initial=vars(team) | {"coach": team.coach})
        self.team, self.actor = team, actor
        self.initial["offered"] = f"{team.colour} {team.trim}"
        slug = team.tournament.slug
        address = reverse("edit-team", args=[slug, team.pk]) if team.pk else reverse("enter", args=[slug])
        self.fields["coach"].widget.attrs |= {
            "list": "known-coaches",
            "autocomplete": "off",
            "hx-get": address,
            "hx-trigger": "input delay:300ms",
            "hx-sync": "this:replace",
            "hx-target": "#which-coach",
        }
        self.typed = LineField().to_python(self.data.get("coach", typed))[:NAME_LENGTH]
        self.claims: dict[str, tuple[Claim, bool]] = {}  # each answer, and whether it brings the last team
        self.answers: list[tuple[str, str]] = []
        self.near_a_barred_coach = False
        if self.typed and not (team.coach and team.coach.name == self.typed):
            self._offer_answers()
        self.fields["who"].widget.choices = self.answers

    def suggestions(self) -> list[known.Known]:
        return known.described(known.visible(self.actor).order_by("key", "pk"), self.actor)

    def entry(self) -> dict[str, Any]:
        data = self.cleaned_data
        claim, _ = self._answer()
        if claim.new:
            claim = claim._replace(hometown=data["hometown"], reason=data["namesake_reason"])
        details = {name: data[name] for name in self.Meta.fields}
        return {"name": data["name"], "coach": data["coach"], "claim": claim, **details}

    def new_entry(self) -> dict[str, Any]:
        """What was left as it was offered is left out, for the club or the last team to supply."""
        entry = self.entry()
        claim, last_team = self._answer()
        could_bring_one = any(brings for _, brings in self.claims.values())
        if claim.ask_if_alike and could_bring_one and not entry["name"]:
            raise Problem("Say who this is, and whether they bring their last team.", "who")
        if self.cleaned_data["offered"] == f"{entry['colour']} {entry['trim']}":
            del entry["colour"], entry["trim"]
        for name in ("short_name", "passing"):
            if entry[name] == self.initial[name]:
                del entry[name]
        return entry | {"last_team": last_team}

    @contextmanager
    def asking(self) -> Iterator[None]:
        """The page lists the coaches as answers, so the question need not."""
        try:
            yield
        except WhichCoach as question:
            raise Problem(question.question, "who") from question

    def _answer(self) -> tuple[Claim, bool]:
        """One that was given for another name is no answer."""
        data = self.cleaned_data
        if data["who"] in self.claims and coach_key(data["asked"]) == coach_key(data["coach"]):
            return self.claims[data["who"]]
        return Claim(ask_if_alike=True), False

    def _offer_answers(self) -> None:
        barred = barred_like(self.typed)
        candidates = known.candidates(self.typed, self.actor)[:MOST_ASKED_ABOUT]
        candidates += [coach for coach in barred if coach not in candidates]
        for one in known.described(candidates, self.actor):
            claim = Claim(coach_id=one.coach.pk)
            last = known.last_team(one.coach, self.team.tournament, self.actor)
            if last and not (self.team.pk or one.sanction):
                brings = f"{one.coach.in_full}, with the last team: {last.name} from {last.tournament}"
                self._offer(f"{one.coach.pk}-last", f"{brings}, its colours and any roster", claim, last=True)
                self._offer(
                    str(one.coach.pk), f"{one.coach.in_full}, who had {last.name}, with another team", claim
                )
            else:
                self._offer(str(one.coach.pk), str(one), claim)
        if candidates:
            self._offer(NEW, f"Someone new, called {self.typed}", Claim(new=True))
        self.near_a_barred_coach = bool(barred)

    def _offer(self, value: str, label: str, claim: Claim, *, last: bool = False) -> None:
        self.answers.append((value, label))
        self.claims[value] = claim, last


class CoachForm(forms.Form):
    name = LineField(max_length=NAME_LENGTH)
    hometown = LineField(max_length=NAME_LENGTH, required=False, help_text="It tells namesakes apart.")
