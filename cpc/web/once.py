"""A form is acted on once, under its tournament's lock. Sent again, it gets its first answer.

A form that is done answers with a redirect, and that is kept as a receipt in the same transaction. Any other
answer (errors, a preview) saved nothing, so it is not kept. The console's entries have ids of their own.
"""

import secrets
from collections.abc import Callable
from contextlib import nullcontext
from datetime import timedelta
from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.backends.utils import csrf_input
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString

from cpc.models import Receipt
from tournaments import changes
from tournaments.web.pages import FORM_ID, PASSWORDS, is_htmx

API_KEY = "Idempotency-Key"
KEPT_FOR = timedelta(days=14)
A_MOMENT = timedelta(seconds=30)  # within it, a repeat is a double tap or a retry
SENT_BEFORE = "That form had been sent before, so nothing more was saved. This is how things stand now."


class Once(MiddlewareMixin):
    """It calls the view itself, so it must come last."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponse], args: Any, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if request.method != "POST" or is_htmx(request) or not (request.POST or API_KEY in request.headers):
            return None
        act = partial(view, request, *args, **kwargs)
        if prepare := getattr(view, "prepare", None):  # see tournaments/web/preparing.py
            act = prepare(request, *args, **kwargs)
        # Checking a password is slow, anyone may ask for it, and doing it twice does no harm.
        signing_in = request.path == reverse("login")
        with nullcontext() if signing_in else changes.locked(kwargs.get("slug")):
            return _once(request, act)


def guard_inputs(request: HttpRequest) -> dict[str, object]:
    """A context processor. Lazy, since a page that has no form must set no cookie."""
    return {"guard_inputs": _lazy_inputs(request)}


def first_address(request: HttpRequest) -> str:
    """Where this form led when it was first sent, if it was."""
    receipt = Receipt.objects.filter(key=_key(request)).first()
    return receipt.location if receipt else ""


def _once(request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
    key = _key(request)
    if not key:
        return view()
    if receipt := Receipt.objects.filter(key=key).first():
        return _repeat(request, receipt)
    session, unread = request.session.session_key, len(_messages(request))
    response = view()
    if _is_done(request, response):
        signed_in = isinstance(request.user, User) and request.session.session_key != session
        answer = {
            "status": response.status_code,
            "location": response.get("Location", ""),
            "body": response.render().text if hasattr(response, "render") else "",
            "messages": _messages(request)[unread:],
            "signed_in_id": request.user.pk if signed_in else None,
        }
        Receipt.objects.get_or_create(key=key, defaults=answer)
        Receipt.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()
    return response


def _key(request: HttpRequest) -> str:
    """The same form with other answers, as after Back, is another write."""
    sent: object
    if FORM_ID in request.POST:
        sent = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    elif API_KEY in request.headers and request.content_type == "application/json":
        sent = (request.headers[API_KEY], request.headers.get("Authorization"), request.user.pk, request.body)
    else:
        return ""
    return salted_hmac("once", repr((request.get_full_path(), sent)), algorithm="sha256").hexdigest()


def _is_done(request: HttpRequest, response: HttpResponse) -> bool:
    if FORM_ID not in request.POST:
        return response.status_code in (200, 201)
    sent_to_sign_in = response.get("Location", "").startswith(reverse("login"))
    return response.status_code == 302 and not sent_to_sign_in


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if not receipt.location:
        return HttpResponse(receipt.body, content_type="application/json", status=receipt.status)
    if timezone.now() - receipt.at > A_MOMENT:
        messages.info(request, SENT_BEFORE)  # what it said then may no longer be true
    else:
        # A second tap makes the browser drop the first answer, and the cookie that came with it.
        user = receipt.signed_in
        if user and user.is_active and user.has_usable_password():
            login(request, user, backend=PASSWORDS)
        unread = _messages(request)
        for level, text in receipt.messages:
            if (level, text) not in unread:
                messages.add_message(request, level, text)
    return HttpResponseRedirect(receipt.location)


def _messages(request: HttpRequest) -> list[tuple[int, str]]:
    """Those that wait for the next page, left waiting."""
    waiting: Any = messages.get_messages(request)
    found = [(message.level, str(message)) for message in waiting]
    waiting.used = False
    return found


def _inputs(request: HttpRequest) -> SafeString:
    form_id = secrets.token_hex(16)
    return format_html('{}<input type="hidden" name="{}" value="{}">', csrf_input(request), FORM_ID, form_id)


_lazy_inputs = lazy(_inputs, SafeString, str)
