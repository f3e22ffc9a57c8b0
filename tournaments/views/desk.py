"""Where a director starts a tournament, schedules it and publishes it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required, permission_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournaments import selectors
from tournaments.access import SignedIn, find_match, find_tournament
from tournaments.eligibility import grams
from tournaments.forms import MatchForm, NewTournamentForm, TournamentForm, problems_on
from tournaments.models import Role
from tournaments.pages import page, problems_shown
from tournaments.services import matches, tournaments
from tournaments.views.public import GAMES_A_PAGE


@login_required
@permission_required("tournaments.add_tournament", raise_exception=True)
def new(request: SignedIn) -> HttpResponse:
    form = NewTournamentForm(request.POST or None)
    if form.is_valid():
        with problems_on(form):
            tournament = tournaments.create_tournament(director=request.user, **form.cleaned_data)
            return redirect("desk", tournament.slug)
    return render(request, "desk/new.html", {"form": form})


@login_required
def desk(request: SignedIn, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug, Role.DIRECTOR)
    initial = vars(tournament) | {"weight_limit": grams(tournament.weight_limit)}
    form = TournamentForm(request.POST or None, initial=initial)
    if form.is_valid():
        tournaments.update_tournament(tournament=tournament, **form.cleaned_data)
        messages.success(request, "Details saved.")
        return redirect("desk", slug)
    entries = selectors.eligibilities(tournament)
    return page(
        request,
        "desk/overview.html",
        tournament,
        role,
        form=form,
        teams=len(entries),
        failing=[team for team, _, verdict in entries if not verdict.may_play],
        games=tournament.matches.count(),
        officials=tournament.staff.filter(role=Role.OFFICIAL).count(),
    )


@login_required
@require_POST
def publish(request: SignedIn, slug: str) -> HttpResponse:
    tournament, _ = find_tournament(request.user, slug, Role.DIRECTOR)
    published = request.POST.get("published") == "yes"
    tournaments.publish(tournament=tournament, published=published)
    messages.success(request, "Published: anyone can follow it." if published else "It is private again.")
    return redirect("desk", slug)


@login_required
def schedule(request: SignedIn, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug, Role.DIRECTOR)
    form = MatchForm(request.POST or None, tournament)
    if form.is_valid():
        with problems_on(form):
            match = matches.add_match(tournament=tournament, **form.cleaned_data)
            messages.success(request, f"{match} added: {match.home} v {match.away}.")
            return redirect("schedule", slug)
    teams = selectors.entrants(tournament)
    sheet = Paginator(tournament.matches.order_by("number"), GAMES_A_PAGE).get_page(request.GET.get("page"))
    fixtures = selectors.fixtures(sheet, teams)
    return page(
        request,
        "desk/schedule.html",
        tournament,
        role,
        form=form,
        teams=len(teams),
        sheet=sheet,
        fixtures=fixtures,
    )


@login_required
@require_POST
def round_robin(request: SignedIn, slug: str) -> HttpResponse:
    tournament, _ = find_tournament(request.user, slug, Role.DIRECTOR)
    with problems_shown(request):
        added = matches.add_round_robin(tournament=tournament, double="double" in request.POST)
        done = f"{added} game{'s' * (added != 1)} added."
        messages.success(request, done if added else "Every one of those games is already on the schedule.")
    return redirect("schedule", slug)


@login_required
@require_POST
def remove_match(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, _ = find_match(request.user, match_id, Role.DIRECTOR, slug)
    with problems_shown(request):
        matches.remove_match(match=match)
        messages.success(request, f"{match} removed: {match.home} v {match.away}.")
    return redirect("schedule", slug)
