"""A stage's page. Its buttons are in stage_actions.py."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from tournaments.models import Role
from tournaments.selectors import decisions, fixtures, qualifiers
from tournaments.selectors.stages import season_in_words, why_no_champion, why_no_late_entry, why_not_pair
from tournaments.support.billing import billing
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.pages import page


@login_required
@require_safe
def stage(request: SignedIn, slug: str, stage_id: int) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    stage = get_object_or_404(tournament.stages, pk=stage_id)
    teams, seats = fixtures.entrants(tournament), list(stage.seats.select_related("team__coach"))
    finish = qualifiers.finish(stage, teams)
    stages = list(tournament.stages.all())
    level = decisions.tie_for_the_title(stage, teams, stages)
    seated = {seat.team_id for seat in seats}
    placed = finish.order if finish else ()
    in_line = dict.fromkeys([*placed, *teams.values()])
    return page(
        request,
        "desk/stage.html",
        tournament,
        actor,
        stage=stage,
        seats=seats,
        seeds=[
            (seat.seed, f"{seat.seed}. {billing(seat.team) if seat.team else seat.earned_for}")
            for seat in seats
        ],
        others=[(team.pk, billing(team)) for team in in_line if team.pk not in seated and not team.left],
        ties=[[(team.pk, billing(team)) for team in group] for group in decisions.ties_before(stage, teams)],
        level=[(team.pk, billing(team)) for team in level],
        championship=decisions.championship_between(tournament, level),
        season=season_in_words(stage) if stage.is_league else "",
        why_no_champion=why_no_champion(stage, stages),
        why_no_late_entry=why_no_late_entry(stage),
        why_not_pair=why_not_pair(stage) if stage.rounds else "",
    )
