"""Table Top Football in words: a whole play, and a play flip by flip."""

from games.rules.core.state import State
from games.rules.core.values import Names
from games.rules.field.spots import GOAL, kick_length, spot_at
from games.rules.ttf.carries import Carry, carries
from games.rules.ttf.chart import CHART, COINS, Entry
from games.rules.ttf.coins import GAINS, Ball
from games.rules.ttf.events import Conversion, GoalSlide, Play, Snap
from games.rules.ttf.plays import DEPTH, Move, course
from games.rules.variant.offer import Flipping
from games.rules.variant.phrases import at, gain, place, some

KICKS = {"punt": "punt", "safety_kick": "make the safety kick", "kickoff": "kick off"}
SLIDES = {
    "touchback": " into the end zone",
    "out_of_bounds": " out of bounds",
    "off_mat": " off the mat",
    "return": "",
}
LOOSE = "to match TT and knock the ball loose"
WHY = {
    "call": "the play-call flip",
    "interception": "two heads intercept",
    "fumble": "two heads recover the fumble",
    "carrier": f"the run back. An unmatched head gains {GAINS['H']}, a tail {GAINS['T']}",
    "chaser": "to match {carried} and down the ball",
    "try": "two heads score 2 points",
}


def called(call: str) -> str:
    return call.replace("_", " ").capitalize()


def entry_words(entry: Entry) -> str:
    """One line of the chart."""
    if not entry.caught:
        return f"Incomplete; interception flip at {entry.yards}"
    yards = f"{entry.yards:+}" if entry.yards else "" if entry.breakaway else "No gain"
    then = {"interception flip": entry.contested, "breakaway": entry.breakaway, "fumble flip": entry.fumble}
    return ", ".join(filter(None, (yards, *(what for what, shown in then.items() if shown)))).capitalize()


def action(state: State, play: Play, names: Names) -> str:
    again = "Flipped again, after an undo. " * play.flipped_again
    run, team = course(state, play), names[state.offense]
    flips = f" ({' '.join(move.coins for move in run.moves)})" if run.moves else ""
    by = f" by #{play.player}" if play.player else ""
    match play:
        case Conversion():
            good = run.ball.yard == GOAL if run.ball else play.good
            what = "Two-point flip" if run.ball else "Extra point"
            return f"{again}{what}{by}{flips} is {'good' if good else 'no good'}."
        case GoalSlide():
            kick = f"{kick_length(state, DEPTH)}-yard field goal{by}"
            return f"{kick} is {'good' if play.result == 'good' else 'no good'}."
        case Snap():
            opening = f"{called(play.offense)}{by} against the {play.defense}{flips}."
        case _:
            fielded = f" to the {place(play.at, names)}" if play.at and run.moves else ""
            opening = f"{team} {KICKS[play.tag]}{SLIDES[play.result]}{fielded}{flips}."
    held = carries(run) if run.moves else []
    return again + " ".join(
        filter(None, (opening, *(_carry(carry, play, names, kept=carry is held[-1]) for carry in held)))
    )


def whose_ball(play: Play, team: str, where: str) -> str:
    return "" if play.flips else f"{team} ball {where}."


def flipping(state: State, play: Play, names: Names) -> Flipping:
    moves, ball = course(state, play)
    if ball is None:
        return Flipping()
    cell: dict[str, str] = (
        {coins: entry_words(CHART[play.offense, play.defense, coins]) for coins in COINS}
        if isinstance(play, Snap)
        else {}
    )
    start, yard = moves[0].before if moves else ball, ball.yard
    # A run is drawn from where its side took the ball.
    taken = next((move.after for move in reversed(moves) if move.after.side != move.before.side), start)
    return Flipping(
        cell=cell,
        made=[(move.before.flipper, move.coins, _move(move, names)) for move in moves],
        side=ball.flipper if ball.awaits else None,
        why=LOOSE if ball.carried == "TT" else WHY.get(ball.awaits, "").format(carried=ball.carried),
        run=(ball.side, spot_at(ball.side, taken.yard), spot_at(ball.side, yard)),
    )


def _carry(carry: Carry, play: Play, names: Names, *, kept: bool) -> str:
    team, start, end = names[carry.side], spot_at(carry.side, carry.start), spot_at(carry.side, carry.end)
    went = gain(carry.end - carry.start, end, names)
    run_back = f" Run back to the {place(end, names)}." if carry.end > carry.start else ""
    said = {
        "run": f"{'Breaks away' if carry.broke_away and carry.end > carry.start else 'Carried'} {went}.",
        "catch": f"Complete{f' to #{play.receiver}' if play.receiver else ''} {went}.",
        "sack": f"Sacked {went}.",
        "incomplete": "Incomplete.",
        "intercepted": "",
        "return": run_back.strip() or "No return.",
        "interception": f"Intercepted by {team} {at(start, names)}.{run_back}",
        "recovery": f"{team} recover.{run_back}",
    }[carry.kind]
    return said + (f" Fumble, but {team} keep it." if kept else " Fumble!") * carry.fumbled


def _move(move: Move, names: Names) -> str:
    before, _, after = move
    where = _where(after, names)
    if after.side != before.side:
        return f"{'Intercepted' if before.awaits == 'interception' else 'Recovered'} {where}."
    if before.awaits == "try":
        return "Good." if after.yard == GOAL else "No good."
    if after.awaits in ("chaser", "interception"):
        return "The pass is in the air." if after.thrown else "The chase is on."
    if before.thrown and not before.thrown.caught:
        return "Incomplete."
    yards = after.yard - before.yard
    moved = (
        f"{names[after.side]} {'gain' if yards > 0 else 'lose'} {some(abs(yards), 'yard')}. " if yards else ""
    )
    if after.yard == GOAL:
        return f"{moved}Touchdown!"
    free = "Still running" if before.awaits == "chaser" else "Breaking away"
    return f"{moved}{ {'fumble': 'Loose ball', 'carrier': free}.get(after.awaits, 'Down') } {where}."


def _where(ball: Ball, names: Names) -> str:
    return at(spot_at(ball.side, ball.yard), names)
