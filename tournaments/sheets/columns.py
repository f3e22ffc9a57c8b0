"""Guessing what each column is, from its header and from what is in it. No Django."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from tournaments.sheets import cells as looks
from tournaments.sheets.grid import letter
from tournaments.sheets.kinds import POINTS, RESULTS, ROSTER, TEAMS, Kind, uses_named, words_of
from tournaments.support.clubs import club_named, has_a_nickname

MOST = 0.7  # of a column's cells, for its contents alone to say what it is
NEVER_GUESSED = re.compile(
    r"week|wk|round|rd|board|table|field|years?|season|att|attendance|id|notes?|comments?|referee|official|status"
    r"|e?mail|phone|city|town|hometown|college|school|age|height|ht|exp|paid|fee|rating|speed|record|timestamp"
    r"|day|yards|yds|half|ht[ha]g|q|quarter|spread|odds|stage|title|price|cost|w|l|wl|outcome|dash|forty|40"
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


class Guess:
    """Headers are heard first, then contents, and then the order that the manual gives."""

    def __init__(self, kind: Kind, columns: list[Column], *, pasted: bool) -> None:
        self.kind, self.columns, self.pasted = kind, columns, pasted
        self.has_header = any(column.header for column in columns)

    def make(self) -> None:
        self._by_header()
        by_header = [column for column in self.columns if column.use]
        {TEAMS.name: self._teams, ROSTER.name: self._roster, RESULTS.name: self._results}[self.kind.name]()
        if not self.has_header:
            self._by_order()
        for column in self.columns:
            column.doubt = column.doubt or self._doubt_of(column, is_by_header=column in by_header)
        for column in self._unused():  # so that each bad cell of a vital column is named
            for use, rank in uses_named(self.kind.name, column.header).items():
                is_covered = self.taken(use) or self.taken("score" if "score" in use else "game")
                if rank == 0 and use in self.kind.needs[0] + ("home_score", "away_score") and not is_covered:
                    column.use = use

    def _doubt_of(self, column: Column, *, is_by_header: bool) -> str:
        """What could change a result or a weigh-in is never guessed in silence."""
        is_unheard = column.header and not is_by_header and not uses_named(self.kind.name, column.header)
        if is_unheard and column.use in ("number", "weight", "home", "away", "score"):
            return f"Column {column} is taken as “{self.kind.uses[column.use].label}”, by what is in it."
        has_names = column.use in ("name", "team", "coach", "either", "home", "away") and not self.has_header
        if has_names and (odd := next(filter(looks.is_more_than_a_name, column.sample), None)):
            return f"“{odd[:40]}” is taken as a name. If it is more than that, put commas between its parts."
        teams = [team for team in map(self.taken, ("home", "away")) if team]
        if not column.use and column.mostly(_is_a_team) and any(_shared(column, team) for team in teams):
            return f"Column {column} has teams in it too, and is not used."
        return ""

    def taken(self, use: str) -> Column | None:
        return next((column for column in self.columns if column.use == use), None)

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

    def _teams(self) -> None:
        if any(self.taken(use) for use in self.kind.vital):
            if (first := self.taken("first_name")) and self.taken("coach"):
                first.use = ""
            self._give("team", self._open(looks.is_plural))
            return
        names = [c for c in self._unused() if c.mostly(_is_an_entrant)] or self._unused()[:1]
        if names[0].index:
            self._marks()
        if len(names) == 1 or names[1].mostly(lambda cell: re.fullmatch(r"(?i)(pool |group )?[a-z]", cell)):
            has_a_gap = not self.columns[0].sample
            are_teams = not self.pasted and names[0].mostly(looks.is_plural)
            if len(names[0].sample) > 2 and all(map(looks.is_plainly_a_team, names[0].sample)):
                are_teams = True
            says_more = len(self._open(lambda cell: _is_an_entrant(cell) or looks.is_whole(cell))) > 1
            names[0].use = "team" if says_more or are_teams else "either"
            if has_a_gap and not self.has_header and names[0].index == 1:  # ", Washington"
                names[0].use = "coach"
            self._give("pool", names[1:])
            return
        team, coach = names[:2]
        if _is_coach_first(team, coach):
            team, coach = coach, team
            coach.doubt = f"Column {coach} is taken as the coaches, and column {team} as their teams."
        team.use, coach.use = "team", "coach"

    def _roster(self) -> None:
        numbers = [c for c in self._open(looks.is_jersey) if _could_be_jerseys(c)]
        number = self.taken("number") or next(iter(numbers or self._open(looks.is_jersey)), None)
        others = [c for c in numbers if c is not number and c.rival is None and _may_be_called_number(c)]
        if number and others and looks.counts_rows(number.sample) and "jersey" not in words_of(number.header):
            number.use, number = "mark", others[0]
        if number:
            number.use = "number"
        self._marks()
        weights = self._open(looks.is_plainly_a_weight) or self._open(_is_near_the_limit)
        weights = [column for column in weights if "total" in words_of(column.header)] or weights
        self._give("weight", weights)
        if len(weights) > 1 and weights[0].use:
            weights[1].rival = weights[0]
        self._give("position", self._open(looks.is_position))
        if self.taken("name") or self.taken("last_name") or self.taken("first_name"):
            return
        names = self._open(looks.is_name)
        are_halves = len(names) > 1 and all(
            column.mostly(lambda cell: " " not in cell) for column in names[:2]
        )
        if are_halves and self.taken("position") and names[1].index == names[0].index + 1:
            names[0].use, names[1].use = "first_name", "last_name"
            names[0].doubt = f"Columns {names[0]} and {names[1]} are taken as first and last names."
        else:
            self._give("name", [c for c in names if not c.header or c.mostly(lambda cell: " " in cell)])

    def _results(self) -> None:
        self._give("date", self._open(looks.is_date))
        self._give("side", [c for c in self._open(looks.is_side) if {"@", "at"} & set(c.sample)])
        self._give(
            "outcome",
            [c for c in self._unused() if c.mostly(looks.is_an_outcome) and {"W", "L"} & set(c.sample)],
        )
        winner, away = self.taken("winner"), self.taken("away")
        if winner and away and not self.taken("home") and re.search("(?i)los", away.header):
            winner.use = "home"
        self._two_teams()
        home, away, side = self.taken("home"), self.taken("away"), self.taken("side")
        if home and away and side and away.index < home.index:
            side.use = ""  # the headers have said so already
        self._scores()
        self._give("time", self._open(looks.is_time))
        self._marks()

    def _two_teams(self) -> None:
        home, away = self.taken("home"), self.taken("away")
        if not (home or away):
            self._give("game", self._open(looks.is_game))
        if (home and away) or self.taken("game"):
            return
        names = [
            c for c in self._open(_is_a_team) if not {"home", "away"} <= set(map(str.casefold, c.sample))
        ]
        if known := home or away:
            names.sort(key=lambda column: (-_shared(column, known), abs(column.index - known.index)))
            self._give("away" if home else "home", names)
        elif len(names) > 1:
            home, away = max(combinations(names, 2), key=lambda pair: (_shared(*pair), _are_varied(*pair)))
            home.use, away.use = "home", "away"
            if len(names) > 2 and not _shared(home, away) and (self.has_header or away.index > 1):
                home.doubt = (
                    f"Columns {home} and {away} are taken as the teams, though others hold names too."
                )

    def _scores(self) -> None:
        home, away = self.taken("home") or self.taken("game"), self.taken("away") or self.taken("game")
        found = [use for use in ("home_score", "away_score") if self.taken(use)]
        if len(found) == 2 and (both := self.taken("score")):
            both.use = ""
        if not home or not away or len(found) == 2:
            return
        first = min(home.index, away.index)
        if (both := self.taken("score")) and both.sample:
            return
        whole = self._open(looks.is_whole)
        headed = [column for column in whole if set(words_of(column.header)) & set(POINTS.split("|"))]
        beside = [c for c in whole if not c.header and c.index > first and c not in headed]
        others = [c for c in whole if c.index > first and c not in headed + beside]
        after_each = [c for c in beside if c.index in (home.index + 1, away.index + 1)]
        if len(after_each) == 2:  # any others are seeds, perhaps
            beside.sort(key=lambda column: column not in after_each)
        likely = (headed + beside + others)[: 2 - len(found)]
        if len(likely) + len(found) < 2:
            pairs = [c for c in self._open(looks.is_score) if "record" not in words_of(c.header)]
            self._give(
                "score",
                [c for c in pairs if not c.mostly(looks.is_plainly_a_time) or first < c.index < away.index],
            )
            return
        if both:
            both.use = ""
        sides = ["home_score", "away_score"] if home.index <= away.index else ["away_score", "home_score"]
        likely.sort(key=lambda column: column.index)
        for column, use in zip(likely, [side for side in sides if side not in found], strict=True):
            column.use, column.rival = use, None
            if column in others or len(headed or beside) > 2:
                column.doubt = f"Column {column} is taken as the {use.replace('_', ' ')}, by its place."


def _could_be_jerseys(column: Column) -> bool:
    return 2 * len(set(column.sample)) > len(column.sample) and not all(
        map(_is_near_the_limit, column.sample)
    )


def _may_be_called_number(column: Column) -> bool:
    return not column.header or "number" in uses_named(ROSTER.name, column.header)


def _is_near_the_limit(cell: str) -> bool:
    return looks.is_plainly_a_weight(cell) or cell in ("3", "4")


def _is_an_entrant(cell: str) -> bool:
    return looks.is_name(cell) and not looks.is_a_status(cell)


def _is_a_team(cell: str) -> bool:
    return looks.is_name(cell) and not re.fullmatch(
        rf"(?i){looks.WEEKDAY}|vs?\.?|(week|round|game|board) ?\d+\W*", cell
    )


def _shared(one: Column, other: Column) -> int:
    return len(set(one.sample) & set(other.sample))


def _are_varied(one: Column, other: Column) -> bool:
    return all(len(set(column.sample)) > 1 for column in (one, other))


def _is_coach_first(first: Column, second: Column) -> bool:
    """Teams are plural, and people mostly are not. Of a line or two, "Bo Jones" could be either."""
    if len(second.sample) < 3 and any(" " in cell and not club_named(cell) for cell in second.sample):
        return False
    is_people = first.mostly(lambda cell: " " in cell) and looks.share(first.sample, looks.is_plural) <= 0.5
    return is_people and not any(map(has_a_nickname, first.sample)) and second.mostly(looks.is_plural)
