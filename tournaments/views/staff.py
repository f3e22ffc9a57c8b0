"""Inviting people, and letting them in."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from tournaments.actor import Actor
from tournaments.forms.fields import problems_on
from tournaments.forms.tournament import InvitationForm, StaffInvitationForm
from tournaments.models import Invitation, Role, Tournament
from tournaments.selectors.invitations import find_invitation, open_invitations
from tournaments.services import staff
from tournaments.support.secrets import digest, new_stub, secret_of
from tournaments.web.access import SignedIn, find_tournament, require_admin
from tournaments.web.pages import PASSWORDS, page, problems_shown
from tournaments.web.reach import link_for_phones


@login_required
@never_cache
def officials(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    form = StaffInvitationForm(request.POST or None)
    if form.is_valid():
        return _invite(request, actor, tournament, form.cleaned_data["role"], form.cleaned_data["note"])
    posts = tournament.staff.select_related("user").order_by("-role", "user__username")
    context = _invitations(request, tournament)
    return page(request, "desk/officials.html", tournament, actor, form=form, posts=posts, **context)


@login_required
@require_POST
def dismiss(request: SignedIn, slug: str, post_id: int) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    with problems_shown(request):
        staff.dismiss(tournament=tournament, post_id=post_id, actor=actor)
    return redirect("officials", slug)


@login_required
@require_POST
def withdraw_staff_invitation(request: SignedIn, slug: str, invitation_id: int) -> HttpResponse:
    tournament, _ = find_tournament(request.user, slug, Role.DIRECTOR)
    staff.withdraw_invitation(tournament=tournament, invitation_id=invitation_id)
    return redirect("officials", slug)


@login_required
@require_POST
def cards_replaced(request: SignedIn, slug: str) -> HttpResponse:
    tournament, _ = find_tournament(request.user, slug, Role.DIRECTOR)
    staff.cards_replaced(tournament=tournament)
    return redirect("floor", slug)


@login_required
@never_cache
def directors(request: SignedIn) -> HttpResponse:
    actor = require_admin(request.user)
    form = InvitationForm(request.POST or None)
    if form.is_valid():
        return _invite(request, actor, None, Role.DIRECTOR, form.cleaned_data["note"])
    people = User.objects.filter(user_permissions__codename="add_tournament").order_by("username")
    context = {"form": form, "people": people, **_invitations(request, None)}
    return render(request, "desk/directors.html", context)


@login_required
@require_POST
def withdraw_director_invitation(request: SignedIn, invitation_id: int) -> HttpResponse:
    require_admin(request.user)
    staff.withdraw_invitation(tournament=None, invitation_id=invitation_id)
    return redirect("directors")


@never_cache
def join(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = find_invitation(secret)
    if invitation is None:
        why = staff.SPENT
        if request.user.is_authenticated:  # as after Back, from the page that welcomed them
            why = f"You are signed in as {request.user}. If you have just used this link, it worked. {why}"
        return render(request, "error.html", {"title": "This link is spent", "why": why}, status=404)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if request.method == "POST" and isinstance(request.user, User):
        staff.accept_invitation(invitation=invitation, user=request.user)
        return _welcome(request, invitation)
    if form.is_valid():
        with problems_on(form):
            user = form.save(commit=False)
            staff.accept_invitation(invitation=invitation, user=user)
            login(request, user, backend=PASSWORDS)
            return _welcome(request, invitation)
    return render(request, "accounts/join.html", {"invitation": invitation, "form": form})


def _invite(
    request: SignedIn, actor: Actor, tournament: Tournament | None, role: Role, note: str
) -> HttpResponse:
    stub = new_stub()
    secret = secret_of(request.user, stub)
    staff.invite(role=role, tournament=tournament, note=note, secret=secret, actor=actor)
    return redirect(f"{request.path}?made={stub}")


def _invitations(request: SignedIn, tournament: Tournament | None) -> dict[str, Any]:
    """Those that are open, and the link of the one that was just made."""
    invitations = open_invitations().filter(tournament=tournament).exclude(role=Role.ADMIN)
    secret, link = secret_of(request.user, request.GET.get("made", "")), None
    if invitations.filter(digest=digest(secret)).exists():
        link = link_for_phones(request, reverse("join", args=[secret]))
    return {"link": link, "invitations": invitations, "days": staff.INVITATION_DAYS}


def _welcome(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    messages.success(request, f"Welcome, {request.user}.")
    return redirect("home", invitation.tournament.slug) if invitation.tournament else redirect("index")
