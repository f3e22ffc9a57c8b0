"""Each event in words: what was done, then what the officials signalled."""

from collections.abc import Iterator

from games.rules.core import count, recount, toss
from games.rules.core.events import (
    Correction,
    EndHalf,
    Forfeit,
    OfficialTimeout,
    Options,
    SlowPlay,
    Tally,
    TallyMode,
    Timeout,
    Toss,
    Unsportsmanlike,
    Waive,
)
from games.rules.core.state import Call, State, period_name
from games.rules.core.values import Names, Side
from games.rules.engine import Event
from games.rules.log import Step
from games.rules.variant import phrases
from games.rules.variant.grammar import agreeing, does
from games.rules.variant.phrases import at, foul_name, place, some
from games.rules.variants import variant_of

CHOICES = {"receive": "choose to receive", "kick": "choose to kick", "end": "choose an end", "defer": "defer"}
FORFEITS = {"tap_out": "tap out", "no_show": "forfeit: not at the board", "": "forfeit"}
KINDS = {
    "onside": "onside kick",
    "unsportsmanlike": "flag",
    "official_timeout": "timeout",
    "waive": "waiver",
    "end_half": "end of half",
    "tally": "play",
    "tally_mode": "switch",
}
TALLIES = {
    "field_goal": "Field goal, {team}.",
    "fair_catch": "Fair catch by {team}.",
    "fair_catch_kick": "Fair-catch kick by {team} is good.",
    "defensive_foul": "It is wiped out by the defense's foul.",
    "takeover": "{team} ball.",
}
SIGNALS = {
    "touchdown": "Touchdown, {team}!",
    "safety": "Safety: 2 points to {team}.",
    "first_down": "First down.",
    "turnover_on_downs": "Turnover on downs.",
    "loss_of_down": "Loss of down.",
}


def narrate(step: Step, names: Names) -> str:
    calls = (_signal(call, step, names) for call in step.after.calls)
    return " ".join(filter(None, (_action(step, names), *calls, *_aftermath(step, names))))


def kind(event: Event) -> str:
    """A word or two for it, such as "field goal"."""
    return KINDS.get(event.tag, event.tag.replace("_", " "))


def _action(step: Step, names: Names) -> str:
    before, event, after = step
    match event:
        case Toss():
            return f"{does(event.winner, 'win', names)} the toss and {_choice(event.winner, event, names)}"
        case Options():
            return f"{names[before.offense]} {_choice(before.offense, event, names)}"
        case Waive():
            return f"{does(before.offense, 'waive', names)} the {phrases.TURNS[before.next].lower()}."
        case EndHalf():
            return "Time is up."
        case Timeout():
            added = f" It adds a play: {phrases.what_is_left(after)}." if after.added > before.added else ""
            return f"Timeout, {names[event.side]} ({after.timeouts[event.side]} left).{added}"
        case OfficialTimeout():
            return _with_reason("Official's timeout", event.note)
        case SlowPlay() if "pace_warning" in after.notices:
            return f"{does(event.side, 'are', names)} warned for slow play."
        case SlowPlay() if "on_the_clock" in after.notices:
            return f"Slow play again: {does(event.side, 'are', names)} on the 1:30 set-up clock."
        case Unsportsmanlike() if after.result:
            return f"Second unsportsmanlike flag on {names[event.side]}: the coach is disqualified."
        case SlowPlay() | Unsportsmanlike():
            return ""  # the walk-off says it all
        case Forfeit() if event.reason in FORFEITS:
            return f"{does(event.side, FORFEITS[event.reason], names)}."
        case Forfeit():
            return _with_reason(does(event.side, "forfeit", names), event.reason)
        case TallyMode():
            return "From here the game is kept by tally."
        case Tally():
            counted = f"Play {after.plays}. " if after.plays > before.plays else ""
            what = TALLIES.get(event.result, "").format(team=event.side and names[event.side])
            return f"{counted}{what}".strip() or "The uncounted snap."
        case Correction():
            ruled = "; ".join(_ruled(step, event, names))
            return f"{_with_reason('Correction', event.reason)} {ruled[:1].upper()}{ruled[1:]}."
    return variant_of(before).action(before, event, names)


def _choice(chooser: Side, event: Toss | Options, names: Names) -> str:
    chosen = agreeing(chooser, CHOICES[event.choice], names)
    if event.choice in ("receive", "kick"):
        return f"{chosen}."
    return f"{chosen}. {names[toss.receiver(chooser, event)]} will receive."


def _with_reason(what: str, reason: str) -> str:
    reason = " ".join(reason.split()).rstrip(".")
    return f"{what}: {reason}." if reason else f"{what}."


def _ruled(step: Step, ruling: Correction, names: Names) -> Iterator[str]:
    after = step.after
    if (ruling.spot or ruling.down or ruling.to_go) and after.down:
        yield f"{names[after.offense]} ball, {phrases.situation(after, names)}"
    elif ruling.spot:
        yield f"ball {at(ruling.spot, names)}"
    if ruling.period:
        yield _period_ruled(after, ruling.period, ruling.plays_left)
    elif ruling.plays_left is not None:
        yield f"{some(ruling.plays_left, 'play')} left in the {count.stretch(step.before)}"
    if ruling.possessions_left is not None:
        yield f"{some(ruling.possessions_left, 'possession')} left"
    if ruling.timeouts is not None:
        yield f"timeouts left: {names['home']} {ruling.timeouts.home}, {names['away']} {ruling.timeouts.away}"
    if ruling.score is not None:
        yield f"the score is {names['home']} {ruling.score.home}, {names['away']} {ruling.score.away}"


def _period_ruled(after: State, period: str, plays_left: int | None) -> str:
    if plays_left == 0:
        return f"no plays left in {period}"
    if after.plays_left is None:
        return f"on from {period}"
    return f"{period}, with {phrases.what_is_left(after)}"


def _signal(call: Call, step: Step, names: Names) -> str:
    team = names[call.side]
    flag = f"Flag on {team}, {foul_name(call.foul)}:"
    match call.signal:
        case "change_of_possession" if step.after.spot:  # unless the half ended with it
            return variant_of(step.before).whose_ball(step.event, team, at(call.spot, names))
        case "touchback":
            said = "Touchback: ball" if variant_of(step.before).is_lined_up(step.event) else "Ball"
            return f"{said} {at(call.spot, names)}."
        case "walked_off":
            return f"{flag} {_walked(call, step, names)}"
        case "served":
            return f"Walked off now for the earlier flag on {team}: {_walked(call, step, names)}"
        case "spot_foul":
            return f"{flag} ball {at(call.spot, names)}."
        case "carried":
            return f"{flag} {some(call.yards, 'yard')}, carried to the next scrimmage down."
        case "flagged":
            return f"{flag} {some(call.yards, 'yard')}."
        case "extra_snap":
            return f"{does(call.side, 'get', names)} one more snap, uncounted."
        case "rekick":
            return f"{flag} re-kick from the {place(call.spot, names)}."
        case "loss_of_down" if step.before.next == "try":
            return f"{flag} the try is over."
    return SIGNALS.get(call.signal, "").format(team=team)


def _walked(call: Call, step: Step, names: Names) -> str:
    whole = call.yards == step.before.rules.penalty_yards[call.foul]
    how_far = some(call.yards, "yard") if whole else "half the distance"
    return f"{how_far}, to the {place(call.spot, names)}."


def _aftermath(step: Step, names: Names) -> Iterator[str]:
    before, event, after = step
    if after.result:
        yield phrases.verdict(after, names)
        return
    if variant_of(step.before).is_lined_up(step.event):
        for hurt in after.out:
            player = phrases.numbered(hurt.side, hurt.player, names)
            yield f"{names[hurt.side]} {player} is injured and sits out a play."
    if "two_minute_warning" in after.notices:
        yield "Two-minute warning."
    quarter = before.quarter
    if isinstance(event, Correction) and event.period:  # the ruling has said where the game went
        quarter = recount.quarter_of(before, event.period)
    if after.quarter < quarter:
        yield f"Back to {after.period}."
    if after.quarter > quarter:
        ends = {3: "Half time.", 5: "Tied after regulation: on to overtime."}
        yield ends.get(after.quarter, f"End of {period_name(quarter, before.rules.length)}.")
    elif _comes_to_the_last_possession(step):
        yield "That was the last possession." if after.next == "try" else "The last possession is next."


def _comes_to_the_last_possession(step: Step) -> bool:
    before, _, after = step
    return after.possessions_left == 1 and before.possessions_left != 1 and not count.carries_on(after)
