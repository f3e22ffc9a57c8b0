"""The director's view of the hall: every board, who is waiting, and what needs a decision."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F, Max, Q
from django.utils import timezone

from tournaments.draws.boards import next_up
from tournaments.draws.resting import rested_order
from tournaments.models import UNDECIDED, Match, Stage, Tournament
from tournaments.selectors import fixtures
from tournaments.selectors.challenges import Ladder
from tournaments.selectors.decisions import Decision, decisions
from tournaments.selectors.fixtures import Entrant, Entrants, Fixture

STALLED_AFTER = timedelta(minutes=15)
LOOK_AHEAD = 40  # games, in finding an order for a single board


class Board(NamedTuple):
    number: int | None  # None for a game that is being played without one
    game: Fixture | None = None
    quiet_minutes: int = 0  # given once it has stalled
    next: Fixture | None = None  # unsaved if it is a challenge that the desk proposes


class Floor(NamedTuple):
    boards: list[Board]
    waiting: list[tuple[Entrant, int | None]]  # with the minutes since the last game
    decisions: list[Decision]
    byes: list[Fixture]  # of the Swiss rounds that are being played


def floor(tournament: Tournament, teams: Entrants, stages: list[Stage]) -> Floor:
    now, matches = timezone.now(), tournament.matches
    playing = fixtures.with_entrants(
        matches.filter(Q(board__isnull=False) | Q(status=Match.Status.LIVE)), teams
    )
    busy = {team.pk for game in playing for team in (game.home, game.away)}
    on_board = {game.match.board: game for game in playing}
    numbers = sorted({*range(1, tournament.boards + 1), *filter(None, on_board)})

    ready = matches.filter(status=Match.Status.SCHEDULED, board=None)
    in_order = ready.order_by(F("starts_at").asc(nulls_last=True), *fixtures.ORDER_OF_PLAY)
    pairs = list(in_order.values_list("pk", "home", "away"))
    last_game = _last_games(tournament)
    idle = sorted((pk for pk in teams if pk not in busy), key=lambda pk: (pk in last_game, last_game.get(pk)))
    free = [number for number in numbers if number not in on_board]
    failing = {
        team: verdict.faults[0]
        for team, _, verdict in fixtures.eligibilities(tournament)
        if not verdict.may_play
    }
    barred = {team.pk for team in failing}
    if tournament.boards == 1 and free and not ready.exclude(starts_at=None).exists():
        pairs = _with_rests(pairs, tournament)
    chosen = next_up(pairs, busy | barred, len(free))
    coming = sorted(matches.filter(pk__in=chosen), key=lambda match: chosen.index(match.pk))
    wanting = {team for _, *pair in pairs for team in pair}
    for stage in stages:
        if stage.format == Stage.Format.CHALLENGE and not stage.closed:
            ladder, spoken_for = Ladder(stage), wanting | barred
            available = [pk for pk in idle if pk not in spoken_for]
            wanting.update(ladder.line(available))
            for home, away in ladder.pairs(available):
                coming.append(Match(home_id=home, away_id=away, title="Challenge"))

    upcoming = dict(zip(free, fixtures.with_entrants(coming, teams), strict=False))
    boards = [
        _board(n, on_board[n], now) if n in on_board else Board(n, next=upcoming.get(n)) for n in numbers
    ]
    boards += [_board(None, game, now) for game in playing if not game.match.board]
    waiting = [
        (teams[pk], _minutes(now - last_game[pk]) if pk in last_game else None)
        for pk in idle
        if pk in wanting
    ]
    asked = decisions(tournament, teams, stages, now)
    still_in = not any(stage.is_knockout and stage.seats.exclude(team=None).exists() for stage in stages)
    for team, fault in failing.items():
        if not team.left and (still_in or team.pk in wanting):
            asked.append(Decision(f"{team} is not eligible: {fault}.", "roster", team.pk))
    return Floor(boards, waiting, asked, _byes(tournament, teams, stages))


def _with_rests(games: list[tuple[int, int, int]], tournament: Tournament) -> list[tuple[int, int, int]]:
    soon, later = games[:LOOK_AHEAD], games[LOOK_AHEAD:]
    order = rested_order([pair for _, *pair in soon], fixtures.just_played(tournament))
    return [soon[n] for n in order] + later


def _byes(tournament: Tournament, teams: Entrants, stages: list[Stage]) -> list[Fixture]:
    if not any(stage.rounds for stage in stages):
        return []
    under_way = set(tournament.matches.filter(UNDECIDED).values_list("stage", "round"))
    byes = fixtures.byes(tournament, teams)
    return [bye for bye in byes if (bye.match.stage_id, bye.match.round) in under_way]


def _board(number: int | None, game: Fixture, now: datetime) -> Board:
    quiet = now - (game.match.touched_at or now)
    # A game on paper reports nothing until it is over, so it has stalled only once it is overdue.
    allowed = STALLED_AFTER if game.match.logged else timedelta(minutes=game.match.tournament.minutes_a_game)
    return Board(number, game, _minutes(quiet) if quiet > allowed else 0)


def _minutes(span: timedelta) -> int:
    return span // timedelta(minutes=1)


def _last_games(tournament: Tournament) -> dict[int, datetime]:
    finals = tournament.matches.filter(status=Match.Status.FINAL).exclude(touched_at=None)
    last: dict[int, datetime] = {}
    for side in ("home", "away"):
        for team, when in finals.values_list(side).annotate(when=Max("touched_at")):
            last[team] = max(when, last.get(team, when))
    return last
