"""Two phones and no coins. The defense's call is kept here alone, and leaves only inside a finished play."""

import secrets
from typing import NamedTuple
from uuid import UUID

import msgspec
from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec.structs import replace

from games.models import Phones, Play
from games.rules.core.errors import Refused
from games.rules.core.values import SIDES, Side, other
from games.rules.engine import Event
from games.rules.ttf.chart import DEFENSES
from games.rules.ttf.events import Play as Flipped
from games.rules.ttf.events import Snap
from games.rules.ttf.plays import flipped_out
from games.selectors import game_log
from games.services import rights, scorekeeping
from tournaments import changes
from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match, Tournament
from tournaments.support.secrets import digest
from tournaments.web import codes

MOVE_SALT = "games.seats"


class Seat(NamedTuple):
    """What one browser may know of the phones."""

    side: Side | None  # none if it is not one of them
    paired: bool
    locked: bool


def seat(match: Match, phone: str, revision: int) -> Seat:
    phones = Phones.of(match)
    if phones is None:
        return Seat(None, paired=False, locked=False)
    side = next((side for side in SIDES if getattr(phones, side) == digest(phone)), None)
    return Seat(side, phones.paired, bool(phones.call) and phones.called_in == revision)


def actor_at(match: Match, actor: Actor, phone: str) -> Actor:
    """Once two phones have joined, each is its side's seat, whoever is signed in on it."""
    if game_log.rules_of(match)["preset"] != Tournament.Variant.TTF:
        return actor
    if actor.is_official and (match.signed or not phone):
        return actor
    side, paired, _ = seat(match, phone, revision=0)
    if not paired:
        return actor
    if side:
        return actor.seated(side)
    return actor if actor.is_official else actor.seated()


def free_sides(match: Match) -> list[Side]:
    phones = Phones.of(match)
    return [side for side in SIDES if not (phones and getattr(phones, side))]


def open_sides(match: Match, actor: Actor) -> list[Side]:
    """The seats that it may take. A pass has its own side's, even from another phone, and no other."""
    if actor.passes:
        return [side for side in SIDES if side in actor.passes]
    return free_sides(match)


def join(*, match: Match, side: Side, phone: str, actor: Actor) -> None:
    """A link seats the first phone that follows it, so that neither coach can play for the other."""
    with changing(match.tournament_id, everything=False) as change:
        _check_own_side(actor, side)
        phones = Phones.of(match) or Phones(match=match, codes_revoked=match.codes_revoked)
        if getattr(phones, side) != digest(phone) and side not in open_sides(match, actor):
            raise Problem("Another phone has joined by this link.")
        _sit(phones, side, phone, change)


def move_code(match: Match, side: Side) -> str:
    """The secret that moves a seat. It is spent once the seat has moved, or the game's code has changed."""
    phones = Phones.of(match)
    seated = getattr(phones, side) if phones else ""
    if not seated:
        return ""
    signed = f"{codes.code_of(match, side)}:{seated}"
    return salted_hmac(MOVE_SALT, signed, algorithm="sha256").hexdigest()[:24]


def check_move(match: Match, side: Side, code: str) -> None:
    right = move_code(match, side)
    if match.signed or not right or not constant_time_compare(code, right):
        raise Problem("This link no longer works. The browser that has the seat can show a new one.")


def move(*, match: Match, side: Side, code: str, phone: str, actor: Actor) -> None:
    """Gives a seat to this browser, and unseats the one that had it."""
    with changing(match.tournament_id, everything=False) as change:
        match.refresh_from_db()
        check_move(match, side, code)
        _check_own_side(actor, side)
        _sit(Phones.objects.get(pk=match.pk), side, phone, change)


def lock(*, match: Match, actor: Actor, call: str, revision: int) -> None:
    """It may be changed until the offense calls, and lapses if anything else is logged."""
    with changing(match.tournament_id, everything=False) as change:
        now = game_log.position(match)
        if now.revision != revision or now.state.next != "scrimmage":
            raise Problem("Your call was not locked: the game had moved on.")
        if actor.sides != (now.state.defense,) or call not in DEFENSES:
            raise Problem("Only the defense's phone locks a call.")
        Phones.objects.filter(pk=match.pk).update(call=call, called_in=revision)
        change.topics.add(changes.match(match.pk))


def play(*, match: Match, actor: Actor, begun: Event, client_id: UUID, revision: int) -> scorekeeping.Logged:
    """Flips for a play that has only its call or its slide, and logs it. Raises as `log_event` does."""
    with changing(match.tournament_id, everything=False) as change:
        now, phones = game_log.position(match), Phones.of(match)
        if game_log.stored_at(match, client_id) is not None:
            return scorekeeping.Logged(now, new=False)
        scorekeeping.check_revision(now, revision)
        rights.refuse(rights.why_not_choose(actor, now.state, msgspec.to_builtins(begun)))
        assert isinstance(begun, Flipped)
        event = replace(begun, flips=())
        if isinstance(event, Snap):
            if not phones or not phones.call or phones.called_in != revision:
                raise Refused("The defense locks its call first", "order of play")
            event = replace(event, defense=phones.call)
        event = replace(
            flipped_out(now.state, event, secrets.choice),
            flipped_by_server=True,
            flipped_again=_was_undone(match),
        )
        return scorekeeping.append(
            match=match, now=now, event=event, client_id=client_id, actor=actor, change=change
        )


def _check_own_side(actor: Actor, side: Side) -> None:
    if actor.passes and side not in actor.passes:
        raise Problem("This link is the other coach's. Your pass takes only your own side's seat.")


def _sit(phones: Phones, side: Side, phone: str, change: Change) -> None:
    if getattr(phones, other(side)) == digest(phone):
        raise Problem("This browser has joined for the other side. Each coach needs a phone of their own.")
    setattr(phones, side, digest(phone))
    phones.save()
    change.topics.add(changes.match(phones.pk))


class _Marked(msgspec.Struct):
    """As much of any stored event as says who flipped."""

    flipped_by_server: bool = False


def _was_undone(match: Match) -> bool:
    """Whether any of the server's flips have been struck out since it last flipped."""
    rows = Play.objects.filter(game_id=match.pk).values_list(
        "event", "revision", "inserted", "undone_in", named=True
    )
    plays = [row for row in rows if msgspec.json.decode(row.event, type=_Marked).flipped_by_server]
    last = max((row.revision for row in plays if not row.inserted), default=0)
    struck = sum(row.undone_in > last for row in plays)
    only_edited = sum(row.inserted and row.revision > last for row in plays)
    return struck > only_edited
