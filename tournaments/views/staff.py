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

from tournaments.access import SignedIn, find_tournament, require_admin
from tournaments.forms.desk import InvitationForm, StaffInvitationForm
from tournaments.forms.fields import problems_on
from tournaments.models import Invitation, Role, Tournament
from tournaments.pages import page, posted_id, problems_shown
from tournaments.services import staff

PASSWORDS = "django.contrib.auth.backends.ModelBackend"


@login_required
@never_cache
def officials(request: SignedIn, slug: str) -> HttpResponse:
    tournament, role = find_tournament(request.user, slug, Role.DIRECTOR)
    if "dismiss" in request.POST:
        with problems_shown(request):
            staff.dismiss(tournament=tournament, post_id=posted_id(request, "dismiss"), by=request.user)
        return redirect("officials", slug)
    posts = tournament.staff.select_related("user").order_by("-role", "user__username")
    context = _invitations(request, StaffInvitationForm, tournament)
    return page(request, "desk/officials.html", tournament, role, posts=posts, **context)


@login_required
@never_cache
def directors(request: SignedIn) -> HttpResponse:
    require_admin(request.user)
    people = User.objects.filter(user_permissions__codename="add_tournament").order_by("username")
    return render(
        request, "desk/directors.html", {"people": people, **_invitations(request, InvitationForm, None)}
    )


def _invitations(
    request: SignedIn, asks: type[InvitationForm], tournament: Tournament | None
) -> dict[str, Any]:
    form, link = asks(request.POST if "invite" in request.POST else None), None
    if "withdraw" in request.POST:
        staff.withdraw_invitation(tournament=tournament, invitation_id=posted_id(request, "withdraw"))
    if form.is_valid():
        secret = staff.invite(
            tournament=tournament, by=request.user, **{"role": Role.DIRECTOR, **form.cleaned_data}
        )
        form, link = asks(), request.build_absolute_uri(reverse("join", args=[secret]))
    invitations = staff.open_invitations().filter(tournament=tournament).exclude(role=Role.ADMIN)
    return {"form": form, "link": link, "invitations": invitations, "days": staff.INVITATION_DAYS}


@never_cache
def join(request: HttpRequest, secret: str) -> HttpResponse:
    invitation = staff.find_invitation(secret)
    if invitation is None:
        return render(request, "error.html", {"title": "This link is spent", "why": staff.SPENT}, status=404)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if request.method == "POST" and isinstance(request.user, User):
        with problems_shown(request):
            staff.accept_invitation(invitation=invitation, user=request.user)
        return _welcome(request, invitation)
    if form.is_valid():
        with problems_on(form):
            user = form.save(commit=False)
            staff.accept_invitation(invitation=invitation, user=user)
            login(request, user, backend=PASSWORDS)
            return _welcome(request, invitation)
    return render(request, "accounts/join.html", {"invitation": invitation, "form": form})


def _welcome(request: HttpRequest, invitation: Invitation) -> HttpResponse:
    messages.success(request, f"Welcome, {request.user}.")
    return redirect("home", invitation.tournament.slug) if invitation.tournament else redirect("index")
