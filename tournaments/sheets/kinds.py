"""What the columns of each kind of file can be, and the headers that say so. No Django."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tournaments.sheets import cells as looks

FILLERS = "the|of|your|what|is|s|in|full|name|names"


class Use(NamedTuple):
    """What a column can be taken for."""

    label: str
    spellings: str = ""  # whole headers without spaces, likeliest first
    needs: tuple[str, ...] = ()  # or else a header has one word of each of these,
    may_have: str = ""  # and no others but these
    fits: Callable[[str], bool] = looks.is_anything
    holds: str = ""  # what fits, in words


class Kind(NamedTuple):
    name: str
    uses: dict[str, Use]
    needs: tuple[tuple[str, ...], ...]  # all the columns of any one of these
    needs_said: str
    vital: tuple[str, ...]  # a row cannot do without what these cells say


def _name(label: str, spellings: str, needs: tuple[str, ...] = (), may_have: str = "") -> Use:
    return Use(label, spellings, needs, may_have, looks.is_name, "names")


def _whole(label: str, spellings: str, needs: tuple[str, ...] = (), may_have: str = "") -> Use:
    return Use(label, spellings, needs, may_have, _is_a_count, "whole numbers")


def _is_a_count(cell: str) -> bool:
    return looks.is_whole(cell.lstrip("-#")) or not looks.points(cell)


def _is_a_place(cell: str) -> bool:
    return not looks.is_side(cell)


def _is_a_date(cell: str) -> bool:
    return looks.is_date(cell) or bool(re.fullmatch(r"[45]\d{4}([.,]\d+)?", cell))  # as Excel counts days


MARK = Use("Row number or bullet")
FIRST = _name("First name", "firstname first forename givenname fname", ("first",), "coach|player")
LAST = _name("Last name", "lastname last surname familyname lname", ("last",), "coach|player")
POOL = Use("Pool", "pool group grp", ("pool|group",), "letter|no|number|assigned")
HOME = "home|host|h|1|a|one|winning"
AWAY = "away|visitor|visitors|visiting|vis|road|guest|v|2|b|two|loser|losing|lose|l|opponent|opp"
TEAM = "team|club|side|tie|neutral|coach|player"
POINTS = "score|scores|points|pts|goals|runs|final|total|result"

ROSTER = Kind(
    "roster",
    {
        "number": Use(
            "Number",
            "number no # num nr jersey jerseynumber jerseyno playernumber playerno",
            ("number|no|num|#|jersey|uniform|uni|shirt",),
            "player|figure|fig",
            looks.is_jersey,
            "jersey numbers",
        ),
        "name": _name("Name", "name player playername fullname", ("player|players|figure|athlete",)),
        "position": _name(
            "Position", "position pos", ("position|positions|pos|posn|role",), "player|primary"
        ),
        "weight": Use(
            "Weight",
            "weight grams wt g weightg weightgrams weightingrams",
            ("weight|wt|wgt|grams|gram|mass|weighed|weigh",),
            "g|total|final|official|combined|with|w|and|figure|base|player",
            looks.is_weight,
            "weights in grams, such as 3.95",
        ),
        "team": Use("Team", "team teamname club", ("team|tm",)),
        "first_name": FIRST,
        "last_name": LAST,
        "mark": MARK,
    },
    needs=(("number",),),
    needs_said="the players' numbers",
    vital=("number", "team"),
)
TEAMS = Kind(
    "teams",
    {
        "team": _name("Team", "team teamname club name", ("team|teams|franchise",), "nfl|chosen|choice"),
        "coach": _name(
            "Coach",
            "coach coachname coachsname manager owner name fullname yourname player",
            ("coach|coaches|owner|manager|entrant|participant|player|member",),
            "head|team",
        ),
        "seed": _whole("Seed", "seed seeding rank", ("seed|ranking",), "no|number|#"),
        "pool": POOL,
        "division": Use("Division", "division div conference conf"),
        "first_name": FIRST,
        "last_name": LAST,
        "either": Use("Team or coach"),
        "mark": MARK,
    },
    needs=(("team",), ("coach",), ("either",), ("last_name",), ("first_name",)),
    needs_said="the teams or their coaches",
    vital=("team", "coach", "either", "first_name", "last_name"),
)
RESULTS = Kind(
    "results",
    {
        "home": _name("Home team", "home hometeam team1 teama", (HOME,), TEAM),
        "away": _name("Away team", "away awayteam visitor visitors visitingteam team2 teamb", (AWAY,), TEAM),
        "home_score": _whole(
            "Home score",
            "homescore homepoints homepts homegoals hometeamscore score1 scorea fthg hg hs pf gf home us tm",
            (f"{HOME}|winner|win|w|for|team|our", f"{POINTS}|for"),
            TEAM,
        ),
        "away_score": _whole(
            "Away score",
            "awayscore awaypoints awaypts awaygoals awayteamscore visitorscore score2 scoreb ftag ag as pa ga"
            " away visitor them opp",
            (f"{AWAY}|against|allowed|their", f"{POINTS}|against"),
            TEAM,
        ),
        "pool": POOL._replace(spellings="pool group division grp"),
        "date": Use(
            "Date",
            "date day gamedate played",
            ("date|datetime|when",),
            "game|match|schedule|scheduled|start|played|time|and|local",
            _is_a_date,
            "dates",
        ),
        "winner": Use("Winner", "winner", ("winner|won",), "team|by|tie"),
        "ending": Use("Ending", "ending"),
        "counts": Use("Counts in the standings", "counts"),
        "home_touchdowns": _whole("Home touchdowns", "hometouchdowns", (HOME, "touchdowns|tds|td")),
        "away_touchdowns": _whole("Away touchdowns", "awaytouchdowns", (AWAY, "touchdowns|tds|td")),
        "home_yards": _whole("Home yards", "homeyards", (HOME, "yards|yds")),
        "away_yards": _whole("Away yards", "awayyards", (AWAY, "yards|yds")),
        "score": Use(
            "Both scores",
            "score result final ft fulltime",
            (POINTS,),
            "time",
            looks.is_score,
            "scores like 21-14",
        ),
        "score_away_first": Use("Both scores, away first", fits=looks.is_score),
        "game": Use("Both teams", "game match matchup fixture teams", fits=looks.is_game),
        "side": Use(
            "@, if the first team is away", "at @ ha homeaway site location venue", fits=looks.is_side
        ),
        "time": Use(
            "Time",
            "time",
            ("time|kickoff|start|ko|gametime",),
            "game|local|et",
            looks.is_time,
            "times like 19:30",
        ),
        "place": Use(
            "Place",
            "place venue location site stadium where ground",
            ("venue|stadium|location",),
            "game",
            _is_a_place,
        ),
        "outcome": Use("W or L, for the first team", "wl wlt outcome result res", fits=looks.is_an_outcome),
        "status": Use("Played or not", "status state gamestatus"),
        "mark": MARK,
    },
    needs=(("home", "away"), ("game",)),
    needs_said="the two teams of each game",
    vital=(
        "home",
        "away",
        "game",
        "home_score",
        "away_score",
        "score",
        "score_away_first",
        "side",
        "winner",
        "ending",
        "counts",
    ),
)
KINDS = {kind.name: kind for kind in (TEAMS, ROSTER, RESULTS)}
OF_A_GAME = ("home", "away", "home_score", "away_score")


def words_of(header: str) -> list[str]:
    """`Home Score`, `home_score`, `HomeScore` and `Home score (final)` have the same words."""
    plain = re.sub(r"\(.*\)", "", unicodedata.normalize("NFKC", header[:100]))
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", plain)
    return re.findall(r"[^\W\d_]+|\d+|[#@]", parted.casefold())


@lru_cache(maxsize=4096)
def uses_named(kind: str, header: str) -> dict[str, int]:
    """What the header may mean. The lower its rank, the likelier."""
    words = words_of(header)
    key = "".join(words) if len(words) < 2 else "".join(words).replace("#", "")
    found = {}
    for name, use in KINDS[kind].uses.items():
        spellings = use.spellings.split()
        if key in spellings:
            found[name] = spellings.index(key)
        elif use.needs and _has_the_words(set(words), use):
            found[name] = 100 + len(words) + 10 * len({"coach", "player", "figure", "base"} & set(words))
        elif name in OF_A_GAME and len(words) > 2 and _ends_as(words, use):
            found[name] = 150  # as in "Early Home Team"
        elif use.needs and kind == TEAMS.name and header.endswith("?") and name in words:
            found[name] = 200  # a form's question, as in "Which team are you bringing?"
    return found


def _ends_as(words: list[str], use: Use) -> bool:
    is_a_part = words[0] in ("half", "ht", "halftime", "q", "quarter", "predicted", "expected", "avg", "prev")
    return not is_a_part and "".join(words[1:]) in use.spellings.split()


def _has_the_words(words: set[str], use: Use) -> bool:
    if all(len(word) == 1 for word in words):  # as likely a team's name, or a position
        return False
    allowed = "|".join((*use.needs, use.may_have, FILLERS)).split("|")
    return words <= set(allowed) and all(words & set(group.split("|")) for group in use.needs)
