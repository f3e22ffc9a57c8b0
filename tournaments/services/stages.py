"""Drawing stages, and changing a draw without harming a played result."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import QuerySet

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.draws import knockout, pools, qualifying
from tournaments.errors import Problem
from tournaments.limits import MOST_STAGES
from tournaments.models import OPEN, STARTED, Match, Seat, Stage, Team, Tournament
from tournaments.selectors.stages import last_round, why_no_late_entry, why_not_pair
from tournaments.services import drawing, leagues
from tournaments.services.settling import settle

Format = Stage.Format


def add_stage(
    *,
    tournament: Tournament,
    format: str,
    name: str = "",
    source: Stage | None = None,
    takes: int | None = None,
    skips: int = 0,
    pool_count: int | None = None,
    twice: bool = False,
    rounds: int | None = None,
    counted_games: int | None = None,
    most_meetings: int | None = None,
    divisions: Sequence[str] = (),
    season_games: int | None = None,
    division_meetings: int | None = None,
    third_place: bool = False,
    no_ties: bool = False,
    actor: Actor = COMMAND,
) -> Stage:
    """Takes the `takes` best of its source after the first `skips`; with no source, of the entries."""
    with changing(tournament.pk) as change:
        order = tournament.stages.count() + 1
        if order > MOST_STAGES:
            raise Problem(f"A tournament has at most {MOST_STAGES} stages.")
        stage = Stage(
            tournament=tournament,
            order=order,
            format=format,
            source=source,
            skips=skips,
            twice=twice,
            rounds=rounds,
            counted_games=counted_games,
            most_meetings=most_meetings,
            season_games=season_games,
            division_meetings=division_meetings,
            third_place=third_place,
            no_ties=no_ties,
        )
        stage.name = name or ("Playoff" if source and stage.is_knockout else stage.get_format_display())
        seats = _seats_from(source, stage, takes, skips) if source else _first_seats(tournament, takes, skips)
        if len(seats) < max(2, takes or 0):
            raise Problem(
                f"{stage} needs {takes or 'at least two'} teams, and can have {len(seats)}.", "takes"
            )
        _fit(stage, seats, pool_count)
        if stage.is_league:
            leagues.divide(stage, seats, divisions)
        if source and stage.is_knockout:
            stage.seeds_by_record = len(set(source.seats.values_list("pool", flat=True))) > 1
        stage.save()
        for seed, seat in enumerate(seats, 1):
            seat.stage, seat.seed = stage, seed
        Seat.objects.bulk_create(seats)
        drawing.draw(stage)
        change.note(actor, f"Drew {stage}, for {len(seats)} teams.")
    return stage


def remove_stage(*, stage: Stage, actor: Actor = COMMAND) -> None:
    with changing(stage.tournament_id) as change:
        if stage.tournament.stages.filter(order__gt=stage.order).exists():
            raise Problem(f"Remove the stages after {stage} first.")
        _check_not_begun(stage.matches.all(), f"{stage} cannot be removed")
        change.note(actor, f"Removed {stage}.")
        stage.delete()
        drawing.name_the_championship(stage.tournament)


def add_late_entry(*, stage: Stage, team: Team, actor: Actor = COMMAND) -> None:
    """It takes the last seed: in the smallest pool or division, or in place of a bye."""
    with changing(stage.tournament_id) as change:
        stage.refresh_from_db()
        if why := why_no_late_entry(stage):
            raise Problem(why)
        seats = list(stage.seats.all())
        if team.left or any(seat.team_id == team.pk for seat in seats):
            raise Problem(f"{team} has left, or is in {stage} already.")
        sizes = Counter(seat.pool for seat in seats)
        wish = team.pool or team.division
        pool = wish if wish in sizes else min(sizes, key=sizes.__getitem__)
        seat = Seat(stage=stage, seed=len(seats) + 1, pool=pool, team=team, given=True)
        if stage.is_league:
            leagues.admit(stage, seats, seat)
        seat.save()
        if stage.rounds:
            drawing.join_the_round(stage, seat)
        if not stage.is_knockout:
            drawing.draw(stage)
        elif len(knockout.seed_order(len(seats))) > len(seats):
            settle(stage.tournament)
        else:
            _check_not_begun(stage.matches.all(), f"{stage} has no bye to give, and cannot be drawn again")
            stage.matches.all().delete()
            drawing.draw(stage)
        change.note(actor, f"Added {team} to {stage}.")


def pair_swiss_round(*, stage: Stage, actor: Actor = COMMAND) -> None:
    with changing(stage.tournament_id) as change:
        if why := why_not_pair(stage):
            raise Problem(why)
        number = drawing.pair_round(stage)
        settle(stage.tournament)
        change.note(actor, f"Paired round {number} of {stage}.")


def unpair_swiss_round(*, stage: Stage, actor: Actor = COMMAND) -> None:
    with changing(stage.tournament_id) as change:
        if not stage.rounds:
            raise Problem(why_not_pair(stage))
        number = last_round(stage)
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
        done = "Closed" if closed else "Reopened"
        change.note(actor, f"{done} {stage}.")


def _first_seats(tournament: Tournament, takes: int | None, skips: int) -> list[Seat]:
    teams = sorted(tournament.teams.filter(left=""), key=lambda team: (team.seed is None, team.seed, team.pk))
    return [Seat(team=team, given=True) for team in teams[skips:][:takes]]


def _seats_from(source: Stage, stage: Stage, takes: int | None, skips: int) -> list[Seat]:
    sizes = Counter(source.seats.values_list("pool", flat=True))
    upto = skips + takes if takes else sizes.total()
    places = qualifying.qualifiers(sizes, upto, bracket=stage.is_knockout, skip=skips)
    divisions = len(set(source.seats.values_list("division", flat=True)))
    if divisions > 1 and not skips:
        places = [place._replace(divisions=divisions) for place in places]
    return [Seat(earned_by=list(place)) for place in places]


def _fit(stage: Stage, seats: list[Seat], pool_count: int | None) -> None:
    """Fills in what was left to us, and refuses what cannot be played."""
    if stage.format == Format.SWISS:
        stage.rounds = stage.rounds or (len(seats) - 1).bit_length()
        most = len(seats) - 1 + len(seats) % 2
        if stage.rounds > most:
            raise Problem(f"{len(seats)} teams can play at most {most} Swiss rounds.", "rounds")
    if stage.format != Format.POOLS:
        return
    wishes = [seat.team.pool or seat.team.division if seat.team else "" for seat in seats]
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


def _check_not_begun(matches: QuerySet[Match], what: str) -> None:
    if begun := matches.filter(STARTED).order_by("number").first():
        raise Problem(f"{what}: {begun.named} has begun.")
