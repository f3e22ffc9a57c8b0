"""Fitting names into a bracket or a scoreboard. SVG wraps nothing, and the reader's font is unknown."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

SIZES = {"large": 16, "medium": 14, "small": 13, "coach": 11}  # as in site.css; a coach's 12 is not bold
BASELINES = {1: (25,), 2: (17, 32), 3: (12, 24, 36)}  # by the number of lines
SQUEEZE = 1.25  # a line may be this much too wide before it is broken
LONG_WORD, LONGEST_WORD = 5.5, 9  # ems


class Line(NamedTuple):
    text: str
    size: str
    baseline: int
    scale: float  # across; under 1 if it would not fit otherwise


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
        Line(text, size, baseline, scale=round(room / max(room, _width(text, size)), 3))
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
def word_length(name: str) -> str:
    """The class in site.css that makes a scoreboard's name small enough not to break inside a word."""
    ems = max((sum(map(_ems, word)) for word in name.split()), default=0)
    if ems > LONGEST_WORD:
        return "longest"
    return "long" if ems > LONG_WORD else "plain"
