"""Which games the floor offers for its free boards."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone

from tournaments.draws.boards import next_up
from tournaments.draws.knockout import section_and_round
from tournaments.draws.resting import rested_order
from tournaments.models import IN_LINE, Match, Stage, Tournament
from tournaments.selectors import fixtures, hall
from tournaments.selectors.challenges import Ladder
from tournaments.selectors.fixtures import Entrants

LOOK_AHEAD = 40  # games, in finding an order for a single board


class Offer(NamedTuple):
    """What ordering needs of a game. With no `pk`, it is a challenge that is only proposed."""

    pk: int | None
    home: int
    away: int
    starts_at: datetime | None = None
    stage: int | None = None
    key: str = ""

    @property
    def pair(self) -> tuple[int, int]:
        return self.home, self.away


class Room(NamedTuple):
    """Each set is of teams."""

    tournament: Tournament
    teams: Entrants
    engaged: set[int]  # on a board, or in line for one
    absent: set[int]
    barred: set[int]
    since: dict[int, datetime]  # when each began to wait

    @property
    def people(self) -> dict[int, int]:
        return hall.people(self.teams)

    @property
    def idle(self) -> list[int]:
        """Longest wait first."""
        idle = (pk for pk in self.teams if pk not in self.engaged and pk not in self.absent)
        return hall.longest_wait_first(idle, self.since)


class Offers(NamedTuple):
    games: list[Offer]  # that could all start now, in the order to call them
    held_up: list[Offer]  # that could start too, if everyone were here
    wanting: set[int]  # the teams that have a game to play


def offers(room: Room, stages: list[Stage]) -> Offers:
    ready = _ready(room)
    unable = room.engaged | room.barred
    possible = [game for game in ready if room.absent.isdisjoint(game.pair)]
    games = _all_at_once([game for game in possible if unable.isdisjoint(game.pair)], room)

    wanting = {team for game in ready for team in game.pair}
    spoken_for = room.barred | {team for game in possible for team in game.pair}
    for stage in stages:
        if stage.format == Stage.Format.CHALLENGE and not stage.closed:
            ladder, taken = Ladder(stage), spoken_for | _coaches_in(games, room)
            wanting.update(ladder.line([pk for pk in room.idle if pk not in room.barred]))
            available = [pk for pk in room.idle if pk not in taken]
            pairs = ladder.pairs(available, room.people, by_wait=room.tournament.check_in)
            games += [Offer(None, *pair) for pair in pairs]

    unable |= _coaches_in(games, room)
    held_up = [
        game for game in ready if unable.isdisjoint(game.pair) and not room.absent.isdisjoint(game.pair)
    ]
    held_up.sort(key=lambda game: room.absent.issuperset(game.pair))  # first those that keep someone waiting
    if room.tournament.check_in:
        games = _by_wait(games, room)
    return Offers(games, _all_at_once(held_up, room), wanting)


def due_between(tournament: Tournament, one: int, other: int) -> Match | None:
    """The next game that the two are to play."""
    games = tournament.matches.filter(
        status=Match.Status.SCHEDULED, home__in=(one, other), away__in=(one, other)
    )
    return games.order_by(F("starts_at").asc(nulls_last=True), *fixtures.ORDER_OF_PLAY).first()


def _ready(room: Room) -> list[Offer]:
    """In the order of play, so that nobody skips a round that could be played now."""
    tournament = room.tournament
    games = tournament.matches.filter(~IN_LINE, status=Match.Status.SCHEDULED, board=None)
    in_order = games.order_by(F("starts_at").asc(nulls_last=True), *fixtures.ORDER_OF_PLAY)
    ready = [Offer(*row) for row in in_order.values_list(*Offer._fields)]
    # A team that was entered between two queries is offered by the render that its entry sets off.
    ready = [game for game in ready if game.home in room.teams and game.away in room.teams]
    if tournament.check_in:
        horizon = _horizon(tournament)
        return sorted(ready, key=lambda game: _urgency(game, horizon))
    if tournament.boards == 1 and not room.engaged and not any(game.starts_at for game in ready):
        return _with_rests(ready, room)
    return ready


def _with_rests(games: list[Offer], room: Room) -> list[Offer]:
    soon, later, people = games[:LOOK_AHEAD], games[LOOK_AHEAD:], room.people
    tired = [people.get(team) for team in fixtures.just_played(room.tournament)]
    order = rested_order([(people[game.home], people[game.away]) for game in soon], tired)
    return [soon[n] for n in order] + later


def _all_at_once(games: list[Offer], room: Room) -> list[Offer]:
    people = room.people
    return next_up((game, people[game.home], people[game.away]) for game in games)


def _coaches_in(games: list[Offer], room: Room) -> set[int]:
    return hall.with_stablemates((team for game in games for team in game.pair), room.teams)


def _horizon(tournament: Tournament) -> datetime:
    """When a game that began now would end."""
    return timezone.now() + timedelta(minutes=tournament.minutes_a_game)


def _urgency(game: Offer, horizon: datetime) -> tuple[int, datetime]:
    """A game whose time is near comes first, and one whose time is far off comes last."""
    if game.starts_at is None:
        return 1, horizon
    return (0 if game.starts_at < horizon else 2), game.starts_at


def _by_wait(games: list[Offer], room: Room) -> list[Offer]:
    """A bracket's earlier round holds up its later ones, so it takes their turn."""
    horizon = _horizon(room.tournament)
    place = {team: n for n, team in enumerate(room.idle)}

    def turn(game: Offer) -> int:
        behind = [other for other in games if _is_before(game, other)]
        return min(place[team] for each in (game, *behind) for team in each.pair)

    return sorted(games, key=lambda game: (_urgency(game, horizon), turn(game)))


def _is_before(game: Offer, other: Offer) -> bool:
    if not (game.key and other.key and game.stage == other.stage):
        return False
    return section_and_round(game.key)[1] < section_and_round(other.key)[1]
