"""From the cells of a reading to checked rows. An optional cell that is wrong is left out, and named."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any

from django import forms
from django.utils import timezone

from tournaments.forms.fields import CountField, LineField
from tournaments.forms.results import SIDES, TOTALS, ScoreFields
from tournaments.forms.teams import PlayerForm
from tournaments.models import NAME_LENGTH, PLACE_LENGTH, POOL_LENGTH, name_key
from tournaments.sheets import cells as looks
from tournaments.sheets import dates
from tournaments.sheets.findings import Finding, Findings, Question, quoted, some
from tournaments.sheets.kinds import words_of
from tournaments.sheets.reading import Place, Reading, Row

Texts = dict[str, str]
Checked = dict[Place, dict[str, Any]]

LABEL_LENGTH = 4 * NAME_LENGTH  # room for a team's name, with its coach's name and hometown
SPARE = "There are more cells than columns. Is there a stray separator?"
TEAM_FIELDS = {
    "team": LineField(max_length=NAME_LENGTH, required=False),
    "coach": LineField(max_length=NAME_LENGTH, required=False),
    "seed": CountField(1, 9999, required=False),
    "pool": LineField(max_length=POOL_LENGTH, required=False),
    "division": LineField(max_length=POOL_LENGTH, required=False),
}
RESULT_FIELDS = {
    "home": LineField(max_length=LABEL_LENGTH, error_messages={"required": "Give both teams."}),
    "away": LineField(max_length=LABEL_LENGTH, error_messages={"required": "Give both teams."}),
    "home_score": CountField(0, 999, required=False),
    "away_score": CountField(0, 999, required=False),
    "pool": LineField(max_length=POOL_LENGTH, required=False),
    "place": LineField(max_length=PLACE_LENGTH, required=False),
    "winner": LineField(max_length=LABEL_LENGTH, required=False),
    "ending": LineField(max_length=20, required=False),
    "counts": LineField(max_length=5, required=False),
} | {name: ScoreFields.base_fields[name] for name in TOTALS}
RANK = re.compile(r"^(#\d\d?|\(\d\d?\)|No\. ?\d\d?) ")
RECORD = re.compile(r" \(1?\d-1?\d(-\d)?\)$")
OPPONENT = re.compile(r"(@ ?|at |vs\.? )(.+)")
WINNER = re.compile(r"(?i)winn(er|ing)")
IN_ONE_CELL = {"score": ("home_score", "away_score"), "score_away_first": ("away_score", "home_score")}
OF_A_SIDE = ("", "_score", "_touchdowns", "_yards")


def players(reading: Reading, findings: Findings) -> Checked:
    rows = list(reading.rows())
    good = _checked(rows, _player_texts, PlayerForm.base_fields, reading, findings)
    for row in rows:
        if row.at in good and _may_be_half_a_weight(row):
            findings.faults.append(
                Finding(row.at, "The weight seems to run into the next cell. Write it like 4.3.")
            )
    numbers = ((at, row["number"], f"#{row['number']}") for at, row in good.items())
    findings.faults += repeats(numbers, "Two players have the same number.")
    return good


def teams(reading: Reading, findings: Findings) -> Checked:
    """`unheaded` is how many names a row has, if nothing says which is the team and which the coach."""
    rows = list(reading.rows())
    good = _checked(rows, _team_texts, TEAM_FIELDS, reading, findings)
    for at, cells, _, table in rows:
        if at not in good:
            continue
        good[at]["unheaded"] = 0
        if "either" in cells:
            good[at]["unheaded"] = 1
        elif not table.header and table.is_as_guessed:
            is_alone = (
                sum(1 for use in cells if use != "mark" and use not in table.given.get(at.row, ())) == 1
            )
            good[at]["unheaded"] = 1 if is_alone and "team" in cells and "coach" in table.uses else 2
        good[at]["could_be_a_coach"] = any(
            column.use == "team" and not column.is_chosen and words_of(column.header) in ([], ["name"])
            for column in table.columns
        )
        if not (good[at]["team"] or good[at]["coach"]):
            findings.faults.append(Finding(at, "Give a team or a coach."))
            del good[at]
    return good


def games(reading: Reading, findings: Findings) -> Checked:
    """A game that has not been played has None for its scores."""
    rows = list(reading.rows())
    _take_off(RANK, rows)
    _take_off(RECORD, rows)
    _mark_winners(rows)
    good = _checked(rows, _game_texts, RESULT_FIELDS, reading, findings)
    typed = {row.at: row.cells["date"] for row in rows if not looks.is_nothing(row.cells.get("date", ""))}
    days = dates.days_of(typed, findings, timezone.now().year)
    for at, cells, _, _ in rows:
        if game := good.get(at):
            game["day"] = days.get(at)
            game["time"] = dates.time_in(cells.get("time", "")) or dates.time_in(cells.get("date", ""))
            _check_game(at, game, cells, findings)
    faulty = {fault.at for fault in findings.faults}
    return {at: game for at, game in good.items() if at not in faulty}


def repeats(keys: Iterable[tuple[Place, str, str]], why: str) -> list[Finding]:
    """A fault for each row that shares its key with another. Each key comes with its words."""
    with_key = defaultdict(list)
    for at, key, said in keys:
        with_key[key].append(Finding(at, why, said))
    return [fault for faults in with_key.values() if len(faults) > 1 for fault in faults]


def spell_alike(
    rows: Iterable[dict[str, Any]], column: str, known: Iterable[str], title: Callable[[str], str]
) -> None:
    """`a` and `Pool A` are one pool, spelt as it first was."""
    spellings = {title(name).casefold(): name for name in known}
    for row in rows:
        row[column] = spellings.setdefault(title(row[column]).casefold(), row[column])


def respellings(new: Iterable[str], known: Iterable[str], findings: Findings) -> Texts:
    """Asks about names that differ only by a full stop or the like. Gives what to call each of them."""
    first = {_unpunctuated(name): name for name in known}
    alike = {}
    for name in new:
        earlier = first.setdefault(_unpunctuated(name), name)
        if name_key(earlier) != name_key(name):
            alike[name] = earlier
    if not alike:
        return {}
    pairs = some(f"{quoted(name)} and {quoted(earlier)}" for name, earlier in alike.items())
    answers = {"same": "The same team", "different": "Different teams"}
    question = Question("alike", f"Are {pairs} the same team?", answers)
    return {} if findings.ask(question) == "different" else alike


def _unpunctuated(name: str) -> str:
    return re.sub(r"[.,']|(?<!\d)[- ]|[- ](?!\d)", "", name_key(name))


def _checked(
    rows: list[Row],
    texts_of: Callable[[Texts], Texts],
    fields: Mapping[str, forms.Field],
    reading: Reading,
    findings: Findings,
) -> Checked:
    good = {}
    cleaned: dict[tuple[str, str], tuple[Any, str]] = {}  # a column's cells repeat, and cleaning is slow
    for row in rows:
        texts, values, faults = texts_of(row.cells), {}, len(findings.faults)
        for name, field in fields.items():
            text = texts.get(name, "")
            if (name, text) not in cleaned:
                cleaned[name, text] = _cleaned(field, text)
            values[name], why = cleaned[name, text]
            if why:
                cell = f"{name.replace('_', ' ')} {quoted(text)}" if text else ""
                if name in reading.kind.vital:
                    findings.faults.append(Finding(row.at, why, cell))
                else:
                    findings.remarks.append(Finding(row.at, f"That is left out. {why}", cell))
        if row.spare:
            findings.faults.append(Finding(row.at, SPARE))
        if len(findings.faults) == faults:
            good[row.at] = values
    return good


def _cleaned(field: forms.Field, text: str) -> tuple[Any, str]:
    """Its value, and what is wrong with it."""
    if looks.is_error(text):
        return field.to_python(""), "The spreadsheet has no value there."
    try:
        return field.clean(text), ""
    except forms.ValidationError as error:
        limit = getattr(field, "max_length", None)
        if limit and len(text) > limit:
            return "", f"There is room for {limit} characters."
        return field.to_python(""), error.messages[0]


def _said(cells: Texts) -> Texts:
    return {use: cell for use, cell in cells.items() if not looks.is_nothing(cell)}


def _full_name(cells: Texts) -> str:
    halves = [cells[half] for half in ("first_name", "last_name") if half in cells]
    return next(filter(looks.is_error, halves), " ".join(halves))


def _player_texts(cells: Texts) -> Texts:
    said = _said(cells)
    return said | {
        "number": looks.jersey(said.get("number", "")),
        "name": cells.get("name", "").strip("-–—?") or _full_name(said),
        "weight": looks.grams(said.get("weight", "")),
    }


def _may_be_half_a_weight(row: Row) -> bool:
    """As in `4,3` with no quotation marks, where a column of notes takes the 3."""
    if not re.fullmatch(r"\d", row.cells.get("weight", "")):
        return False
    at = next(column.index for column in row.table.columns if column.use == "weight") + 1
    cells = row.table.grid.rows[row.at.row - 1]
    if at >= len(cells) or not re.fullmatch(r"\d{1,3} ?g?", cells[at]) or row.spare:
        return False
    after = row.table.columns[at]
    is_for_words = "note" in after.header.casefold() or not after.mostly(looks.is_whole)
    return not after.use and (not after.header or is_for_words)


def _team_texts(cells: Texts) -> Texts:
    said = _said(cells)
    texts = said | {
        "team": said.get("team") or said.get("either", ""),
        "coach": said.get("coach") or _full_name(said),
        "seed": looks.jersey(said.get("seed", "")),
    }
    first = "team" if texts["team"] else "coach"
    texts[first] = re.sub(r"^\d+[.)] ", "", texts[first])  # a numbered list
    return texts


def _take_off(extra: re.Pattern[str], rows: list[Row]) -> None:
    """As in "#4 Elks" or "Elks (3-0)". If only one name has it, it may be what the team is called."""
    having = [(row.cells, side) for row in rows for side in SIDES if extra.search(row.cells.get(side, ""))]
    if len({cells[side] for cells, side in having}) > 1:
        for cells, side in having:
            cells[side] = extra.sub("", cells[side])


def _mark_winners(rows: list[Row]) -> None:
    """A first team that is headed "Winner" has a W, just as if a column said so."""
    for table, of_it in groupby(rows, key=lambda row: row.table):
        if any(column.use == "home" and WINNER.match(column.header) for column in table.columns):
            for row in of_it:
                row.cells.setdefault("outcome", "W")


def _game_texts(cells: Texts) -> Texts:
    texts, side = dict(cells), cells.get("side", "")
    if both := looks.VERSUS.fullmatch(cells.get("game", "")):
        texts["home"], side, texts["away"] = both.groups()
    elif opponent := OPPONENT.fullmatch(cells.get("away", "")):
        side, texts["away"] = opponent[1].strip(), opponent[2]
    for name in ("home_score", "away_score", *TOTALS):
        if name in cells:
            texts[name] = looks.points(cells[name])
    for use, (first, second) in IN_ONE_CELL.items():
        if looks.points(score := cells.get(use, "")):
            texts[first], texts[second] = looks.both_scores(score, cells.get("outcome", "")) or (score, "")
    is_nil_all = texts.get("home_score") == texts.get("away_score") == "0"
    if is_nil_all and looks.TO_COME.fullmatch(cells.get("status", "")):
        texts["home_score"] = texts["away_score"] = ""
    if side.casefold() in looks.AWAY:
        for part in OF_A_SIDE:
            home, away = texts.get(f"home{part}", ""), texts.get(f"away{part}", "")
            texts[f"home{part}"], texts[f"away{part}"] = away, home
    texts["pool"] = cells.get("pool") or cells.get("division", "")
    return texts


def _is_against_its_outcome(cells: Texts) -> bool:
    first, second = (looks.points(cells.get(f"{side}_score", "")) for side in SIDES)
    if not (first.isdecimal() and second.isdecimal()):
        return False
    outcome = cells.get("outcome", "")[:1].upper()
    return (outcome == "W" and int(first) < int(second)) or (outcome == "L" and int(first) > int(second))


def _check_game(at: Place, game: dict[str, Any], cells: Texts, findings: Findings) -> None:
    if game["ending"] and game["winner"] and game["home_score"] is game["away_score"] is None:
        game["home_score"] = game["away_score"] = 0  # a forfeit may have had no score
    if (game["home_score"] is None) != (game["away_score"] is None):
        findings.faults.append(Finding(at, "Give both scores, or neither if the game has not been played."))
    elif game["home_score"] is None and (game["ending"] or not looks.is_nothing(game["winner"])):
        findings.faults.append(Finding(at, "This game has a winner or an ending, so give its score."))
    elif not game["ending"] and _is_against_its_outcome(cells):
        findings.faults.append(Finding(at, "The winner has fewer points than the loser."))
    for side in SIDES:
        if 6 * (game[f"{side}_touchdowns"] or 0) > (game[f"{side}_score"] or 0):
            findings.faults.append(Finding(at, "That is more touchdowns than the score allows."))
    if not looks.is_nothing(time := cells.get("time", "")):
        if not game["time"]:
            why = "That is left out, as it is not a time. Write it like 19:30."
            findings.remarks.append(Finding(at, why, f"time {quoted(time)}"))
        elif not game["day"]:
            findings.remarks.append(Finding(at, "The time is left out, as the game has no date."))
