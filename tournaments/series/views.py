"""A series' public pages, and the one where its organiser and its legs' directors run it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from tournaments import changes
from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.models import NAME_LENGTH, Series
from tournaments.series import exports, rights, selectors, services, wording
from tournaments.series.breakdown import breakdown
from tournaments.series.forms import STARTING_DETAILS, NewSeriesForm, SeriesForm
from tournaments.series.rights import find_series
from tournaments.sheets.writing import FORMATS
from tournaments.support.billing import billing
from tournaments.web.access import SignedIn
from tournaments.web.actions import action_on, chosen
from tournaments.web.confirming import check_seen, confirm
from tournaments.web.pages import following


@require_safe
def every_series(request: HttpRequest) -> HttpResponse:
    actor = rights.actor_of(request.user)
    context = {"listed": rights.listed_for(actor).order_by("-pk"), "may_start": rights.may_start(actor)}
    return following(request, render(request, "series/list.html", context), changes.SITE)


@require_safe
def table(request: HttpRequest, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    found = selectors.table(series)
    sought = request.GET.get("name", "").replace("\0", "").strip()[:NAME_LENGTH]
    context = {
        "series": series,
        "legs": found.legs,
        "rows": found.rows_named(sought),
        "sought": sought,
        "wording": wording,
        "breakdown": breakdown,
        "organises": rights.organises(actor, series),
        "directs": actor.user is not None and rights.directed_by(actor).exists(),
    }
    return following(request, render(request, "series/table.html", context), *found.topics)


@require_safe
def forum(request: HttpRequest, series_slug: str) -> HttpResponse:
    series, _ = find_series(request.user, series_slug)
    found = selectors.table(series)
    context = {"series": series, "text": exports.series_for_a_forum(found)}
    return following(request, render(request, "series/forum.html", context), *found.topics)


@require_safe
def download(request: HttpRequest, series_slug: str, format: str) -> HttpResponse:
    series, _ = find_series(request.user, series_slug)
    if format not in FORMATS:
        raise Http404
    found, kind = selectors.table(series), FORMATS[format]
    response = HttpResponse(kind.write(exports.series_sheet(found)), content_type=kind.content_type)
    response["Content-Disposition"] = content_disposition_header(True, f"{series.slug}-table.{format}") or ""
    return following(request, response, *found.topics)


@login_required
def new(request: SignedIn) -> HttpResponse:
    actor = rights.actor_of(request.user)
    rights.require_starter(actor)
    form = NewSeriesForm(request.POST or None, initial=STARTING_DETAILS)
    if form.is_valid():
        with problems_on(form):
            series = services.start_series(actor=actor, **form.cleaned_data)
            return redirect("manage-series", series.slug)
    return render(request, "series/new.html", {"form": form})


@login_required
@require_safe
def manage(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    form = SeriesForm(initial=vars(series))
    return _show(request, series, actor, form, _check_seen(form))


@action_on("manage-series")
def edit(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    rights.require_organiser(actor, series)
    form = SeriesForm(request.POST, initial=vars(series))
    seen = _check_seen(form)
    if form.is_valid():
        with problems_on(form):
            services.edit_series(series=series, actor=actor, **form.cleaned_data)
            return _done(request, series, "Details saved.")
    return _show(request, series, actor, form, seen)


@action_on("manage-series")
def delete(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    services.delete_series(series=series, actor=actor)
    messages.success(request, f"{series} is deleted. Its tournaments are as they were.")
    return redirect("every-series")


@action_on("manage-series")
def offer(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    tournament = chosen(rights.directed_by(actor), request.POST.get("tournament"))
    leg = services.offer_leg(series=series, tournament=tournament, actor=actor)
    if leg.accepted:
        return _done(request, series, f"{tournament} is now a leg.")
    return _done(request, series, f"{tournament} is offered. It is a leg once the organiser accepts it.")


@action_on("manage-series")
def accept(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    rights.require_organiser(actor, series)
    services.accept_leg(leg=chosen(series.legs.all(), request.POST.get("leg")), actor=actor)
    return _done(request, series, "The offer is accepted.")


@action_on("manage-series")
def remove(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    leg = chosen(selectors.legs_known_to(actor, series), request.POST.get("leg"))
    services.remove_leg(leg=leg, actor=actor)
    return _done(request, series, "That tournament is no longer part of this series.")


@action_on("manage-series")
def seed(request: SignedIn, series_slug: str) -> HttpResponse:
    series, actor = find_series(request.user, series_slug)
    tournament = chosen(rights.directed_by(actor), request.POST.get("tournament"))

    def seed_teams() -> list[str]:
        teams = services.seed_teams(series=series, tournament=tournament, actor=actor)
        return [f"Seed {team.seed}: {billing(team)}" for team in teams]

    back, draw = reverse("manage-series", args=[series.slug]), reverse("draw", args=[tournament.slug])
    return confirm(
        request, tournament, actor, f"Seed the teams by {series}", seed_teams, back=back, then=draw
    )


def _check_seen(form: SeriesForm) -> str:
    return check_seen(form, "these details", [form.initial[name] for name in form.fields])


def _done(request: SignedIn, series: Series, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("manage-series", series.slug)


def _show(request: SignedIn, series: Series, actor: Actor, form: SeriesForm, seen: str) -> HttpResponse:
    own = rights.directed_by(actor).order_by("-pk")
    context = {
        "series": series,
        "organises": rights.organises(actor, series),
        "offers": selectors.offers(series, actor),
        "to_offer": list(own.exclude(legs__series=series)),
        "to_seed": list(own.filter(stages=None)),
        "form": form,
        "seen": seen,
    }
    return render(request, "series/manage.html", context)
