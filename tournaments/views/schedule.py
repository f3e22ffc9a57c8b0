"""The schedule: adding games to it, and giving them times."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.forms.results import ScoreForm
from tournaments.forms.tournament import MatchForm, TimetableForm
from tournaments.models import Role, Tournament, is_season
from tournaments.seasons import dating
from tournaments.selectors import fixtures, planning
from tournaments.services import boards, matches, results
from tournaments.services.listed_results import Typed, type_all
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.actions import action_on, chosen
from tournaments.web.listing import listing_for
from tournaments.web.pages import page


@login_required
@require_safe
def schedule(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    return _show(request, tournament, actor)


@action_on("schedule")
def add_game(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = MatchForm(request.POST, tournament)
    if form.is_valid():
        with problems_on(form):
            match = matches.add_match(tournament=tournament, actor=actor, **form.cleaned_data)
            messages.success(request, f"{match} added: {match.home} v {match.away}.")
            return redirect("schedule", slug)
    return _show(request, tournament, actor, game=form)


@action_on("schedule")
def set_times(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = TimetableForm(request.POST)
    if not form.is_valid():
        return _show(request, tournament, actor, timetable=form)
    boards.set_times(tournament=tournament, actor=actor, **form.cleaned_data)
    messages.success(request, "Every game still to begin has its time.")
    return redirect("schedule", slug)


@action_on("schedule")
def type_results(request: SignedIn, slug: str) -> HttpResponse:
    """Every game on a season's list whose boxes were filled in."""
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    try:
        typed = _filled_in(request, tournament)
        type_all(tournament=tournament, typed=typed, actor=actor)
    except Problem as problem:
        messages.error(request, f"Nothing was saved. {problem}")
        return _show(request, tournament, actor)
    said = [f"{match}: {results.described(match, score)}." for match, _, score in typed]
    messages.success(request, "\n".join(said))
    return redirect(reverse("schedule", args=[slug], query=request.GET))


@action_on("schedule")
def round_robin(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    added = matches.add_round_robin(tournament=tournament, double="double" in request.POST, actor=actor)
    if added:
        messages.success(request, f"{added} game{pluralize(added)} added.")
    else:
        messages.success(request, "Every one of those games is already on the schedule.")
    return redirect("schedule", slug)


def _filled_in(request: SignedIn, tournament: Tournament) -> list[Typed]:
    typed = []
    for sent in request.POST.getlist("game"):
        match_id, _, teams = sent.partition("/")
        scores = {name: request.POST.get(f"{match_id}-{name}", "") for name in ("home_score", "away_score")}
        if not any(scores.values()):
            continue
        match = chosen(tournament.matches.exclude(home=None).exclude(away=None), match_id)
        form = ScoreForm(scores, match)
        if not form.is_valid():
            raise Problem(f"{match} needs both its scores, as whole numbers from 0 to 999.")
        typed.append(Typed(match, teams, form.typed()))
    if not typed:
        raise Problem("Type both scores of a game first.")
    return typed


def _show(
    request: SignedIn,
    tournament: Tournament,
    actor: Actor,
    *,
    game: MatchForm | None = None,
    timetable: TimetableForm | None = None,
) -> HttpResponse:
    """The page, with whichever form was refused."""
    teams = fixtures.entrants(tournament)
    stages = list(tournament.stages.all())
    shown = partial(
        page,
        request,
        tournament=tournament,
        actor=actor,
        form=game or MatchForm(None, tournament),
        with_rounds=[stage for stage in stages if dating.has_rounds(stage)],
    )
    if is_season(tournament) and timetable is None:
        dated = set(tournament.stages.exclude(dating=None).values_list("pk", flat=True))
        return shown("desk/season.html", dated=dated, listing=listing_for(request, tournament, teams))
    sheet = fixtures.page_of_games(tournament, request.GET.get("page"))
    return shown(
        "desk/schedule.html",
        timetable=timetable or TimetableForm(),
        teams=len(teams),
        drawn=bool(stages),
        plan=planning.plan(tournament),
        sheet=sheet,
        fixtures=fixtures.with_byes(fixtures.with_entrants(sheet, teams), fixtures.byes(tournament, teams)),
    )
