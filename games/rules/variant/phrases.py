"""How the game's things are said."""

from games.rules.core.count import stretch
from games.rules.core.events import Attributed, Role
from games.rules.core.lengths import possession_number
from games.rules.core.roles import side_of
from games.rules.core.state import PERIODS, Ending, State
from games.rules.core.values import Names, Rostered, Side, other
from games.rules.field.spots import GOAL, line_to_gain
from games.rules.variant.grammar import does

DOWNS = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}
FOULS = {
    "neutral_zone": "neutral zone infraction",
    "off_mat": "punt off the mat",
    "slow_play": "delay of game",
    "unsportsmanlike": "unsportsmanlike conduct",
}
PERIOD_TITLES = {"1H": "1st half", "2H": "2nd half", "Reg": "Regulation"}
PARTIAL = "These statistics are partial: some plays were only tallied, or kept on paper."
TURNS = {
    "toss": "Coin toss",
    "options": "Options",
    "kickoff": "Kickoff",
    "safety_kick": "Safety kick",
    "try": "Try",
    "fair_catch_kick": "Fair-catch kick",
    "tally": "Kept by tally",
}
FINALS: dict[Ending, str] = {
    "regulation": "Final",
    "overtime": "Final, overtime",
    "disqualification": "Final, disqualification",
    "forfeit": "Final, forfeit",
    "tap_out": "Final, tap-out",
}


def some(n: int, thing: str) -> str:
    return f"{n} {thing}" if n == 1 else f"{n} {thing}s"


def good_or_not(good: bool) -> str:
    return "good" if good else "no good"


def foul_name(foul: str) -> str:
    return FOULS.get(foul, foul.replace("_", " "))


def name_of(side: Side, number: str, names: Names) -> str:
    """Empty for a player who has none."""
    if not isinstance(names, Rostered):
        return ""
    return names.rosters[side].get(number, "")


def numbered(side: Side, number: str, names: Names) -> str:
    """Such as "#12 Reed", or "#12". A sentence may end with it, so "Reed Jr." loses its stop."""
    return f"#{number} {name_of(side, number, names)}".rstrip(". ")


def player(side: Side, number: str, names: Names) -> str:
    """Such as "Reed". Without a name, or with one that another player shares, the number is needed."""
    name = name_of(side, number, names)
    if name and isinstance(names, Rostered):
        alike = sum(list(roster.values()).count(name) for roster in names.rosters.values())
        if alike == 1 and name[0].isalpha():
            return name.rstrip(". ")
    return numbered(side, number, names)


def who(preposition: str, role: Role, state: State, play: Attributed, names: Names) -> str:
    """Such as " by Reed", or nothing if the play names nobody in that role."""
    number = getattr(play, role)
    return f" {preposition} {player(side_of(state, role), number, names)}" if number else ""


def place(spot: str, names: Names) -> str:
    """`A31` is "Jets 31"."""
    if spot == "50":
        return spot
    team = names["home"] if spot.startswith("H") else names["away"]
    yard = spot[1:]
    return f"{team} end zone" if yard == "0" else f"{team} {yard}"


def at(spot: str, names: Names) -> str:
    preposition = "in" if spot in ("H0", "A0") else "at"
    return f"{preposition} the {place(spot, names)}"


def gain(yards: int, to: str, names: Names) -> str:
    if yards == 0:
        return "for no gain"
    how_far = some(yards, "yard") if yards > 0 else f"a loss of {-yards}"
    return f"for {how_far} to the {place(to, names)}"


def down_and_distance(state: State) -> str:
    if state.down is None:
        return TURNS.get(state.next, "")
    distance = "goal" if line_to_gain(state) == GOAL else state.to_go
    return f"{DOWNS[state.down]} & {distance}"


def situation(state: State, names: Names) -> str:
    """Such as "2nd & 3 at the Jets 31"."""
    if state.spot:
        return f"{down_and_distance(state)} {at(state.spot, names)}"
    return down_and_distance(state)


def progress(state: State) -> str:
    """How far along the game is, for a list of games."""
    if state.result:
        return FINALS[state.result.by]
    if state.next == "options" and not state.overtime:
        return "Half time"
    if state.plays_left is not None:
        return f"{state.period} · {some(state.plays_left, 'play')} left · {down_and_distance(state)}"
    if state.possessions_left is not None and not state.overtime:
        number, each = possession_number(state)
        return f"Poss. {number} of {each} · {down_and_distance(state)}"
    return f"{state.period} · {down_and_distance(state)}"


def line_headings(state: State, columns: int) -> list[str]:
    """For a line score that has so many columns of points, and at least those of regulation."""
    regulation = list(PERIODS[state.rules.length].values())
    return [*regulation, *(f"OT{n + 1}" for n in range(columns - len(regulation)))]


def period_title(quarter: int, state: State) -> str:
    """Over the plays of one period of this game, with all its overtimes as one."""
    if quarter > 4:
        return "Overtime"
    name = PERIODS[state.rules.length][quarter]
    return PERIOD_TITLES.get(name, name)


def verdict(state: State, names: Names) -> str:
    assert state.result is not None
    winner, by, score = state.result.winner, state.result.by, state.score
    if winner is None:
        after = " after overtime" if state.overtime else ""
        return "Both teams forfeit." if by == "forfeit" else f"Tied {score.home}-{score.away}{after}."
    if by in ("regulation", "overtime"):
        when = " in overtime" if by == "overtime" else ""
        return f"{does(winner, 'win', names)} {score[winner]}-{score[other(winner)]}{when}."
    return f"{does(winner, 'win', names)} by {by.replace('_', '-')}."


def what_is_left(state: State) -> str:
    """Empty in a timed game, whose log does not know."""
    if state.plays_left is not None:
        return f"{some(state.plays_left, 'play')} left in the {stretch(state)}"
    if state.possessions_left is not None:
        return f"{some(state.possessions_left, 'possession')} left in the {stretch(state)}"
    return ""


def period_and_count(state: State) -> str:
    left = what_is_left(state)
    return f"{state.period}, {left}" if left else state.period


def headline(state: State, names: Names) -> str:
    """What a scoreboard says under the score."""
    if state.result:
        return verdict(state, names)
    if state.next in ("kickoff", "safety_kick"):
        kick = "Re-kick" if state.rekicks else TURNS[state.next]
        return f"{kick} by {names[state.offense]}"
    if state.next == "options":
        return f"{does(state.offense, 'have', names)} first choice"
    if state.next == "tally" and state.holder:
        return f"{names[state.holder]} ball · kept by tally"
    if state.extra_snap:
        return f"{situation(state, names)} · uncounted"
    return situation(state, names)
