"""A league's divisions and its season's games. The caller holds the tournament's lock."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from django.db.models import Q

from tournaments.draws import league, pools
from tournaments.draws.rounds import Game
from tournaments.errors import Problem
from tournaments.limits import MOST_LEAGUE_TEAMS, MOST_SEASON_GAMES
from tournaments.models import STARTED, Match, Seat, Stage
from tournaments.services.bulk import new_match
from tournaments.services.matches import check_room

# What a new draw would lose. It gives the rounds their dates again.
TIMED_BY_HAND = ~Q(moved_by="") | Q(proposal__isnull=False) | Q(starts_at__isnull=False, stage__dating=None)
ARRANGED = STARTED | TIMED_BY_HAND | Q(rules__isnull=False) | Q(round=None)


def divide(stage: Stage, seats: list[Seat], names: Sequence[str]) -> None:
    """Gives each new seat its division, and refuses a season that cannot be played."""
    _check_size(len(seats))
    wishes = pools.spelt_alike([_wish(seat) for seat in seats])
    if len(set(pools.spelt_alike(names))) < len(names):
        raise Problem("Give each division a name of its own.", "divisions")
    if len(names) > len(seats) // 2:
        raise Problem(f"{len(seats)} teams make at most {len(seats) // 2} divisions.", "divisions")
    if not names and any(wishes) and not all(wishes):
        without = seats[wishes.index("")].team
        raise Problem(
            f"{without} has no division. Give every team one, or name the divisions to deal out the rest.",
            "divisions",
        )
    names = names or list(dict.fromkeys(wishes))
    divisions = pools.deal(wishes, names) if any(names) else wishes
    if empty := [name for name in names if name not in divisions]:
        raise Problem(f"No team is left for {pools.division_title(empty[0])}.", "divisions")
    stage.season_games = stage.season_games or league.full_season(divisions, stage.division_meetings)
    if stage.season_games > MOST_SEASON_GAMES:
        raise Problem(f"A season has at most {MOST_SEASON_GAMES} games for each team.", "season_games")
    league.check_season(divisions, stage.season_games, stage.division_meetings)
    check_room(len(seats) * stage.season_games // 2)
    for seat, division in zip(seats, divisions, strict=True):
        seat.division = division


def admit(stage: Stage, seats: list[Seat], late: Seat) -> None:
    """A season in which nothing has been arranged yet is cleared, to be drawn again, if it can be."""
    _check_size(len(seats) + 1)
    divisions = [seat.division for seat in seats]
    if any(divisions):
        late.division = pools.deal([*divisions, _wish(late)], list(dict.fromkeys(divisions)))[-1]
    try:
        league.check_season([*divisions, late.division], stage.season_games or 0, stage.division_meetings)
    except Problem:
        return
    if not stage.matches.filter(ARRANGED).exists():
        stage.matches.all().delete()


def games_to_add(stage: Stage) -> list[Match]:
    """The whole season or, where there is one already, the games of the last seed, which is a late entry."""
    seats = list(stage.seats.select_related("team"))
    existing = list(stage.matches.all())
    if existing:
        games = _late_games(stage, seats, existing)
    else:
        divisions = [seat.division for seat in seats]
        rounds = league.season(divisions, stage.season_games or 0, stage.division_meetings)
        games = [(number, game) for number, games in enumerate(rounds, 1) for game in games]
    return [
        new_match(
            round=number,
            title=f"Round {number}",
            home_source=seats[home].source,
            away_source=seats[away].source,
        )
        for number, (home, away) in games
    ]


def _late_games(stage: Stage, seats: list[Seat], existing: list[Match]) -> list[tuple[int, Game]]:
    """Each is in the first round, of those that have not begun, in which both teams are free."""
    index = {seat.source: n for n, seat in enumerate(seats)}
    drawn = [(index[match.home_source], index[match.away_source]) for match in existing]
    rivals = [n for n, seat in enumerate(seats[:-1]) if not (seat.vacant or (seat.team and seat.team.left))]
    if not rivals:
        raise Problem(f"Nobody is left in {stage} to play.")
    busy: dict[int | None, set[int]] = defaultdict(set)
    for match, game in zip(existing, drawn, strict=True):
        busy[match.round].update(game)
    first = 1 + max((match.round or 0 for match in existing if match.begun), default=0)
    divisions = [seat.division for seat in seats]
    added = []
    for game in league.late_games(divisions, drawn, rivals, stage.season_games or 0, stage.division_meetings):
        number = next(number for number in count(first) if busy[number].isdisjoint(game))
        busy[number].update(game)
        added.append((number, game))
    return sorted(added)


def _wish(seat: Seat) -> str:
    if seat.team is None:
        return ""
    return seat.team.division or seat.team.pool


def _check_size(teams: int) -> None:
    if teams > MOST_LEAGUE_TEAMS:
        raise Problem(f"A league takes at most {MOST_LEAGUE_TEAMS} teams.")
