"""The form for whatever a spot and a tap leave unsaid. The console and the amendment page share it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

import msgspec

from games.console import entry, naming
from games.reports.narration import narrate
from games.rules.core import roles
from games.rules.core.errors import Malformed, Refused
from games.rules.core.events import ROLES, Attributed, Correction
from games.rules.core.roles import Post
from games.rules.core.state import State
from games.rules.core.turn import out_of_turn
from games.rules.core.values import SIDES, Names, Player, Side, other
from games.rules.engine import Event, apply
from games.rules.field import corrections
from games.rules.log import Header, Step
from games.rules.offers import offers, unseen_offers
from games.rules.variant import phrases
from games.rules.variant.offer import Answers, Details, Flipping, Offer
from games.rules.variants import variant_of


class Outcome(NamedTuple):
    accepted: bool
    text: str
    then: str


class Preview(NamedTuple):
    after: State
    seal: str  # the form sends it back, so that what is logged is what was seen


class Sheet(NamedTuple):
    offer: Offer
    answers: Answers
    details: Details | None
    chips: dict[str, dict[str, str]]  # names by jersey number, for each role and each side
    flipping: Flipping | None
    chooser: Side | None = None  # once a foul is named, the side that accepts or declines it
    outcomes: Sequence[Outcome] = ()
    preview: Preview | None = None


class Entered(NamedTuple):
    offer: Offer
    answers: Answers
    event: Event | None  # none while there is more to ask
    error: Exception | None = None


def read(form: Mapping[str, str], state: State, names: Names, *, own_coins: bool = True) -> Entered:
    """Raises Refused for what has no place in this state. Without `own_coins`, no flip is asked for."""
    offer = _offer(form.get("offer", ""), state, names)
    if "sheet" in form:
        answers = form
        ready = "foul.accepted" in form or not form.get("foul")
    else:
        answers = {**entry.from_pad(offer, form.get("picked", "")), "flips": form.get("flips", "")}
        answers = {**answers, **naming.usual(form, offer, state)}
        ready = not offer.asks_more and entry.is_answered(offer, answers)
    if not ready or "details" in form:
        return Entered(offer, answers, None)
    try:
        event = entry.event_from(offer, answers, state)
        if isinstance(event, Correction):
            corrections.check_new(state, event)
        if "previewed" in form and form["previewed"] != _preview(state, event).seal:
            return Entered(offer, answers, None)
        if own_coins and (so_far := flipping(offer, event, state, names)) and so_far.side:
            return Entered(offer, answers, None)
    except (Malformed, Refused) as error:
        return Entered(offer, answers, None, error)
    return Entered(offer, answers, event)


def sheet_for(
    offer: Offer, answers: Answers, state: State, header: Header, names: Names, earlier: Iterable[Step]
) -> Sheet:
    sticks = state.ball is not None and header[state.ball].passing == "sticks"
    extra = variant_of(state).details(state, offer, sticks=sticks or bool(answers.get("foul")))
    so_far = None
    if offer.takes_flips:
        with suppress(Malformed, Refused):  # then there is something else to put right first
            so_far = flipping(offer, entry.event_from(offer, answers, state), state, names)
    if extra is None or (so_far and so_far.side):
        return Sheet(offer, answers, None, {}, so_far)
    # A log from elsewhere may name more players than the sheet would ask for.
    named = {
        role: Post(role.title(), ())
        for role in ROLES
        if answers.get(f"who.{role}") and role not in extra.players
    }
    extra = extra._replace(players={**extra.players, **named})
    return Sheet(offer, answers, extra, _chips(state, header, earlier), so_far)


def flipping(offer: Offer, event: Event, state: State, names: Names) -> Flipping | None:
    follow = variant_of(state).flipping
    return follow(state, event, names) if follow and offer.takes_flips else None


def asking(
    entered: Entered, state: State, header: Header, names: Names, earlier: Iterable[Step]
) -> tuple[Sheet, Exception | None]:
    """The sheet for an entry that was not logged, and what is wrong with it, if anything."""
    sheet = sheet_for(entered.offer, entered.answers, state, header, names, earlier)
    if entered.error:
        return sheet, entered.error
    try:
        if entered.answers.get("foul"):
            return _with_outcomes(sheet, state, names), None
        if "previewed" in entered.answers:
            event = entry.event_from(sheet.offer, sheet.answers, state)
            return sheet._replace(preview=_preview(state, event)), None
    except (Malformed, Refused) as error:
        return sheet, error
    return sheet, None


def _preview(state: State, event: Event) -> Preview:
    if isinstance(event, Correction):
        corrections.check_new(state, event)
    after = apply(state, event)
    return Preview(after, sha256(msgspec.json.encode(after)).hexdigest())


def _with_outcomes(sheet: Sheet, state: State, names: Names) -> Sheet:
    """Plays the foul both ways. Raises what the play itself would."""
    outcomes = []
    for accepted in (True, False):
        event = entry.event_from(
            sheet.offer, {**sheet.answers, "foul.accepted": str(accepted).lower()}, state
        )
        after = apply(state, event)
        whose = f"{names[after.offense]} ball, " if after.down else ""
        text, then = narrate(Step(state, event, after), names), whose + phrases.headline(after, names)
        outcomes.append(Outcome(accepted, text, then))
    against: Side = "home" if sheet.answers["foul"].endswith("home") else "away"
    return sheet._replace(chooser=other(against), outcomes=outcomes)


def _offer(key: str, state: State, names: Names) -> Offer:
    """One that is not open now is still found, so that the rules can say why not."""
    for offer in offers(state, names):
        if offer.key == key:
            return offer
    for tally in (False, True):
        for offer in unseen_offers(state.rules, names, tally=tally):
            if offer.key == key:
                return offer
    raise out_of_turn(state, "such event")


def _chips(state: State, header: Header, earlier: Iterable[Step]) -> dict[str, dict[str, str]]:
    """Whoever last had the role, then whoever last had another, then the rest of the roster."""
    recent = [
        (role, player)
        for before, event, _ in earlier
        if isinstance(event, Attributed)
        for role, player in roles.named(before, event).items()
    ][::-1]

    def numbers(side: Side, role: str = "") -> dict[str, str]:
        seen = [p.player for r, p in sorted(recent, key=lambda pair: pair[0] != role) if p.side == side]
        everyone = dict.fromkeys(seen, "") | header[side].names
        return {number: name for number, name in everyone.items() if Player(side, number) not in state.out}

    chips: dict[str, dict[str, str]] = {role: numbers(roles.side_of(state, role), role) for role in ROLES}
    for side in SIDES:
        chips[side] = numbers(side)
    return chips
