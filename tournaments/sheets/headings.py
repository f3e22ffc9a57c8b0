"""The rows of a sheet that are not entries: titles, headings, totals and units. No Django."""

import re

from tournaments.sheets import cells as looks
from tournaments.sheets.grid import Cells, Grid, filled, trimmed

DECORATION = " *=_#:-–—[]"
POOL_NAME = (
    r"[a-z]|\d\d?|[ivx]+|one|two|three|four|(?:north|south)?(?:east|west)?(?:ern)?|central|red|blue|gold"
)
POOL = re.compile(
    rf"(?i)(pool|group|division|div\.?|conference) ({POOL_NAME})(?: [-–(].*| teams| games| results)?"
)
POOL_NAMED_FREELY = re.compile(
    r"(?i)(pool|group|division|conference):? ([\w ]{1,20}):|(pool|group|division): (.+)"
)
DIVISION = re.compile(
    r"(?i)(?!joy )(.{1,20}) (?:division|conference)|([an]fc (?:north|south|east|west|central))"
)
COUNTED = r"(?:teams?|coaches|players?|games?|entries|figures|weight|points|rows?)"
TOTAL = re.compile(
    rf"(?i)(?:(?:team|grand|sub|offen[cs]e|defen[cs]e|week \d+) ?)?(?:totals?|averages?|avg\.?|sum|count)"
    rf"(?: {COUNTED})?(?:\s*[:=].*| \(?\d.*)?|\d+ {COUNTED}(?: in all| total| so far)?"
)
TITLE = re.compile(
    r"(?i)\b(sign[- ]?ups?|rosters?|list|teams|coaches|entries|entrants|tournament|league|classic|cup|open"
    r"|championships?|invitational|results|schedule|season|registrations?)\b|:$"
)
FOOTNOTE = re.compile(
    r"(?i)(notes?|source|updated|last updated|generated|exported|printed|as of)\b.*[\s:].*|# .+|\*.+"
)
SECTION = re.compile(
    r"(?i)(offen[cs]e|defen[cs]e|special teams?|starters|reserves|subs|bench|wait(ing)? ?list)"
)
UNIT = re.compile(r"(?i)[(\[].*[)\]]|g|grams?|pts|points|units?|text|no\.|#|[-ymdh/:]+")
KNOCKOUT = re.compile(r"(?i)final|play-?off|knockout|championship")


def pool_in(text: str) -> dict[str, str]:
    """The pool or division that a heading gives to the rows below it, if any."""
    bare = text.strip(DECORATION)
    found = POOL.fullmatch(bare) or POOL_NAMED_FREELY.fullmatch(text)
    if found and len(parts := filled(list(found.groups()))) == 2:
        word, name = parts
        if word.casefold() == "group":
            return {"pool": f"Group {name}"}
        return {"pool" if word.casefold() == "pool" else "division": name}
    if found := DIVISION.fullmatch(bare):
        return {"division": found[1] or found[2]}
    return {}


def given_after(text: str, given: dict[str, str]) -> dict[str, str]:
    """What the rows below a heading take from it, and from those above it."""
    if pool := pool_in(text):
        return given | pool
    after = {} if KNOCKOUT.search(text) else {name: given[name] for name in given if name != "date"}
    if date := looks.DATE.search(text):
        after["date"] = date[0]
    return after


def is_a_total(text: str) -> bool:
    return bool(TOTAL.fullmatch(text.strip(DECORATION)))


def is_a_rule(cells: Cells) -> bool:
    return not "".join(cells).strip("-=_`*+:|–— ") or cells[0].casefold() in ("[code]", "[/code]")


def are_units(cells: Cells) -> bool:
    return all(UNIT.fullmatch(cell) for cell in filled(cells))


def is_plainly_a_heading(text: str) -> bool:
    """Even where a name alone would make a row."""
    is_a_section = SECTION.fullmatch(text.strip(DECORATION))
    return bool(pool_in(text) or is_a_section or FOOTNOTE.fullmatch(text) or text.endswith(":"))


def stacked(grid: Grid, top: int, starts: list[int]) -> Grid:
    """Tables that stand side by side from row `top` on, put one below the other."""
    rows, hidden = grid.rows[:top], {number for number in grid.hidden_rows if number <= top}
    for start, end in zip([0, *starts[1:]], [*starts[1:], None], strict=True):
        hidden |= {number - top + len(rows) for number in grid.hidden_rows if number > top}
        margin = [""] * starts[0] if start else []
        rows += [trimmed(margin + cells[start:end]) for cells in grid.rows[top:]]
    return grid._replace(rows=rows, hidden_rows=frozenset(hidden))
