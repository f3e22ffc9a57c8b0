"""A game's statistics, drives and scoring plays: one fold over its log, as docs/watching.md counts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games.reports import drives
from games.reports.drives import Drive, offensive_plays, total_yards
from games.reports.ruled_off import ruled_off
from games.rules.core.events import Correction, Tally
from games.rules.core.values import SIDES, Side
from games.rules.field.penalties import REKICK_FOULS
from games.rules.field.spots import yard_of
from games.rules.log import Step
from games.rules.variant.credits import Credit
from games.rules.variants import variant_of

Figures = Counter[str]
NOBODY = ""  # in place of a jersey number, for what was logged without one
FLAGS = ("walked_off", "flagged", "spot_foul", "carried", "rekick")
CONVERSIONS = {3: "third", 4: "fourth"}


class ScoringPlay(NamedTuple):
    """An event that changed the score. A ruling may take points off."""

    number: int
    step: Step
    credits: list[Credit]

    def points(self, side: Side) -> int:
        return self.step.after.score[side] - self.step.before.score[side]


@dataclass(slots=True)
class Summary:
    teams: dict[Side, Figures] = field(default_factory=lambda: {side: Counter() for side in SIDES})
    players: dict[Side, dict[str, Figures]] = field(
        default_factory=lambda: {side: defaultdict(Counter) for side in SIDES}
    )
    drives: list[Drive] = field(default_factory=list)
    scores: list[ScoringPlay] = field(default_factory=list)
    partial: bool = False  # some plays were only tallied, or kept on paper

    @property
    def has_yards(self) -> bool:
        return any(team["plays"] for team in self.teams.values())

    @property
    def overruled(self) -> bool:
        """Whether a ruling took points off."""
        return any(score.points(side) < 0 for score in self.scores for side in SIDES)

    @property
    def whole(self) -> bool:
        """Whether its yards may stand for the game's."""
        return self.has_yards and not self.partial


def summarise(steps: Sequence[Step]) -> Summary:
    summary, void = Summary(), ruled_off(steps)
    for number, step in enumerate(steps, 1):
        before, event, after = step
        credited = _credits(step)
        if number in void:
            credited = [credit.without_its_score() for credit in credited]
        offense: Figures = Counter()
        for side, player, figures in credited:
            _add(summary.players[side][player or NOBODY], figures)
            _add(summary.teams[side], figures)
            if side == before.ball:
                _add(offense, figures)
        for side, name, amount in _of_the_team(step, offense):
            summary.teams[side][name] += amount
        drives.follow(summary.drives, number, step, offense, ruled_off=number in void)
        if after.score != before.score:
            summary.scores.append(ScoringPlay(number, step, credited))
        summary.partial |= isinstance(event, Tally) or _resumes_from_paper(step)
    for team in summary.teams.values():
        team["plays"], team["total_yards"] = offensive_plays(team), total_yards(team)
        team["net_passing_yards"] = team["passing_yards"] - team["sack_yards"]
        team["turnovers"] = team["intercepted"] + team["fumbles_lost"]
    return summary


def _credits(step: Step) -> list[Credit]:
    before, event, after = step
    variant = variant_of(before)
    credited: list[Credit] = list(variant.credited(before, event)) if isinstance(event, variant.plays) else []
    for call in after.calls:
        # A loose ball, a block or a tally: no carrier was credited with it.
        if call.signal == "touchdown" and not any(credit.figures.get("touchdowns") for credit in credited):
            credited.append(Credit(call.side, None, {"touchdowns": 1}))
    return credited


def _resumes_from_paper(step: Step) -> bool:
    before, event, after = step
    if not isinstance(event, Correction):
        return False
    if event.period and after.quarter > before.quarter:
        return True
    # A game of possessions has no later period to resume in.
    return event.score is not None and 0 < (event.possessions_left or 0) < (before.possessions_left or 0)


def _add(to: Figures, figures: dict[str, int]) -> None:
    for name, amount in figures.items():
        if name.startswith("longest_"):
            to[name] = max(amount, to.get(name, amount))
        else:
            to[name] += amount


def _of_the_team(step: Step, offense: Figures) -> Iterator[tuple[Side, str, int]]:
    before, _, after = step
    for call in after.calls:
        if call.signal in FLAGS or (call.signal == "loss_of_down" and before.next == "try"):
            yield call.side, "penalties", 1
        if call.signal == "served" and call.foul in REKICK_FOULS.values():
            continue  # its yards were counted with the kick
        if call.signal in ("walked_off", "flagged", "served"):
            yield call.side, "penalty_yards", call.yards
        elif call.signal == "spot_foul" and before.spot:
            yield call.side, "penalty_yards", abs(yard_of("home", call.spot) - yard_of("home", before.spot))
    if before.ball is None or before.tally:
        return
    side, signals = before.ball, {call.signal for call in after.calls if call.side == before.ball}
    holder = side if before.spot else before.defense  # a free kick's play is the receivers'
    yield holder, "possession", after.plays - before.plays
    scored = "touchdown" in signals and offensive_plays(offense) and not offense["intercepted"]
    converted = "first_down" in signals or bool(scored)
    yield side, "first_downs", converted
    if offensive_plays(offense) and (down := CONVERSIONS.get(before.down or 0)):
        yield side, f"{down}_downs", 1
        yield side, f"{down}_downs_made", converted
