"""The schedule: adding games to it, and giving them times."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from tournaments.forms.fields import problems_on
from tournaments.forms.tournament import MatchForm, TimetableForm
from tournaments.models import Role
from tournaments.selectors import fixtures, planning
from tournaments.services import boards, matches
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.pages import page, problems_shown


@login_required
def schedule(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    timing = "first" in request.POST
    form = MatchForm(None if timing else request.POST or None, tournament)
    timetable = TimetableForm(request.POST if timing else None)
    if form.is_valid():
        with problems_on(form):
            match = matches.add_match(tournament=tournament, actor=actor, **form.cleaned_data)
            messages.success(request, f"{match} added: {match.home} v {match.away}.")
            return redirect("schedule", slug)
    if timetable.is_valid():
        boards.set_times(tournament=tournament, actor=actor, **timetable.cleaned_data)
        messages.success(request, "Every game still to begin has its time.")
        return redirect("schedule", slug)
    teams = fixtures.entrants(tournament)
    sheet = fixtures.page_of_games(tournament, request.GET.get("page"))
    return page(
        request,
        "desk/schedule.html",
        tournament,
        actor,
        form=form,
        timetable=timetable,
        teams=len(teams),
        drawn=tournament.stages.exists(),
        plan=planning.plan(tournament),
        sheet=sheet,
        fixtures=fixtures.with_byes(fixtures.with_entrants(sheet, teams), fixtures.byes(tournament, teams)),
    )


@login_required
@require_POST
def round_robin(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    with problems_shown(request):
        added = matches.add_round_robin(tournament=tournament, double="double" in request.POST, actor=actor)
        done = f"{added} game{pluralize(added)} added."
        messages.success(request, done if added else "Every one of those games is already on the schedule.")
    return redirect("schedule", slug)
