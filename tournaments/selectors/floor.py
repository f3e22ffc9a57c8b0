"""The director's view of the hall: every board, who is waiting, and what needs a decision."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from tournaments.models import IN_LINE, PLAYING, UNDECIDED, Match, Stage, Tournament
from tournaments.selectors import fixtures, hall
from tournaments.selectors.decisions import Decision, decisions
from tournaments.selectors.fixtures import Entrant, Entrants, Fixture
from tournaments.selectors.offers import Offer, Room, offers
from tournaments.support.billing import billing

STALLED_AFTER = timedelta(minutes=15)

Waiting = list[tuple[Entrant, int | None]]  # with the minutes since the last game, or since checking in


class Board(NamedTuple):
    number: int | None  # None for a game that is being played without one
    game: Fixture | None = None
    quiet_minutes: int = 0  # given once it has stalled
    next: Fixture | None = None  # unsaved if it is a challenge that the desk proposes


class Hitch(NamedTuple):
    game: Fixture
    missing: list[Entrant]  # its teams whose coaches are not here


class Floor(NamedTuple):
    boards: list[Board]
    waiting: Waiting
    decisions: list[Decision]
    byes: list[Fixture]  # of the Swiss rounds that are being played
    spare: Waiting  # idle, with no game due
    in_line: list[Hitch]
    held_up: list[Hitch]


def failing_teams(tournament: Tournament, teams: Entrants) -> dict[int, str]:
    """Those that may not play, each with its first fault."""
    return {
        team.pk: verdict.faults[0]
        for team, _, verdict in fixtures.eligibilities(tournament)
        if not verdict.may_play and team.pk in teams
    }


def floor(
    tournament: Tournament, teams: Entrants, stages: list[Stage], failing: dict[int, str] | None = None
) -> Floor:
    now = timezone.now()
    engaged = list(tournament.matches.filter(PLAYING | IN_LINE).order_by("queued", "number"))
    if failing is None:
        failing = failing_teams(tournament, teams)
    room = Room(
        tournament,
        teams,
        engaged=hall.with_stablemates((team for match in engaged for team in match.pair), teams),
        absent=hall.absent(tournament, teams),
        barred=set(failing),
        since=hall.waiting_since(tournament, teams),
    )
    offered = offers(room, stages)
    idle = [(teams[pk], _minutes(now - room.since[pk]) if pk in room.since else None) for pk in room.idle]

    asked = decisions(tournament, teams, stages, now)
    still_in = not any(stage.is_knockout and stage.seats.exclude(team=None).exists() for stage in stages)
    wanting = offered.wanting | {team for match in engaged if match.queued for team in match.pair}
    for pk, fault in failing.items():
        if not teams[pk].left and (still_in or pk in wanting):
            asked.append(Decision(f"{billing(teams[pk])} is not eligible: {fault}.", "roster", pk))

    playing = [match for match in engaged if match.board or match.status == Match.Status.LIVE]
    return Floor(
        boards=_boards(room, fixtures.with_entrants(playing, teams), offered.games, now),
        waiting=[(team, minutes) for team, minutes in idle if team.pk in wanting],
        decisions=asked,
        byes=_byes(tournament, teams, stages),
        spare=[(team, minutes) for team, minutes in idle if team.pk not in wanting and not team.left],
        in_line=_hitches([match for match in engaged if match.queued], room),
        held_up=_hitches(_games_of(offered.held_up, room), room),
    )


def _boards(room: Room, playing: list[Fixture], offered: list[Offer], now: datetime) -> list[Board]:
    on_board = {game.match.board: game for game in playing}
    numbers = sorted({*range(1, room.tournament.boards + 1), *filter(None, on_board)})
    free = [number for number in numbers if number not in on_board]
    coming = fixtures.with_entrants(_games_of(offered[: len(free)], room), room.teams)
    upcoming = dict(zip(free, coming, strict=False))
    boards = [
        _board(n, on_board[n], now) if n in on_board else Board(n, next=upcoming.get(n)) for n in numbers
    ]
    return boards + [_board(None, game, now) for game in playing if not game.match.board]


def _games_of(offered: list[Offer], room: Room) -> list[Match]:
    stored = room.tournament.matches.in_bulk([offer.pk for offer in offered if offer.pk])
    games = []
    for offer in offered:
        if offer.pk is None:
            games.append(Match(home_id=offer.home, away_id=offer.away, title="Challenge"))
        elif offer.pk in stored:
            games.append(stored[offer.pk])
    return games


def _hitches(games: list[Match], room: Room) -> list[Hitch]:
    return [
        Hitch(game, [team for team in (game.home, game.away) if team.pk in room.absent])
        for game in fixtures.with_entrants(games, room.teams)
    ]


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
