"""What the contents say of the columns that their headers leave open, for each kind of file. No Django."""

import re
from itertools import combinations

from tournaments.sheets import cells as looks
from tournaments.sheets.columns import Column, Guess, is_a_team, shared
from tournaments.sheets.kinds import POINTS, RESULTS, ROSTER, TEAMS, uses_named, words_of
from tournaments.support.clubs import club_named, has_a_nickname


class TeamsGuess(Guess):
    def _by_contents(self) -> None:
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


class RosterGuess(Guess):
    def _by_contents(self) -> None:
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


class ResultsGuess(Guess):
    def _by_contents(self) -> None:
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
        both = self.taken("score")
        if both and home and away and away.index < home.index and not re.search("(?i)los|opp", away.header):
            both.use = "score_away_first"
            both.doubt = f"In column {both}, the away team's score is taken to be first, as its name is."
        self._give("time", self._open(looks.is_time))
        self._marks()

    def _two_teams(self) -> None:
        home, away = self.taken("home"), self.taken("away")
        if not (home or away):
            self._give("game", self._open(looks.is_game))
        if (home and away) or self.taken("game"):
            return
        names = [c for c in self._open(is_a_team) if not {"home", "away"} <= set(map(str.casefold, c.sample))]
        if known := home or away:
            names.sort(key=lambda column: (-shared(column, known), abs(column.index - known.index)))
            self._give("away" if home else "home", names)
        elif len(names) > 1:
            home, away = max(combinations(names, 2), key=lambda pair: (shared(*pair), _are_varied(*pair)))
            home.use, away.use = "home", "away"
            if len(names) > 2 and not shared(home, away) and (self.has_header or away.index > 1):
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


GUESSES: dict[str, type[Guess]] = {
    TEAMS.name: TeamsGuess,
    ROSTER.name: RosterGuess,
    RESULTS.name: ResultsGuess,
}


def _could_be_jerseys(column: Column) -> bool:
    return 2 * len(set(column.sample)) > len(column.sample) and not all(
        map(_is_near_the_limit, column.sample)
    )


def _may_be_called_number(column: Column) -> bool:
    return not column.header or "number" in uses_named(ROSTER.name, column.header)


def _is_near_the_limit(cell: str) -> bool:
    return looks.is_plainly_a_weight(cell) or cell in ("3", "4")


def _is_an_entrant(cell: str) -> bool:
    return looks.is_name(cell) and not looks.is_a_status(cell) and not looks.is_mark(cell.rstrip(":"))


def _are_varied(one: Column, other: Column) -> bool:
    return all(len(set(column.sample)) > 1 for column in (one, other))


def _is_coach_first(first: Column, second: Column) -> bool:
    """Teams are plural, and people mostly are not. Of a line or two, "Bo Jones" could be either."""
    if len(second.sample) < 3 and any(" " in cell and not club_named(cell) for cell in second.sample):
        return False
    is_people = first.mostly(lambda cell: " " in cell) and looks.share(first.sample, looks.is_plural) <= 0.5
    return is_people and not any(map(has_a_nickname, first.sample)) and second.mostly(looks.is_plural)
