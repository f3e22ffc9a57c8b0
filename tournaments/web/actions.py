"""A button's own address. The page that shows the button has another."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from django.contrib.auth.decorators import login_required
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.errors import Problem
from tournaments.web.pages import as_id, problems_shown

View = Callable[..., HttpResponse]
Row = TypeVar("Row", bound=Model)


def action_on(page: str) -> Callable[[View], View]:
    """For a POST from the named page, whose address has the same parts. A Problem is shown on that page.

    A GET leads there too: a browser is left at this address by a refused form, or by signing in again.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def act(request: HttpRequest, **parts: str | int) -> HttpResponse:
            if request.method == "POST":
                with problems_shown(request):
                    return view(request, **parts)
            return redirect(reverse(page, kwargs=parts, query=request.GET))

        return login_required(act)

    return decorate


def chosen(rows: QuerySet[Row], sent: str | None, by: str = "pk") -> Row:
    """The row that a button or a list named."""
    row = rows.filter(**{by: as_id(sent or "")}).first()
    if row is None:
        raise Problem("What you chose is no longer there, so nothing was saved. Look again.")
    return row
