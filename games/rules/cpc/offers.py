"""The CPC plays that are open now, and the details that each can carry."""

from collections.abc import Iterable, Iterator

import msgspec

from games.rules.core import roles
from games.rules.core.events import Role
from games.rules.core.roles import Post, side_of
from games.rules.core.state import Penalty, State
from games.rules.core.values import SIDES, Names
from games.rules.cpc import answers, fouls, free_kicks, kicks, players
from games.rules.cpc.events import LEAST_DEPTH, Play
from games.rules.field.downs import DOWNS
from games.rules.variant import groups
from games.rules.variant.groups import Group
from games.rules.variant.offer import Ask, Details, Offer
from games.rules.variant.phrases import foul_name, good_or_not


def _at(label: str) -> Ask:
    return Ask("at", label, tapped=True)


ENDED = Ask("to", "Ball ended at", tapped=True, gain=True)
RETURNED = Ask("to", "Returned to", tapped=True)
RECOVERED = _at("Recovered at")
DEPTH = Ask("depth", f"Kicker's depth, if over {LEAST_DEPTH} yards", "number", False)


def _offer(group: Group | None, label: str, kind: str, result: str, *asks: Ask) -> Offer:
    return Offer(group, label, {"type": kind, "result": result}, asks)


def _landings(group: Group | None, kind: str) -> tuple[Offer, ...]:
    return (
        _offer(group, "Returned", kind, "return", Ask("at", "Came down at"), RETURNED),
        _offer(group, "Fair catch", kind, "fair_catch", _at("Caught at")),
        _offer(group, "Downed", kind, "downed", _at("Downed at")),
        _offer(group, "Out of bounds", kind, "out_of_bounds", _at("Went out at")),
        _offer(group, "Touchback", kind, "touchback"),
    )


def _rushed(group: Group | None, kind: str) -> tuple[Offer, ...]:
    """What can happen when the defense rushes the kicker: a block, or a fake."""
    fakes = (Offer(group, f"Fake: {o.label.lower()}", {**o.event, "fake": kind}, o.asks) for o in SNAPS)
    return (_offer(group, "Blocked", kind, "blocked", _at("Blocked at")), *fakes)


def _at_goal(group: Group | None, kind: str, *asks: Ask) -> tuple[Offer, ...]:
    missed = (_offer(group, "Out of the end zone", kind, "through_end_zone"), *_landings(group, kind))
    results = (
        _offer(group, "Good", kind, "good"),
        *(o._replace(label=f"Miss: {o.label.lower()}") for o in missed),
    )
    return tuple(offer._replace(asks=offer.asks + asks) for offer in results)


SNAPS = (
    Offer(None, "Run", {"type": "run"}, (ENDED,)),
    _offer(None, "Complete", "pass", "complete", ENDED),
    _offer(None, "Incomplete", "pass", "incomplete"),
    _offer(None, "Sack", "pass", "sack", ENDED),
    _offer(
        None, "Intercepted", "pass", "intercepted", _at("Intercepted at"), RETURNED._replace(required=False)
    ),
)
AUTOMATIC_PUNTS = (
    _offer(groups.PUNT, "Returned", "punt", "return", RETURNED),
    _offer(groups.PUNT, "Fair catch", "punt", "fair_catch"),
    *_rushed(groups.PUNT, "punt"),
)
KICKED_PUNTS = (*_landings(groups.PUNT, "punt"), *_rushed(groups.PUNT, "punt"))
FIELD_GOALS = (*_at_goal(groups.FIELD_GOAL, "field_goal", DEPTH), *_rushed(groups.FIELD_GOAL, "field_goal"))
FAIR_CATCH_KICKS = _at_goal(groups.FAIR_CATCH_KICK, "fair_catch_kick")
KICKOFFS = (
    _offer(None, "Returned", "kickoff", "return", RETURNED),
    _offer(None, "Automatic touchback", "kickoff", "automatic_touchback"),
    _offer(None, "Touchback", "kickoff", "touchback"),
)
SAFETY_KICKS = (
    _offer(None, "Returned", "safety_kick", "return", RETURNED),
    _offer(None, "Fair catch", "safety_kick", "fair_catch"),
)
ONSIDE_KICKS = (
    _offer(groups.ONSIDE_KICK, "Kickers recover", "onside", "kicking_team", RECOVERED),
    _offer(
        groups.ONSIDE_KICK,
        "Receivers recover",
        "onside",
        "receiving_team",
        RECOVERED,
        Ask("to", RETURNED.label, required=False),
    ),
    _offer(groups.ONSIDE_KICK, "Both at once", "onside", "simultaneous", RECOVERED),
    _offer(groups.ONSIDE_KICK, "Untouched", "onside", "untouched", _at("Dead at")),
    _offer(groups.ONSIDE_KICK, "Out of bounds", "onside", "out_of_bounds", _at("Went out at")),
)
ILLEGAL_POSSESSIONS = tuple(
    Offer(
        groups.ONSIDE_KICK,
        f"Illegal possession: {label}",
        {"type": "onside", "result": "illegal_possession", "rekick": rekick},
        (_at("Touched at"),),
    )
    for label, rekick in (("re-kick", True), ("take the ball", False))
)
TRIES = tuple(
    Offer(None, f"{kind.title()} {good_or_not(good)}", {"type": "try", "kind": kind, "good": good})
    for good in (True, False)
    for kind in ("kick", "run", "pass")
)
ON_FOURTH_DOWN = {
    "punt:return": "Punt returned",
    "punt:fair_catch": "Punt, fair catch",
    "field_goal:good": "Field goal good",
    "field_goal:through_end_zone": "Field goal missed",
}
USUAL_UNSEEN = {
    "kickoff:return": "Kickoff returned",
    "kickoff:automatic_touchback": "Automatic touchback",
    "try:kick:true": "Extra point good",
}


def offers(state: State, names: Names) -> Iterator[Offer]:
    yield from _plays(state)
    yield from _dead_ball_fouls(fouls.before_the_snap(state), names)


def unseen_offers(names: Names) -> Iterator[Offer]:
    """Without the state, nothing can be ruled out. Only the rarest plays wait for the server."""
    yield from SNAPS
    for offer in KICKOFFS + TRIES:
        if label := USUAL_UNSEEN.get(offer.key):
            yield offer._replace(label=label)
    automatic = {offer.key for offer in AUTOMATIC_PUNTS}
    drawers = {
        groups.TRY: TRIES,
        groups.PUNT: AUTOMATIC_PUNTS + tuple(offer for offer in KICKED_PUNTS if offer.key not in automatic),
        groups.FIELD_GOAL: FIELD_GOALS,
        groups.KICKOFF: KICKOFFS,
        groups.SAFETY_KICK: SAFETY_KICKS,
        groups.ONSIDE_KICK: ONSIDE_KICKS,
    }
    for group, members in drawers.items():
        for offer in members:
            if offer.key not in USUAL_UNSEEN and "fake" not in offer.event:
                yield offer._replace(group=group)
    yield from _dead_ball_fouls(
        (Penalty(foul, side) for side in SIDES for foul in fouls.BEFORE_THE_SNAP), names
    )


def _plays(state: State) -> Iterator[Offer]:
    match state.next:
        case "kickoff":
            yield from KICKOFFS + ONSIDE_KICKS
            if free_kicks.onside_line(state) > 1:  # else there is no field behind the ball
                yield from ILLEGAL_POSSESSIONS
        case "safety_kick":
            yield from SAFETY_KICKS
        case "try":
            yield from TRIES
        case "fair_catch_kick":
            yield from (offer._replace(group=None) for offer in FAIR_CATCH_KICKS)
        case "scrimmage":
            yield from SNAPS
            yield from _kicks(state)
            if state.fair_catch:
                yield from FAIR_CATCH_KICKS


def _kicks(state: State) -> Iterator[Offer]:
    """On a last down, the usual results of the likelier kick come out of their drawer."""
    punts = AUTOMATIC_PUNTS if kicks.punt_is_automatic(state) else KICKED_PUNTS
    field_goals = FIELD_GOALS if kicks.in_range(state) else ()
    likelier = field_goals or punts
    for offer in punts + field_goals:
        if state.down == DOWNS and offer in likelier and offer.key in ON_FOURTH_DOWN:
            yield offer._replace(group=None, label=ON_FOURTH_DOWN[offer.key])
        else:
            yield offer


def _dead_ball_fouls(possible: Iterable[Penalty], names: Names) -> Iterator[Offer]:
    for penalty in possible:
        event = {"type": "penalty", "foul": penalty.foul, "against": penalty.against}
        yield Offer(groups.PENALTY, f"{names[penalty.against]}: {foul_name(penalty.foul)}", event)


def details(state: State, offer: Offer, *, sticks: bool) -> Details | None:
    """None unless the offer is of a play that is lined up and run."""
    somewhere = {ask.field: "50" for ask in offer.asks if ask.kind == "spot"}
    try:
        play: Play = msgspec.convert({**offer.event, **somewhere}, Play)
    except msgspec.ValidationError:
        return None
    if state.tally or state.ball is None or not players.lined_up(play):
        return None
    role = players.carrier(play)
    possible = [p for p in fouls.during(state, play) if sticks or p.foul not in fouls.STICKS_ONLY]
    spot_fouls = [penalty for penalty in possible if fouls.is_spot_foul(state, penalty)]
    carrier = role and side_of(state, role)
    return Details(_roles(offer), carrier, possible, spot_fouls, injuries=True, fumbles=answers.FUMBLES)


def _roles(offer: Offer) -> dict[Role, Post]:
    passer = roles.FAKER if offer.event.get("fake") else roles.PASSER
    kicker = roles.PUNTER if offer.event["type"] == "punt" else roles.KICKER
    match offer.event.get("kind", offer.event["type"]), offer.event.get("result"):
        case "run", _:
            return {"player": roles.RUNNER, "defender": roles.TACKLER}
        case "pass", "sack":
            return {"player": passer, "defender": roles.TACKLER}
        case "pass", "intercepted":
            return {"player": passer, "receiver": roles.RECEIVER, "defender": roles.INTERCEPTOR}
        case "pass", _:
            return {"player": passer, "receiver": roles.RECEIVER, "defender": roles.DEFENDER}
        case _, "blocked":
            return {"player": kicker, "defender": roles.BLOCKER}
        case _, "return" | "fair_catch" | "receiving_team":
            return {"player": kicker, "returner": roles.RETURNER}
    return {"player": kicker}
