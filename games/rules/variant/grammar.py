"""Verbs that agree with a side's name: "Bears win", but "Ann Ampere wins" and "Oakland wins"."""

import re
from functools import lru_cache

from games.rules.core.values import Names, Rostered, Side

IRREGULAR = {"are": "is", "have": "has"}
PLURAL = re.compile(r"([^ius']s|sox|men)$")  # but not Davis, Marcus, Ross or Ann's
# A name that has one of these is a person's, however it ends. None is also a club's home or nickname.
PERSONAL = frozenset(
    """
    coach mr mrs ms dr jr sr
    al alan alex amy andrew andy ann anna anne anthony barry ben beth bill bob bobby brian bruce carl carlos
    carmen carol charles charlie chris chuck craig dan daniel darryl dave david dennis don donald doug douglas
    ed eddie edward eric frank fred gary george gerald greg harry henry jack james jane jason jeff jerry jim
    jimmy joe john jose joseph karen keith ken kenneth kevin larry lee linda lisa lucas mark mary matt michael
    mike miles nicholas nick pat patrick paul pete peter phil ralph ray reggie rich richard rick rob robert
    roger ron ronald sam sarah scott steve steven sue susan ted terry thomas tim tom tony walter wayne will
    william
    adams barnes brooks collins daniels edwards evans flores hayes hughes jenkins jones matthews morales myers
    owens peters phillips ramos reyes reynolds richards roberts rogers sanders simmons stevens torres watts
    williams
    """.split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def is_plural(name: str, coach: str = "") -> bool:
    """A side that goes by its `coach`'s name is one person. Of any other, only the spelling is known."""
    words = _words(name)
    if "and" in words or "&" in name:
        return True
    if set(words) <= set(_words(coach)):
        return False
    if words[0] in PERSONAL or words[-1] in PERSONAL:
        return False
    return PLURAL.search(words[-1]) is not None


def _words(name: str) -> list[str]:
    """Without the coach in "Rams (Ann)", or the number in "Hornets 2"."""
    plain = name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split(" (")[0]
    return [word for word in re.findall(r"[\w']+", plain) if not word.isdigit()]


def agreeing(side: Side, doing: str, names: Names) -> str:
    """`doing` starts with a verb in the plural, such as "kick off"."""
    coach = names.coach_of(side) if isinstance(names, Rostered) else ""
    if is_plural(names[side], coach):
        return doing
    return re.sub(r"^\w+", lambda verb: IRREGULAR.get(verb[0], f"{verb[0]}s"), doing)


def does(side: Side, doing: str, names: Names) -> str:
    return f"{names[side]} {agreeing(side, doing, names)}"
