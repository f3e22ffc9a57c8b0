"""Fitting a name into a bracket's box. SVG wraps nothing, and the reader's font is unknown."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

ONE_LINE = {"large": 16, "medium": 13.5}  # the sizes in site.css
TWO_LINES = 11


class Line(NamedTuple):
    text: str
    squeezed: bool  # to exactly the room that there is


class Lettering(NamedTuple):
    size: str
    lines: tuple[Line, ...]


@lru_cache(maxsize=4096)
def lettering(name: str, room: int) -> Lettering:
    for size, height in ONE_LINE.items():
        if _width(name) * height <= room:
            return Lettering(size, (Line(name, squeezed=False),))
    halves = [name] if _width(name) * TWO_LINES <= room and " " not in name else _halves(name)
    return Lettering("small", tuple(Line(half, _width(half) * TWO_LINES > room) for half in halves))


def _halves(name: str) -> list[str]:
    """Broken at the space nearest its middle, unless that is far from it."""
    middle = len(name) // 2
    spaces = [at for at, letter in enumerate(name) if letter == " " and abs(at - middle) <= 10]
    at = min(spaces, key=lambda space: abs(space - middle), default=middle)
    return [name[:at], name[at:].lstrip()]


def _width(text: str) -> float:
    """In ems, in the widest of the usual bold faces."""
    return sum(map(_width_of_letter, text))


def _width_of_letter(letter: str) -> float:
    if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in ("W", "F"):
        return 1.1
    if letter in " fijlrtIJ.,'-":
        return 0.42
    return 0.8 if letter.isupper() else 0.7
