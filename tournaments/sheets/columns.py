"""Guessing what each column is, from its header and from what is in it. No Django."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from tournaments.sheets import cells as looks
from tournaments.sheets.grid import letter
from tournaments.sheets.headings import NUMBERED, STAGE
from tournaments.sheets.kinds import ROSTER, TEAMS, Kind, uses_named, words_of

MOST = 0.7  # of a column's cells, for its contents alone to say what it is
LABEL = re.compile(rf"(?i){looks.WEEKDAY}|vs?\.?|{NUMBERED}\W*|(?:{STAGE})(?: \d)?")
OF_NAMES = ("name", "position", "team", "coach", "either", "home", "away", "game")
NEVER_GUESSED = re.compile(
    r"week|wk|round|rd|board|table|field|years?|season|att|attendance|id|notes?|comments?|referee|official|status"
    r"|e?mail|phone|city|town|hometown|college|school|age|height|ht|exp|paid|fee|rating|speed|record|timestamp"
    r"|day|yards|yds|half(time)?|ht[ha]g|q|quarter|spread|odds|stage|title|price|cost|w|l|wl|outcome|dash|forty|40"
    r"|rank|seed|rink|court|slot|wins|losses"
)


@dataclass
class Column:
    index: int
    header: str
    sample: list[str]  # of its cells that say something
    use: str = ""
    why_not: str = ""
    doubt: str = ""  # it could well be read another way
    rival: "Column | None" = None  # has the same header, and fits as well
    is_chosen: bool = False

    @property
    def letter(self) -> str:
        return letter(self.index)

    def __str__(self) -> str:
        return f"{self.letter} “{self.header[:40]}”" if self.header else self.letter

    def mostly(self, test: Callable[[str], object]) -> bool:
        return looks.share(self.sample, test) >= MOST


class Guess(ABC):
    """Headers are heard first, then contents, and then the order that the manual gives."""

    def __init__(self, kind: Kind, columns: list[Column], *, pasted: bool) -> None:
        self.kind, self.columns, self.pasted = kind, columns, pasted
        self.has_header = any(column.header for column in columns)

    def make(self) -> None:
        self._by_header()
        by_header = [column for column in self.columns if column.use]
        self._by_contents()
        if not self.has_header:
            self._by_order()
        for column in self.columns:
            column.doubt = column.doubt or self._doubt_of(column, is_by_header=column in by_header)
        for column in self._unused():  # so that each bad cell of a vital column is named
            for use, rank in uses_named(self.kind.name, column.header).items():
                is_covered = self.taken(use) or self._has_both_in_one(use)
                if rank == 0 and use in self.kind.needs[0] + ("home_score", "away_score") and not is_covered:
                    column.use = use

    def _doubt_of(self, column: Column, *, is_by_header: bool) -> str:
        """What could change a result or a weigh-in is never guessed in silence."""
        is_unheard = column.header and not is_by_header and not uses_named(self.kind.name, column.header)
        if is_unheard and column.use in ("number", "weight", "home", "away", "score"):
            return f"Column {column} is taken as “{self.kind.uses[column.use].label}”, by what is in it."
        has_names = column.use in OF_NAMES and not self.has_header
        if has_names and (odd := next(filter(looks.is_more_than_a_name, column.sample), None)):
            return f"“{odd[:40]}” is taken as a name. If it is more than that, put commas between its parts."
        teams = [team for team in map(self.taken, ("home", "away")) if team]
        if not column.use and column.mostly(is_a_team) and any(shared(column, team) for team in teams):
            return f"Column {column} has teams in it too, and is not used."
        return ""

    def taken(self, use: str) -> Column | None:
        return next((column for column in self.columns if column.use == use), None)

    def _has_both_in_one(self, use: str) -> bool:
        return any(map(self.taken, ("score", "score_away_first") if "score" in use else ("game",)))

    def _unused(self) -> list[Column]:
        return [column for column in self.columns if not column.use]

    def _open(self, test: Callable[[str], object]) -> list[Column]:
        """The columns that only their contents can explain, and whose contents pass."""
        unheard = [c for c in self._unused() if not any(map(NEVER_GUESSED.fullmatch, words_of(c.header)))]
        return [column for column in unheard if column.mostly(test)]

    def _give(self, use: str, columns: list[Column]) -> None:
        if columns and not self.taken(use):
            columns[0].use = use

    def _by_header(self) -> None:
        order = list(self.kind.uses)
        claims = [
            (rank, order.index(use), column.index, use)
            for column in self.columns
            for use, rank in uses_named(self.kind.name, column.header).items()
        ]
        for _, _, index, name in sorted(claims):
            column, use, holder = self.columns[index], self.kind.uses[name], self.taken(name)
            if column.use:
                continue
            if column.sample and looks.share(column.sample, use.fits) < 0.5:
                if use.holds and not holder:
                    column.why_not = column.why_not or f"it does not hold {use.holds}"
            elif not holder:
                column.use = name
            elif column.sample and not holder.sample:
                holder.use, column.use = "", name
            elif column.sample and words_of(holder.header) == words_of(column.header):
                column.rival = holder

    def _by_order(self) -> None:
        columns = [column for column in self.columns if column.use != "mark"]
        for column, (name, use) in zip(columns, self.kind.uses.items(), strict=False):
            if column.use == name or not column.sample or column.use == "either":
                continue
            if column.use or self.taken(name) or not column.mostly(use.fits) or name == "division":
                return
            if self.kind is TEAMS and column.mostly(looks.is_a_status):
                return
            if self.kind is ROSTER and name == "team" and len(column.sample) < len(columns[0].sample):
                return  # remarks on some of the players
            column.use = name

    def _marks(self) -> None:
        first = self.columns[0]
        are_marks = first.sample and all(looks.is_mark(cell.strip("(:")) for cell in first.sample)
        if are_marks and not first.use and first.header in ("", "#"):
            first.use = "mark"

    @abstractmethod
    def _by_contents(self) -> None: ...


def is_a_team(cell: str) -> bool:
    return looks.is_name(cell) and not LABEL.fullmatch(cell)


def shared(one: Column, other: Column) -> int:
    return len(set(one.sample) & set(other.sample))
