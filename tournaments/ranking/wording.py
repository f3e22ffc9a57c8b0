from tournaments.ranking.records import Earning
from tournaments.ranking.scheme import Band, Scheme, plain, ratio
from tournaments.ranking.tiebreakers import TIEBREAKERS

COUNTED = {
    "win": ("1 win", "{} wins"),
    "tie": ("1 tie", "{} ties"),
    "loss": ("1 loss", "{} losses"),
    "per_point": ("1 point scored", "{} points scored"),
    "per_touchdown": ("1 touchdown", "{} touchdowns"),
    "bands": ("the score in 1 game", "scores in {} games"),
    "quality_win": ("1 quality win", "{} quality wins"),
}


def in_words(scheme: Scheme) -> str:
    """How the table is ranked, for the foot of it."""
    earnings = {
        "a win": scheme.win,
        "a tie": scheme.tie,
        "a loss": scheme.loss,
        "each point scored": scheme.per_point,
        "each touchdown": scheme.per_touchdown,
        "a quality win": scheme.quality_win,
    }
    points = ", ".join(f"{plain(value)} for {what}" for what, value in earnings.items() if value)
    points = points or ("by the score alone" if scheme.bands else "none")
    rules = ", ".join(TIEBREAKERS[name].name for name in scheme.tiebreakers)
    said = []
    if scheme.by_percentage:
        said.append("Teams are ranked by winning percentage, with a tie as half.")
    else:
        said.append(f"Points: {points}.")
        said += _about_bonuses(scheme)
    if scheme.tap_out_earns_nothing:
        said.append("A tap-out earns nothing.")
    if scheme.counted_games:
        said.append(f"A team's first {scheme.counted_games} games count.")
    if scheme.counted_meetings:
        said.append(f"At most {scheme.counted_meetings} against one opponent count.")
    if rules:
        said.append(f"Tie-breakers, in order: {rules}.")
    return " ".join(said)


def total_in_words(earnings: list[Earning]) -> str:
    """Such as "6 for 3 wins + 2 for 1 quality win"."""
    parts = []
    for source, count, points in earnings:
        one, several = COUNTED[source]
        parts.append(f"{plain(points)} for {one if count == 1 else several.format(count)}")
    return " + ".join(parts)


def _about_bonuses(scheme: Scheme) -> list[str]:
    said = []
    if scheme.bands:
        bands = map(_band, scheme.bands, (*scheme.bands[1:], None))
        said.append(f"A team's score in a game earns: {', '.join(bands)}.")
    if scheme.quality_win:
        least = ratio(scheme.quality_percentage, 1, 3)
        said.append(
            f"A quality win is over a team whose winning percentage is now {least} or better,"
            " and counts once an opponent."
        )
    return said


def _band(band: Band, above: Band | None) -> str:
    if above is None:
        return f"{plain(band.points)} for {band.scored} or more"
    if above.scored == band.scored + 1:
        return f"{plain(band.points)} for {band.scored}"
    return f"{plain(band.points)} for {band.scored} to {above.scored - 1}"
