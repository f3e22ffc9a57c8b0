"""Each game's own page at the desk."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.forms.results import ScoreForm
from tournaments.forms.tournament import BoardForm
from tournaments.models import Match, Role
from tournaments.seasons import moving
from tournaments.seasons.forms import TimeAndPlaceForm
from tournaments.selectors import fixtures
from tournaments.services import boards, matches, results
from tournaments.web.access import SignedIn, find_match
from tournaments.web.actions import action_on, chosen
from tournaments.web.confirming import check_seen, confirm, seal
from tournaments.web.pages import page


@login_required
@require_safe
def game(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = find_match(request.user, match_id, Role.OFFICIAL, slug)
    return _show(request, match, actor)


@action_on("match")
def type_score(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = _as_it_was_shown(request, slug, match_id, Role.OFFICIAL)
    form = ScoreForm(request.POST, match)
    if form.is_valid():
        with problems_on(form):
            return _save_score(request, match, actor, form)
        match.refresh_from_db()  # what was refused must not be shown as saved
    return _show(request, match, actor, score=form)


@action_on("match")
def clear_score(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = _as_it_was_shown(request, slug, match_id, Role.OFFICIAL)
    title = f"Clear the typed score of game {match.number}"
    clear = partial(results.type_score, match=match, score=None, actor=actor)
    return confirm(request, match.tournament, actor, title, clear, back=_address(match))


@action_on("match")
def send_through(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = _as_it_was_shown(request, slug, match_id, Role.DIRECTOR)
    team = chosen(match.tournament.teams.all(), request.POST.get("team"))
    title = f"Send {team} through"
    send = partial(results.send_through, match=match, team=team, actor=actor)
    then = _work_in_hand(request, match)
    return confirm(request, match.tournament, actor, title, send, back=_address(match), then=then)


@action_on("match")
def set_board(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = _as_it_was_shown(request, slug, match_id, Role.DIRECTOR)
    form = BoardForm(request.POST, match)
    check_seen(form, "this game's board", match.board)
    if not form.is_valid():
        return _show(request, match, actor, board=form)
    boards.call_to_board(match=match, board=form.cleaned_data["board"], actor=actor)
    messages.success(request, "Saved.")
    return redirect(_address(match))


@action_on("match")
def set_time(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = _as_it_was_shown(request, slug, match_id, Role.DIRECTOR)
    form = TimeAndPlaceForm(request.POST, match)
    check_seen(form, "this game's time", (match.starts_at, match.place))
    if not form.is_valid():
        return _show(request, match, actor, time=form)
    matches.update_match(match=match, actor=actor, **form.cleaned_data)
    messages.success(request, "Saved.")
    return redirect(_address(match))


@action_on("match")
def remove(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = _as_it_was_shown(request, slug, match_id, Role.DIRECTOR)
    matches.remove_match(match=match, actor=actor)
    messages.success(request, f"{match} removed: {match.home} v {match.away}.")
    return redirect("schedule", slug)


def _as_it_was_shown(request: SignedIn, slug: str, match_id: int, need: Role) -> tuple[Match, Actor]:
    """A corrected result elsewhere can put other teams in a playoff game."""
    match, actor = find_match(request.user, match_id, need, slug)
    if request.POST.get("teams") != f"{match.home_id}:{match.away_id}":
        raise Problem("The teams in this game have just changed, so nothing was saved. Look again.")
    return match, actor


def _address(match: Match) -> str:
    return reverse("match", args=[match.tournament.slug, match.pk])


def _work_in_hand(request: SignedIn, match: Match) -> str:
    """Where a director goes on to. In a season, it is the week or team whose list they came from."""
    if match.in_a_season:
        return reverse("schedule", args=[match.tournament.slug], query=request.GET)
    return reverse("floor", args=[match.tournament.slug])


def _show(
    request: SignedIn,
    match: Match,
    actor: Actor,
    *,
    score: ScoreForm | None = None,
    board: BoardForm | None = None,
    time: TimeAndPlaceForm | None = None,
) -> HttpResponse:
    """The page, with whichever form was refused."""
    seeds = dict(match.stage.seats.values_list("team", "seed")) if match.stage else {}
    return page(
        request,
        "desk/game.html",
        match.tournament,
        actor,
        match=match,
        form=score or ScoreForm(None, match),
        board=board or BoardForm(None, match),
        board_seen=seal(match.board),
        time=time or TimeAndPlaceForm(None, match),
        time_seen=seal((match.starts_at, match.place)),
        season=match.in_a_season,
        proposal=moving.waiting(match),
        said=results.described(match, match.on_the_field),
        barred=() if match.begun else fixtures.barred(match),
        by_seed=sorted(match.teams, key=lambda team: seeds.get(team.pk, 0)),
    )


def _save_score(request: SignedIn, match: Match, actor: Actor, form: ScoreForm) -> HttpResponse:
    score, tournament, back = form.typed(), match.tournament, _address(match)
    save = partial(results.type_score, match=match, score=score, actor=actor)
    if match.key and not (score.winner or score.ending):
        then = back  # to say who advances
    elif actor.role >= Role.DIRECTOR:
        then = _work_in_hand(request, match)
    else:
        then = reverse("home", args=[tournament.slug])
    if match.status != Match.Status.SCHEDULED:
        warnings = [f"It stands at {results.described(match, match.on_the_field)}."]
        if match.logged:
            warnings.append("The log is kept, and this score stands over it until it is cleared.")
        title = f"Change game {match.number} to {results.described(match, score)}"
        return confirm(request, tournament, actor, title, save, back=back, then=then, warnings=warnings)
    save()
    messages.success(request, f"{match}: {results.described(match, score)}.")
    return redirect(then)
