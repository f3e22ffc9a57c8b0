"""The rows of a sheet that are not entries: titles, headings, totals and units. No Django."""

import re

from tournaments.sheets import cells as looks
from tournaments.sheets.grid import Cells, filled

DECORATION = " *=_#:-–—[]"
POOL_NAME = (
    r"[a-z]|\d\d?|[ivx]+|one|two|three|four|(?:north|south)?(?:east|west)?(?:ern)?|central|red|blue|gold"
)
POOL = re.compile(
    rf"(?i)(pool|group|flight|bracket|division|div\.?|conference) ({POOL_NAME})"
    r"(?: [-–(].*| teams| games| results)?"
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
NUMBERED = r"(?:game|gm|match|week|wk|round|board|table|field) ?#?\d+"
STAGE = r"(?:(?:semi|quarter)[- ]?)?finals?|semis?|championship|play-?offs?|(?:pool|group) \w"
WAITING = re.compile(r"(?i)\W*wait(ing)?[- ]?list\W*")
UNIT = re.compile(r"(?i)[(\[].*[)\]]|g|grams?|pts|points|units?|text|no\.|#|[-ymdh/:]+")
COMPASS = re.compile(r"(?i)(north|south|east|west)(ern)?|central|[an]fc")
KNOCKOUT = re.compile(r"(?i)final|play-?off|knockout|championship")


def pool_in(text: str) -> dict[str, str]:
    """The pool or division that a heading gives to the rows below it, if any."""
    bare = text.strip(DECORATION)
    found = POOL.fullmatch(bare) or POOL_NAMED_FREELY.fullmatch(text)
    if found and len(parts := filled(list(found.groups()))) == 2:
        word, name = parts
        if word.casefold() == "group":
            return {"pool": f"Group {name}"}
        return {"pool" if word.casefold() in ("pool", "flight", "bracket") else "division": name}
    if found := DIVISION.fullmatch(bare):
        return {"division": found[1] or found[2]}
    return {"division": bare} if COMPASS.fullmatch(bare) else {}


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
    is_a_pool = pool_in(text) and not COMPASS.fullmatch(text)  # West may be a coach, or a team
    return bool(is_a_pool or is_a_section or FOOTNOTE.fullmatch(text) or text.endswith(":"))
