"""What a cell looks like, whatever its column is called. No Django."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal

from tournaments.support.clubs import has_a_nickname

NO_VALUE = "#NO VALUE"  # a formula that was saved without its result
ERROR = re.compile(r"#(N/A|(REF|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR|DIV/0)[!?]|NO VALUE|#+)|Err:\d+")
NOTHING = re.compile(r"(?i)[-–—?_]*|n/?a|tb[adc]|null|nan")
UNPLAYED = re.compile(r"(?i)vs?\.?|[-–:] ?[-–:] ?[-–:]?|p-p|ppd\.?|postponed|not played|unplayed|scheduled")
FIGURE = re.compile(r"\+?\d{1,6}([.,]\d+)?([eE][-+]?0?\d)?")
GRAMS = re.compile(r"(?i)\s*(g|gr|gms?|grams?)\.?$|^(wt|weight)[:.]? ?(?=\d)")
EXTRA_TIME = r"(?:(?<!\d)\d ?)?OT|aet|a\.e\.t\.|overtime"  # the 8 of `28 OT` is not a count of overtimes
OVERTIME = rf"(?:(?: \(?(?:F|final)\b\)?)?(?:\s*[(\[/]?(?:{EXTRA_TIME})[)\]]?)?|\*)"
POINTS = re.compile(rf"(?i)(.+?)(?: ?pts?\.?| points)?{OVERTIME}")
AFTER_A_SCORE = rf"{OVERTIME}(?: \((?:HT:? )?\d\d?[-–:]\d\d?\))?"  # the score at the half
SCORE = re.compile(rf"(?i)(?:([WLTD]),? ?)?(\d{{1,3}}) ?(?:[-–—−:]|to) ?(\d{{1,3}}){AFTER_A_SCORE}")  # noqa: RUF001
VERSUS = re.compile(r"(?i)(.+?) (vs?\.?|versus|at|@|[-–—]) (.+)")
MONTH = (
    r"\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?"
DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"(?i)\b\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|\b\d\d?/\d\d?\b|^(?:19|20)\d{{6}}\b"
    rf"|{MONTH}[ -]{DAY}\b(?:,? \d{{4}})?|\b{DAY}(?:\.? | of |-){MONTH}(?:,? \d{{4}}|-\d{{2,4}})?"
)
TIME = re.compile(
    r"(?i)(?<![\d:])(\d\d?)(?:[:.h](\d\d)(?::\d\d)?)? ?([ap])(?:\.?m\b\.?|(?<=\d.)\b)"
    r"|(?<![\d:+])(\d\d?):(\d\d)"
)
AWAY = ("@", "at", "a", "away", "road")
NOT_AWAY = ("v", "v.", "vs", "vs.", "h", "home", "n", "neutral")
POSITION = re.compile(
    r"(?i)[CGTEBKPS]|[LRO][GTEB]|[QHFTWCD]B|[IOMLRSW]?LB|[LR]?O?LB|[LR]?D[ETL]|[LR]CB|WR|[SF]S|SE|FL|N[TG]"
    r"|OL|[KP]R|PK|LS|ATH|TTQB|QBK|(quarter|running|half|full|tail|corner|defensive) ?back|cent(er|re)"
    r"|((left|right|nose|offensive|defensive|tight|wide|free|strong) )?"
    r"(guard|tackle|end|receiver|safety|line|lineman|linebacker)|kicker|punter|corner|passer"
)
STATUS = re.compile(r"(?i)\(?((un|not )?(paid|confirmed)|yes|no|maybe|tentative|pending|owes.*)\)?[.!]?")
OUTCOME = re.compile(r"(?i)[WLTD]|win|won|loss|lost|tied?|draw")
TO_COME = re.compile(
    r"(?i)scheduled|upcoming|not (started|played)|unplayed|postponed|ppd\.?|cancell?ed|tb[ad]"
)
BULLET = r"[•·\u2190-\u2bff\U0001f300-\U0001faff]\ufe0f?"  # and arrows, boxes, ticks and emoji
MARK = re.compile(rf"(?i)(seed )?#?\d{{1,3}}[.)]?|[a-z]\)|[-–—*+>]|{BULLET}")


def is_nothing(cell: str) -> bool:
    return bool(NOTHING.fullmatch(cell))


def is_error(cell: str) -> bool:
    return bool(ERROR.fullmatch(cell))


def figure(cell: str) -> str:
    """`3,90` and `3.9E+00` are 3.9, and `12.0` is 12. Anything else, such as `00`, stays as it is."""
    if cell.isdecimal() or not FIGURE.fullmatch(cell):
        return cell
    return f"{Decimal(cell.replace(',', '.')).normalize():f}"


def jersey(cell: str) -> str:
    return figure(re.sub(r"(?i)^(#|no\.?|') ?|[.)]$", "", cell))


def grams(cell: str) -> str:
    return figure(GRAMS.sub("", cell))


def points(cell: str) -> str:
    """Empty for a game that has not been played."""
    if cell.isdecimal():
        return cell
    found = POINTS.fullmatch(cell)
    if not found or is_nothing(cell) or UNPLAYED.fullmatch(cell):
        return ""
    return figure(found[1])


def both_scores(cell: str, outcome: str = "") -> tuple[str, str] | None:
    found = SCORE.fullmatch(cell)
    if not found:
        return None
    outcome, first, second = (found[1] or outcome)[:1].upper(), found[2], found[3]
    # The first team's W or L says whose the higher score is, whichever comes first.
    if (outcome == "L" and int(first) > int(second)) or (outcome == "W" and int(first) < int(second)):
        return second, first
    return first, second


def is_whole(cell: str) -> bool:
    return points(cell).isdecimal() and len(points(cell)) <= 4


def is_jersey(cell: str) -> bool:
    return jersey(cell).isdecimal() and len(jersey(cell)) <= 3


def is_weight(cell: str) -> bool:
    amount = grams(cell)
    return bool(re.fullmatch(r"\d\d?(\.\d+)?", amount)) and 1 <= Decimal(amount) <= 20


def is_plainly_a_weight(cell: str) -> bool:
    """It could not be a jersey's number, or a height."""
    return is_weight(cell) and not cell.isdecimal() and Decimal(grams(cell)) < 10


def is_score(cell: str) -> bool:
    return bool(SCORE.fullmatch(cell) or UNPLAYED.fullmatch(cell))


def is_date(cell: str) -> bool:
    return bool(DATE.search(cell)) and len(cell) <= 50


def is_time(cell: str) -> bool:
    return bool(TIME.match(cell))


def is_plainly_a_time(cell: str) -> bool:
    """`21:14` is more likely a score."""
    return is_time(cell) and bool(re.search(r"(?i):\d[05]\b|m", cell))


def is_an_outcome(cell: str) -> bool:
    return bool(OUTCOME.fullmatch(cell))


def is_side(cell: str) -> bool:
    return cell.casefold() in AWAY + NOT_AWAY


def is_game(cell: str) -> bool:
    found = VERSUS.fullmatch(cell)
    return bool(found and is_name(found[1]) and is_name(found[3]))


def is_position(cell: str) -> bool:
    return all(POSITION.fullmatch(part.strip()) for part in re.split("[/,]", cell))


def is_mark(cell: str) -> bool:
    return bool(MARK.fullmatch(cell))


def is_figures(cell: str) -> bool:
    """No header looks like this."""
    if not any(map(str.isdigit, cell)):
        return False
    return (
        is_jersey(cell)
        or is_whole(cell)
        or is_weight(cell)
        or is_score(cell)
        or is_time(cell)
        or is_date(cell)
    )


def is_name(cell: str) -> bool:
    is_an_address = re.search(r"\w@\w+\.\w|://|^www\.", cell)
    return any(map(str.isalpha, cell)) and not is_an_address and not is_figures(cell)


def is_plural(name: str) -> bool:
    """As the names of teams mostly are."""
    return has_a_nickname(name) or bool(re.search(r"(?i)[^s]s$", name))


def is_plainly_a_team(name: str) -> bool:
    return has_a_nickname(name) or (" " not in name and is_plural(name))


def is_more_than_a_name(cell: str) -> bool:
    """A score, a weight, a label or a remark was not parted from it."""
    if re.search(r"[:;<*]|\D \d+ \D|\d{3}-\d{4}|\w@\w", cell):
        return True
    words = [word.strip("(),") for word in cell.split()]
    return any(SCORE.fullmatch(word) or is_plainly_a_weight(word) for word in words)


def is_a_status(cell: str) -> bool:
    return bool(STATUS.fullmatch(cell))


def is_anything(cell: str) -> bool:
    return True


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(1 for cell in cells if test(cell)) / len(cells) if cells else 0


def counts_rows(cells: Sequence[str]) -> bool:
    """1, 2, 3 and so on, perhaps starting again under each heading."""
    if not cells or not all(map(is_jersey, cells)):
        return False
    numbers = [int(jersey(cell)) for cell in cells]
    return all(number in (1, before + 1) for before, number in zip([0, *numbers], numbers, strict=False))
