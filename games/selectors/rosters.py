"""What a game calls its players: the rosters that were frozen for it, put right by today's."""

from collections import defaultdict
from collections.abc import Mapping
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from msgspec.structs import replace

from games.models import Game, decode_header, sql
from games.rules.core.values import SIDES, Names, Rostered, Side
from games.rules.log import Header, RosterEntry, TeamHeader
from tournaments.models import Match, Player, Tournament
from tournaments.support.short_names import FILLERS, QUALIFIERS

Roster = Mapping[str, str]  # names, by jersey number
NOBODY: Mapping[Side, Roster] = {"home": {}, "away": {}}
RESPELT = 0.7  # a name that is less like the frozen one is another player's, who has since taken the number


class GameNames(Rostered):
    """It reads nothing until a player's name is wanted."""

    def __init__(self, teams: Names, match: Match) -> None:
        super().__init__(teams, NOBODY)
        self.match = match
        self._frozen: str | None = None

    @cached_property
    def rosters(self) -> Mapping[Side, Roster]:
        self._frozen, today = read(self.match)
        if not self._frozen:
            return today
        return {side: _put_right(_frozen_rosters(self._frozen)[side], today[side]) for side in SIDES}

    def coach_of(self, side: Side) -> str:
        home, away = self.match.teams
        coach = (home if side == "home" else away).coach
        return coach.name if coach else ""

    @property
    def frozen(self) -> str:
        """The game's header, which has come with the players' names if those were wanted first."""
        if self._frozen is None:
            self._frozen = sql.header(self.match.pk)
        return self._frozen

    @property
    def nicknames(self) -> Names:
        """For where there is room for one word: "Jets", and not the "New" of "New York Jets"."""
        home, away = _nickname(self["home"]), _nickname(self["away"])
        return self if home.casefold() == away.casefold() else {"home": home, "away": away}


def read(match: Match) -> tuple[str, dict[Side, Roster]]:
    """The frozen header, if there is one, and today's rosters."""
    home, away = match.teams
    found = sql.header_and_players(match.pk, home.pk, away.pk)
    frozen = next((text for team_id, _, text in found if not team_id), "")
    today: dict[Side, Roster] = {}
    for side in SIDES:
        own = match.id_of(side)
        today[side] = {number: name for team_id, number, name in found if team_id == own}
    return frozen, today


def squads(names: GameNames) -> dict[Side, list[tuple[str, str, str]]]:
    """Each player's number, name and position, from which a phone makes its chips."""
    players = Player.objects.filter(team__in=names.match.teams).values_list("team", "number", "position")
    positions = {(team_id, number): position for team_id, number, position in players}
    found: dict[Side, list[tuple[str, str, str]]] = {}
    for side, team in zip(SIDES, names.match.teams, strict=True):
        roster = names.rosters[side].items()
        found[side] = [(number, name, positions.get((team.pk, number), "")) for number, name in roster]
    return found


def of_every_game(tournament: Tournament) -> dict[int, Mapping[Side, Roster]]:
    """By its id, for each game that has begun."""
    today: dict[int, dict[str, str]] = defaultdict(dict)
    players = Player.objects.filter(team__tournament=tournament)
    for team_id, number, name in players.values_list("team", "number", "name"):
        today[team_id][number] = name
    begun = Game.objects.filter(match__tournament=tournament).exclude(header="")
    found: dict[int, Mapping[Side, Roster]] = {}
    for pk, frozen, home, away in begun.values_list("pk", "header", "match__home", "match__away").iterator():
        header = decode_header(frozen)
        found[pk] = {
            "home": _put_right(header.home.names, today[home]),
            "away": _put_right(header.away.names, today[away]),
        }
    return found


def with_todays_names(header: Header, today: Mapping[Side, Roster]) -> Header:
    return replace(
        header, home=_renamed(header.home, today["home"]), away=_renamed(header.away, today["away"])
    )


def _renamed(team: TeamHeader, today: Roster) -> TeamHeader:
    entries = {entry.number: entry for entry in team.roster}
    names = _put_right(team.names, today)
    roster = (replace(entries.get(number, RosterEntry(number)), name=name) for number, name in names.items())
    return replace(team, roster=tuple(roster))


def _put_right(frozen: Roster, today: Roster) -> Roster:
    """A name that has since been added or respelt is taken up. Any other stays as it was at the toss."""
    names = dict(frozen)
    for number, name in today.items():
        was = frozen.get(number, "")
        if not was or (name != was and _is_respelling(name, was)):
            names[number] = name
    return names


def _is_respelling(name: str, was: str) -> bool:
    name, was = name.casefold(), was.casefold()
    return was in name.split() or name in was.split() or SequenceMatcher(a=name, b=was).ratio() >= RESPELT


@lru_cache(maxsize=256)
def _frozen_rosters(frozen: str) -> Mapping[Side, Roster]:
    return decode_header(frozen).names.rosters


def _nickname(name: str) -> str:
    *place, last = name.split()
    stands_alone = len(last) > 2 and not last.isdigit() and last.casefold() not in FILLERS | QUALIFIERS
    return last if len(place) > 1 and stands_alone else name
