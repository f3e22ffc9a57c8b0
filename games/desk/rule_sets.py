"""One form edits the rules of a tournament, of one game by agreement, and of the admin's named sets."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

import msgspec
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.rules.core.settings import FOULS, SETTINGS
from games.rules.variant.phrases import foul_name
from games.rules.variants import VARIANTS
from games.selectors.game_log import read_rules, rules_of
from tournaments.actor import Actor
from tournaments.forms.fields import CountField, GramsField, LineField, problems_on
from tournaments.models import CPC_WEIGHT_LIMIT, NAME_LENGTH, Role, RuleSet, Tournament
from tournaments.selectors.eligibility import grams
from tournaments.services import matches, tournaments
from tournaments.web.access import SignedIn, find_match, find_tournament, require_admin
from tournaments.web.actions import action_on
from tournaments.web.confirming import check_seen
from tournaments.web.pages import as_id, page, posted_id


class RulesForm(forms.Form):
    """It keeps only the fields that the game has."""

    plays_per_quarter = CountField(1, 100, "Plays a quarter")
    overtime_plays = CountField(1, 100, "Plays in overtime")
    timeouts_per_half = CountField(0, 10, "Timeouts a half")
    timeouts_per_overtime = CountField(0, 10, "Timeouts in overtime")
    weight_limit = GramsField(label="Weight limit in grams")
    timeout_adds_play = forms.BooleanField(label="A timeout adds a play", required=False)
    fumble_run_back = forms.BooleanField(label="A recovered fumble is run back", required=False)

    def __init__(self, data: Any, rules: dict[str, Any], limit: Decimal | None, **initial: Any) -> None:
        full = msgspec.to_builtins(read_rules(rules))
        super().__init__(
            data, initial=full | full["penalty_yards"] | {"weight_limit": limit and grams(limit)} | initial
        )
        variant = VARIANTS[full["preset"]]
        self.fouls, self.settings = (*variant.fouls, *FOULS), (*SETTINGS, *variant.settings)
        kept = {*self.settings, *initial, *["weight_limit"] * bool(limit)}
        self.fields = {name: field for name, field in self.fields.items() if name in kept}
        for foul in self.fouls:
            self.fields[foul] = CountField(0, 50, foul_name(foul).capitalize())

    def chosen(self) -> dict[str, Any]:
        data = self.cleaned_data
        rules = {name: data[name] for name in self.settings}
        rules["penalty_yards"] = {foul: data[foul] for foul in self.fouls}
        return {"rules": rules} | {name: data[name] for name in data.keys() & {"weight_limit"}}


class NamedRulesForm(RulesForm):
    name = LineField(max_length=NAME_LENGTH, help_text="Saving under an existing name replaces that set.")


@login_required
def of_tournament(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    save = partial(tournaments.update_tournament, tournament=tournament)
    return _edit(request, tournament, actor, (tournament.rules, tournament.weight_limit), save, match=None)


@login_required
def of_match(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = find_match(request.user, match_id, Role.OFFICIAL, slug)
    save = partial(matches.update_match, match=match)
    return _edit(request, match.tournament, actor, (rules_of(match), match.limit), save, match=match)


@login_required
def named(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    chosen = _asked_for(request) or RuleSet(rules={}, weight_limit=CPC_WEIGHT_LIMIT)
    form = NamedRulesForm(request.POST or None, chosen.rules, chosen.weight_limit, name=chosen.name)
    sets = RuleSet.objects.order_by("name")
    seen = check_seen(form, "the rule sets", list(sets.values_list()))
    if form.is_valid():
        tournaments.keep_rule_set(name=form.cleaned_data["name"], actor=actor, **form.chosen())
        messages.success(request, "Rule set saved. Directors can now start from it.")
        return redirect("rule-sets")
    return render(request, "desk/rule_sets.html", {"form": form, "seen": seen, "sets": sets})


@action_on("rule-sets")
def remove(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    tournaments.remove_rule_set(rule_set_id=posted_id(request, "rule_set"), actor=actor)
    return redirect("rule-sets")


def _edit(
    request: SignedIn,
    tournament: Tournament,
    actor: Actor,
    now: tuple[dict[str, Any], Decimal],
    save: Callable[..., None],
    **context: Any,
) -> HttpResponse:
    stored = now
    if "from" in request.GET:
        start = _asked_for(request)
        now = (start.rules, start.weight_limit) if start else ({}, CPC_WEIGHT_LIMIT)
    form = RulesForm(request.POST or None, {**now[0], "preset": tournament.game}, tournament.limit and now[1])
    seen = check_seen(form, "these rules", stored)
    if form.is_valid():
        with problems_on(form):
            save(actor=actor, **form.chosen())
            messages.success(request, "Rules saved.")
            return redirect(request.path)
    sets = RuleSet.objects.order_by("name")
    return page(request, "desk/rules.html", tournament, actor, form=form, seen=seen, sets=sets, **context)


def _asked_for(request: SignedIn) -> RuleSet | None:
    return RuleSet.objects.filter(pk=as_id(request.GET.get("from", ""))).first()
