"""Working out all that follows from results, departures and the director's decisions.

Nothing here is remembered: it is derived again after each change, so to take a change back restores
everything. The one thing that it will not do is change the teams of a game that has begun.
"""

from collections.abc import Iterable, Sequence
from operator import attrgetter

from django.db import connection
from django.db.models import Max

from tournaments import qualifiers, scores, selectors
from tournaments.draws.advance import Meeting, Slot, Through, play_out
from tournaments.errors import Problem
from tournaments.models import Match, Seat, Stage, Tournament
from tournaments.scores import Score
from tournaments.selectors import Entrants

DERIVED = (
    *("home_id", "away_id", "home_awaits", "away_awaits", "through", "number", "board"),
    *Score.__struct_fields__,
)
_derived = attrgetter(*DERIVED)


def settle(tournament: Tournament) -> None:
    """After a change that may touch any game. The caller holds the tournament's lock."""
    teams = selectors.entrants(tournament)
    loose = list(tournament.matches.filter(stage=None))
    with _Saving(tournament, loose):
        for match in loose:
            _stand(match, teams)
    for stage in tournament.stages.all():
        _seat(stage, teams)
        _play_out(stage, teams)


def settle_after(tournament: Tournament, changed: Sequence[Match]) -> list[int]:
    """After new results for these games alone. Gives the ids of the games that they moved."""
    teams = selectors.entrants(tournament)
    with _Saving(tournament, changed):
        for match in changed:
            _stand(match, teams)
    stale, moved = {match.stage_id for match in changed}, []
    for stage in tournament.stages.all() if stale != {None} else ():
        reseated = stage.source_id in stale - {None} and _seat(stage, teams)
        if reseated or (stage.pk in stale and stage.is_knockout):
            moved += _play_out(stage, teams)
            stale.add(stage.pk)
    return moved


def _stand(match: Match, teams: Entrants) -> None:
    assert match.home_id is not None
    assert match.away_id is not None
    match.stand(scores.standing(match.on_the_field, teams[match.home_id].left, teams[match.away_id].left))
    if match.status == Match.Status.FINAL:
        match.board = None


def _seat(stage: Stage, teams: Entrants) -> bool:
    """Whether any seat changed hands."""
    seats = list(stage.seats.all())
    earned = {seat: seat.place for seat in seats if seat.place and not seat.given}
    if not earned:
        return False
    finish = qualifiers.finish(stage, teams, earned.values())
    given, moved = {seat.team_id for seat in seats if seat.given}, []
    for seat, place in earned.items():
        holders = finish.by_place[place] if finish else None
        team = holders[0].pk if holders and len(holders) == 1 and holders[0].pk not in given else None
        if (seat.team_id, seat.vacant) != (team, holders == []):
            seat.team_id, seat.vacant = team, holders == []
            moved.append(seat)
    Seat.objects.bulk_update(moved, ["team", "vacant"])
    return bool(moved)


def _play_out(stage: Stage, teams: Entrants) -> list[int]:
    seats = {seat.seed: seat for seat in stage.seats.filter(vacant=False)}
    matches = {match.as_drawn.key: match for match in stage.matches.order_by("pk")}

    def through(key: str, home: int, away: int) -> Through:
        _fill(matches[key], Meeting(home, away), teams)
        _stand(matches[key], teams)
        return _through(matches[key], teams) if stage.is_knockout else ""

    def awaits(slot: Slot) -> str:
        if not isinstance(slot, str):
            return ""
        kind, _, which = slot.partition(":")
        return str(seats[int(which)]) if kind == "seed" else f"{kind.title()} of game {matches[which].number}"

    with _Saving(stage.tournament, matches.values()) as saving:
        games = [match.as_drawn for match in matches.values()]
        for key, meeting in play_out(
            games, {seed: seat.team_id for seed, seat in seats.items()}, through
        ).items():
            match = matches[key]
            _fill(match, meeting, teams)
            if match.away_source == scores.BYE and match.home_id:
                match.stand(scores.unplayed_final("home", scores.BYE))
            elif not (match.home_id and match.away_id):
                match.stand(Score(Match.Status.VOID if meeting.void else Match.Status.WAITING))
            if match.number is None and not meeting.void:
                match.number = saving.next_number()
            match.through = meeting.through
            match.home_awaits, match.away_awaits = awaits(meeting.home), awaits(meeting.away)
    return saving.saved


def _fill(match: Match, meeting: Meeting, teams: Entrants) -> None:
    home, away = (slot if isinstance(slot, int) else None for slot in (meeting.home, meeting.away))
    if (home, away) == (match.home_id, match.away_id):
        return
    if match.begun:
        who = " v ".join(teams[team].name for team in (match.home_id, match.away_id) if team)
        raise Problem(f"That would change who plays in {match.named}, and {who} has already begun.")
    match.home_id, match.away_id, match.board = home, away, None


def _through(match: Match, teams: Entrants) -> Through:
    """A game that was played decides who went on, even if an expulsion has since made it a forfeit."""
    score = match.on_the_field
    if score.status != Match.Status.FINAL:
        score = Score(match.status, winner=match.winner, ending=match.ending)
    if score.status != Match.Status.FINAL:
        return ""
    sides: dict[int | None, Through] = {match.home_id: "home", match.away_id: "away"}
    tied = not (score.winner or score.ending)
    expelled = [team for team in sides if team and teams[team].left == scores.EXPULSION]
    if match.advances_id in sides and (tied or (expelled and match.advances_id not in expelled)):
        return sides[match.advances_id]
    return "" if tied else "home" if score.winner == "home" else "away" if score.winner else "neither"


class _Saving:
    """Writes those of the matches whose derived fields have changed."""

    def __init__(self, tournament: Tournament, matches: Iterable[Match]) -> None:
        self.tournament, self.last, self.saved = tournament, 0, list[int]()
        self.before = [(match, _derived(match)) for match in matches]

    def __enter__(self) -> "_Saving":
        return self

    def next_number(self) -> int:
        self.last = (self.last or last_number(self.tournament)) + 1
        return self.last

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        changed = [(*_derived(match), match.pk) for match, was in self.before if _derived(match) != was]
        if changed and not error:
            self.saved = [row[-1] for row in changed]
            # The ORM's bulk_update builds a CASE for each cell, which takes seconds for a large draw.
            columns = ", ".join(f'"{column}" = %s' for column in DERIVED)
            with connection.cursor() as cursor:
                cursor.executemany(f"UPDATE tournaments_match SET {columns} WHERE id = %s", changed)


def last_number(tournament: Tournament) -> int:
    last: int = tournament.matches.aggregate(last=Max("number", default=0))["last"]
    return last
