"""Every route, and the least role that each of its methods takes."""

from importlib import import_module
from pkgutil import iter_modules

from django.contrib.auth.models import User
from django.urls import URLResolver, get_resolver, reverse

from tests.api.roles import API_ROLES
from tests.cpc import areas
from tests.cpc.areas import series


def _each(names, **methods):
    return dict.fromkeys(names.split(), methods)


# A coach holds that game's QR code. A member is anyone signed in. An organiser may start tournaments.
OF_A_TOURNAMENT = {
    **_each("home games standings forum bracket leaders team coach download print-schedule", GET="anyone"),
    **_each("game box book card overlay board board-overlay hall displays", GET="anyone"),
    **_each("teams", GET="anyone"),
    **_each("history", GET="coach"),
    **_each("undo sign dispute take-back call end-call lock", POST="coach"),
    **_each("confirm", POST="official"),
    **_each("console edit review report", GET="coach", POST="coach"),
    **_each("code", GET="coach", POST="official"),
    **_each("entries weigh-in-cards score-sheet board-cards", GET="official"),
    **_each("scale conduct match", GET="official"),
    **_each("more-rows override withdraw-override weigh check-equipment", POST="official"),
    **_each("expel-team readmit-team type-score clear-score", POST="official"),
    **_each("roster match-rules", GET="official", POST="official"),
    **_each("trail floor draw stage schedule", GET="director"),
    **_each("call-to-boards free-board set-up add-stage add-game set-times", POST="director"),
    **_each("withdraw-team reinstate-rival send-through set-board set-time remove-game", POST="director"),
    **_each("swap-seeds give-seat add-late-entry fix-seeds release-seeds", POST="director"),
    **_each("break-qualifying-tie break-title-tie add-championship", POST="director"),
    **_each("pair-round unpair-round close-stage reopen-stage remove-stage", POST="director"),
    **_each("publish round-robin remove-team", POST="director"),
    **_each("dismiss withdraw-staff-invitation cards-replaced", POST="director"),
    **_each("overview officials enter edit-team", GET="director", POST="director"),
    **_each("rules ranking files", GET="director", POST="director"),
}
OF_THE_SITE = {
    **_each("index manual manual-picture chart healthz", GET="anyone"),
    **_each("nothing-in-the-api"),
    **_each("login", GET="anyone", POST="anyone"),
    **_each("logout", POST="anyone"),
    **_each("password tokens", GET="member", POST="member"),
    **_each("new-tournament", GET="organiser", POST="organiser"),
    **_each("revoke-token", POST="member"),
    **_each("accounts sanctions", GET="admin"),
    **_each("impose-sanction lift-sanction remove-rule-set", POST="admin"),
    **_each("reset-account close-account open-account withdraw-director-invitation", POST="admin"),
    **_each("directors rule-sets", GET="admin", POST="admin"),
    **_each("scan", GET="let in by its code"),  # anyone else needs its secret
    **_each("demo-sign-in", GET="whoever has its secret"),
    **_each("join-game move-seat join reset", GET="whoever has its secret", POST="whoever has its secret"),
}
for module in iter_modules(areas.__path__):
    area = import_module(f"{areas.__name__}.{module.name}")  # which also lists its writes
    OF_A_TOURNAMENT |= getattr(area, "OF_A_TOURNAMENT", {})
    OF_THE_SITE |= getattr(area, "OF_THE_SITE", {})
ROUTES = OF_A_TOURNAMENT | OF_THE_SITE | API_ROLES


def routes(resolver=None, above=()):
    for pattern in (resolver or get_resolver()).url_patterns:
        parts = (*above, *pattern.pattern.converters)
        yield from routes(pattern, parts) if isinstance(pattern, URLResolver) else [(pattern.name, parts)]


def addresses(match, stage):
    """From a route's name to its address. Every secret in one is a wrong guess."""
    values = dict.fromkeys(("code", "secret", "token", "ticket"), "guess") | {"side": "home", "uidb64": "MQ"}
    values |= {"slug": match.tournament.slug, "stage_id": stage.pk, "match_id": match.pk, "id": match.pk}
    values |= {"team_id": match.home_id, "coach_id": match.home.coach_id, "number": 1}
    values |= {"what": "standings", "format": "csv", "name": "rules", "picture": "game", "rest": "guess/"}
    values |= dict.fromkeys(("post_id", "invitation_id", "token_id"), 0)
    values |= {"user_id": User.objects.get_or_create(username="somebody")[0].pk}
    values |= {"key": "game-" + "0" * 24, "table": "teams"}
    values |= series.ids_with_a_leg(match.tournament)
    parts = dict(routes())
    return lambda name: reverse(name, args=[values[part] for part in parts[name]])
