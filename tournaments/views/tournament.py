"""Where a director starts a tournament, publishes it, and says how it is ranked."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required, permission_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from tournaments.forms.fields import problems_on
from tournaments.forms.tournament import NewTournamentForm, TournamentForm
from tournaments.models import Role
from tournaments.selectors import fixtures
from tournaments.services import tournaments
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.confirming import check_seen
from tournaments.web.pages import page


@login_required
@permission_required("tournaments.add_tournament", raise_exception=True)
def new(request: SignedIn) -> HttpResponse:
    form = NewTournamentForm(request.POST or None)
    if form.is_valid():
        with problems_on(form):
            tournament = tournaments.create_tournament(director=request.user, **form.cleaned_data)
            return redirect("overview", tournament.slug)
    return render(request, "desk/new.html", {"form": form})


@login_required
def overview(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = TournamentForm(request.POST or None, initial=vars(tournament))
    seen = check_seen(form, "these details", [form.initial[name] for name in form.fields])
    if form.is_valid():
        with problems_on(form):
            tournaments.update_tournament(tournament=tournament, actor=actor, **form.cleaned_data)
            messages.success(request, "Details saved.")
            return redirect("overview", slug)
    entries = fixtures.eligibilities(tournament)
    return page(
        request,
        "desk/overview.html",
        tournament,
        actor,
        form=form,
        seen=seen,
        teams=len(entries),
        failing=[team for team, _, verdict in entries if not verdict.may_play],
        games=fixtures.listed(tournament).count(),
        officials=tournament.staff.filter(role=Role.OFFICIAL).count(),
    )


@login_required
@require_POST
def publish(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    published = request.POST.get("published") == "yes"
    tournaments.publish(tournament=tournament, published=published, actor=actor)
    messages.success(request, "Published: anyone can follow it." if published else "It is private again.")
    return redirect("overview", slug)


@login_required
@require_safe
def trail(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    notes = Paginator(tournament.notes.select_related("by").order_by("-pk"), 200)
    return page(request, "desk/trail.html", tournament, actor, sheet=notes.get_page(request.GET.get("page")))
