"""What a stage is ready for. Each `why` is empty if nothing is in the way."""

import math
from collections import Counter
from collections.abc import Iterable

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


def about_half(stage: Stage) -> int:
    """The teams for a playoff whose size was left to us. Every division's winner has a place."""
    divisions = list(stage.seats.values_list("division", flat=True))
    half: int = 2 ** max(1, round(math.log2(len(divisions) / 2)))
    return max(half, len(set(divisions)))


def season_in_words(league: Stage) -> str:
    division_of = {seat.source: seat.division for seat in league.seats.all()}
    games, inside = Counter(dict.fromkeys(division_of, 0)), Counter(dict.fromkeys(division_of, 0))
    for home, away in league.matches.values_list("home_source", "away_source"):
        games.update((home, away))
        if division_of[home] == division_of[away]:
            inside.update((home, away))
    said = f"The season ends in round {last_round(league)}. Games for each team: {_range(games.values())}"
    if len(set(division_of.values())) == 1:
        return f"{said}."
    across = (games[seat] - inside[seat] for seat in division_of)
    return f"{said}, with {_range(inside.values())} in its division and {_range(across)} across."


def why_no_champion(stage: Stage, stages: list[Stage]) -> str:
    """The stage for the title has several tables, and nothing brings their winners together."""
    if stage != standings.title_stage(stages) or stage.is_knockout:
        return ""
    tables = len(set(stage.seats.values_list("pool", "division")))
    if tables < 2:
        return ""
    kind = "divisions" if stage.is_league else "pools"
    return (
        f"{stage} has {tables} {kind} and no playoff, so it names no champion."
        f" Under Draw, add a single elimination fed by it. One of {tables} teams takes just the winners."
    )


def _range(counts: Iterable[int]) -> str:
    least, *_, most = sorted(counts)
    return str(least) if least == most else f"{least} to {most}"
