"""A game in drives. Every event is in one: a kickoff in the drive that it starts, a try in the scorers'."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from games.rules.core.events import Tally
from games.rules.core.state import State
from games.rules.core.values import Side
from games.rules.field.spots import GOAL, spot_at
from games.rules.log import Step

Ending = Literal[
    "touchdown",
    "field_goal",
    "safety",
    "interception",
    "fumble",
    "punt",
    "blocked_punt",
    "blocked_field_goal",
    "missed_field_goal",
    "downs",
    "ruling",
    "lost_the_ball",
    "end_of_half",
    "end_of_regulation",
    "end_of_overtime_period",
    "end_of_game",
    "not_logged_to_its_end",
]
SCORES: dict[str, Ending] = {"touchdown": "touchdown", "field_goal": "field_goal", "safety": "safety"}
# By the figure that shows it. The first that fits is the one.
LOSSES: dict[str, Ending] = {
    "intercepted": "interception",
    "fumbles_lost": "fumble",
    "punts": "punt",
    "field_goals_blocked": "blocked_field_goal",
    "field_goals_tried": "missed_field_goal",
}


@dataclass(slots=True)
class Drive:
    first: int  # the numbers of its events
    last: int
    quarter: int
    side: Side | None = None  # none until someone has a down, and in a tally
    start: str = ""
    end: str = ""
    plays: int = 0
    yards: int = 0
    ending: Ending | None = None  # none while it goes on
    scorer: Side | None = None  # if it ended in a score that stands
    ruled_off: bool = False  # it ended in a score that does not

    @property
    def result(self) -> str:
        """Its ending in words, as told of the side that had the ball."""
        if self.ending is None:
            return ""
        said = self.ending.replace("_", " ").capitalize()
        if self.ending in SCORES:
            return f"{said}, ruled off" if self.ruled_off else said
        if self.scorer is None:
            return said
        if self.scorer == self.side:
            return f"{said}, won back for a touchdown"
        return f"{said}, opponents scored"


def follow(drives: list[Drive], number: int, step: Step, offense: Counter[str], *, ruled_off: bool) -> None:
    """Adds one event. `offense` is what the side with the ball was credited with in it."""
    before, _, after = step
    if not drives or (drives[-1].ending and before.next != "try"):
        drives.append(Drive(number, number, before.quarter))
        _take_over(drives[-1], before)
    drive = drives[-1]
    drive.last = number
    if drive.ending:  # its try, unless a ruling has put the ball somewhere instead
        return
    drive.plays += offensive_plays(offense)
    drive.yards += total_yards(offense)
    drive.ending = _ending(drive, step, offense)
    drive.ruled_off = ruled_off and drive.ending is not None
    if not ruled_off:
        drive.scorer = next((call.side for call in after.calls if call.signal in SCORES), None)
    if drive.side is None and not drive.ending:
        _take_over(drive, after)
    elif drive.side and before.spot:
        if drive.ending == "touchdown":
            drive.end = spot_at(drive.side, GOAL)
        elif not drive.ending and after.spot:
            drive.end = after.spot


def offensive_plays(figures: Counter[str]) -> int:
    return figures["rushes"] + figures["passes"] + figures["sacked"]


def total_yards(figures: Counter[str]) -> int:
    return figures["rushing_yards"] + figures["passing_yards"] - figures["sack_yards"]


def _take_over(drive: Drive, state: State) -> None:
    if state.next == "scrimmage" and state.spot:
        drive.side, drive.start, drive.end, drive.quarter = state.ball, state.spot, state.spot, state.quarter


def _ending(drive: Drive, step: Step, offense: Counter[str]) -> Ending | None:
    before, _, after = step
    calls = {call.signal: call.side for call in after.calls}
    lost = next((ending for figure, ending in LOSSES.items() if offense[figure]), None)
    for signal, side in calls.items():
        if signal == "touchdown" and drive.side and (lost or drive.side != side):
            return lost or "blocked_punt"
        if signal in SCORES:
            return SCORES[signal]
    if drive.side:
        if "turnover_on_downs" in calls:
            return "downs"
        if calls.keys() & {"change_of_possession", "touchback"} or offense["field_goals_tried"]:
            return lost or "blocked_punt"
        if after.next == "scrimmage" and after.ball != drive.side:
            return "ruling"
    if isinstance(step.event, Tally) and step.event.result == "takeover":
        return "lost_the_ball"
    if after.result:
        return "end_of_game"
    if after.next in ("toss", "options") and after.quarter > before.quarter:
        if before.overtime:
            return "end_of_overtime_period"
        return "end_of_half" if after.quarter == 3 else "end_of_regulation"
    if drive.side and after.tally != before.tally:
        return "not_logged_to_its_end"
    return None
