"""Making the games of a stage from its seats. The caller holds the tournament's lock."""

from collections import defaultdict

from tournaments.draws import knockout, pools, swiss
from tournaments.models import BEGUN, UNDECIDED, Match, Seat, Stage, Tournament
from tournaments.scores import BYE
from tournaments.seasons import dating
from tournaments.selectors import fixtures, standings
from tournaments.selectors.stages import last_round, why_not_pair
from tournaments.services import leagues
from tournaments.services.bulk import new_match
from tournaments.services.matches import check_room, missing_games
from tournaments.services.settling import add_drawn, settle

Format = Stage.Format


def draw(stage: Stage) -> None:
    if stage.is_knockout:
        _create(stage, _bracket(stage))
    elif stage.format == Format.POOLS:
        _create(stage, _pool_games(stage))
    elif stage.is_league:
        _create(stage, leagues.games_to_add(stage))
    elif stage.format == Format.SWISS and not stage.matches.exists() and not why_not_pair(stage):
        pair_round(stage)
    name_the_championship(stage.tournament)
    settle(stage.tournament)


def name_the_championship(tournament: Tournament) -> None:
    """Of the brackets' finals, only that for the title is the Championship."""
    stages = list(tournament.stages.all())
    for stage in stages:
        if not stage.is_knockout:
            continue
        for_the_title = stage == standings.title_stage(stages)
        name = "Championship" if for_the_title else "Final"
        finals = knockout.finals(stage.seats.count(), double=stage.format == Format.DOUBLE)
        for match in stage.matches.exclude(BEGUN).filter(key__in=finals):
            match.title = f"{name} replay" if match.key == knockout.REPLAY else name
            match.championship = for_the_title or stage.no_ties
            match.save(update_fields=["title", "championship"])


def pair_round(stage: Stage) -> int:
    teams, number = fixtures.entrants(stage.tournament), last_round(stage) + 1
    seed_of = dict(stage.seats.filter(team__left="").values_list("team", "seed"))
    table = next(table for table in standings.tables(stage.tournament, teams) if table.stage == stage)
    rows = [row for row in table.rows if row.team.pk in seed_of]
    rows.sort(key=lambda row: (-row.record.half_wins, row.rank, seed_of[row.team.pk]))
    earlier = list(stage.matches.values_list("home", "away"))
    games, bye = swiss.pair_round(
        [row.team.pk for row in rows],
        {row.team.pk: row.record.half_wins for row in rows},
        [(home, away) for home, away in earlier if away],
        {home for home, away in earlier if not away},
    )
    slots = [(f"seed:{seed_of[home]}", f"seed:{seed_of[away]}") for home, away in games]
    if bye:
        slots.append((f"seed:{seed_of[bye]}", BYE))
    _create(stage, [_swiss_game(number, home, away) for home, away in slots])
    return number


def join_the_round(stage: Stage, seat: Seat) -> None:
    """A late entry plays the team with the bye, or else has the bye. After a round, it waits for the next."""
    number = last_round(stage)
    games = stage.matches.filter(round=number)
    if not games.filter(UNDECIDED).exists():
        return
    if bye := games.filter(away_source=BYE, home__left="").first():
        bye.away_source = seat.source
        bye.save(update_fields=["away_source"])
    else:
        _create(stage, [_swiss_game(number, seat.source, BYE)])


def _bracket(stage: Stage) -> list[Match]:
    teams, double = stage.seats.count(), stage.format == Format.DOUBLE
    games = (
        knockout.double_elimination(teams)
        if double
        else knockout.single_elimination(teams, third_place=stage.third_place)
    )
    rounds = knockout.rounds_for(teams)
    return [
        Match(key=key, home_source=home, away_source=away, title=knockout.title(key, rounds, double=double))
        for key, home, away in games
    ]


def _pool_games(stage: Stage) -> list[Match]:
    members = defaultdict(list)
    for seat in stage.seats.all():
        members[seat.pool].append(seat.source)
    existing = defaultdict(list)
    for pool, home, away, number in stage.matches.values_list("pool", "home_source", "away_source", "round"):
        existing[pool].append((home, away, number))
    matches = []
    for pool, seats in members.items():
        for number, home, away in missing_games(seats, existing[pool], double=stage.twice):
            title = f"{pools.pool_title(pool)}, round {number}" if pool else f"Round {number}"
            matches.append(
                new_match(pool=pool, round=number, home_source=home, away_source=away, title=title)
            )
    return sorted(matches, key=lambda match: match.round or 0)


def _swiss_game(number: int, home: str, away: str) -> Match:
    return Match(round=number, title=f"Round {number}", home_source=home, away_source=away)


def _create(stage: Stage, matches: list[Match]) -> None:
    check_room(stage.tournament.matches.count() + len(matches))
    for match in matches:
        match.tournament_id, match.stage_id = stage.tournament_id, stage.pk
        match.championship = stage.no_ties
        match.status = Match.Status.WAITING
    add_drawn(stage, matches)
    dating.date_new_games(stage)
