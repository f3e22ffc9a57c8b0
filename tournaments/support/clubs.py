"""The NFL's clubs, by the names that coaches give their teams, and the colours that they play in."""

import re
from typing import NamedTuple


class Club(NamedTuple):
    nickname: str
    places: tuple[str, ...]
    colour: str
    trim: str


CLUBS = (
    Club("49ers", ("San Francisco",), "#aa0000", "#b3995d"),
    Club("Bears", ("Chicago",), "#0b162a", "#c83803"),
    Club("Bengals", ("Cincinnati",), "#fb4f14", "#000000"),
    Club("Bills", ("Buffalo",), "#00338d", "#c60c30"),
    Club("Broncos", ("Denver",), "#fb4f14", "#002244"),
    Club("Browns", ("Cleveland",), "#311d00", "#ff3c00"),
    Club("Buccaneers", ("Tampa Bay", "Tampa"), "#d50a0a", "#34302b"),
    Club("Cardinals", ("Arizona", "Phoenix", "St Louis", "Chicago"), "#97233f", "#ffffff"),
    Club("Chargers", ("Los Angeles", "LA", "San Diego"), "#0080c6", "#ffc20e"),
    Club("Chiefs", ("Kansas City", "KC"), "#e31837", "#ffb81c"),
    Club("Colts", ("Indianapolis", "Baltimore"), "#002c5f", "#ffffff"),
    Club("Commanders", ("Washington",), "#5a1414", "#ffb612"),
    Club("Cowboys", ("Dallas",), "#003594", "#869397"),
    Club("Dolphins", ("Miami",), "#008e97", "#fc4c02"),
    Club("Eagles", ("Philadelphia",), "#004c54", "#a5acaf"),
    Club("Falcons", ("Atlanta",), "#a71930", "#000000"),
    Club("Giants", ("New York", "NY"), "#0b2265", "#a71930"),
    Club("Jaguars", ("Jacksonville",), "#006778", "#d7a22a"),
    Club("Jets", ("New York", "NY"), "#125740", "#ffffff"),
    Club("Lions", ("Detroit",), "#0076b6", "#b0b7bc"),
    Club("Packers", ("Green Bay",), "#203731", "#ffb612"),
    Club("Panthers", ("Carolina",), "#0085ca", "#101820"),
    Club("Patriots", ("New England", "Boston"), "#002244", "#c60c30"),
    Club("Raiders", ("Las Vegas", "Oakland", "Los Angeles", "LA"), "#000000", "#a5acaf"),
    Club("Rams", ("Los Angeles", "LA", "St Louis", "Cleveland"), "#003594", "#ffd100"),
    Club("Ravens", ("Baltimore",), "#241773", "#9e7c0c"),
    Club("Saints", ("New Orleans",), "#d3bc8d", "#101820"),
    Club("Seahawks", ("Seattle",), "#002244", "#69be28"),
    Club("Steelers", ("Pittsburgh",), "#101820", "#ffb612"),
    Club("Texans", ("Houston",), "#03202f", "#a71930"),
    Club("Titans", ("Tennessee",), "#0c2340", "#4b92db"),
    Club("Vikings", ("Minnesota",), "#4f2683", "#ffc62f"),
)
FORMER = (
    Club("Oilers", ("Houston", "Tennessee"), "#418fde", "#c8102e"),
    Club("Redskins", ("Washington",), "#5a1414", "#ffb612"),
    Club("Football Team", ("Washington",), "#5a1414", "#ffb612"),
    Club("Texans", ("Dallas",), "#e31837", "#ffb81c"),
    Club("Titans", ("New York",), "#0c2340", "#b3995d"),
)
SHORT_FOR = {"niners": "49ers", "bucs": "buccaneers", "pats": "patriots", "jags": "jaguars"}
SEASON = re.compile(r"\d\d(\d\d)?s?|the")


def club_named(name: str) -> Club | None:
    """If the name is a club's and no more, but for a season: "Packers", "Green Bay", "1966 Packers"."""
    return _BY_NAME.get(" ".join(_words(name)))


def has_a_nickname(name: str) -> bool:
    """Whether it ends as a club's name does, which a person's hardly would."""
    return "".join(_words(name)[-1:]) in _BY_NICKNAME


def colours_of(name: str) -> tuple[str, str] | None:
    """Those of the club that a team is named for, as in "Buzztown Bears" or "Oakland (Travers)"."""
    name = re.sub(r"\(.*\)", "", name)
    last_word = "".join(_words(name)[-1:])
    club = club_named(name) or _BY_NICKNAME.get(last_word)
    return (club.colour, club.trim) if club else None


def _words(name: str) -> list[str]:
    words = re.findall(r"\w+", name.casefold().replace(".", ""))
    return [SHORT_FOR.get(word, word) for word in words if not SEASON.fullmatch(word)]


def _by_name() -> dict[str, Club]:
    """A place alone means the club that is there now, or else the only one that ever was."""
    names: dict[str, Club] = {}
    for club in (*CLUBS, *FORMER):
        for place in club.places:
            names[f"{place} {club.nickname}".casefold()] = club
            ever = [one for one in CLUBS if place in one.places]
            there = [one for one in ever if one.places[0] == place] or ever
            if len(there) == 1:
                names[place.casefold()] = there[0]
    return names | _BY_NICKNAME


_BY_NICKNAME = {club.nickname.casefold(): club for club in (*FORMER, *CLUBS) if " " not in club.nickname}
_BY_NAME = _by_name()
