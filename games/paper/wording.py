"""Reading and writing a player's line as leagues do: "12 Unitas: 6 of 8, 175 yards, 2 TD"."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from games.paper.lines import BadLine, Line
from games.rules.variant.phrases import some

EXAMPLE = "12: 6 of 8, 175 yards, 2 TD"
DASHES = str.maketrans("\N{EN DASH}\N{MINUS SIGN}", "--")

# A word that says which part of the game the yards and touchdowns after it belong to.
PARTS = {
    "passing": "passing|pass",
    "rushing": "rushing",
    "receiving": "receiving",
    "other": "return|other",
}
# A word that follows a number: its spellings, and the part of the game that it opens.
COUNTS = {
    "rushes": ("rush|rushes|carry|carries|runs?", "rushing"),
    "receptions": ("catch|catches|receptions?|rec", "receiving"),
    "field_goals": ("fgs?|field goals?", "other"),
    "sacks": ("sacks?", "other"),
    "tackles": ("tackles?|tkl", "other"),
}
MEASURES = {
    "yards": "yards?|yds?|y",
    "touchdowns": "td['’]s|tds?|touchdowns?",
    "interceptions": "int['’]s|ints?|interceptions?",
}
# The same, said after a touchdown: "2 TD runs".
KINDS = {
    "passing": "pass|passes",
    "rushing": COUNTS["rushes"][0],
    "receiving": COUNTS["receptions"][0],
    "other": "returns?",
}


class Phrase(NamedTuple):
    unit: str
    amount: int
    part: str  # of the game, if its own words say


def _any_of(spellings: Mapping[str, str]) -> str:
    return "|".join(f"(?P<{name}>{words})" for name, words in spellings.items())


_UNITS = {name: words for name, (words, _) in COUNTS.items()} | MEASURES
PASSES = re.compile(
    r"([0-9]{1,4}) ?(?:of|/) ?([0-9]{1,4})(?![0-9])(?: passing| passes)?( ?fgs?| field goals?)?"
)
PHRASE = re.compile(rf"(?P<amount>-?[0-9]{{1,4}})? ?(?:(?:{_any_of(PARTS)}) )?(?:{_any_of(_UNITS)})\b")
_ENDS_THE_PHRASE = r"\b(?= ?(?:[,;.0-9]|and\b|for\b|on\b|$))"
PART_AFTER = re.compile(rf" (?:{_any_of(PARTS)}){_ENDS_THE_PHRASE}")
KIND_AFTER = re.compile(rf" (?:{_any_of(KINDS)}){_ENDS_THE_PHRASE}")
BETWEEN = re.compile(r"(?:[ ,.]|\b(?:for|and|on|an?)\b)*")
WHO = re.compile(r"#?(?P<number>[0-9]{1,3}(?![0-9]))?[ ,.]*(?P<name>[^:]*(?=:)|[^0-9:]*?(?=-?[0-9]|$))[: ]*")


def read(text: str, roster: Mapping[str, str]) -> list[Line]:
    """One team's. A player may have several lines of text. `roster` has names by number."""
    found: dict[str, Line] = {}
    for place, typed in enumerate(text.splitlines(), 1):
        if not typed.strip():
            continue
        try:
            number, name, rest = _who(" ".join(typed.translate(DASHES).split()), roster)
            earlier = found.get(number, Line(number, "", Counter()))
            _add(earlier.figures, rest)
        except BadLine as error:
            raise BadLine(f"Line {place}: {error}") from None
        found[number] = earlier._replace(name=earlier.name or name)
    return list(found.values())


def write(line: Line) -> str:
    """As `read` takes it."""
    figures = line.figures
    passing = _part(figures, "passing", "passes", f"{figures['completions']} of {figures['passes']}")
    if figures["intercepted"]:
        passing.append(f"{figures['intercepted']} {'INT' if passing else 'passing INT'}")
    rushing = _part(figures, "rushing", "rushes", _counted(figures["rushes"], "rush"))
    receiving = _part(figures, "receiving", "receptions", _counted(figures["receptions"], "catch"))
    others = {
        "tackles": some(figures["tackles"], "tackle"),
        "sacks": some(figures["sacks"], "sack"),
        "interceptions": f"{figures['interceptions']} INT",
        "field_goals": f"{figures['field_goals']} FG",
        "other_touchdowns": f"{figures['other_touchdowns']} TD",
    }
    rest = [words for name, words in others.items() if figures[name]]
    parts = "; ".join(", ".join(part) for part in (passing, rushing, receiving, rest) if part)
    return f"{line.number} {line.name}".strip() + f": {parts}"


def _who(typed: str, roster: Mapping[str, str]) -> tuple[str, str, str]:
    """The number, the name and the rest."""
    who = WHO.match(typed)
    assert who is not None  # every part of it is optional
    number, name, rest = who["number"], who["name"].strip(" ,-"), typed[who.end() :]
    said = name.lower()
    begins_with_a_figure = ":" not in typed and (PHRASE.match(said) or said in ("of", "/"))
    if begins_with_a_figure or not (number or name):
        raise BadLine(f"begin with the player's number, as in “{EXAMPLE}”.")
    return number or _number_of(name, roster), name, rest.lower()


def _number_of(name: str, roster: Mapping[str, str]) -> str:
    words = set(name.casefold().split())
    numbers = [number for number, full in roster.items() if words <= set(full.casefold().split())]
    if len(numbers) != 1:
        raise BadLine(
            f"the roster has {'several' if numbers else 'nobody'} called {name}. Put a number first."
        )
    return numbers[0]


def _add(figures: Counter[str], text: str) -> None:
    found = [figure for clause in text.split(";") for figure in _figures(clause)]
    if not found:
        raise BadLine(f"say what the player did, as in “{EXAMPLE}”.")
    for name, amount in found:
        if name in figures:
            raise BadLine(f"this player's {name.replace('_', ' ')} are given twice.")
        figures[name] = amount


def _figures(clause: str) -> Iterator[tuple[str, int]]:
    """Yards and touchdowns are of the part last named, or else of the first that will be."""
    phrases = list(_phrases(clause))
    named = [phrase.part for phrase in phrases if phrase.part]
    part, is_a_passer = next(iter(named), "other"), "passing" in named
    for unit, amount, own_part in phrases:
        part = own_part or part
        if unit == "sacks" and is_a_passer:
            raise BadLine("sacks are counted only for the defense. If this player made them, put ; first.")
        if unit == "interceptions" and is_a_passer:
            yield "intercepted", amount
        elif unit == "interceptions":
            part = "other"  # a touchdown after it is its return
            yield unit, amount
        elif unit == "yards" and part == "other":
            raise BadLine("say which yards they are, as in “9 rushes, 61 yards” or “61 rushing yards”.")
        elif unit in MEASURES:
            yield f"{part}_{unit}", amount
        else:
            yield unit, amount


def _phrases(clause: str) -> Iterator[Phrase]:
    at = _skip(clause, 0)
    while at < len(clause):
        if (made := PASSES.match(clause, at)) and made[3]:
            yield Phrase("field_goals", int(made[1]), "other")
            end = made.end()
        elif made:
            yield Phrase("completions", int(made[1]), "passing")
            yield Phrase("passes", int(made[2]), "passing")
            end = made.end()
        elif found := PHRASE.match(clause, at):
            phrase, end = _phrase(found)
            yield phrase
        else:
            words = clause[at:].split(",")[0][:30]
            raise BadLine(f"“{words}” is not understood. Write it as in “{EXAMPLE}”.")
        at = _skip(clause, end)


def _phrase(found: re.Match[str]) -> tuple[Phrase, int]:
    """With where it ends."""
    unit = _named(found, _UNITS)
    if unit == "yards" and not found["amount"]:
        raise BadLine("say how many yards.")
    after = PART_AFTER.match(found.string, found.end())
    if unit == "touchdowns" and not after:
        after = KIND_AFTER.match(found.string, found.end())
    last = after or found
    part = COUNTS[unit][1] if unit in COUNTS else _named(last, PARTS)
    return Phrase(unit, int(found["amount"] or 1), part), last.end()


def _named(found: re.Match[str], names: Iterable[str]) -> str:
    return next((name for name in names if found[name]), "")


def _skip(clause: str, at: int) -> int:
    between = BETWEEN.match(clause, at)
    return between.end() if between else at


def _part(figures: Counter[str], part: str, tries: str, said: str) -> list[str]:
    """`said` words the figure `tries`. Without any, its first phrase must say which part it is."""
    phrases = [said] if figures[tries] else []
    for name, unit in (("yards", "yards"), ("touchdowns", "TD")):
        if amount := figures[f"{part}_{name}"]:
            phrases.append(f"{amount} {unit}" if phrases else f"{amount} {part} {unit}")
    return phrases


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}es"
