"""Lists as people type them, with no header: each line is parted where a reader would part it. No Django."""

import re
from collections import Counter
from collections.abc import Callable

from tournaments.coaches.names import with_aside
from tournaments.sheets import cells as looks
from tournaments.sheets.grid import Cells, filled, trimmed
from tournaments.sheets.headings import is_a_total, pool_in
from tournaments.sheets.nicknames import could_be_people, is_a_teams_name
from tournaments.support.clubs import club_named

BULLET = rf"{looks.BULLET} ?|[-–—*+>] |[a-z]\) "
MARKED = re.compile(
    rf"(?i)({BULLET}|seed #?\d{{1,3}}[.:]? (?:- )?"
    rf"|\d{{1,3}}[.)] ?(?!\d)|\d{{1,3}}[.)] |\(\d{{1,3}}\) ?|#\d{{1,3}}[.:]? )(.*)"
)
COUNTED = re.compile(r"(\d{1,3})(?: [-–—]|:)? (.+)")
DASH = re.compile(r" [-–—/=] | -- |[–—]|[:;] | (?=<\S+@)| (?=\(?1?\d-1?\d(?:-\d)?\)?$)")
PHONE = r"\(?\d{3}\)?[-. ]?\d{3}[-. ]\d{4}"
NOT_OF_A_NAME = re.compile(rf"(?i)(.*?[^-–—:; ]) ({PHONE}|<?\S+@\S+|(?=\()(?:{looks.STATUS.pattern[4:]}))")
COACHED_BY = re.compile(r"(?i)(.+?),? \(?(?:coached by|coach:) ([^()]+)\)?")
LAST_NAME_FIRST = re.compile(r"([^ ,]+, [^ ,]+) [-–—] ([^,]+)")  # "Moss, Al - Hornets"
LAST_NAME_THEN_MORE = re.compile(r"#?\d+\W? \w+, [A-Z][a-z]+ (?:[A-Z]{1,3}\b|\d).*")  # "12 Reed, Bo QB 3.9"
BY_POSITION = re.compile(r"([A-Za-z/ ]+?)s?(?::| [-–]) (#?\d\d?(?:,? #?\d\d?)*)")
SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\b\.?")
USUAL_ORDER = ("number", "text", "position", "weight")
LONGEST_LINE = 300
GRAMS = r"(?= ?(?:g|grams?)?\.?\)? *(?:,|$))"
# `4,3` is one weight where the line's other commas have a space after them, before its unit or a
# remark, or where it ends the line.
DECIMAL_COMMA = re.compile(
    rf"(?im)(?:(?<=, )(?=\d,\d{{1,3}}{GRAMS})|(?<=[ (])(?=\d,\d{{1,3}}(?: ?g\b| \()))(\d),(\d+)"
)
LAST_DECIMAL_COMMA = re.compile(r"(?im)(?<=.[ ,(])(\d),(\d{1,3})(?= ?(?:g|grams?)?\.?\)? *$)")


def team_lines(rows: list[Cells]) -> list[Cells]:
    lines = []
    if len(rows) == 1 and _are_alike(names := _with_suffixes(rows[0])):
        rows = [[name] for name in (*names[:-1], *filled(re.split(r"(?:^| )and ", names[-1])))]
    for cells in _one_to_a_line(rows, looks.is_name):
        heading, _, first = "".join(cells[:1]).partition(": ")
        if first and pool_in(heading):  # "Pool A: Hornets, Foxes"
            lines += [[heading], [first], *([name] for name in cells[1:])]
        else:
            lines.append(cells)
    marks, lines = without_marks(lines)
    return with_marks(marks, _teams_in_brackets([_team_line(_with_suffixes(cells)) for cells in lines]))


def roster_lines(rows: list[Cells]) -> list[Cells]:
    lines = [line for cells in _one_to_a_line(rows, looks.is_jersey) for line in _each_player(cells)]
    return _lined_up([_roster_line(_with_suffixes(cells)) for cells in lines])


def _are_alike(names: Cells) -> bool:
    """All teams or all people, and so not one team with its coach and its pool."""
    are_people = could_be_people(names) and all(re.match(r"\w\w+ [^\W\d]\D", name) for name in names)
    return len(names) > 2 and (are_people or all(map(looks.is_plainly_a_team, names)))


def _one_to_a_line(rows: list[Cells], is_an_entry: Callable[[str], bool]) -> list[Cells]:
    """A whole list may be typed on one line."""
    if len(rows) == 1 and len(rows[0]) > 4 and all(map(is_an_entry, rows[0])):
        return [[cell] for cell in _with_suffixes(rows[0])]
    return rows


def _each_player(cells: Cells) -> list[Cells]:
    """As in "RB: 34, 26" and "12 Bo Reed, 34 Al Moss"."""
    found = BY_POSITION.fullmatch(", ".join(cells)[:LONGEST_LINE])
    if found and looks.is_position(found[1]):
        return [[number, found[1]] for number in re.findall(r"\d+", found[2])]
    if len(cells) > 1 and all(re.match(r"#?\d\d? [A-Z]", cell) for cell in cells):
        return [[cell] for cell in cells]
    return [cells]


def without_marks(rows: list[Cells]) -> tuple[list[str], list[Cells]]:
    """A list's numbers and bullets, and its lines without them."""
    firsts = ["".join(cells[:1])[:LONGEST_LINE] for cells in rows]
    counts = [found[1] for first in firsts if (found := COUNTED.fullmatch(first))]
    is_counted = len(counts) > 1 and counts[1] == "2" and looks.counts_rows(counts)
    marks, lines = [], []
    for cells in rows:
        first = "".join(cells[:1])
        found = MARKED.fullmatch(first) or (COUNTED.fullmatch(first) if is_counted else None)
        marks.append(found[1].strip().removesuffix(" -") if found else "")
        lines.append([found[2], *cells[1:]] if found else cells)
    return marks, lines


def with_marks(marks: list[str], lines: list[Cells]) -> list[Cells]:
    if not any(marks):
        return lines
    return [trimmed([mark, *cells]) for mark, cells in zip(marks, lines, strict=True)]


def _with_suffixes(cells: Cells) -> Cells:
    """A comma before Jr. is part of the name."""
    joined: Cells = []
    for cell in cells:
        if joined and looks.is_name(joined[-1]) and SUFFIX.fullmatch(cell.split(" ")[0]):
            joined[-1] += f", {cell}"
        else:
            joined.append(cell)
    return joined


def _team_line(cells: Cells) -> Cells:
    line = ", ".join(cells) if sum(map(len, cells)) <= LONGEST_LINE else ""
    if coached := COACHED_BY.fullmatch(line):
        return [coached[1], *coached[2].split(", ")]
    last_name_first = LAST_NAME_FIRST.fullmatch(line)
    if last_name_first and looks.is_plainly_a_team(last_name_first[2]):
        return list(last_name_first.groups())
    if len(cells) != 1 or is_a_total(cells[0]) or pool_in(cells[0]):
        return cells
    found = NOT_OF_A_NAME.fullmatch(line)
    name, *rest = found.groups()[:2] if found else cells
    return [*(part.strip() for part in DASH.split(name)), *rest]


def _teams_in_brackets(lines: list[Cells]) -> list[Cells]:
    """As in "Al Moss (Steelers)" or "Owls (Al Moss)". Otherwise brackets hold a hometown."""
    parted = [with_aside("".join(cells[:1])) for cells in lines]
    asides = [aside for _, aside in parted if aside]
    are_teams = looks.share(asides, is_a_teams_name) > 0.5 or (
        len(asides) > 2 and all(map(looks.is_plural, asides))
    )
    names = [name for name, aside in parted if aside and not club_named(name)]  # a club's may be its label
    are_coaches = could_be_people(asides) and looks.share(names, is_a_teams_name) > 0.5
    if not are_teams and not are_coaches:
        return lines
    return [[*both, *cells[1:]] if both[1] else cells for both, cells in zip(parted, lines, strict=True)]


def _roster_line(cells: Cells) -> Cells:
    if not cells or len(cells[0]) > LONGEST_LINE or is_a_total(cells[0]):
        return cells
    cells = [re.sub(r"(?i)^(no\.?) (?=\d)", r"\1", cells[0]), *cells[1:]]  # "No. 12" is one word
    if len(cells) > 1 and not re.match(r"#?\d+\W? \D", cells[0]):
        return cells
    if len(cells) == 2 and LAST_NAME_THEN_MORE.fullmatch(", ".join(cells)[:LONGEST_LINE]):
        cells = [", ".join(cells)]
    line = re.sub(r"(?i)(?<=\d) (?=g(rams?)?\b)", "", cells[0]).replace("=", " ")
    if re.match(r"#?\d+-[A-Za-z]", line):  # "12-Bo Reed-QB"
        line = re.sub(r"(?<=\d)-|-(?=\d|[A-Z]+\b)", " ", line)
    line = re.sub(r"^(\d+)\) ", r"\1. ", line)
    words = filled([word.strip("():") for word in line.split()])
    marks = [word for word in words[:1] if re.fullmatch(rf"[-–—*+>]|{looks.BULLET}", word)]
    words = [word for word in words[len(marks) :] if not re.fullmatch("[-–—/]+", word)]
    weight, rest = _take_weight(words)
    numbers = [word for word in words if looks.is_jersey(word)]
    if len(numbers) == 2 and numbers[0].endswith("."):  # "1. #12 Al Moss"
        marks, numbers = [words.pop(0)], numbers[1:]
    if not numbers or (words[0] != numbers[0] and "#" not in numbers[0] and not weight and len(words) < 3):
        return cells
    words.remove(numbers[0])
    position = _take_position(words)
    if len(words) > 1 and not weight and words[-1] in ("2", "3", "4", "5"):
        weight = [words.pop()]
    return filled([*marks, numbers[0], " ".join(words), position, *weight, rest]) + cells[1:]


def _take_weight(words: list[str]) -> tuple[list[str], str]:
    """And the remark that follows it, or that begins with a height."""
    for at, word in enumerate(words[1:], 1):
        is_weight = looks.is_plainly_a_weight(word)
        is_before_the_name = at == 1 and not "".join(words[2:]).islower()
        if is_weight and (is_before_the_name or not any(map(looks.is_jersey, words[:at]))):
            return [words.pop(at)], ""
        if is_weight or re.fullmatch(r"[4-7][-'’]\d\d?\W*", word):
            rest = words[at:]
            del words[at:]
            return (rest[:1], " ".join(rest[1:])) if is_weight else ([], " ".join(rest))
    return [], ""


def _take_position(words: list[str]) -> str:
    """From the end of a name, or from before it."""
    for part in (slice(-2, None), slice(-1, None), slice(0, 1)):
        position = " ".join(words[part])
        could_be_a_name = position.istitle() and 1 < len(position) < 7 and len(words) < 3
        if position and looks.is_position(position) and not could_be_a_name:
            del words[part]
            return position
    return ""


def _lined_up(rows: list[Cells]) -> list[Cells]:
    """A line that leaves out its position still has its weight under the other weights."""
    shapes = [[_shape(cell, is_first=not n) for n, cell in enumerate(cells)] for cells in rows]
    players = Counter(tuple(shape) for shape in shapes if "number" in shape and "" not in shape)
    model = max(players, key=lambda shape: (len(shape), players[shape]), default=())
    if all(shape == tuple(kind for kind in USUAL_ORDER if kind in shape) for shape in players):
        model = tuple(kind for kind in USUAL_ORDER if any(kind in shape for shape in players))
    lines = []
    for cells, shape in zip(rows, shapes, strict=True):
        line: Cells = []
        for cell, kind in zip(cells, shape, strict=True):
            if "number" in shape and len(cells) < len(model) and kind in model[len(line) :]:
                line += [""] * model[len(line) :].index(kind)
            line.append(cell)
        lines.append(line)
    return lines


def _shape(cell: str, *, is_first: bool) -> str:
    if not cell:
        return ""
    if looks.is_plainly_a_weight(cell) or (cell in ("3", "4") and not is_first):
        return "weight"
    if looks.is_jersey(cell):
        return "number"
    return "position" if looks.is_position(cell) else "text"
