"""When two names are one name, and when they are alike enough to ask about. No Django."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

ACCENTS = re.compile("[\u0300-\u036f]")
STROKED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ʼ": ""})  # noqa: RUF001
TITLES = {"coach", "mr", "mrs", "ms", "dr", "jr", "sr", "ii", "iii", "iv"}
SHORT_FOR = {
    "andy": "andrew",
    "bill": "william",
    "bob": "robert",
    "chuck": "charles",
    "dave": "david",
    "dick": "richard",
    "jim": "james",
    "joe": "joseph",
    "larry": "lawrence",
    "mike": "michael",
    "rick": "richard",
    "steve": "stephen",
    "tom": "thomas",
    "tony": "anthony",
}
LEAST_FOR_A_SLIP = 5  # among shorter names, one letter makes another name: Dial and Dill


class Parts(NamedTuple):
    words: list[str]  # without titles and numbers
    digits: str
    slips: set[str]  # its letters, and those with any one left out


@lru_cache(maxsize=4096)
def coach_key(name: str) -> str:
    """Case, spacing, punctuation and accents do not count. A name of nothing else is its own key."""
    return "".join(_words(name)) or "".join(name.split())


def alike(one: str, other: str) -> bool:
    return _alike(_parts(one), _parts(other))


class Likenesses:
    """Finds the names that are like one, without comparing it with them all."""

    def __init__(self, names: Iterable[tuple[int, str]] = ()) -> None:
        self._with: dict[str, dict[str, list[tuple[int, Parts]]]] = defaultdict(lambda: defaultdict(list))
        for owner, name in names:
            self.add(owner, name)

    def add(self, owner: int, name: str) -> None:
        parts = _parts(name)
        for clue in _clues(parts):
            self._with[clue][parts.digits].append((owner, parts))

    def like(self, name: str) -> set[int]:
        parts = _parts(name)
        found = set()
        for clue in _clues(parts) & self._with.keys():
            by_digits = self._with[clue]
            numbered = (parts.digits, "") if parts.digits else tuple(by_digits)
            for digits in numbered:
                found |= {owner for owner, theirs in by_digits[digits] if _alike(parts, theirs)}
        return found


def with_aside(text: str) -> tuple[str, str]:
    """Parts "Coach Bruin (Tulsa)" into the name and what is in brackets, which may be nothing."""
    if found := re.fullmatch(r"(.+?) ?\(([^()]+)\)", text):
        return found[1], found[2].strip()
    return text, ""


def _words(name: str) -> list[str]:
    plain = ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(STROKED)
    plain = re.sub("['’]", "", plain)
    return "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in plain).split()


def _parts(name: str) -> Parts:
    words = [word for word in _words(name) if word not in TITLES and not word.isdigit()]
    letters = "".join(words) or coach_key(name)
    slips = {letters}
    if len(letters) >= LEAST_FOR_A_SLIP:
        slips |= {letters[:n] + letters[n + 1 :] for n in range(len(letters))}
    return Parts(words, "".join(filter(str.isdigit, coach_key(name))), slips)


def _clues(parts: Parts) -> set[str]:
    """Any two names that are alike have one of these in common."""
    return {*parts.words, *parts.slips}


def _alike(one: Parts, other: Parts) -> bool:
    if one.digits and other.digits and one.digits != other.digits:
        return False
    if one.slips & other.slips:
        return True
    shared = set(one.words) & set(other.words)
    if not any(len(word) > 2 for word in shared):
        return False
    if shared in (set(one.words), set(other.words)):  # as a surname alone is, or one put first
        return True
    return one.words[-1] == other.words[-1] and _same_first_name(one.words[0], other.words[0])


def _same_first_name(one: str, other: str) -> bool:
    """Such as R, Rob, Bob and Robert."""
    one, other = SHORT_FOR.get(one, one), SHORT_FOR.get(other, other)
    return one.startswith(other) or other.startswith(one)
