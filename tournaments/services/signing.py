"""Coaches who keep their own game: signing for its result, disputing it, and calling an official."""

import msgspec
from django.db.models import F
from django.utils import timezone
from msgspec.structs import replace

from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match, Team
from tournaments.scores import Score
from tournaments.services import matches, results
from tournaments.services.settling import settle_after

SIDES, BOTH = ("home", "away"), "both"


class DoneAlready(Problem):
    """What was asked for is so already, as after a double tap."""


def signers(match: Match) -> list[str]:
    """The sides that have signed a result that is still provisional."""
    return [side for side in SIDES if match.signed_by in (side, BOTH)]


def on_one_device(match: Match) -> bool:
    """Both sides have signed, but on the same phone, so it waits for another phone or an official."""
    return match.signed_by == BOTH


def why_not_speak(match: Match, actor: Actor, side: str) -> str:
    """Why this actor may not report, sign or dispute for that side."""
    if side in actor.passes:
        return ""
    team = _team(match, side)
    if actor.passes:
        return f"Your pass does not speak for {team}. Their coach signs on another phone."
    if side not in actor.sides:
        return "This game is being played on two phones, and each speaks only for its own side."
    if team.uses_pass:
        return f"The coach of {team} uses a pass, and only that pass speaks for them."
    return ""


def spoken_for(match: Match, actor: Actor) -> tuple[str, ...]:
    return tuple(side for side in SIDES if not why_not_speak(match, actor, side))


def may_sign(match: Match, actor: Actor, side: str) -> bool:
    """Whether its signature would add anything."""
    if why_not_speak(match, actor, side):
        return False
    if on_one_device(match):
        return _is_second_voice(match, actor)
    return match.signed_by != side


def report_score(*, match: Match, score: Score, side: str, seen: str, actor: Actor) -> None:
    """A final score from one coach, who thereby signs it, for the other to confirm."""
    reported = replace(score, provisional=True)
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        _check_speaks_for(match, actor, side)
        if match.typed and match.on_the_field == reported:
            _add_signature(match, side, actor, change)
            return
        _check_unchanged(match, seen)
        if match.provisional and not match.typed:
            raise Problem("This game's log has its result already. Sign it, edit it or dispute it.")
        matches.check_eligible(match)
        results.put_typed(match, reported)
        match.signed_by, match.signed_on = side, actor.device
        match.disputed_by = _without(match.disputers, side)
        match.save(update_fields={*results.TYPED_FIELDS, "signed_on"})
        settle_after(match.tournament, [match])
        said = results.described(match, score)
        change.note(actor, f"{match}: the coach of {_team(match, side)} reported {said}.")


def may_take_back(match: Match, actor: Actor) -> bool:
    """A report is the word of the sides whose signatures it bears."""
    if actor.is_official:
        return True
    own = spoken_for(match, actor)
    return bool(own) and all(side in own for side in signers(match))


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


def sign(*, match: Match, side: str, seen: str, actor: Actor) -> None:
    """The second signature makes the result final, unless it comes from the device that gave the first."""
    with changing(match.tournament_id) as change:
        _check_unconfirmed(match, seen)
        _check_speaks_for(match, actor, side)
        _add_signature(match, side, actor, change)


def dispute(*, match: Match, side: str, seen: str, actor: Actor) -> None:
    """It takes that coach's signature back. The other's signature or dispute stays."""
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        _check_provisional(match, seen)
        _check_speaks_for(match, actor, side)
        if side in match.disputers:
            return
        disputed_by = BOTH if match.disputers else side
        _mark(match, disputed_by=disputed_by, signed_by=_without(signers(match), side))
        change.note(actor, f"{match}: the coach of {_team(match, side)} disputed the result.")


def confirm(*, match: Match, seen: str, actor: Actor) -> None:
    """An official's word stands for both coaches'."""
    actor.require_official()
    with changing(match.tournament_id) as change:
        _check_unconfirmed(match, seen)
        _confirm(match)
        change.note(actor, f"{match}: confirmed {results.described(match, match.on_the_field)}.")


def call_official(*, match: Match) -> None:
    with changing(match.tournament_id):
        match.refresh_from_db()
        _mark(match, called_at=match.called_at or timezone.now())


def end_call(*, match: Match, actor: Actor) -> None:
    if not actor.sides:
        raise Problem("Only the coaches' own phones, or an official, can cancel the call.")
    with changing(match.tournament_id):
        _mark(match, called_at=None)


def revoke_code(*, match: Match, actor: Actor) -> None:
    """Whoever scanned it is shut out, and the game has a new one."""
    actor.require_official()
    with changing(match.tournament_id) as change:
        _mark(match, codes_revoked=F("codes_revoked") + 1)
        change.note(actor, f"Revoked the coaches' code of {match.named}.")


def _add_signature(match: Match, side: str, actor: Actor, change: Change) -> None:
    """Signing takes a coach's own dispute back, and leaves the other's."""
    if not may_sign(match, actor, side):
        return
    said = f"the coach of {_team(match, side)} signed for {results.described(match, match.on_the_field)}"
    if not match.signed_by:
        disputed_by = _without(match.disputers, side)
        _mark(match, signed_by=side, signed_on=actor.device, disputed_by=disputed_by)
    elif _is_second_voice(match, actor):
        _confirm(match)
    else:
        _mark(match, signed_by=BOTH, disputed_by="")
        said += ", on the phone that the other used, so it stays provisional"
    change.note(actor, f"{match}: {said}.")


def _is_second_voice(match: Match, actor: Actor) -> bool:
    """Another device than the first signer's. One who coaches both teams needs only both passes."""
    home, away = match.teams
    coaches_both = home.coach_id is not None and home.coach_id == away.coach_id
    if coaches_both and set(actor.passes) == set(SIDES):
        return True
    return actor.device != match.signed_on


def _confirm(match: Match) -> None:
    score = msgspec.to_builtins(replace(match.on_the_field, provisional=False))
    if match.typed:
        _mark(match, signed_by="", signed_on="", disputed_by="", typed=score)
    else:
        _mark(match, signed_by="", signed_on="", disputed_by="", logged=score)
    settle_after(match.tournament, [match])


def _mark(match: Match, **marks: object) -> None:
    Match.objects.filter(pk=match.pk).update(**marks)
    match.refresh_from_db(fields=list(marks))


def _check_speaks_for(match: Match, actor: Actor, side: str) -> None:
    if why := why_not_speak(match, actor, side):
        raise Problem(why)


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


def _without(sides: list[str], side: str) -> str:
    """The other side, if it is one of these."""
    return next((one for one in sides if one != side), "")
