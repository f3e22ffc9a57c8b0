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
    said = {
        "Teams are ranked by winning percentage, with a tie as half.": scheme.by_percentage,
        f"Points: {points}.": not scheme.by_percentage,
        "A tap-out earns nothing.": scheme.tap_out_earns_nothing,
        f"A team's first {scheme.counted_games} games count.": scheme.counted_games,
        f"At most {scheme.counted_meetings} against one opponent count.": scheme.counted_meetings,
        f"Tie-breakers, in order: {rules}.": rules,
    }
    return " ".join(sentence for sentence, holds in said.items() if holds)
