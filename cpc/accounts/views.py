"""The admin's page of accounts, each user's API tokens, and signing out."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db.models import Count, Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from cpc.accounts import services
from cpc.accounts.tokens import MOST_TOKENS, issue_token
from tournaments.forms.fields import LineField
from tournaments.models import NAME_LENGTH
from tournaments.support.secrets import digest, new_stub, secret_of
from tournaments.web import codes
from tournaments.web.access import SignedIn, require_admin
from tournaments.web.pages import as_id
from tournaments.web.reach import link_for_phones

SHOWN_FOR = timedelta(minutes=10)


class TokenForm(forms.Form):
    name = LineField(label="What will use it?", max_length=NAME_LENGTH)


@login_required
@never_cache
@require_safe
def accounts(request: SignedIn) -> HttpResponse:
    require_admin(request.user)
    directs = User.user_permissions.through.objects.filter(user=OuterRef("pk"))
    posts = Count("posts", filter=Q(posts__tournament__friendly=False))
    people = User.objects.annotate(directs=Exists(directs), posts_held=posts).order_by("username")
    person = people.filter(pk=as_id(request.GET.get("reset", "")), is_active=True).first()
    link = None
    if person and not person.has_usable_password():
        parts = [urlsafe_base64_encode(b"%d" % person.pk), default_token_generator.make_token(person)]
        link = link_for_phones(request, reverse("reset", args=parts))
    return render(request, "accounts/accounts.html", {"people": people, "link": link, "person": person})


@login_required
@require_POST
def reset_account(request: SignedIn, user_id: int) -> HttpResponse:
    actor = require_admin(request.user)
    person = _someone_else(request, user_id)
    services.reset_password(person=person, actor=actor)
    return redirect(reverse("accounts", query={"reset": user_id}))


@login_required
@require_POST
def close_account(request: SignedIn, user_id: int) -> HttpResponse:
    actor = require_admin(request.user)
    person = _someone_else(request, user_id)
    services.close_account(person=person, actor=actor)
    messages.success(request, f"The account of {person} is closed.")
    return redirect("accounts")


@login_required
@require_POST
def open_account(request: SignedIn, user_id: int) -> HttpResponse:
    actor = require_admin(request.user)
    person = _someone_else(request, user_id)
    services.open_account(person=person, actor=actor)
    messages.success(request, f"The account of {person} is open again.")
    return redirect("accounts")


@login_required
@never_cache
def tokens(request: SignedIn) -> HttpResponse:
    own, form = request.user.tokens.order_by("-pk"), TokenForm(request.POST or None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        if own.filter(name=name).exists():
            form.add_error("name", "You have a token of that name already. Revoke it, or choose another.")
        elif own.count() >= MOST_TOKENS:
            form.add_error(None, f"An account holds at most {MOST_TOKENS} tokens. Revoke one first.")
        else:
            stub = new_stub()
            issue_token(request.user, name, secret_of(request.user, stub))
            return redirect(reverse("tokens", query={"made": stub}))
    secret = secret_of(request.user, request.GET.get("made", ""))
    is_new = own.filter(digest=digest(secret), created_at__gt=timezone.now() - SHOWN_FOR).exists()
    context = {"tokens": own, "secret": secret if is_new else None, "form": form}
    return render(request, "accounts/tokens.html", context)


@login_required
@require_POST
def revoke_token(request: SignedIn, token_id: int) -> HttpResponse:
    request.user.tokens.filter(pk=token_id).delete()
    return redirect("tokens")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    """Django's own would also forget the games that this browser keeps, and its seat in them."""
    codes.note_account(request)
    for key in request.session.keys() - set(codes.OF_THE_BROWSER):
        del request.session[key]
    return redirect("index")


def _someone_else(request: SignedIn, user_id: int) -> User:
    return get_object_or_404(User.objects.exclude(pk=request.user.pk), pk=user_id)
