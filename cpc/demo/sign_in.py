from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.web.pages import PASSWORDS


def link(user: User, to: str) -> str:
    return reverse("demo-sign-in", args=[signing.dumps([user.pk, to], salt=__name__)])


def view(request: HttpRequest, ticket: str) -> HttpResponse:
    if not settings.DEMO:
        raise Http404
    try:
        user_id, to = signing.loads(ticket, salt=__name__)
    except signing.BadSignature as error:
        raise Http404 from error
    login(request, User.objects.get(pk=user_id), backend=PASSWORDS)
    return redirect(to)
