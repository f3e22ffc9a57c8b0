"""The plays that are open now, and where to slide from."""

from collections.abc import Iterator

from games.rules.core import roles
from games.rules.core.events import Role
from games.rules.core.state import State
from games.rules.core.values import Names
from games.rules.field.downs import DOWNS
from games.rules.field.spots import GOAL, scrimmage, spot_at
from games.rules.ttf import plays
from games.rules.ttf.chart import DEFENSES, LONG_PASS_FROM, OFFENSES, PASSES
from games.rules.ttf.narration import called
from games.rules.variant import groups
from games.rules.variant.groups import Group
from games.rules.variant.offer import Ask, Details, Offer, Prompt
from games.rules.variant.phrases import place

PAGE = "table-top"
PLAY_TYPES = {play.__struct_config__.tag for play in plays.TURNS}
FLIPS = Ask("flips", "Flips", "flips", required=False)
STOPPED = Ask("at", "Stopped at", tapped=True)

SNAPS = tuple(
    Offer(
        None, defense, {"type": "snap", "offense": offense, "defense": defense}, (FLIPS,), row=called(offense)
    )
    for offense in OFFENSES
    for defense in DEFENSES
)
PUNTS = (
    Offer(groups.PUNT, "Run back", {"type": "punt", "result": "return"}, (STOPPED, FLIPS)),
    Offer(groups.PUNT, "Touchback", {"type": "punt", "result": "touchback"}),
    Offer(
        groups.PUNT,
        "Out of bounds",
        {"type": "punt", "result": "out_of_bounds"},
        (Ask("at", "Went out at", tapped=True),),
    ),
    Offer(groups.PUNT, "Off the mat", {"type": "punt", "result": "off_mat"}),
)
FIELD_GOALS = tuple(
    Offer(groups.FIELD_GOAL, result.title(), {"type": "field_goal", "result": result})
    for result in ("good", "missed")
)
TRIES = (
    Offer(None, "Kick good", {"type": "try", "kind": "kick", "good": True}),
    Offer(None, "Kick no good", {"type": "try", "kind": "kick", "good": False}),
    Offer(None, "Flip for two", {"type": "try", "kind": "flip"}, (FLIPS,)),
)


def _free_kicks(kind: str, group: Group | None = None) -> Iterator[Offer]:
    yield Offer(group, "Run back", {"type": kind, "result": "return"}, (STOPPED, FLIPS))
    yield Offer(group, "Touchback", {"type": kind, "result": "touchback"})
    yield Offer(group, "Out of bounds", {"type": kind, "result": "out_of_bounds"})


def offers(state: State, names: Names) -> Iterator[Offer]:
    match state.next:
        case "kickoff" | "safety_kick":
            yield from _free_kicks(state.next)
        case "try":
            yield from TRIES
        case "scrimmage":
            for offer in SNAPS:
                if offer.event["offense"] != "long_pass" or plays.may_throw_long(state):
                    yield offer
            yield from PUNTS
            if plays.in_range(state):
                yield from FIELD_GOALS


def unseen_offers(names: Names) -> Iterator[Offer]:
    yield from SNAPS + PUNTS + FIELD_GOALS
    yield from (offer._replace(group=groups.TRY) for offer in TRIES)
    yield from _free_kicks("kickoff", groups.KICKOFF)
    yield from _free_kicks("safety_kick", groups.SAFETY_KICK)


def details(state: State, offer: Offer, **_: object) -> Details | None:
    """Only who took part: the coins see to fumbles, and there are no fouls or injuries."""
    if state.tally or state.ball is None or offer.event["type"] not in PLAY_TYPES:
        return None
    players: dict[Role, roles.Post] = {
        "player": roles.PUNTER if offer.event["type"] == "punt" else roles.KICKER
    }
    if offer.event["type"] == "snap":
        thrown = offer.event["offense"] in PASSES
        players = {"player": roles.PASSER, "receiver": roles.RECEIVER} if thrown else {"player": roles.RUNNER}
        players["defender"] = roles.DEFENDER
    elif offer.event.get("result") == "return":
        players["returner"] = roles.RETURNER
    return Details(players)


def prompts(state: State, names: Names, sticks: bool) -> Iterator[Prompt]:
    def slide(kick: str, yard: int, group: Group | None = None) -> Prompt:
        where = f"{plays.DEPTH} yards behind the line"
        if yard > 0:
            where = f"the {place(spot_at(state.offense, yard), names)}"
        return Prompt(f"Slide {kick} from {where}.", "slides", group, page=PAGE)

    match state.next:
        case "kickoff":
            yield slide("the kickoff", plays.KICKOFF_FROM)
        case "safety_kick":
            yield slide("the kick", plays.SAFETY_KICK_FROM)
        case "try":
            yield slide("the extra point", GOAL - plays.EXTRA_POINT_FROM)
        case "scrimmage":
            kick = "a punt or field goal" if plays.in_range(state) else "a punt"
            yield slide(kick, scrimmage(state) - plays.DEPTH, None if state.down == DOWNS else groups.PUNT)
            if not plays.in_range(state):
                needed = place(spot_at(state.defense, plays.FIELD_GOAL_RANGE), names)
                yield Prompt(f"Field-goal range starts at the {needed}.", "slides", groups.PUNT, page=PAGE)
            if not plays.may_throw_long(state):
                yield Prompt(f"No long pass inside the {LONG_PASS_FROM}.", "a-snap", page=PAGE)
