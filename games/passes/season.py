"""What a pass shows only in a season."""

from collections.abc import Iterable
from typing import NamedTuple

from games.passes.outlines import Alert, Outline, OwnGame
from tournaments.models import Proposal, Tournament, is_season
from tournaments.seasons import moving
from tournaments.web.sharing import shared


@shared
def in_a_season(tournament: Tournament) -> bool:
    """All its passes ask, after one change."""
    return is_season(tournament)


class Move(NamedTuple):
    game: OwnGame
    proposal: Proposal


class Moves:
    """The proposals to move the games of a phone's teams. It takes one query."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        self._made = moving.standing(game.match for outline in outlines for game in outline.due)

    def to_answer(self, outline: Outline) -> list[Move]:
        theirs = [move for move in self._of(outline) if move.proposal.by_id != outline.team_id]
        return [move for move in theirs if not move.proposal.answer]

    def sent(self, outline: Outline) -> list[Move]:
        """With those that were declined."""
        return [move for move in self._of(outline) if move.proposal.by_id == outline.team_id]

    def alerts(self, outline: Outline) -> list[Alert]:
        alerts = []
        for (match, _, opponent), proposal in self.to_answer(outline):
            words = f"{opponent.coach or opponent.label} asks to move game {match.number}"
            alerts.append(Alert(f"move-{proposal.pk}", words))
        return alerts

    def _of(self, outline: Outline) -> list[Move]:
        return [Move(game, self._made[game.match.pk]) for game in outline.due if game.match.pk in self._made]
