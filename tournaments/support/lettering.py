"""Fitting a team and its coach into a bracket's box. SVG wraps nothing, and the reader's font is unknown."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

SIZES = {"large": 16, "medium": 14, "small": 12.5, "coach": 12}  # as in site.css
BASELINES = {1: (25,), 2: (17, 32), 3: (12, 24, 36)}  # by the number of lines
SQUEEZE = 1.25  # a line may be this much too wide before it is broken


class Line(NamedTuple):
    text: str
    size: str
    baseline: int
    squeezed: bool  # to exactly the room that there is


@lru_cache(maxsize=4096)
def lettering(name: str, coach: str, room: int) -> tuple[Line, ...]:
    if _width(name, "large") <= room:
        lines = [(name, "large")]
    elif _width(name, "medium") <= room * SQUEEZE:
        lines = [(name, "medium")]
    else:
        lines = [(half, "small" if coach else "medium") for half in _halves(name)]
    if coach:
        lines.append((coach, "coach"))
    return tuple(
        Line(text, size, baseline, squeezed=_width(text, size) > room)
        for (text, size), baseline in zip(lines, BASELINES[len(lines)], strict=True)
    )


def _halves(name: str) -> list[str]:
    """Broken at the space nearest its middle, unless that is far from it."""
    middle = len(name) // 2
    spaces = [at for at, letter in enumerate(name) if letter == " " and abs(at - middle) <= 10]
    at = min(spaces, key=lambda space: abs(space - middle), default=middle)
    return [name[:at], name[at:].lstrip()]


def _width(text: str, size: str) -> float:
    """In the widest of the usual bold faces."""
    return SIZES[size] * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if letter in "MWmw@%" or unicodedata.east_asian_width(letter) in ("W", "F"):
        return 1.1
    if letter in " fijlrtIJ.,'-":
        return 0.42
    return 0.8 if letter.isupper() else 0.7


@lru_cache(maxsize=4096)
def longest_word(name: str) -> int:
    """Its width in ems, for a style that makes the name small enough not to break inside a word."""
    return round(max((sum(map(_ems, word)) for word in name.split()), default=0) + 0.5)
