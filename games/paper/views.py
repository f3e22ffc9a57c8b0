"""The desk's page for what was written down of a game."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect

from games.paper import reading, services
from games.paper.forms import PaperForm
from games.rules.core.values import SIDES
from tournaments.forms.fields import problems_on
from tournaments.models import Role
from tournaments.web.access import SignedIn, find_match
from tournaments.web.confirming import check_seen
from tournaments.web.pages import page


@login_required
def paper(request: SignedIn, slug: str, match_id: int) -> HttpResponse:
    match, actor = find_match(request.user, match_id, Role.OFFICIAL, slug)
    now = reading.written(match)
    form = PaperForm(request.POST or None, match, now)
    seen = check_seen(form, "this game", (match.seal, now))
    if form.is_valid():
        with problems_on(form):
            lines = {side: form.cleaned_data[side] for side in SIDES}
            services.save_paper(match=match, points=form.points(), lines=lines, actor=actor)
            messages.success(request, "Saved.")
            return redirect("box", slug, match.pk)
    return page(
        request,
        "paper/paper.html",
        match.tournament,
        actor,
        match=match,
        form=form,
        seen=seen,
        why_not=reading.why_not(match),
        disagrees=bool(now.periods) and not match.paper.line_score,
    )
