"""What each score is worth, and what follows it (III.F)."""

from msgspec.structs import replace

from games.rules.core.state import Call, ScoreKind, State
from games.rules.core.values import NIL, SIDES, Pair, Side, other

POINTS: dict[ScoreKind, int] = {
    "touchdown": 6,
    "field_goal": 3,
    "safety": 2,
    "two_points": 2,
    "extra_point": 1,
}


def score(state: State, side: Side, how: ScoreKind) -> State:
    state = _add(state, side, POINTS[how]).calling(Call(how, side))
    match how:
        case "touchdown":
            return state.awaiting("try", side)
        case "safety":
            return state.awaiting("safety_kick", other(side))
    return state.awaiting("kickoff", side)


def end_try(state: State, *, kicked: bool, good: bool) -> State:
    if good:
        return score(state, state.offense, "extra_point" if kicked else "two_points")
    return state.awaiting("kickoff", state.offense)


def set_score(state: State, ruled: Pair) -> State:
    for side in SIDES:
        change = ruled[side] - state.score[side]
        state = _add(state, side, change) if change > 0 else _take(state, side, -change)
    return state


def line_score(state: State) -> list[Pair]:
    """Points in each period so far."""
    return [*state.line, *[NIL] * (_column(state) + 1 - len(state.line))]


def _column(state: State) -> int:
    return state.periods.index(state.period)


def _add(state: State, side: Side, points: int) -> State:
    line, column = line_score(state), _column(state)
    line[column] = line[column].plus(side, points)
    return replace(state, score=state.score.plus(side, points), line=tuple(line))


def _take(state: State, side: Side, points: int) -> State:
    """The latest points come off first, so that no period goes below nought."""
    line, owed = list(state.line), points
    for i in reversed(range(len(line))):
        taken = min(owed, line[i][side])
        line[i], owed = line[i].plus(side, -taken), owed - taken
    return replace(state, score=state.score.plus(side, -points), line=tuple(line))
