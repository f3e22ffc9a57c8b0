"""What a team is called where there is little room, as in "the Jets 31"."""

import re
from collections.abc import Iterator

SHORT_LENGTH = 14
FILLERS = {"the", "and", "team", "football", "club", "university", "college", "afc", "nfc", "jnr", "snr"}
QUALIFIERS = {"state", "tech", "city", "united"}  # these say nothing without the word before them
NUMERAL = re.compile(r"[IVX]+")


def shortened(name: str) -> str:
    """The name if it is short, and otherwise its last real word."""
    if len(name) <= SHORT_LENGTH:
        return name
    words = [word.strip('"“”,.!?:;') for word in re.sub(r"\(.*?\)|\[.*?\]", " ", name).split()]
    words = [word for word in words if _is_real(word)]
    if not words:
        return name[:SHORT_LENGTH].strip()
    if len(words) > 1 and words[-1].casefold() in QUALIFIERS:
        qualified = " ".join(words[-2:])
        return qualified if len(qualified) <= SHORT_LENGTH else words[-2][:SHORT_LENGTH]
    return words[-1][:SHORT_LENGTH]


def told_apart(home: str, away: str) -> tuple[str, str]:
    """Short names that differ, from the full names of two teams that would otherwise share one."""
    for first, second in zip(_ways_to_call(home, away), _ways_to_call(away, home), strict=True):
        fit = max(len(first), len(second)) <= SHORT_LENGTH
        if fit and first.casefold() != second.casefold():
            return first, second
    return "Home", "Away"


def _is_real(word: str) -> bool:
    """Such as "49ers", but not "1970s", "Jr", "III" or "Team"."""
    letters = sum(character.isalpha() for character in word)
    return letters > 2 and word.casefold() not in FILLERS and not NUMERAL.fullmatch(word)


def _ways_to_call(name: str, rival: str) -> Iterator[str]:
    """The best first. "1985 Chicago Bears" is "1985 Bears" beside any other Chicago Bears."""
    short, words = shortened(name), name.split()
    own = [word for word in words if word.casefold() not in rival.casefold().split()]

    def with_nickname(kept: list[str]) -> str:
        return " ".join(word for word in words if word in kept or word in short.split()) or short

    yield short
    yield name
    yield with_nickname(own)
    yield " ".join(own) if own and _is_real(own[-1]) and own[0][0].isalpha() else with_nickname(own)
    yield with_nickname(own[:1])
    yield own[0][:SHORT_LENGTH] if own else short
