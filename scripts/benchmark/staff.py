"""An official's three ways in, and the lines that the report is made of."""

import json
from functools import cache
from statistics import quantiles
from urllib.parse import urlencode
from uuid import uuid4

import msgspec
from django.contrib.auth.models import User
from django.test import Client as Browser
from django.urls import reverse

from benchmark.load import Client
from cpc.accounts.tokens import issue_token
from games.rules.core.events import ROLES
from games.rules.log import Step
from games.rules.offers import offers
from games.selectors import game_log
from tournaments.models import Match

CSRF = "x" * 32


@cache
def official() -> User:
    return User.objects.create_user("bench-official")


@cache
def headers(user: User) -> tuple[dict[str, str], dict[str, str]]:
    """For forms, and for the API."""
    browser = Browser()
    browser.force_login(user)
    cookie = f"cpc_session={browser.cookies['cpc_session'].value}; csrftoken={CSRF}"
    form = {"Cookie": cookie, "X-CSRFToken": CSRF, "Content-Type": "application/x-www-form-urlencoded"}
    return form, {"Authorization": f"Bearer {issue_token(user)}", "Content-Type": "application/json"}


def console(port: int) -> Client:
    return Client(port, headers(official())[0] | {"HX-Request": "true"})


def api(port: int) -> Client:
    return Client(port, headers(official())[1])


def tapped(match: Match, revision: int, step: Step) -> tuple[str, bytes]:
    """Where the console sends this event, and the form."""
    data = msgspec.to_builtins(step.event)
    offer = next(o for o in offers(step.before, game_log.names(match)) if o.event.items() <= data.items())
    form = {"offer": offer.key, "sheet": "yes", "id": uuid4(), "revision": revision}
    form |= {ask.field: data.get(ask.field, "") for ask in offer.asks}
    form |= {f"who.{role}": data.get(role, "") for role in ROLES}
    form |= {"teams": f"{match.home_id}:{match.away_id}", "flips": " ".join(data.get("flips", ()))}
    body = urlencode(form | {"fumble": "tackle" if "fumble" in data else ""}).encode()
    return reverse("console", args=[match.tournament.slug, match.pk]), body


def posted(match: Match, revision: int, event: object) -> tuple[str, bytes]:
    body = {"id": str(uuid4()), "revision": revision, "event": msgspec.to_builtins(event)}
    return reverse("api-events", args=[match.pk]), json.dumps(body).encode()


def p99(times: list[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]


def heading(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def share(name: str, ours: float, baseline: float, target: float) -> None:
    """Of two rates."""
    verdict = f"{target:.0%}, {'met' if ours >= target * baseline else 'MISSED'}"
    row(name, f"{ours:,.0f}/s", f"{baseline:,.0f}/s", f"{ours / baseline:.0%}", verdict)


def ratio(name: str, ours: float, baseline: float, target: float) -> None:
    verdict = f"{target}x, {'met' if ours <= target * baseline else 'MISSED'}"
    row(name, f"{ours:.1f} ms", f"{baseline:.1f} ms", f"{ours / baseline:.2f}x", verdict)


def limit(name: str, ours: float, most: float, unit: str) -> None:
    row(name, f"{ours:,.1f} {unit}", "", "", f"{most:,} {unit}, {'met' if ours <= most else 'MISSED'}")
