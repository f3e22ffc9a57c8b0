from tournaments.ranking.scheme import Scheme, plain
from tournaments.ranking.tiebreakers import TIEBREAKERS


def in_words(scheme: Scheme) -> str:
    """How the table is ranked, for the foot of it."""
    earnings = {
        "a win": scheme.win,
        "a tie": scheme.tie,
        "a loss": scheme.loss,
        "each point scored": scheme.per_point,
        "each touchdown": scheme.per_touchdown,
    }
    points = ", ".join(f"{plain(value)} for {what}" for what, value in earnings.items() if value) or "none"
    rules = ", ".join(TIEBREAKERS[name].name for name in scheme.tiebreakers)
    said = []
    if scheme.by_percentage:
        said.append("Teams are ranked by winning percentage, with a tie as half.")
    else:
        said.append(f"Points: {points}.")
    if scheme.tap_out_earns_nothing:
        said.append("A tap-out earns nothing.")
    if scheme.counted_games:
        said.append(f"A team's first {scheme.counted_games} games count.")
    if scheme.counted_meetings:
        said.append(f"At most {scheme.counted_meetings} against one opponent count.")
    if rules:
        said.append(f"Tie-breakers, in order: {rules}.")
    return " ".join(said)
