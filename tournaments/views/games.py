"""Each game's own page at the desk."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.forms.fields import problems_on
from tournaments.forms.results import ScoreForm
from tournaments.forms.tournament import TimeForm
from tournaments.models import Match, Role
from tournaments.selectors import fixtures
from tournaments.services import boards, matches, results
from tournaments.web.access import SignedIn, find_match, require
from tournaments.web.confirming import check_seen, confirm
from tournaments.web.pages import page, posted_id, problems_shown


@login_required
def game(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = find_match(request.user, match_id, Role.OFFICIAL, slug)
    tournament, do = match.tournament, request.POST.get("do")
    form = ScoreForm(request.POST if do == "score" else None, match)
    starts_at = match.starts_at and tournament.local(match.starts_at).replace(tzinfo=None)
    time = TimeForm(request.POST if do in ("time", "board") else None, initial={"starts_at": starts_at})
    seen = check_seen(time, "this game's board or time", (match.board, match.starts_at))
    if do not in (None, "score", "clear"):
        require(actor, Role.DIRECTOR)
    if do and request.POST.get("teams") != f"{match.home_id}:{match.away_id}":
        messages.error(request, "The teams in this game have just changed, so nothing was saved. Look again.")
        return redirect(request.path)

    if form.is_valid():
        with problems_on(form):
            return _type_score(request, match, actor, form)
        match.refresh_from_db()  # what was refused must not be shown as saved
    elif do and do != "score" and not time.errors:
        with problems_shown(request):
            return _act(request, match, actor, do, time)
        return redirect(request.path)
    seeds = dict(match.stage.seats.values_list("team", "seed")) if match.stage else {}
    taken = set(tournament.matches.exclude(board=None).values_list("board", flat=True))
    return page(
        request,
        "desk/game.html",
        tournament,
        actor,
        match=match,
        form=form,
        time=time,
        seen=seen,
        said=results.described(match, match.on_the_field),
        barred=() if match.begun else fixtures.barred(match),
        by_seed=sorted(match.teams, key=lambda team: seeds.get(team.pk, 0)),
        free_boards=[board for board in range(1, tournament.boards + 1) if board not in taken],
    )


def _type_score(request: SignedIn, match: Match, actor: Actor, form: ScoreForm) -> HttpResponse:
    score, slug = form.typed(), match.tournament.slug
    action = partial(results.type_score, match=match, score=score, actor=actor)
    if match.key and not (score.winner or score.ending):
        then = request.path  # to say who advances
    else:
        then = reverse("floor" if actor.role >= Role.DIRECTOR else "home", args=[slug])
    if match.status != Match.Status.SCHEDULED:
        warnings = [f"It stands at {results.described(match, match.on_the_field)}."]
        if match.logged:
            warnings.append("The log is kept, and this score stands over it until it is cleared.")
        title = f"Change game {match.number} to {results.described(match, score)}"
        return confirm(request, match.tournament, actor, title, action, then=then, warnings=warnings)
    action()
    messages.success(request, f"{match}: {results.described(match, score)}.")
    return redirect(then)


def _act(request: SignedIn, match: Match, actor: Actor, do: str, time: TimeForm) -> HttpResponse:
    tournament = match.tournament
    match do:
        case "clear":
            clear = partial(results.type_score, match=match, score=None, actor=actor)
            return confirm(request, tournament, actor, f"Clear the typed score of game {match.number}", clear)
        case "advance":
            team = get_object_or_404(tournament.teams, pk=posted_id(request, "team"))
            send = partial(results.send_through, match=match, team=team, actor=actor)
            then = reverse("floor", args=[tournament.slug])
            return confirm(request, tournament, actor, f"Send {team} through", send, then=then)
        case "board":
            boards.call_to_board(match=match, board=posted_id(request, "board") or None, actor=actor)
        case "time":
            starts_at = time.cleaned_data["starts_at"]
            starts_at = starts_at and starts_at.replace(tzinfo=tournament.zone)
            matches.update_match(match=match, starts_at=starts_at, actor=actor)
        case "remove":
            matches.remove_match(match=match, actor=actor)
            messages.success(request, f"{match} removed: {match.home} v {match.away}.")
            return redirect("schedule", tournament.slug)
        case _:
            raise Problem("Nothing was done.")
    messages.success(request, "Saved.")
    return redirect(request.path)
