"""Drawing stages, and changing a draw without harming a played result."""

from collections import Counter
from typing import Any

from django.db.models import QuerySet

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.draws import knockout, pools, qualifying, swiss
from tournaments.errors import Problem
from tournaments.models import BEGUN, OPEN, STARTED, UNDECIDED, Match, Seat, Stage, Team, Tournament
from tournaments.scores import BYE
from tournaments.selectors import fixtures, standings
from tournaments.services.matches import check_room, missing_games
from tournaments.services.settling import settle

Format = Stage.Format
MOST_STAGES = 12


def add_stage(
    *,
    tournament: Tournament,
    format: str,
    name: str = "",
    source: Stage | None = None,
    takes: int | None = None,
    skips: int = 0,
    pool_count: int | None = None,
    actor: Actor = COMMAND,
    **options: Any,
) -> Stage:
    """Takes the `takes` best of its source after the first `skips`; with no source, of the entries."""
    with changing(tournament.pk) as change:
        order = tournament.stages.count() + 1
        if order > MOST_STAGES:
            raise Problem(f"A tournament has at most {MOST_STAGES} stages.")
        stage = Stage(
            tournament=tournament, order=order, format=format, source=source, skips=skips, **options
        )
        stage.name = name or ("Playoff" if source and stage.is_knockout else stage.get_format_display())
        seats = _seats_from(source, stage, takes, skips) if source else _first_seats(tournament, takes, skips)
        if len(seats) < max(2, takes or 0):
            raise Problem(
                f"{stage} needs {takes or 'at least two'} teams, and can have {len(seats)}.", "takes"
            )
        _fit(stage, seats, pool_count)
        if source and stage.is_knockout:
            stage.seeds_by_record = len(set(source.seats.values_list("pool", flat=True))) > 1
        stage.save()
        for seed, seat in enumerate(seats, 1):
            seat.stage, seat.seed = stage, seed
        Seat.objects.bulk_create(seats)
        _draw(stage)
        change.note(actor, f"Drew {stage}, for {len(seats)} teams.")
    return stage


def remove_stage(*, stage: Stage, actor: Actor = COMMAND) -> None:
    with changing(stage.tournament_id) as change:
        if stage.tournament.stages.filter(order__gt=stage.order).exists():
            raise Problem(f"Remove the stages after {stage} first.")
        _check_not_begun(stage.matches.all(), f"{stage} cannot be removed")
        change.note(actor, f"Removed {stage}.")
        stage.delete()
        _name_the_championship(stage.tournament)


def add_late_entry(*, stage: Stage, team: Team, actor: Actor = COMMAND) -> None:
    """It takes the last seed: in the smallest pool, or in place of a bye."""
    with changing(stage.tournament_id) as change:
        stage.refresh_from_db()
        if why := why_no_late_entry(stage):
            raise Problem(why)
        seats = list(stage.seats.all())
        if team.left or any(seat.team_id == team.pk for seat in seats):
            raise Problem(f"{team} has left, or is in {stage} already.")
        sizes = Counter(seat.pool for seat in seats)
        pool = team.pool if team.pool in sizes else min(sizes, key=sizes.__getitem__)
        seat = Seat.objects.create(stage=stage, seed=len(seats) + 1, pool=pool, team=team, given=True)
        if stage.rounds:
            _join_the_round(stage, seat)
        if not stage.is_knockout:
            _draw(stage)
        elif len(knockout.seed_order(len(seats))) > len(seats):
            settle(stage.tournament)
        else:
            _check_not_begun(stage.matches.all(), f"{stage} has no bye to give, and cannot be drawn again")
            stage.matches.all().delete()
            _draw(stage)
        change.note(actor, f"Added {team} to {stage}.")


def why_no_late_entry(stage: Stage) -> str:
    if stage.closed:
        return f"{stage} is closed, so it takes no late entry. Reopen it first."
    if stage.rounds and standings.is_over(stage):
        return f"{stage} has had all its rounds, so it takes no late entry."
    return ""


def pair_swiss_round(*, stage: Stage, actor: Actor = COMMAND) -> None:
    with changing(stage.tournament_id) as change:
        if why := why_not_pair(stage):
            raise Problem(why)
        number = _pair(stage)
        settle(stage.tournament)
        change.note(actor, f"Paired round {number} of {stage}.")


def why_not_pair(stage: Stage) -> str:
    if not stage.rounds:
        return f"{stage} is not a Swiss stage."
    if stage.closed or stage.matches.filter(round=stage.rounds).exists():
        return f"{stage} has had all its rounds."
    if stage.seats.filter(team=None, vacant=False).exists():
        return f"{stage} does not know all its teams yet."
    if unfinished := stage.matches.filter(status__in=OPEN).order_by("number").first():
        return f"The round is not over: {unfinished.named} has no result."
    if unsigned := stage.matches.filter(provisional=True).order_by("number").first():
        return f"The round is not over: the result of {unsigned.named} is not confirmed."
    return "" if stage.seats.filter(team__left="").count() > 1 else f"{stage} has too few teams left."


def unpair_swiss_round(*, stage: Stage, actor: Actor = COMMAND) -> None:
    with changing(stage.tournament_id) as change:
        if not stage.rounds:
            raise Problem(why_not_pair(stage))
        number = _last_round(stage)
        _check_not_begun(stage.matches.filter(round=number), f"Round {number} cannot be paired again")
        stage.matches.filter(round=number).delete()
        settle(stage.tournament)
        change.note(actor, f"Took back round {number} of {stage}.")


def close_stage(*, stage: Stage, closed: bool, actor: Actor = COMMAND) -> None:
    """An open challenge ends when the director says so, and a Swiss stage may end early."""
    with changing(stage.tournament_id) as change:
        if closed and (unfinished := stage.matches.filter(status__in=OPEN).first()):
            raise Problem(f"Finish or remove {unfinished.named} first.")
        Stage.objects.filter(pk=stage.pk).update(closed=closed)
        settle(stage.tournament)
        change.note(actor, f"{'Closed' if closed else 'Reopened'} {stage}.")


def _first_seats(tournament: Tournament, takes: int | None, skips: int) -> list[Seat]:
    teams = sorted(tournament.teams.filter(left=""), key=lambda team: (team.seed is None, team.seed, team.pk))
    return [Seat(team=team, given=True) for team in teams[skips:][:takes]]


def _seats_from(source: Stage, stage: Stage, takes: int | None, skips: int) -> list[Seat]:
    sizes = Counter(source.seats.values_list("pool", flat=True))
    upto = skips + takes if takes else sizes.total()
    places = qualifying.qualifiers(sizes, upto, bracket=stage.is_knockout, skip=skips)
    return [Seat(earned_by=list(place)) for place in places]


def _fit(stage: Stage, seats: list[Seat], pool_count: int | None) -> None:
    """Fills in what was left to us, and refuses what cannot be played."""
    if stage.format == Format.SWISS:
        stage.rounds = stage.rounds or (len(seats) - 1).bit_length()
        if stage.rounds > (most := len(seats) - 1 + len(seats) % 2):
            raise Problem(f"{len(seats)} teams can play at most {most} Swiss rounds.", "rounds")
    if stage.format != Format.POOLS:
        return
    wishes = [seat.team.pool if seat.team else "" for seat in seats]
    if pool_count is None and any(wishes):
        if not all(wishes):
            raise Problem(
                "Only some teams have a pool. Give them all one, or say how many pools.", "pool_count"
            )
        names = wishes
    else:
        count = pool_count or max(1, len(seats) // 4)
        if count > len(seats) // 2:
            raise Problem(f"{len(seats)} teams make at most {len(seats) // 2} pools.", "pool_count")
        names = pools.snake(len(seats), count) if count > 1 else [""] * len(seats)
    for seat, name in zip(seats, names, strict=True):
        seat.pool = name


def _draw(stage: Stage) -> None:
    if stage.is_knockout:
        _create(stage, _bracket(stage))
    elif stage.format == Format.POOLS:
        _create(stage, _pool_games(stage))
    elif stage.format == Format.SWISS and not stage.matches.exists() and not why_not_pair(stage):
        _pair(stage)
    _name_the_championship(stage.tournament)
    settle(stage.tournament)


def _name_the_championship(tournament: Tournament) -> None:
    """Of the brackets' finals, only that for the title is the Championship."""
    stages = list(tournament.stages.all())
    for stage in (stage for stage in stages if stage.is_knockout):
        for_the_title = stage == standings.title_stage(stages)
        name = "Championship" if for_the_title else "Final"
        finals = knockout.finals(stage.seats.count(), double=stage.format == Format.DOUBLE)
        for match in stage.matches.exclude(BEGUN).filter(key__in=finals):
            match.title = f"{name} replay" if match.key == knockout.REPLAY else name
            match.championship = for_the_title or stage.no_ties
            match.save(update_fields=["title", "championship"])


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
    members: dict[str, list[str]] = {}
    for seat in stage.seats.all():
        members.setdefault(seat.pool, []).append(seat.source)
    existing = list(stage.matches.values_list("home_source", "away_source", "round", "pool"))
    matches = [
        Match(
            pool=pool,
            round=number,
            home_source=home,
            away_source=away,
            title=f"{pools.pool_title(pool)}, round {number}" if pool else f"Round {number}",
        )
        for pool, seats in members.items()
        for number, home, away in missing_games(
            seats, [g[:3] for g in existing if g[3] == pool], double=stage.twice
        )
    ]
    return sorted(matches, key=lambda match: match.round or 0)


def _pair(stage: Stage) -> int:
    teams, number = fixtures.entrants(stage.tournament), _last_round(stage) + 1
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
    slots += [(f"seed:{seed_of[bye]}", BYE)] if bye else []
    _create(
        stage, [Match(round=number, title=f"Round {number}", home_source=h, away_source=a) for h, a in slots]
    )
    return number


def _join_the_round(stage: Stage, seat: Seat) -> None:
    """A late entry plays the team with the bye, or else has the bye. After a round, it waits for the next."""
    number = _last_round(stage)
    games = stage.matches.filter(round=number)
    if not games.filter(UNDECIDED).exists():
        return
    if bye := games.filter(away_source=BYE, home__left="").first():
        bye.away_source = seat.source
        bye.save(update_fields=["away_source"])
    else:
        _create(
            stage, [Match(round=number, title=f"Round {number}", home_source=seat.source, away_source=BYE)]
        )


def _create(stage: Stage, matches: list[Match]) -> None:
    check_room(stage.tournament.matches.count() + len(matches))
    for match in matches:
        match.tournament, match.stage, match.championship = stage.tournament, stage, stage.no_ties
        match.status = Match.Status.WAITING
    Match.objects.bulk_create(matches)


def _last_round(stage: Stage) -> int:
    return max(filter(None, stage.matches.values_list("round", flat=True)), default=0)


def _check_not_begun(matches: QuerySet[Match], what: str) -> None:
    if begun := matches.filter(STARTED).order_by("number").first():
        raise Problem(f"{what}: {begun.named} has begun.")
