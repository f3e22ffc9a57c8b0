"""Coaches who keep their own game: signing for its result, disputing it, and calling an official."""

import msgspec
from django.db.models import F
from django.utils import timezone
from msgspec.structs import replace

from tournaments import changes
from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match, Team
from tournaments.scores import Score
from tournaments.services import matches, results
from tournaments.services.settling import settle_after


class DoneAlready(Problem):
    """What was asked for is so already, as after a double tap."""


def report_score(*, match: Match, score: Score, side: str, seen: str, actor: Actor) -> None:
    """A final score from one coach, who thereby signs it, for the other to confirm."""
    _check_speaks_for(actor, side)
    reported = replace(score, provisional=True)
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        if match.typed and match.on_the_field == reported and match.signed_by == side:
            return
        _check_unchanged(match, seen)
        if match.provisional and not match.typed:
            raise Problem("This game's log has its result already. Sign it, edit it or dispute it.")
        matches.check_eligible(match)
        results.put_typed(match, reported)
        match.signed_by, match.disputed_by = side, _disputed_without(match, side)
        match.save(update_fields=results.TYPED_FIELDS)
        settle_after(match.tournament, [match])
        said = results.described(match, score)
        change.note(actor, f"{match}: the coach of {_team(match, side)} reported {said}.")


def may_take_back(match: Match, actor: Actor) -> bool:
    """A report is the word of the side whose signature it bears."""
    return match.signed_by in actor.sides if match.signed_by else bool(actor.sides)


def take_back_report(*, match: Match, seen: str, actor: Actor) -> None:
    with changing(match.tournament_id):
        match.refresh_from_db()
        if match.status != Match.Status.FINAL:
            raise DoneAlready("This game has no report to take back.")
        _check_provisional(match, seen)
        if not match.typed:
            raise Problem("This result was logged, not reported. Edit the log instead.")
        if not may_take_back(match, actor):
            raise Problem("Only the coach who reported this score, or an official, can take it back.")
        results.type_score(match=match, score=None, actor=actor)


def sign(*, match: Match, side: str, seen: str, actor: Actor, same_phone: bool = False) -> None:
    _check_speaks_for(actor, side)
    with changing(match.tournament_id, everything=False) as change:
        _check_unconfirmed(match, seen)
        if match.signed_by == side:
            return
        said = f"the coach of {_team(match, side)} signed for {results.described(match, match.on_the_field)}"
        if same_phone:
            said += ", on the phone that the other used"
        change.note(actor, f"{match}: {said}.")
        if match.signed_by:
            _confirm(match, change)
        else:
            _mark(match, change, signed_by=side, disputed_by=_disputed_without(match, side))


def dispute(*, match: Match, side: str, seen: str, actor: Actor) -> None:
    """It takes that coach's signature back. The other's signature or dispute stays."""
    _check_speaks_for(actor, side)
    with changing(match.tournament_id, everything=False) as change:
        match.refresh_from_db()
        _check_provisional(match, seen)
        if side in match.disputers:
            return
        signed_by = "" if match.signed_by == side else match.signed_by
        _mark(match, change, disputed_by="both" if match.disputers else side, signed_by=signed_by)
        change.note(actor, f"{match}: the coach of {_team(match, side)} disputed the result.")


def confirm(*, match: Match, seen: str, actor: Actor) -> None:
    """An official's word stands for both coaches'."""
    actor.require_official()
    with changing(match.tournament_id, everything=False) as change:
        _check_unconfirmed(match, seen)
        _confirm(match, change)
        change.note(actor, f"{match}: confirmed {results.described(match, match.on_the_field)}.")


def call_official(*, match: Match) -> None:
    with changing(match.tournament_id, everything=False) as change:
        match.refresh_from_db()
        _mark(match, change, called_at=match.called_at or timezone.now())


def end_call(*, match: Match, actor: Actor) -> None:
    if not actor.sides:
        raise Problem("Only the coaches' own phones, or an official, can cancel the call.")
    with changing(match.tournament_id, everything=False) as change:
        _mark(match, change, called_at=None)


def revoke_code(*, match: Match, actor: Actor) -> None:
    """Whoever scanned it is shut out, and the game has a new one."""
    actor.require_official()
    with changing(match.tournament_id, everything=False) as change:
        _mark(match, change, codes_revoked=F("codes_revoked") + 1)
        change.note(actor, f"Revoked the coaches' code of {match.named}.")


def _confirm(match: Match, change: Change) -> None:
    score = msgspec.to_builtins(replace(match.on_the_field, provisional=False))
    if match.typed:
        _mark(match, change, signed_by="", disputed_by="", typed=score)
    else:
        _mark(match, change, signed_by="", disputed_by="", logged=score)
    change.topics.add(changes.results(match.tournament_id))
    change.topics.update(map(changes.match, settle_after(match.tournament, [match])))


def _mark(match: Match, change: Change, **marks: object) -> None:
    Match.objects.filter(pk=match.pk).update(**marks)
    match.refresh_from_db(fields=list(marks))
    change.topics.update((changes.match(match.pk), changes.scores(match.tournament_id)))


def _check_speaks_for(actor: Actor, side: str) -> None:
    if side not in actor.sides:
        raise Problem("This game is being played on two phones, and each speaks only for its own side.")


def _check_unconfirmed(match: Match, seen: str) -> None:
    match.refresh_from_db()
    if match.signed and seen == match.seal:
        raise DoneAlready("This game has been signed already.")
    _check_provisional(match, seen)


def _check_provisional(match: Match, seen: str) -> None:
    _check_unchanged(match, seen)
    if not match.provisional:
        raise Problem("This game has no result that is waiting to be confirmed.")


def _check_unchanged(match: Match, seen: str) -> None:
    if match.signed:
        raise Problem("This game has been signed already.")
    if seen != match.seal:
        raise Problem("Nothing was saved: the game has changed since you looked. Check it again.")


def _team(match: Match, side: str) -> Team:
    home, away = match.teams
    return home if side == "home" else away


def _disputed_without(match: Match, side: str) -> str:
    """Signing takes a coach's own dispute back, and leaves the other's."""
    return next((disputer for disputer in match.disputers if disputer != side), "")
