"""What a stage is ready for. Each `why` is empty if nothing is in the way."""

from tournaments.models import OPEN, Stage
from tournaments.selectors import standings


def why_no_late_entry(stage: Stage) -> str:
    if stage.closed:
        return f"{stage} is closed, so it takes no late entry. Reopen it first."
    if stage.rounds and standings.is_over(stage):
        return f"{stage} has had all its rounds, so it takes no late entry."
    return ""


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
    if stage.seats.filter(team__left="").count() < 2:
        return f"{stage} has too few teams left."
    return ""


def last_round(stage: Stage) -> int:
    return max(filter(None, stage.matches.values_list("round", flat=True)), default=0)
