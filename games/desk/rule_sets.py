"""The rules of a tournament, of one game by agreement, and of the admin's named sets."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render

from games.desk.forms import NamedRulesForm, RulesForm
from games.selectors.game_log import rules_of
from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.models import CPC_WEIGHT_LIMIT, Match, Role, RuleSet, Tournament
from tournaments.services import matches, tournaments
from tournaments.web.access import SignedIn, find_match, find_tournament, require_admin
from tournaments.web.actions import action_on
from tournaments.web.confirming import check_seen
from tournaments.web.pages import as_id, page, posted_id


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
    form = NamedRulesForm(request.POST or None, chosen)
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
    stored: tuple[dict[str, Any], Decimal],
    save: Callable[..., None],
    match: Match | None,
) -> HttpResponse:
    rules, limit = stored
    if start := _asked_for(request):
        rules, limit = start.rules, start.weight_limit
    elif "from" in request.GET:  # the standard rules
        rules, limit = {}, CPC_WEIGHT_LIMIT
    rules = rules | {"preset": tournament.game}
    form = RulesForm(request.POST or None, rules, limit if tournament.limit else None)
    seen = check_seen(form, "these rules", stored)
    if form.is_valid():
        with problems_on(form):
            save(actor=actor, **form.chosen())
            messages.success(request, "Rules saved.")
            return redirect(request.path)
    sets = RuleSet.objects.order_by("name")
    return page(request, "desk/rules.html", tournament, actor, form=form, seen=seen, sets=sets, match=match)


def _asked_for(request: SignedIn) -> RuleSet | None:
    return RuleSet.objects.filter(pk=as_id(request.GET.get("from", ""))).first()
