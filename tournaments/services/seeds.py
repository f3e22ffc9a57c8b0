"""The director's changes to who holds a stage's seats."""

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Seat, Stage, Team
from tournaments.services.settling import settle


def swap_seeds(*, one: Seat, other: Seat, actor: Actor = COMMAND) -> None:
    with changing(one.stage.tournament_id) as change:
        for seat in (one, other):
            seat.refresh_from_db()
        for field in ("earned_by", "given", "team_id", "vacant"):
            ours, theirs = getattr(one, field), getattr(other, field)
            setattr(one, field, theirs)
            setattr(other, field, ours)
        one.save()
        other.save()
        # The director's order is not drawn again.
        Stage.objects.filter(pk=one.stage_id).update(seeds_by_record=False)
        settle(one.stage.tournament)
        change.note(actor, f"Swapped seeds {one.seed} and {other.seed} of {one.stage}.")


def give_seat(*, seat: Seat, team: Team | None, actor: Actor = COMMAND) -> None:
    """Puts a team in another's place. None hands the seat back to whoever earns it."""
    stage = seat.stage
    with changing(stage.tournament_id) as change:
        if team and (team.left or stage.seats.filter(team=team).exists()):
            raise Problem(f"{team} has left, or is in {stage} already.")
        if not (team or seat.place):
            raise Problem("Nobody earns that seat, so choose a team for it.")
        change.note(
            actor, f"Gave seed {seat.seed} of {stage} to {team or seat}, in place of {seat.team or 'nobody'}."
        )
        Seat.objects.filter(pk=seat.pk).update(team=team, given=team is not None, vacant=False)
        settle(stage.tournament)


def fix_seeds(*, stage: Stage, fixed: bool, actor: Actor = COMMAND) -> None:
    """Fixed seeds stay as they are, whatever is corrected in the stage before."""
    with changing(stage.tournament_id) as change:
        stage.seats.exclude(team=None).filter(earned_by__isnull=False).update(given=fixed)
        settle(stage.tournament)
        done = "Fixed" if fixed else "Released"
        change.note(actor, f"{done} the seeds of {stage}.")
