"""The divisions of a tournament that has no draw to say which table a game counts in."""

from typing import NamedTuple

from tournaments.draws.pools import division_title, spelt_alike
from tournaments.models import Stage, Tournament
from tournaments.models.stage import UndividedGame
from tournaments.support import sql


class Divisions(NamedTuple):
    of_team: dict[int, str]
    undivided: set[int]  # ids of the games from before there were divisions

    def have(self, match_id: int, pool: str, home: int, away: int) -> bool:
        """Whether a game of no stage counts in each team's own division, and not in a table of its own."""
        theirs = {self.of_team.get(home, ""), self.of_team.get(away, "")}
        if match_id in self.undivided:
            return bool(pool) and theirs == {pool}  # the same table as ever
        return not pool or division_title(pool).casefold() in {
            division_title(name).casefold() for name in theirs
        }


def divisions_of(tournament: Tournament, stages: list[Stage]) -> Divisions | None:
    """None if no team has a division, or if a draw has made the tables."""
    if not all(stage.is_knockout for stage in stages):
        return None
    found = sorted(sql.divisions(tournament.pk))
    if not found:
        return None
    ids, names = zip(*found, strict=True)
    of_team = dict(zip(ids, spelt_alike(names), strict=True))
    held = UndividedGame.objects.filter(match__tournament=tournament)
    return Divisions(of_team, set(held.values_list("match", flat=True)))
