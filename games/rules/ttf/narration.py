"""Table Top Football in words: a whole play, and a play flip by flip."""

from games.rules.core.state import State
from games.rules.core.values import Names
from games.rules.field.spots import GOAL, kick_length, spot_at
from games.rules.ttf.carries import Carry, carries
from games.rules.ttf.chart import CHART, COINS, Entry
from games.rules.ttf.coins import GAINS, Ball
from games.rules.ttf.events import Conversion, GoalSlide, Play, Snap
from games.rules.ttf.plays import DEPTH, Course, Move, course
from games.rules.variant.grammar import does
from games.rules.variant.offer import Flipping
from games.rules.variant.phrases import at, gain, good_or_not, place, some, who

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
    said = []
    if entry.yards:
        said.append(f"{entry.yards:+}")
    elif not entry.breakaway:
        said.append("no gain")
    if entry.contested:
        said.append("interception flip")
    if entry.breakaway:
        said.append("breakaway")
    if entry.fumble:
        said.append("fumble flip")
    return ", ".join(said).capitalize()


def action(state: State, play: Play, names: Names) -> str:
    run = course(state, play)
    said = [_opening(state, play, run, names)]
    if play.flipped_again and not isinstance(play, GoalSlide):
        said.insert(0, "Flipped again, after an undo.")
    if run.moves and not isinstance(play, Conversion):
        held = carries(run)
        said += [_carry(state, carry, play, names, kept=carry is held[-1]) for carry in held]
    return " ".join(filter(None, said))


def _opening(state: State, play: Play, run: Course, names: Names) -> str:
    coins = " ".join(move.coins for move in run.moves)
    flips = f" ({coins})" if coins else ""
    by = who("by", "player", state, play, names)
    match play:
        case Conversion() if run.ball:
            return f"Two-point flip{by}{flips} is {good_or_not(run.ball.yard == GOAL)}."
        case Conversion():
            return f"Extra point{by} is {good_or_not(bool(play.good))}."
        case GoalSlide():
            return f"{kick_length(state, DEPTH)}-yard field goal{by} is {good_or_not(play.result == 'good')}."
        case Snap():
            return f"{called(play.offense)}{by} against the {play.defense}{flips}."
    fielded = f" to the {place(play.at, names)}" if play.at and run.moves else ""
    return f"{does(state.offense, KICKS[play.tag], names)}{SLIDES[play.result]}{fielded}{flips}."


def whose_ball(play: Play, team: str, where: str) -> str:
    return "" if play.flips else f"{team} ball {where}."


def flipping(state: State, play: Play, names: Names) -> Flipping:
    moves, ball = course(state, play)
    if ball is None:
        return Flipping()
    cell: dict[str, str] = {}
    if isinstance(play, Snap):
        cell = {coins: entry_words(CHART[play.offense, play.defense, coins]) for coins in COINS}
    start = moves[0].before if moves else ball
    # A run is drawn from where its side took the ball.
    taken = next((move.after for move in reversed(moves) if move.after.side != move.before.side), start)
    return Flipping(
        cell=cell,
        made=[(move.before.flipper, move.coins, _move(move, names)) for move in moves],
        side=ball.flipper if ball.awaits else None,
        why=LOOSE if ball.carried == "TT" else WHY.get(ball.awaits, "").format(carried=ball.carried),
        run=(ball.side, spot_at(ball.side, taken.yard), spot_at(ball.side, ball.yard)),
    )


def _carry(state: State, carry: Carry, play: Play, names: Names, *, kept: bool) -> str:
    team, start, end = names[carry.side], spot_at(carry.side, carry.start), spot_at(carry.side, carry.end)
    went = gain(carry.end - carry.start, end, names)
    run_back = f" Run back to the {place(end, names)}." if carry.end > carry.start else ""
    ran = "Breaks away" if carry.broke_away and carry.end > carry.start else "Carried"
    to_receiver = who("to", "receiver", state, play, names)
    said = {
        "run": f"{ran} {went}.",
        "catch": f"Complete{to_receiver} {went}.",
        "sack": f"Sacked {went}.",
        "incomplete": "Incomplete.",
        "intercepted": "",
        "return": run_back.strip() or "No return.",
        "interception": f"Intercepted by {team} {at(start, names)}.{run_back}",
        "recovery": f"{does(carry.side, 'recover', names)}.{run_back}",
    }[carry.kind]
    if not carry.fumbled:
        return said
    return f"{said} Fumble, but {does(carry.side, 'keep', names)} it." if kept else f"{said} Fumble!"


def _move(move: Move, names: Names) -> str:
    before, _, after = move
    where = _where(after, names)
    if after.side != before.side:
        return f"Intercepted {where}." if before.awaits == "interception" else f"Recovered {where}."
    if before.awaits == "try":
        return "Good." if after.yard == GOAL else "No good."
    if after.awaits in ("chaser", "interception"):
        return "The pass is in the air." if after.thrown else "The chase is on."
    if before.thrown and not before.thrown.caught:
        return "Incomplete."
    yards = after.yard - before.yard
    moved = ""
    if yards:
        verb = "gain" if yards > 0 else "lose"
        moved = f"{does(after.side, verb, names)} {some(abs(yards), 'yard')}. "
    if after.yard == GOAL:
        return f"{moved}Touchdown!"
    if after.awaits == "fumble":
        return f"{moved}Loose ball {where}."
    if after.awaits == "carrier":
        free = "Still running" if before.awaits == "chaser" else "Breaking away"
        return f"{moved}{free} {where}."
    return f"{moved}Down {where}."


def _where(ball: Ball, names: Names) -> str:
    return at(spot_at(ball.side, ball.yard), names)
