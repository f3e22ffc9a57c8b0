"""Filling a stage's seats with whoever has earned them."""

from collections import defaultdict

from tournaments import qualifiers
from tournaments.draws.knockout import seed_order
from tournaments.draws.qualifying import apart
from tournaments.models import STARTED, Seat, Stage
from tournaments.selectors import Entrants


def fill_seats(stage: Stage, teams: Entrants) -> bool:
    """Gives whether any changed hands."""
    seats = list(stage.seats.all())
    earned = {seat: seat.place for seat in seats if seat.place and not seat.given}
    if not earned:
        return False
    before = {seat: (seat.team_id, seat.vacant) for seat in earned}
    finish = qualifiers.finish(stage, teams, earned.values())
    # Whoever was given a seat, here or in a stage with the same source, does not earn another.
    given = set(Seat.objects.filter(stage__source=stage.source_id, given=True).values_list("team", flat=True))
    for seat, place in earned.items():
        holders = finish.by_place[place] if finish else None
        if holders and len(holders) == 1 and holders[0].pk in given:
            holders = []
        seat.team_id, seat.vacant = holders[0].pk if holders and len(holders) == 1 else None, holders == []

    best = [seat for seat, place in earned.items() if place.best]
    if len(best) > 1 and all(seat.team_id for seat in best):
        _place_the_best(stage, seats, best, [before[seat][0] for seat in best])
    moved = [seat for seat in earned if (seat.team_id, seat.vacant) != before[seat]]
    if moved:
        Seat.objects.bulk_update(list(earned), ["team", "vacant", "earned_by"])
    return bool(moved)


def _place_the_best(stage: Stage, seats: list[Seat], best: list[Seat], before: list[int | None]) -> None:
    """Which pools the best of a rank come from is known only now, so only now can they be kept apart."""
    earners = {seat.team_id: seat.earned_by for seat in sorted(best, key=lambda seat: seat.earned_by or [])}
    if set(before) == set(earners):
        order = before  # the same teams in a new order are no reason to draw again
    elif stage.is_knockout and not stage.matches.filter(STARTED).exists():
        pool_of = dict(Seat.objects.filter(stage=stage.source_id).values_list("team", "pool"))
        line_of, lines = {seed: n for n, seed in enumerate(seed_order(len(seats)))}, defaultdict(list)
        for seat in seats:
            if seat not in best and seat.team_id in pool_of:
                lines[pool_of[seat.team_id]].append(line_of[seat.seed])
        by_pool = {pool_of[team]: team for team in earners if team in pool_of}
        if len(by_pool) < len(earners):  # they are of two ranks
            return
        order = [by_pool[pool] for pool in apart(list(by_pool), [line_of[seat.seed] for seat in best], lines)]
    else:
        return
    for seat, team in zip(best, order, strict=True):
        seat.team_id, seat.earned_by = team, earners[team]
