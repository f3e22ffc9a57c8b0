"""How many games are still to be played, and how long they will take."""

from math import ceil
from typing import NamedTuple

from tournaments.draws.boards import Due, sessions
from tournaments.draws.resting import Players, rested_order
from tournaments.models import OPEN, Match, Stage, Tournament
from tournaments.selectors import fixtures, hall


class StagePlan(NamedTuple):
    name: str
    games: int
    sessions: list[list[int]]  # the ids in each sitting; none where the games are not paired yet


class Slate(NamedTuple):
    """What planning needs of a match. Thousands of whole ones take long to load."""

    pk: int
    stage_id: int | None
    key: str
    status: str
    round: int | None
    board: int | None
    home_id: int | None
    away_id: int | None
    home_source: str
    away_source: str


def plan(tournament: Tournament) -> list[StagePlan]:
    """Stages follow one another, and a grand final's replay is allowed for."""
    columns = ("pk", "stage", *Slate._fields[2:])
    matches = [Slate(*row) for row in tournament.matches.order_by("pk").values_list(*columns)]
    people = hall.people(fixtures.entrants(tournament))
    plans = []
    for stage in (None, *tournament.stages.all()):
        own = [match for match in matches if match.stage_id == (stage and stage.pk)]
        due = _due(own, people)
        if tournament.boards == 1 and not (stage and stage.is_knockout):
            due = _with_rests(due, own, [people.get(team) for team in fixtures.just_played(tournament)])
        games, sittings = _unpaired(stage, own, tournament.boards) if stage else (0, 0)
        name = stage.name if stage else "Single games"
        plans.append(StagePlan(name, len(due) + games, sessions(due, tournament.boards) + [[]] * sittings))
    return [plan for plan in plans if plan.games]


def _due(matches: list[Slate], people: dict[int, int]) -> list[Due]:
    feeding: dict[str, tuple[int, ...]] = {}
    due: list[Due] = []
    for match in matches:
        sources = match.home_source, match.away_source
        after = tuple(game for source in sources for game in feeding.get(source.partition(":")[2], ()))
        if match.key:
            feeding[match.key] = (match.pk,) if match.status in OPEN else after  # a bye passes its feeders on
        if match.status in OPEN:
            home, away = people.get(match.home_id or 0), people.get(match.away_id or 0)
            game = Due(match.pk, (home or sources[0], away or sources[1]), after)
            if match.status == Match.Status.LIVE or match.board:
                due.insert(0, game)
            else:
                due.append(game)
    return due


def _with_rests(due: list[Due], matches: list[Slate], just_played: Players) -> list[Due]:
    started = {match.pk for match in matches if match.status == Match.Status.LIVE or match.board}
    playing = [game for game in due if game.game in started]
    waiting = [game for game in due if game.game not in started]
    order = rested_order([game.players for game in waiting], playing[-1].players if playing else just_played)
    return playing + [waiting[n] for n in order]


def _unpaired(stage: Stage, matches: list[Slate], boards: int) -> tuple[int, int]:
    """Games and sittings that a Swiss stage or an open challenge has yet to pair."""
    if stage.closed or stage.format not in (Stage.Format.SWISS, Stage.Format.CHALLENGE):
        return 0, 0
    teams = stage.seats.count()
    if stage.rounds:
        rounds = stage.rounds - max((match.round or 0 for match in matches), default=0)
        return rounds * (teams // 2), rounds * ceil(teams // 2 / boards)
    games = max(0, ceil(teams * (stage.counted_games or 0) / 2) - len(matches))
    return games, ceil(games / min(boards, teams // 2))
