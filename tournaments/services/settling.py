"""Working out all that follows from results, departures and the director's decisions.

Nothing here is remembered: it is derived again after each change, so to take a change back restores
everything. The one thing that it will not do is change the teams of a game that has begun.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from django.db.models import Max

from tournaments import scores
from tournaments.draws.advance import Meeting, Slot, Through, play_out
from tournaments.errors import Problem
from tournaments.models import Match, Stage, Tournament
from tournaments.scores import Score
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Entrants
from tournaments.services import bulk, line
from tournaments.services.reopening import return_to_board
from tournaments.services.seating import fill_seats
from tournaments.support import sql

_PLACING = ("home_id", "away_id", "home_awaits", "away_awaits", "through", "number")
_BOARDS = ("board", "left_board", "queued")
DERIVED = _PLACING + _BOARDS + Score.__struct_fields__
_derived = attrgetter(*DERIVED)


def settle(tournament: Tournament) -> None:
    """After a change that may touch any game. The caller holds the tournament's lock."""
    teams = fixtures.entrants(tournament)
    loose = bulk.unsettled(tournament.matches.filter(stage=None), teams, sides=None)
    with _Saving(tournament, loose):
        for match in loose:
            _stand(match, teams)
    for stage in tournament.stages.all():
        fill_seats(stage, teams)
        _play_out(stage, teams)
    line.move_up(tournament.pk)


def settle_after(tournament: Tournament, changed: Sequence[Match]) -> None:
    """After new results for these games alone."""
    teams = fixtures.entrants(tournament)
    with _Saving(tournament, changed):
        for match in changed:
            _stand(match, teams)
    _follow_on(tournament, {match.stage_id for match in changed if match.stage_id}, teams)
    line.move_up(tournament.pk)


def add_drawn(stage: Stage, matches: list[Match]) -> None:
    """Stores a stage's new games, for `settle` to finish. Seating them first spares it writing each again."""
    if not stage.is_knockout:
        fill_seats(stage, fixtures.entrants(stage.tournament))
        sides = bulk.sides_of(stage)
        real = [match for match in matches if match.home_source in sides and match.away_source in sides]
        for number, match in enumerate(real, last_number(stage.tournament) + 1):
            match.number = number
            match.home_id, match.home_awaits = sides[match.home_source]
            match.away_id, match.away_awaits = sides[match.away_source]
            match.status = Match.Status.SCHEDULED if match.home_id and match.away_id else Match.Status.WAITING
    bulk.insert(matches)


def _follow_on(tournament: Tournament, stale: set[int], teams: Entrants) -> None:
    """Works out the stages that have new results, and those that they feed."""
    if not stale:
        return
    for stage in tournament.stages.all():
        reseated = stage.source_id in stale and fill_seats(stage, teams)
        if reseated or (stage.pk in stale and stage.is_knockout):
            _play_out(stage, teams)
            stale.add(stage.pk)


def _stand(match: Match, teams: Entrants) -> None:
    match.stand(scores.after_departures(match.on_the_field, fixtures.departures(match, teams)))
    if match.status == Match.Status.FINAL:
        match.queued = None
        if match.board:
            match.left_board, match.board = match.board, None


def _play_out(stage: Stage, teams: Entrants) -> None:
    draw = _Draw(stage, teams)
    with _Saving(stage.tournament, draw.matches.values()) as saving:
        for key, meeting in draw.meetings().items():
            match = draw.matches[key]
            draw.seat(match, meeting.home, meeting.away)
            if not (match.home_id and match.away_id):
                match.stand(draw.without_a_game(match, meeting))
            if match.number is None and not meeting.void:
                match.number = saving.next_number()
            match.through = meeting.through
            match.home_awaits = draw.awaited(meeting.home)
            match.away_awaits = draw.awaited(meeting.away)
        if draw.disturbed:
            raise _refusal(stage, draw.disturbed, teams)


class _Draw:
    """A stage's seats and games, while they are being worked out."""

    def __init__(self, stage: Stage, teams: Entrants) -> None:
        self.stage, self.teams = stage, teams
        self.seats = {seat.seed: seat for seat in stage.seats.filter(vacant=False)}
        self.matches = {match.as_drawn.key: match for match in _to_work_out(stage, teams)}
        self.disturbed: list[Match] = []  # begun, and due other teams

    def meetings(self) -> dict[str, Meeting]:
        games = [match.as_drawn for match in self.matches.values()]
        seeds = {seed: seat.team_id for seed, seat in self.seats.items()}
        return play_out(games, seeds, self._result)

    def seat(self, match: Match, home: Slot, away: Slot) -> None:
        pair = tuple(slot if isinstance(slot, int) else None for slot in (home, away))
        if pair == (match.home_id, match.away_id):
            return
        if not (match.begun or match.board):
            match.home_id, match.away_id = pair
            match.left_board = match.queued = None
        elif match not in self.disturbed:
            self.disturbed.append(match)

    def without_a_game(self, match: Match, meeting: Meeting) -> Score:
        """What stands where a team is missing. Only in a Swiss round is a bye a win."""
        if not meeting.void:
            return Score(Match.Status.WAITING)
        if self.stage.rounds and match.home_id and self.teams[match.home_id].left != scores.EXPULSION:
            return scores.unplayed_final("home", scores.BYE)
        return Score(Match.Status.VOID)

    def awaited(self, slot: Slot) -> str:
        if not isinstance(slot, str):
            return ""
        kind, _, which = slot.partition(":")
        if kind == "seed":
            return str(self.seats[int(which)])
        return f"{kind.title()} of game {self.matches[which].number}"

    def _result(self, key: str, home: int, away: int) -> Through:
        match = self.matches[key]
        self.seat(match, home, away)
        _stand(match, self.teams)
        return _through(match, self.teams) if self.stage.is_knockout else ""


def _to_work_out(stage: Stage, teams: Entrants) -> Iterable[Match]:
    if stage.is_knockout:
        return stage.matches.order_by("pk")
    return bulk.unsettled(stage.matches.all(), teams, bulk.sides_of(stage))


def _refusal(stage: Stage, disturbed: list[Match], teams: Entrants) -> Problem:
    def said(match: Match) -> str:
        who = " v ".join(teams[team].label for team in (match.home_id, match.away_id) if team)
        if match.begun:
            return f"{match.named}, and {who} has already begun"
        return f"{match.named}, and {who} is on board {match.board}"

    games = "; and in ".join(said(match) for match in disturbed)
    why = f"That would change who plays in {games}."
    if stage.source and any(match.home_source.startswith("seed:") for match in disturbed):
        why += f" To change {stage.source} and leave {stage} alone, first fix its seeds under Draw."
    return Problem(why)


def _through(match: Match, teams: Entrants) -> Through:
    """Whoever won it at the time went on, even if an expulsion has since made it a forfeit."""
    departures = dict(fixtures.departures(match, teams))
    # A result that was never confirmed sent nobody on, so there an expulsion counts in full.
    unsigned = match.on_the_field.provisional
    as_then = ((side, how if unsigned else scores.WITHDRAWAL) for side, how in departures.items())
    score = scores.after_departures(match.on_the_field, as_then)
    if score.status != Match.Status.FINAL or score.provisional:
        return ""
    if score.ending and not score.winner:
        return "neither"
    winner = score.winner or {match.home_id: "home", match.away_id: "away"}.get(match.advances_id)
    if not winner:
        return ""
    if match.reinstated and departures.get(winner) == scores.EXPULSION:
        winner = scores.OTHER_SIDE[winner]
    return "home" if winner == "home" else "away"


class _Saving:
    """Writes those of the matches whose derived fields have changed."""

    def __init__(self, tournament: Tournament, matches: Iterable[Match]) -> None:
        self.tournament = tournament
        self.last = 0
        self.before = [(match, _derived(match)) for match in matches]
        self.ended = [match for match, _ in self.before if match.status == Match.Status.FINAL]

    def __enter__(self) -> "_Saving":
        return self

    def next_number(self) -> int:
        self.last = (self.last or last_number(self.tournament)) + 1
        return self.last

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        changed = [(match, was) for match, was in self.before if _derived(match) != was]
        if changed and not error:
            columns = [
                column
                for n, column in enumerate(DERIVED)
                if any(getattr(match, column) != was[n] for match, was in changed)
            ]
            row_of = attrgetter(*columns, "pk")
            sql.update_matches(columns, [row_of(match) for match, _ in changed])
            for match in self.ended:
                if match.status in (Match.Status.SCHEDULED, Match.Status.LIVE):
                    return_to_board(self.tournament, match)


def last_number(tournament: Tournament) -> int:
    last: int = tournament.matches.aggregate(last=Max("number", default=0))["last"]
    return last
