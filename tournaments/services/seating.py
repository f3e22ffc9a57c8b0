"""Filling a stage's seats with whoever has earned them."""

from collections import defaultdict
from typing import NamedTuple

from tournaments.draws import seeding
from tournaments.draws.qualifying import Place
from tournaments.models import STARTED, Seat, Stage
from tournaments.selectors import qualifiers
from tournaments.selectors.fixtures import Entrants
from tournaments.selectors.qualifiers import Finish


class Claim(NamedTuple):
    """A place, and who has earned it."""

    place: Place
    team: int | None = None
    vacant: bool = False


def fill_seats(stage: Stage, teams: Entrants) -> bool:
    """Gives whether any changed hands."""
    seats = list(stage.seats.all())
    before = {
        seat: Claim(seat.place, seat.team_id, seat.vacant) for seat in seats if seat.place and not seat.given
    }
    if not before:
        return False
    finish = qualifiers.finish(stage, teams)
    if finish is None:
        claims = {seat: Claim(claim.place) for seat, claim in before.items()}
    else:
        claims = _claims(stage, finish, before)
        if _is_open_to_a_draw(stage, before, claims):
            claims |= _drawn(stage, seats, claims, finish)
    if claims == before:
        return False
    for seat, claim in claims.items():
        seat.earned_by, seat.team_id, seat.vacant = list(claim.place), claim.team, claim.vacant
    Seat.objects.bulk_update(list(claims), ["team", "vacant", "earned_by"])
    return True


def _claims(stage: Stage, finish: Finish, before: dict[Seat, Claim]) -> dict[Seat, Claim]:
    # Whoever was given a seat, here or in a stage with the same source, does not earn another.
    given = set(Seat.objects.filter(stage__source=stage.source_id, given=True).values_list("team", flat=True))
    claims = {}
    for seat, (place, _, _) in before.items():
        holders = finish.by_place[place]
        if len(holders) > 1:
            claims[seat] = Claim(place)
        elif holders and holders[0].pk not in given:
            claims[seat] = Claim(place, holders[0].pk)
        else:
            claims[seat] = Claim(place, vacant=True)

    # The same best of a rank in a new order are no reason to move anyone.
    best = {claim.team: claim for claim in claims.values() if claim.place.best}
    seated = {seat: claim.team for seat, claim in before.items() if claim.place.best}
    if None not in best and set(seated.values()) == set(best):
        claims |= {seat: best[team] for seat, team in seated.items()}
    return claims


def _is_open_to_a_draw(stage: Stage, before: dict[Seat, Claim], claims: dict[Seat, Claim]) -> bool:
    """A bracket stays as it was seated, unless its qualifiers change before it begins."""
    if not stage.is_knockout or all(claims[seat].team == before[seat].team for seat in claims):
        return False
    return not stage.matches.filter(STARTED).exists()


def _drawn(stage: Stage, seats: list[Seat], claims: dict[Seat, Claim], finish: Finish) -> dict[Seat, Claim]:
    """Records, and the pools that the best of a rank come from, are known only now."""
    source_pools = dict(
        Seat.objects.filter(stage=stage.source_id).exclude(team=None).values_list("team", "pool")
    )
    merit = {team.pk: n for n, team in enumerate(finish.by_record)}

    def pool_of(claim: Claim) -> str:
        if claim.team:
            return source_pools[claim.team]
        if claim.vacant or claim.place.best:
            return repr(claim.place)  # it is nobody's pool-mate
        return claim.place.pool

    def record_of(claim: Claim) -> tuple[int, Place]:
        if claim.vacant:
            return len(merit), claim.place
        return merit[finish.by_place[claim.place][0].pk], claim.place

    by_rank, fixed = defaultdict(list), {}
    for seat in seats:
        claim = claims.get(seat)
        if claim and (stage.seeds_by_record or claim.place.best):
            by_rank[claim.place.place].append(seat)
        elif claim:
            fixed[seat.seed] = pool_of(claim)
        elif seat.team_id in source_pools:
            fixed[seat.seed] = source_pools[seat.team_id]

    ranks = []
    for _, peers in sorted(by_rank.items()):
        best_first = sorted((claims[seat] for seat in peers), key=record_of)
        ranks.append(seeding.Rank([seat.seed for seat in peers], [pool_of(claim) for claim in best_first]))
    pool_at = seeding.draw(len(seats), ranks, fixed)

    drawn: dict[Seat, Claim] = {}
    for peers in by_rank.values():
        from_pool = {pool_of(claims[seat]): claims[seat] for seat in peers}
        drawn |= {seat: from_pool[pool_at[seat.seed]] for seat in peers}
    return drawn
