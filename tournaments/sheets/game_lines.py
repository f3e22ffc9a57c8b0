"""Games as people type them, such as "Owls 21, Elks 14" and "Rams at Gulls, 10am". No Django."""

import re

from tournaments.sheets import cells as looks
from tournaments.sheets.grid import Cells, trimmed
from tournaments.sheets.headings import NUMBERED, STAGE, is_a_total
from tournaments.sheets.lists import LONGEST_LINE, with_marks, without_marks

POINTS = rf"\d{{1,3}}{looks.OVERTIME}"
SCORE = rf"\d{{1,3}} ?(?:[-–—:]|to) ?\d{{1,3}}{looks.AFTER_A_SCORE}"
BEAT = r"def\.?|d\.|defeat(?:ed|s)?|beats?|over"
JOINED = rf"vs?\.?|versus|at|@|[-–—]|{BEAT}|tied?|drew(?: with)?"
GAMES = [
    re.compile(rf"(?i){pattern}\.?")
    for pattern in (
        rf"(?P<home>.+?) (?P<word>{JOINED}|lost to) (?P<away>.+?)[,:]? (?:[-–] )?\(?(?P<score>{SCORE})\)?",
        rf"(?P<home>.+?) (?P<score>{SCORE}) (?P<away>.+?)",
        rf"(?P<home>.+?):? \(?(?P<one>{POINTS})\)?,? (?:(?P<word>{JOINED}) )?"
        rf"(?P<away>.+?):? \(?(?P<two>{POINTS})\)?",
        r"(?P<home>[^,]+?) (?P<word>vs?\.?|versus|at|@|[-–—]) (?P<away>[^,]+?)(?:, (?P<rest>.+))?",
    )
]
DATE = rf"((?:{looks.WEEKDAY},? )?(?:{looks.DATE.pattern.removeprefix('(?i)')}))"
WHEN = re.compile(
    rf"(?i){DATE}?[,:]? ?"
    r"(?:at )?(\d\d?(?::\d\d)? ?[ap]\.?m\b\.?|\d\d?:\d\d|\d\d\.\d[05](?= ))?[,:]? ?(?:[-–] )?"
)
WHEN_AT_THE_END = re.compile(
    rf"(?i)[,(]? ?(?:- |on )?{DATE}?,? ?(?:at |@ )?(?<=[ (,])(\d\d?(?::\d\d)? ?[ap]\.?m\.?)\)?$"
    rf"|,? (?:- |on |\()?{DATE}\)?$"
)
LINE_SCORE = re.compile(rf"(?i)(?!(?:game|match|week|round|board) )([^\d,]+?|49ers)(?: [-–]|:)? ({POINTS})")
LABEL = re.compile(
    rf"(?i)(?:{NUMBERED}|(?:{STAGE})(?: \d)?)(?:[:.]| [-–]) "
    rf"|{NUMBERED} (?=[a-z])|{looks.WEEKDAY},? (?=\d\d?[:ap])"
)
# Other brackets after a team's name may hold its coach.
REMARK = re.compile(
    rf"(?i)(.+?)(?:(?<=\d) \((?!{looks.EXTRA_TIME})([^\d()]+)\)|(?<=\D) \(({looks.EXTRA_TIME})\)"
    rf"|(?: \(| [-–] | on )({NUMBERED})\)?)"
)
WORDS_AFTER_A_GAME = re.compile(rf"(?i)(.+ {SCORE} \D+?|\D+ {POINTS},? \D+ {POINTS}) [-–] (\D+)")


def result_lines(rows: list[Cells]) -> list[Cells]:
    marks, lines = without_marks([line for cells in rows for line in _each_game(cells)])
    games = [_game(", ".join(cells)) if len(cells) <= 4 else None for cells in lines]
    in_cells = sum(1 for cells, game in zip(lines, games, strict=True) if len(cells) > 1 and not game)
    if not in_cells and not any(games):  # a line for each team, perhaps
        parted = [LINE_SCORE.fullmatch("".join(cells)[:LONGEST_LINE]) for cells in lines]
        lines = [list(both.groups()) if both else cells for both, cells in zip(parted, lines, strict=True)]
    if in_cells >= len(list(filter(None, games))):
        return with_marks(marks, lines)
    lines = [game or trimmed([", ".join(cells)]) for cells, game in zip(lines, games, strict=True)]
    used = [n for n in range(max(map(len, lines))) if any(game and game[n] for game in games)]
    kept = [[cells[n] for n in used] if game else cells for cells, game in zip(lines, games, strict=True)]
    return with_marks(marks, [trimmed(cells) for cells in kept])


def _each_game(cells: Cells) -> list[Cells]:
    """As in "Owls 21 Elks 14; Rams 3 Gulls 7"."""
    parts = cells[0].split("; ") if len(cells) == 1 else cells
    if len(parts) > 1 and all(len(part.split()) > 2 and _game(part) for part in parts):
        return [[part] for part in parts]
    return [cells]


def _without_its_remark(line: str) -> tuple[str, str]:
    found = WORDS_AFTER_A_GAME.fullmatch(line) or REMARK.fullmatch(line)
    if not found:
        return line, ""
    return found[1], "".join(filter(None, found.groups()[1:]))


def _game(line: str) -> Cells | None:
    """A label, the date, the time, a team, its score, a word such as "at", a team, its score and the rest."""
    if len(line) > LONGEST_LINE or is_a_total(line):
        return None
    line, remark = _without_its_remark(re.sub(r"(?<!\S)\*(?=\w)", "", line))  # a star marks a winner
    label = found[0] if (found := LABEL.match(line)) else ""
    when = WHEN.match(line, len(label))
    assert when
    date, time = when[1] or "", re.sub(r"(?<=\d)\.", ":", when[2] or "")
    if (
        not time
        and (last := WHEN_AT_THE_END.search(line, when.end()))
        and not (date and (last[1] or last[3]))
    ):
        date, time, line = date or last[1] or last[3] or "", last[2] or "", line[: last.start()].strip()
    found = next(filter(None, (pattern.fullmatch(line, when.end()) for pattern in GAMES)), None)
    if not found:
        return None
    part = {name: text for name, text in found.groupdict().items() if text}
    home, away, word = part["home"], part["away"], part.get("word", "")
    if not all(looks.is_name(team) and "," not in team for team in (home, away)):
        return None
    if word in ("-", "–", "—") and part.keys().isdisjoint({"one", "score"}) and re.search(r"\d", line):
        return None  # "Week 1 - Saturday"
    one, two = looks.both_scores(part.get("score", "")) or (part.get("one", ""), part.get("two", ""))
    if "score" in part and not time and looks.is_plainly_a_time(part["score"]) and looks.is_side(word):
        time, one, two = part["score"], "", ""  # "Owls vs Elks 10:30"
    if word.casefold() == "lost to" or re.fullmatch(f"(?i){BEAT}", word):
        one, two = sorted(
            (one, two), key=lambda score: int(looks.points(score)), reverse=word.casefold() != "lost to"
        )
    side = word if word.casefold() in looks.AWAY else ""
    return [label.strip(" :.,-–"), date, time, home, one, side, away, two, part.get("rest", remark)]
