"""One team's part of the room, as its pass shows it."""

from datetime import datetime
from typing import NamedTuple

from games.passes.room import Room
from tournaments.models import OPEN, Match
from tournaments.seasons import weeks
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Entrant, Fixture
from tournaments.services import signing


class OwnGame(NamedTuple):
    match: Match
    side: str
    opponent: Entrant  # with no `pk` while it is only awaited

    def where(self, place: str) -> str:
        """In a season, given the game's place or one that is proposed for it."""
        if place:
            return place
        return "You host" if self.side == "home" else fixtures.hosted_by(self.opponent)

    @property
    def score(self) -> tuple[int, int]:
        """Its own first."""
        home, away = self.match.home_score, self.match.away_score
        return (home, away) if self.side == "home" else (away, home)


class Alert(NamedTuple):
    """Something that the coach should look up for. The phone sounds when it sees a new key."""

    key: str
    words: str


class Outline:
    """It takes no query."""

    def __init__(self, room: Room, team_id: int, midnight: datetime | None = None) -> None:
        """In a season, a game that was due before last `midnight` does not hide the next."""
        self.team_id = team_id
        games = room.games_of(team_id)
        due = sorted((game for game in games if game.match.status in OPEN), key=_soonest)
        self.due = [self._own(game) for game in due]
        self.played = [self._own(game) for game in games if game.match.status not in OPEN]
        self.unsigned = [game for game in self.played if game.match.provisional]
        self.overdue = [game for game in self.due if midnight and weeks.is_overdue(game.match, midnight)]
        coming = [game for game in self.due if game not in self.overdue]
        if self.overdue and not coming:
            coming = [self.overdue.pop()]
        self.next = coming[0] if coming else None
        self.later = coming[1:]

        self.lobby = room.lobby_of(team_id)
        standing = self.lobby.standing if self.lobby else []
        declined = self.lobby.declined if self.lobby else []
        self.offers = [offer for offer in standing if offer.rival_id == team_id]
        self.asked = [room.teams[offer.rival_id] for offer in standing if offer.challenger_id == team_id]
        self.declined_by = {offer.rival_id for offer in declined if offer.challenger_id == team_id}
        self.alerts = self._alerts(room)

    @property
    def rivals(self) -> list[int]:
        """Those it may challenge, without any that it has a challenge with already."""
        if self.lobby is None:
            return []
        taken = {offer.challenger_id for offer in self.offers} | {team.pk for team in self.asked}
        return [rival for rival in self.lobby.rivals(self.team_id) if rival not in taken]

    @property
    def watched(self) -> list[Match]:
        """A game under way is left out, so that a play renders no pass. Its end is a result."""
        return [game.match for game in (*self.due, *self.unsigned) if game.match.status != Match.Status.LIVE]

    def _own(self, game: Fixture) -> OwnGame:
        if game.home.pk == self.team_id:
            return OwnGame(game.match, "home", game.away)
        return OwnGame(game.match, "away", game.home)

    def _alerts(self, room: Room) -> list[Alert]:
        """The most pressing first."""
        alerts = []
        for match, _, _ in self.due:
            if match.board and match.status == Match.Status.SCHEDULED:
                alerts.append(Alert(f"board-{match.pk}-{match.board}", f"Go to board {match.board}"))
        for offer in self.offers:
            challenger = room.teams[offer.challenger_id]
            words = f"{challenger.coach or challenger.label} challenges you"
            alerts.append(Alert(f"challenge-{offer.pk}", words))
        for match, side, _ in self.unsigned:
            if side not in (*signing.signers(match), *match.disputers):
                alerts.append(Alert(f"sign-{match.pk}-{match.seal}", "Sign the result"))
        return alerts


def _soonest(game: Fixture) -> tuple[object, ...]:
    match = game.match
    return (match.status != Match.Status.LIVE, not match.board, not match.queued, *fixtures.soonest(game))
