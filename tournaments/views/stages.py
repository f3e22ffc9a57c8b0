"""Looking after a stage's draw."""

from collections.abc import Callable
from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Role, Seat, Stage, Team
from tournaments.selectors import decisions, fixtures, qualifiers
from tournaments.selectors.stages import why_no_late_entry, why_not_pair
from tournaments.services import matches, results, seeds, stages
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.confirming import confirm
from tournaments.web.pages import as_id, page, posted_id, problems_shown


@login_required
def stage(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    stage = get_object_or_404(tournament.stages, pk=stage_id)
    if request.method == "POST":
        with problems_shown(request):
            title, action = _action(request, actor, stage)
            then = reverse("draw", args=[slug]) if request.POST["do"] == "remove" else None
            return confirm(request, tournament, actor, title, action, then=then)
        return redirect(request.path)

    teams, seats = fixtures.entrants(tournament), list(stage.seats.select_related("team"))
    finish = qualifiers.finish(stage, teams)
    level = decisions.tie_for_the_title(stage, teams, list(tournament.stages.all()))
    seated = {seat.team_id for seat in seats}
    in_line = dict.fromkeys((*(finish.order if finish else ()), *teams.values()))
    return page(
        request,
        "desk/stage.html",
        tournament,
        actor,
        stage=stage,
        seats=seats,
        seeds=[(seat.seed, f"{seat.seed}. {seat.team or seat.earned_for}") for seat in seats],
        others=[(team.pk, team.name) for team in in_line if team.pk not in seated and not team.left],
        ties=[[(team.pk, team.name) for team in group] for group in decisions.ties_before(stage, teams)],
        level=[(team.pk, team.name) for team in level],
        championship=decisions.championship_between(tournament, level),
        why_no_late_entry=why_no_late_entry(stage),
        why_not_pair=why_not_pair(stage) if stage.rounds else "",
    )


def _action(request: SignedIn, actor: Actor, stage: Stage) -> tuple[str, Callable[[], None]]:
    def seat(name: str) -> Seat:
        return get_object_or_404(stage.seats, seed=posted_id(request, name))

    def team(pk: int) -> Team:
        return get_object_or_404(stage.tournament.teams, pk=pk)

    def decide(tied_in: Stage) -> tuple[str, Callable[[], None]]:
        order = [team(as_id(pk)) for pk in request.POST.getlist("order")]
        title = f"Rank {', then '.join(map(str, order))}" if order else "Withdraw the tie decisions"
        return title, partial(results.break_tie, stage=tied_in, order=order, actor=actor)

    match request.POST.get("do"):
        case "swap":
            one, other = seat("one"), seat("other")
            return f"Swap seeds {one.seed} and {other.seed}", partial(
                seeds.swap_seeds, one=one, other=other, actor=actor
            )
        case "replace":
            old, new = seat("seat"), team(pk) if (pk := posted_id(request, "team")) else None
            title = f"Give seed {old.seed} to {new or 'whoever earns it'}"
            return title, partial(seeds.give_seat, seat=old, team=new, actor=actor)
        case "late":
            late = team(posted_id(request, "team"))
            return f"Add {late} to {stage}", partial(
                stages.add_late_entry, stage=stage, team=late, actor=actor
            )
        case "decide" if stage.source:
            return decide(stage.source)
        case "decide-title":
            return decide(stage)
        case "championship":
            home, away = team(posted_id(request, "home")), team(posted_id(request, "away"))
            return f"Add a Championship game, {home} v {away}", partial(
                matches.add_championship, home=home, away=away, actor=actor
            )
        case "fix" | "release" as do:
            return f"{do.title()} the seeds of {stage}", partial(
                seeds.fix_seeds, stage=stage, fixed=do == "fix", actor=actor
            )
        case "pair":
            return "Pair the next round", partial(stages.pair_swiss_round, stage=stage, actor=actor)
        case "unpair":
            return "Take back the last round", partial(stages.unpair_swiss_round, stage=stage, actor=actor)
        case "close" | "reopen" as do:
            return f"{do.title()} {stage}", partial(
                stages.close_stage, stage=stage, closed=do == "close", actor=actor
            )
        case "remove":
            return f"Remove {stage}", partial(stages.remove_stage, stage=stage, actor=actor)
    raise Problem("Nothing was done.")
