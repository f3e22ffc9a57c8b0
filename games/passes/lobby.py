"""An open challenge as its coaches see it: who may challenge whom, and which challenges stand."""

from collections.abc import Iterable
from functools import cached_property

from games.models import Challenge
from games.passes.counting import Count
from tournaments.models import IN_LINE, OPEN, PLAYING, Match, Stage, Team, Tournament
from tournaments.selectors import hall
from tournaments.selectors.fixtures import Entrants

Pair = frozenset[int]

ABSENCES = {
    "": "has not checked in",
    Team.Presence.AWAY.value: "is away",
    Team.Presence.DONE.value: "is done for today",
}


def open_challenges(tournament: Tournament) -> list[Stage]:
    """The latest first."""
    return list(tournament.stages.filter(format=Stage.Format.CHALLENGE, closed=False).order_by("-order"))


class Lobby:
    def __init__(self, tournament: Tournament, stage: Stage, teams: Entrants) -> None:
        self.tournament, self.stage, self.teams = tournament, stage, teams
        self.seated = set(stage.seats.values_list("team", flat=True))
        self.free = [team for team in hall.free_teams(tournament, teams) if team in self.seated]
        self.absent = hall.absent(tournament, teams)
        self.since = hall.waiting_since(tournament, teams)

        games = stage.matches.filter(counts=True).exclude(status=Match.Status.VOID)
        pairs = [(frozenset(pair), status) for status, *pair in games.values_list("status", "home", "away")]
        self.unplayed = {pair for pair, status in pairs if status in OPEN}
        self.arranged = self._count(pair for pair, _ in pairs)
        self.finished = self._count(pair for pair, status in pairs if status not in OPEN)

        offers = Challenge.objects.filter(stage=stage, match=None).order_by("pk")
        live = [offer for offer in offers if not self._has_lapsed(offer)]
        self.standing = [offer for offer in live if not offer.declined]
        self.declined = [offer for offer in live if offer.declined]

    def why_not(self, team: int, rival: int) -> str:
        """What stops `team` from challenging `rival`, or `rival` from accepting. Empty if nothing does."""
        if why := self.why_not_free(team) or self.why_not_free(rival):
            return why
        mine, theirs = self.teams[team], self.teams[rival]
        if hall.person(mine) == hall.person(theirs):
            return "A coach cannot play their own team in an open challenge."
        if frozenset((team, rival)) in self.unplayed:
            return f"{mine.label} and {theirs.label} already have a game to play."
        if not self.arranged.may_meet(team, rival):
            return f"{mine.label} and {theirs.label} have met as often as {self.stage} allows."
        if not self.arranged.wants_more(team):
            return f"No more games count for {mine.label}."
        return ""

    def why_not_free(self, team: int) -> str:
        if team in self.free:
            return ""
        if team not in self.teams or team not in self.seated or self.teams[team].left:
            return f"That team is not in {self.stage}."
        entrant = self.teams[team]
        who = entrant.coach or f"The coach of {entrant.label}"
        if team in self.absent:
            return f"{who} {ABSENCES[self._presences[team]]}."
        if team in self.engaged:
            return f"{who} has another game now."
        return f"{entrant.label} cannot play until an official has passed the team at the weigh-in."

    def rivals(self, team: int) -> list[int]:
        """Those it may challenge: the least met first, and then those who have waited longest."""
        rivals = [rival for rival in self.free if not self.why_not(team, rival)]
        return sorted(rivals, key=lambda rival: self.arranged.meetings(team, rival))

    def offer(self, challenger: int, rival: int) -> Challenge | None:
        for offer in self.standing:
            if (offer.challenger_id, offer.rival_id) == (challenger, rival):
                return offer
        return None

    @cached_property
    def engaged(self) -> set[int]:
        return hall.engaged(self.tournament, self.teams, PLAYING | IN_LINE)

    @cached_property
    def _presences(self) -> dict[int, str]:
        return hall.presences(self.teams)

    def _count(self, pairs: Iterable[Pair]) -> Count:
        """By the limits that the standings use."""
        scheme = self.tournament.scheme
        most_games = self.stage.counted_games or scheme.counted_games
        return Count(pairs, most_games, self.stage.most_meetings or scheme.counted_meetings)

    def _has_lapsed(self, offer: Challenge) -> bool:
        """It does not come back when a coach does, from lunch or from another game."""
        pair = (offer.challenger_id, offer.rival_id)
        if self.why_not(*pair):
            return True
        return any(self.since.get(team, offer.made_at) > offer.made_at for team in pair)
