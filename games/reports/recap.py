"""A finished game's write-up. Each sentence is a template over facts, and is left out without them."""

from collections.abc import Iterator

from games.reports.box_score import player_name
from games.reports.summary import NOBODY, ScoringPlay, Summary
from games.rules.core.scoring import POINTS
from games.rules.core.state import State
from games.rules.core.values import SIDES, Names, Side, other
from games.rules.log import Header
from games.rules.variant.phrases import some

QUARTERS = {1: "first", 2: "second", 3: "third", 4: "fourth"}
AWARDS = {
    "forfeit": "{loser} forfeited",
    "tap_out": "{loser} tapped out",
    "disqualification": "the coach of {loser} was disqualified",
}
# The figure that gives a score's length, and what such a score is called.
SCORES = {
    "rushing_yards": "run",
    "receiving_yards": "catch",
    "interception_yards": "interception return",
    "kick_return_yards": "kick return",
    "punt_return_yards": "return",
    "longest_field_goal": "field goal",
}
TRIES = {"extra_point": "an extra point", "two_points": "a two-point try"}
COMEBACK = 7  # points
CLOSE = 3
ROUT = 21
LATE = 4  # plays


def lead(state: State, names: Names, occasion: str) -> str:
    """The first sentence, which needs only the result. `occasion` is such as "at the Cup"."""
    assert state.result is not None
    winner, score = state.result.winner, state.score
    if winner is None:
        both = f"{names['home']} and {names['away']}"
        if state.result.by == "forfeit":
            return f"{both} both forfeited {occasion}."
        after = " after overtime" if state.overtime else ""
        return f"{both} tied {score.home}-{score.away}{after} {occasion}."
    loser = other(winner)
    if award := AWARDS.get(state.result.by):
        stood = f", with the score at {score[winner]}-{score[loser]}" if score.leader or score.home else ""
        return f"{names[winner]} won {occasion} when {award.format(loser=names[loser])}{stood}."
    verb = _beat(score[winner], score[loser])
    when = " in overtime" if state.overtime else ""
    return f"{names[winner]} {verb} {names[loser]} {score[winner]}-{score[loser]}{when} {occasion}."


def _beat(winners: int, losers: int) -> str:
    if not losers:
        return "shut out"
    if winners - losers <= CLOSE:
        return "edged"
    return "routed" if winners - losers >= ROUT else "beat"


def story(summary: Summary, state: State, header: Header, names: Names) -> Iterator[str]:
    """What follows the first sentence."""
    if state.result is None or state.result.by in AWARDS or summary.overruled:
        return
    half, winner = _half_time(summary, state, names), state.score.leader
    if winner is None:
        yield from half
    else:
        deciding = [score for score in summary.scores if score.step.before.score.leader != winner][-1]
        decided = _decided(summary, deciding, winner, header, names)
        if deciding.step.before.quarter <= 2:
            yield from (decided, *half)
        else:
            yield from (*half, decided)
    if summary.whole:
        yield from _yards(summary, names)
        sides = SIDES[::-1] if winner == "away" else SIDES
        yield from (line for side in sides if (line := _stars(summary, header, side, names)))


def how_scored(score: ScoringPlay, header: Header) -> str:
    """Such as "a 22-yard run by #34"."""
    for side, player, figures in score.credits:
        for figure, what in SCORES.items():
            if (figures.get("touchdowns") or figures.get("field_goals")) and figures.get(figure, 0) > 0:
                yards = figures[figure]
                article = "an" if yards in (8, 11, 18) or 80 <= yards < 90 else "a"
                by = f" by {player_name(header, side, player)}" if player else ""
                return f"{article} {yards}-yard {what}{by}"
    for call in score.step.after.calls:
        if call.signal in POINTS:
            return TRIES.get(call.signal, f"a {call.signal.replace('_', ' ')}")
    return "an official's ruling"


def _half_time(summary: Summary, state: State, names: Names) -> list[str]:
    if state.rules.length == "possessions":
        return []
    first_half = state.line[: 1 if state.rules.length == "timed" else 2]
    home, away = (sum(period[side] for period in first_half) for side in SIDES)
    if home != away:
        leader = names["home"] if home > away else names["away"]
        return [f"{leader} led {max(home, away)}-{min(home, away)} at half time."]
    if summary.scores:
        return [f"It was {home}-{away} at half time."]
    return []


def _decided(summary: Summary, deciding: ScoringPlay, winner: Side, header: Header, names: Names) -> str:
    team, how = names[winner], how_scored(deciding, header)
    hole = max(step.after.score[other(winner)] - step.after.score[winner] for _, step, _ in summary.scores)
    if deciding.step.before.overtime:
        trailed = f", who had trailed by {hole}," if hole >= COMEBACK else ""
        return f"{team}{trailed} won it with {how}."
    if deciding is summary.scores[0]:
        return f"{team} scored first, on {how} {_when(deciding)}, and led from then on."
    back = f"came back from {hole} points down, and " if hole >= COMEBACK else ""
    return f"{team} {back}went ahead for good on {how} {_when(deciding)}."


def _when(score: ScoringPlay) -> str:
    before, _, after = score.step
    if before.possessions_left is not None:
        return _on_which_possession(before)
    if after.plays_left is None:
        return "in the first half" if before.quarter == 1 else "in the second half"
    if before.quarter == 4 and after.plays_left <= LATE:
        plays = some(after.plays_left, "play") if after.plays_left else "no plays"
        return f"with {plays} left"
    return f"in the {QUARTERS[before.quarter]} quarter"


def _on_which_possession(state: State) -> str:
    later = (state.possessions_left or 1) - 1
    return f"with {some(later, 'possession')} to come" if later else "on the last possession"


def _yards(summary: Summary, names: Names) -> Iterator[str]:
    more, less = sorted(SIDES, key=lambda side: -summary.teams[side]["total_yards"])
    most, least = (summary.teams[side]["total_yards"] for side in (more, less))
    if most == least:
        yield f"Each side gained {some(most, 'yard')}."
    else:
        yield f"{names[more]} outgained {names[less]} {some(most, 'yard')} to {least}."
    for side in SIDES:
        if (lost := summary.teams[side]["turnovers"]) > 1:
            how_often = "twice" if lost == 2 else f"{lost} times"
            yield f"{names[side]} turned the ball over {how_often}."


def _stars(summary: Summary, header: Header, side: Side, names: Names) -> str:
    """A line is told only if all of its kind have a number, as otherwise it may be short."""
    players, feats = summary.players[side], []
    for kind, tries, did in (
        ("passing", "passes", "completed {completions} of {passes} for"),
        ("rushing", "rushes", "ran for"),
        ("receiving", "receptions", "caught {receptions} for"),
    ):
        yards = f"{kind}_yards"
        best = max(players, key=lambda number: players[number][yards], default="")
        if best and players[best][yards] > 0 and not (NOBODY in players and players[NOBODY][tries]):
            scores = players[best][f"{kind}_touchdowns"]
            feat = f"{player_name(header, side, best)} {did.format_map(players[best])}"
            feat += f" {some(players[best][yards], 'yard')}"
            if scores:
                feat += f" and {some(scores, 'touchdown')}"
            feats.append(feat)
    return f"For {names[side]}, {'; '.join(feats)}." if feats else ""
