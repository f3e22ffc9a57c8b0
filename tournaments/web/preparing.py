"""A view whose slow part needs no lock. cpc/web/once.py takes the lock for the rest only."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse

Act = Callable[[], HttpResponse]


def prepared(prepare: Callable[..., Act]) -> Callable[..., HttpResponse]:
    """For someone who is signed in. `prepare` writes nothing, and gives what is then to be done."""

    def if_signed_in(request: HttpRequest, **parts: Any) -> Act:
        if not request.user.is_authenticated:
            return partial(redirect_to_login, request.get_full_path())
        return prepare(request, **parts)

    @wraps(prepare)
    def view(request: HttpRequest, **parts: Any) -> HttpResponse:
        return if_signed_in(request, **parts)()

    vars(view)["prepare"] = if_signed_in
    return view
