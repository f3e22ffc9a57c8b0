"""Wild games, made by taking the engine's own offers and filling them in at random."""

from contextlib import suppress

from msgspec.structs import replace

from games.rules.core.errors import Refused
from games.rules.core.settings import Rules
from games.rules.core.values import SIDES
from games.rules.engine import apply
from games.rules.field.spots import SPOTS
from games.rules.log import Header, Step, TeamHeader, read_event
from games.rules.offers import offers
from games.rules.ttf.plays import flipped_out
from games.rules.variant import groups
from games.rules.variants import variant_of

WEIGHTS = {None: 12, groups.RULING: 0.03, groups.CONDUCT: 0.15, groups.WITHOUT_SPOTS: 0.2}


def random_header(dice):
    rules = Rules(
        preset=dice.choice(["cpc", "cpc", "ttf"]),
        plays_per_quarter=dice.choice([1, 3, 12]),
        overtime_plays=dice.choice([1, 3, 12]),
        timeout_adds_play=dice.random() < 0.8,
    )
    if rules.preset == "ttf":
        rules = replace(rules, fumble_run_back=dice.random() < 0.8)
    return Header(
        rules=rules, championship=dice.random() < 0.4, home=TeamHeader("Bears"), away=TeamHeader("Jets")
    )


def header_of_length(dice, length):
    header = random_header(dice)
    rules = Rules(preset=header.rules.preset, length=length)
    if length == "possessions":
        rules = replace(rules, possessions_each=dice.choice([1, 2, 4]))
    return header if length == "plays" else replace(header, rules=rules)


def random_spot(dice):
    return dice.choice(["H0", "A0"]) if dice.random() < 0.06 else dice.choice(SPOTS)


def fill(dice, offer):
    event = dict(offer.event)
    for ask in offer.asks:
        if "." in ask.field or ask.kind == "flips":
            continue
        if ask.kind == "choice":
            if dice.random() < 0.4:
                event[ask.field] = dice.choice(ask.choices)
        elif ask.required or dice.random() < 0.4:
            event[ask.field] = {
                "spot": random_spot(dice),
                "side": dice.choice(SIDES),
                "text": "why",
                "number": dice.randint(7, 9) if ask.field == "depth" else dice.randint(1, 4),
            }[ask.kind]
    if event["type"] == "correction" and dice.random() < 0.5:
        event["score"] = {side: dice.randint(0, 9) for side in SIDES}
    return event


def add_details(dice, state, offer, event):
    if extra := variant_of(state).details(state, offer, sticks=True):
        event |= {role: str(dice.randint(1, 9)) for role in extra.players if dice.random() < 0.3}
        if extra.carrier and dice.random() < 0.15:
            how = dice.choice([{"out_of_bounds": True}, {"recovered_by": dice.choice(SIDES)}])
            event["fumble"] = dice.choice(
                [{"cause": "tackle"}, {"cause": "lateral", "to": random_spot(dice), **how}]
            )
        if extra.fouls and dice.random() < 0.2:
            foul, accepted = dice.choice(extra.fouls), dice.random() < 0.7
            event["foul"] = {
                "name": foul.foul,
                "against": foul.against,
                "accepted": accepted,
                "at": random_spot(dice),
            }
        if extra.injuries and dice.random() < 0.1:
            event["injured"] = [{"side": dice.choice(SIDES), "player": str(dice.randint(1, 9))}]
    return event


def random_event(dice, state, names):
    possible = offers(state, names)
    (offer,) = dice.choices(possible, [WEIGHTS.get(offer.group, 1) for offer in possible])
    return as_event(dice, state, offer, add_details(dice, state, offer, fill(dice, offer)))


def as_event(dice, state, offer, data):
    event = read_event(data, state.rules)
    with suppress(Refused):
        return flipped_out(state, event, dice.choice) if offer.takes_flips else event
    return event


def random_game(dice, header, tries=5000):
    state, steps = header.opening(), []
    for _ in range(tries):
        if state.next == "over":
            break
        event = random_event(dice, state, header.names)
        try:
            steps.append(Step(state, event, apply(state, event)))
        except Refused:
            continue
        state = steps[-1].after
    return steps
