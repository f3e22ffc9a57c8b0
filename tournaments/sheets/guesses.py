"""What the contents say of the columns that their headers leave open, for each kind of file. No Django."""

import re
from itertools import combinations

from tournaments.sheets import cells as looks
from tournaments.sheets.columns import Column, Guess, is_a_team, shared
from tournaments.sheets.headings import pool_in
from tournaments.sheets.kinds import POINTS, RESULTS, ROSTER, TEAMS, uses_named, words_of
from tournaments.sheets.nicknames import are_teams, could_be_people, is_a_teams_name
from tournaments.support.clubs import club_named, has_a_nickname


class TeamsGuess(Guess):
    def _by_contents(self) -> None:
        if any(self.taken(use) for use in self.kind.vital):
            self._check_the_headers()
            return
        names = [c for c in self._unused() if c.mostly(_is_an_entrant)] or self._unused()[:1]
        if names[0].index:
            self._marks()
        if len(names) == 1 or names[1].mostly(lambda cell: re.fullmatch(r"(?i)(pool |group )?[a-z]", cell)):
            self._lone_names(names[0])
            self._give("pool", names[1:])
        else:
            self._teams_and_coaches(*names[:2])

    def _check_the_headers(self) -> None:
        if (first := self.taken("first_name")) and self.taken("coach"):
            first.use = ""
        self._give("team", self._open(looks.is_plural))
        team, coach = self.taken("team"), self.taken("coach")
        if team and coach and could_be_people(team.sample) and coach.mostly(is_a_teams_name):
            _turn_round(team, coach)
        has_coaches = any(map(self.taken, ("coach", "first_name", "last_name")))
        if team and not has_coaches and words_of(team.header) == ["name"]:
            _doubt_lone_names(team)

    def _lone_names(self, names: Column) -> None:
        """A name alone is a coach's, or a sanction would not reach them."""
        after = self.columns[names.index + 1 :]
        has_no_coaches = bool(after) and not after[0].sample and any(column.sample for column in after)
        is_long_enough = len(names.sample) > 2 or not self.pasted or bool(after)
        if not self.columns[0].sample and not self.has_header and names.index == 1:  # ", Washington"
            names.use = "coach"
            return
        names.use = "team" if has_no_coaches or (is_long_enough and are_teams(names.sample)) else "either"
        _doubt_lone_names(names)
        if after and after[0].sample and _are_seeds(after[0].sample) and not after[0].header:
            after[0].use = "seed"

    def _teams_and_coaches(self, team: Column, coach: Column) -> None:
        team.use, coach.use = "team", "coach"
        has_full_names = could_be_people(coach.sample) and not could_be_people(team.sample)
        if _is_coach_first(team, coach):
            _turn_round(team, coach)
        elif not has_full_names and not any(map(is_a_teams_name, team.sample + coach.sample)):
            team.doubt = f"Column {team} is taken as the teams, and column {coach} as their coaches."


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
        if weight := self.taken("weight"):  # what follows it in small letters is a remark
            names = [c for c in names if c.header or c.index < weight.index or not c.mostly(str.islower)]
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
        self._give("date", [c for c in self._open(looks.is_date) if words_of(c.header) != ["score"]])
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
        if both and (first := re.search(r"(?i)\b(?:(home)|away|visitor)\b", both.header)):
            both.use = "score" if first[1] else "score_away_first"  # as in "Score (away-home)"
        elif both and home and away and away.index < home.index and not re.search("(?i)los|opp", away.header):
            both.use = "score_away_first"
            both.doubt = f"In column {both}, the away team's score is taken to be first, as its name is."
        self._give("time", self._open(looks.is_time))
        self._give("pool", [column for column in self._open(pool_in) if not column.header])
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
            if not found:  # so that its bad cells are named: a spreadsheet turns 7-3 into a date
                self._give("score", [c for c in self._unused() if words_of(c.header) == ["score"]])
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


def _is_only_a_team(name: str) -> bool:
    """Unlike "Al Moss Steelers"."""
    return bool(club_named(name)) or (is_a_teams_name(name) and name.count(" ") < 2)


def _are_seeds(cells: list[str]) -> bool:
    return sorted(cells) == sorted(str(seed) for seed in range(1, len(cells) + 1))


def _turn_round(first: Column, second: Column) -> None:
    first.use, second.use = "coach", "team"
    first.doubt = f"Column {first} is taken as the coaches, and column {second} as their teams."


def _doubt_lone_names(names: Column) -> None:
    if names.use == "team" and not all(map(_is_only_a_team, names.sample)):
        names.doubt = f"Column {names} is taken as teams with no coach. If it has people, choose “Coach”."
    elif names.use == "either" and len(names.sample) > 2 and not could_be_people(names.sample):
        names.doubt = f"Column {names} is taken as coaches. If it has teams, choose “Team”."


def _are_varied(one: Column, other: Column) -> bool:
    return all(len(set(column.sample)) > 1 for column in (one, other))


def _is_coach_first(first: Column, second: Column) -> bool:
    """Teams are plural, and people mostly are not. Of a line or two, "Bo Jones" could be either."""
    if could_be_people(first.sample) and looks.share(second.sample, is_a_teams_name) > 0.5:
        return True
    if len(second.sample) < 3 and any(" " in cell and not club_named(cell) for cell in second.sample):
        return False
    is_people = first.mostly(lambda cell: " " in cell) and looks.share(first.sample, looks.is_plural) <= 0.5
    return is_people and not any(map(has_a_nickname, first.sample)) and second.mostly(looks.is_plural)
