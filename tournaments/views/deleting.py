"""The page that shows what would go with a tournament, and deletes it."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from tournaments.forms.fields import LineField, problems_on
from tournaments.models import Role
from tournaments.services import deleting
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.pages import page, posted_id


class DeletionForm(forms.Form):
    name = LineField(label="To be sure, type its name", widget=forms.TextInput({"autocomplete": "off"}))


@login_required
@never_cache
def delete(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = DeletionForm(request.POST or None)
    if form.is_valid():
        with problems_on(form):
            name, seen = form.cleaned_data["name"], posted_id(request, "seen")
            deleting.delete_tournament(tournament=tournament, name=name, seen=seen, actor=actor)
            messages.success(request, f"{tournament} is deleted.")
            return redirect("index")
    return page(request, "desk/delete.html", tournament, actor, form=form, lost=deleting.losses(tournament))
