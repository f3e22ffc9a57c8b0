"""Made-up line scores and player lines, for games that have only a score."""

from random import Random

from games.paper import services, wording
from games.paper.lines import Line
from tournaments.actor import COMMAND
from tournaments.models import Match, Tournament


def write_up(tournament: Tournament, dice: Random) -> None:
    for match in tournament.matches.filter(status=Match.Status.FINAL).order_by("number"):
        home_quarters, home_lines = _one_side(match.home_score, dice)
        away_quarters, away_lines = _one_side(match.away_score, dice)
        points = list(zip(home_quarters, away_quarters, strict=True))
        services.save_paper(
            match=match, points=points, lines={"home": home_lines, "away": away_lines}, actor=COMMAND
        )


def _one_side(points: int, dice: Random) -> tuple[list[int], list[Line]]:
    touchdowns, rest = divmod(points, 7)
    quarters = [0, rest, 0, 0]
    for _ in range(touchdowns):
        quarters[dice.randrange(4)] += 7
    thrown = dice.randint(0, touchdowns)
    caught, yards = dice.randint(4, 7), dice.randint(70, 190)
    typed = f"""
        12: {caught} of {caught + dice.randint(1, 4)}, {yards} yards, {thrown} TD
        80: {caught} catches, {yards} yards, {thrown} TD
        32: {dice.randint(6, 12)} rushes, {dice.randint(20, 110)} yards, {touchdowns - thrown} TD
        55: {dice.randint(2, 7)} tackles, {dice.randint(0, 2)} sacks
    """
    if field_goals := rest // 3:
        typed += f"3: {field_goals} FG"
    return quarters, wording.read(typed, {})
