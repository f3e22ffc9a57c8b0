"""Where a director says how teams are ranked."""

from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse

from tournaments.forms.fields import problems_on
from tournaments.forms.ranking import SchemeForm
from tournaments.models import Role
from tournaments.ranking.scheme import PRESETS
from tournaments.services import tournaments
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.confirming import check_seen, confirm
from tournaments.web.pages import page


@login_required
def ranking(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = SchemeForm(request.POST or None, PRESETS.get(request.GET.get("preset", ""), tournament.scheme))
    seen = check_seen(form, "the ranking", tournament.scheme)
    if form.is_valid():
        ranking = form.scheme().stored()
        rank = partial(tournaments.update_tournament, tournament=tournament, ranking=ranking, actor=actor)
        with problems_on(form):
            return confirm(request, tournament, actor, "Change how teams are ranked", rank)
    return page(request, "desk/ranking.html", tournament, actor, form=form, seen=seen, presets=PRESETS)
