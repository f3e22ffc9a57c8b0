"""Whoever has a friendly's key may watch it. Its id, which can be guessed, opens it only to its maker."""

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from tournaments.actor import SPECTATOR, Actor
from tournaments.models import Match
from tournaments.web.access import Visitor, find_match


def friendlies_of(maker: User) -> QuerySet[Match]:
    """The newest first."""
    return _friendlies().filter(tournament__staff__user=maker).order_by("-pk")


def find_friendly(user: Visitor, key: str) -> tuple[Match, Actor]:
    match = get_object_or_404(_friendlies(), tournament__slug=key)
    try:
        return find_match(user, match.pk)
    except Http404:  # to anyone but its maker and the admin, it is private
        return match, SPECTATOR


def find_own_friendly(user: Visitor, key: str) -> tuple[Match, Actor]:
    match, actor = find_friendly(user, key)
    if not actor.is_official:
        raise PermissionDenied("Only whoever started this game may do that.")
    return match, actor


def _friendlies() -> QuerySet[Match]:
    return Match.objects.filter(tournament__friendly=True, number=1).select_related(
        "tournament", "home", "away"
    )
