"""What may happen next. The console shows these, and nothing else."""

from collections.abc import Iterator

from games.rules.core import conduct, count, toss
from games.rules.core.scoring import POINTS
from games.rules.core.settings import Length, Rules
from games.rules.core.state import PERIODS, State, period_name
from games.rules.core.values import SIDES, Names, Side, other
from games.rules.variant import groups, phrases
from games.rules.variant.grammar import does
from games.rules.variant.groups import Group
from games.rules.variant.offer import Ask, Offer
from games.rules.variants import VARIANTS, variant_of

PACE = {"pace_warning": "warning", "on_the_clock": "on the clock", None: "delay of game"}
WAIVE = Offer(None, "Waive", {"type": "waive"})
RECEIVER = Ask("receiver", "Once the other coach has chosen, who receives?", "side")
PLAY = Offer(None, "Count a play", {"type": "tally"})
LAST_PLAYS = {"fair_catch": "Fair catch by {}", "defensive_foul": "{} fouled by the defense"}
TALLY_MODE = Offer(groups.WITHOUT_SPOTS, "Keep a tally instead", {"type": "tally_mode"})
OFFICIAL_TIMEOUT = Offer(
    groups.TIMEOUT,
    "Official's timeout",
    {"type": "official_timeout"},
    (Ask("note", "Public note", "text", False),),
)
END_HALF = Offer(groups.END_OF_HALF, "End the half", {"type": "end_half"})
CORRECTING = (
    "Fill in only what changes. {}A new spot starts 1st and 10 unless you give the down and distance."
)
# What a correction may set of each length's count, and what to know about it.
COUNTS: dict[Length, tuple[tuple[Ask, ...], str]] = {
    "plays": (
        (Ask("plays_left", "Plays left", "number", False),),
        "Plays left are those of the whole half. ",
    ),
    "timed": ((), ""),
    "possessions": (
        (Ask("possessions_left", "Possessions left", "number", False),),
        "Possessions left are those of both sides, with the one under way. ",
    ),
}


def offers(state: State, names: Names, *, official: bool = True) -> list[Offer]:
    if state.next == "over":
        return []
    found = list(_choices(state, names))
    if state.tally and state.next != "try":
        found += _tallies(state, names)
    else:
        found += variant_of(state).offers(state, names)
    if state.next in ("try", "fair_catch_kick"):
        found.append(WAIVE)
    if count.may_end_half(state):
        found.append(_end_half(state, names))
    found += (_timeout(side, names) for side in SIDES if not count.why_no_timeout(state, side))
    if official:
        found += [OFFICIAL_TIMEOUT, *_conduct(state, names), _correction(state, names), *_forfeits(names)]
    if not state.tally:
        found.append(TALLY_MODE)
    return found


def unseen_offers(rules: Rules, names: Names, *, tally: bool) -> list[Offer]:
    """For a console that is out of touch, and so cannot know what is next: all that is usual.

    When one arrives, it is read as the offer that is open then, with any question or warning that has.
    """
    variant, length = VARIANTS[rules.preset], rules.length
    if tally:
        found = [PLAY, *_scores(names)]
        if length == "possessions":
            found += (_takeover(side, names) for side in SIDES)
        found += (offer._replace(group=groups.TRY) for offer in variant.tries)
    else:
        found = [*variant.unseen_offers(names), TALLY_MODE]
    found.append(WAIVE._replace(group=groups.TRY))
    found += (_slow_play(side, names) for side in SIDES)
    found += (_unsportsmanlike(side, names) for side in SIDES)
    found += (_timeout(side, names) for side in SIDES)
    if length == "timed":
        found.append(END_HALF)
    found += _tosses(names, may_defer=length != "possessions")
    found += _options(groups.NEW_HALF, {"type": "options"})
    return found


def _choices(state: State, names: Names) -> Iterator[Offer]:
    if state.next == "toss":
        yield from _tosses(names, may_defer=toss.may_defer(state))
    elif state.next == "options":
        yield from _options(None, {"type": "options"})


def _tosses(names: Names, *, may_defer: bool) -> Iterator[Offer]:
    for winner in SIDES:
        group, event = groups.toss_won_by(names[winner]), {"type": "toss", "winner": winner}
        yield from _options(group, event)
        if may_defer:
            yield Offer(group, "Defer", {**event, "choice": "defer"}, (RECEIVER,))


def _options(group: Group | None, event: dict[str, str]) -> Iterator[Offer]:
    yield Offer(group, "Receive", {**event, "choice": "receive"})
    yield Offer(group, "Kick", {**event, "choice": "kick"})
    yield Offer(group, "Choose an end", {**event, "choice": "end"}, (RECEIVER,))


def _tallies(state: State, names: Names) -> Iterator[Offer]:
    if state.next == "fair_catch_kick":
        yield _tally(None, "Kick good", "fair_catch_kick", state.offense)
    if state.next != "tally":
        return
    if state.holder:  # the first key is the largest, and here it is possessions that must be counted
        yield from (_takeover(other(state.holder), names), *_scores(names), PLAY)
    else:
        yield from (PLAY, *_scores(names))
    if not variant_of(state).fair_catches:
        return
    for side in SIDES:
        yield _tally(groups.FAIR_CATCH_KICK, f"{names[side]}: good", "fair_catch_kick", side)
    if not count.is_last_play(state):
        return
    for result, label in LAST_PLAYS.items():
        yield from (_tally(groups.LAST_PLAY, label.format(names[side]), result, side) for side in SIDES)


def _scores(names: Names) -> Iterator[Offer]:
    for result in ("touchdown", "field_goal", "safety"):
        for side in SIDES:
            label = f"{names[side]} {result.replace('_', ' ')} +{POINTS[result]}"
            yield _tally(None, label, result, side)


def _tally(group: Group | None, label: str, result: str, side: Side) -> Offer:
    return Offer(group, label, {"type": "tally", "result": result, "side": side})


def _takeover(side: Side, names: Names) -> Offer:
    return _tally(None, f"Ball goes to {names[side]}", "takeover", side)


def _end_half(state: State, names: Names) -> Offer:
    after = count.end_half(state)
    if after.result:
        warning = f"This ends the game. {phrases.verdict(after, names)}"
        return END_HALF._replace(label="End the game", warning=warning)
    return END_HALF._replace(label=f"End {state.period}") if state.overtime else END_HALF


def _timeout(side: Side, names: Names) -> Offer:
    return Offer(groups.TIMEOUT, f"{names[side]} timeout", {"type": "timeout", "side": side})


def _slow_play(side: Side, names: Names) -> Offer:
    return Offer(groups.CONDUCT, f"{names[side]}: slow play", {"type": "slow_play", "side": side})


def _unsportsmanlike(side: Side, names: Names) -> Offer:
    event = {"type": "unsportsmanlike", "side": side}
    return Offer(groups.CONDUCT, f"{names[side]}: unsportsmanlike", event)


def _conduct(state: State, names: Names) -> Iterator[Offer]:
    for side in SIDES:
        offer = _slow_play(side, names)
        yield offer._replace(label=f"{offer.label}, {PACE[conduct.pace_step(state, side)]}")
    for side in SIDES:
        warning = ""
        if conduct.flag_disqualifies(state, side):
            warning = (
                f"This second flag disqualifies the coach: {does(side, 'lose', names)}, whatever the score."
            )
        yield _unsportsmanlike(side, names)._replace(warning=warning)


def _correction(state: State, names: Names) -> Offer:
    last = max(state.quarter, 4) + 4 if state.championship else 5
    periods = (*PERIODS[state.rules.length].values(), *map(period_name, range(5, last + 1)))
    its_count, advice = COUNTS[state.rules.length]
    asks = (
        Ask("reason", "Public reason", "text"),
        Ask("ball", "Whose ball", "side", False),
        Ask("spot", "Spot the ball at", "spot", False),
        Ask("period", "Period", "choice", False, choices=periods),
        *its_count,
        *(Ask(f"score.{side}", f"{names[side]} score", "number", False) for side in SIDES),
        Ask("down", "Down", "number", False),
        Ask("to_go", "Yards to go", "number", False),
        *(Ask(f"timeouts.{side}", f"{names[side]} timeouts", "number", False) for side in SIDES),
    )
    event = {"type": "correction"}
    return Offer(groups.RULING, "Correction", event, asks, CORRECTING.format(advice), previewed=True)


def _forfeits(names: Names) -> Iterator[Offer]:
    reason = Ask("reason", "Public reason", "text", False)
    for side in SIDES:
        event, warning = (
            {"type": "forfeit", "side": side},
            f"This ends the game: {does(other(side), 'win', names)}.",
        )
        tap_out = {**event, "reason": "tap_out"}
        yield Offer(groups.RULING, does(side, "tap out", names), tap_out, warning=warning)
        yield Offer(groups.RULING, does(side, "forfeit", names), event, (reason,), warning)
