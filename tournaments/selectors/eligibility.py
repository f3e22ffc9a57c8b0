"""Whether a team may take the field (rulebook I.B)."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from tournaments.errors import Problem
from tournaments.models import Match, Player, Team, Weighing

FEWEST_PLAYERS = 11
MOST_PLAYERS = 45
MOST_SPARE_BASES = 8


class Fault(NamedTuple):
    """What an official saw. It holds no limit, since a game may have another by agreement."""

    code: Literal["weight", "players", "spare_bases", "equipment"]
    value: str = ""
    number: str = ""  # the player's

    def said(self, limit: Decimal) -> str:
        match self.code:
            case "weight":
                return f"#{self.number} weighs {self.value} g, over the {grams(limit)} g limit"
            case "players":
                return f"a roster of {self.value}, where {FEWEST_PLAYERS} to {MOST_PLAYERS} are needed"
            case "spare_bases":
                return f"{self.value} spare bases, where at most {MOST_SPARE_BASES} are allowed"
            case "equipment":
                return "failed the equipment check"


class Eligibility(NamedTuple):
    status: Literal["eligible", "not weighed", "overridden", "not eligible"]
    faults: list[str]  # these stop a game
    pending: list[str]  # these do not: the rulebook asks for a roster only where it can be had

    @property
    def may_play(self) -> bool:
        return self.status != "not eligible"


def grams(weight: Decimal) -> str:
    """As few decimals as tell the truth, and at least one."""
    text = f"{weight:.3f}".rstrip("0")
    return f"{text}0" if text.endswith(".") else text


def only_declared(weighings: QuerySet[Weighing]) -> defaultdict[int, set[str]]:
    """By team, the numbers of the figures whose weight is no more than their coach's word."""
    later = Weighing.objects.filter(team=OuterRef("team"), number=OuterRef("number"), pk__gt=OuterRef("pk"))
    standing = weighings.filter(~Exists(later), source=Weighing.Source.DECLARED)
    numbers = defaultdict(set)
    for team, number in standing.values_list("team", "number"):
        numbers[team].add(number)
    return numbers


def declared_in(team: Team) -> set[str]:
    return only_declared(team.weighings.all())[team.pk]


def eligibility(
    team: Team, players: Sequence[Player], limit: Decimal | None, declared: Collection[str] = ()
) -> Eligibility:
    """Without a `limit`, the game has no weigh-in. A `declared` weight neither passes nor fails."""
    if limit is None:
        return Eligibility("eligible", [], [])
    pending = [] if players else ["no roster"]
    if unweighed := sum(player.weight is None or player.number in declared for player in players):
        pending.append(f"{unweighed} still to weigh")
    if players and team.equipment == Team.Equipment.UNCHECKED:
        pending.append("equipment not checked")

    faults = faults_of(team, players, limit, declared)
    if not faults:
        return Eligibility("not weighed" if pending else "eligible", [], pending)
    # An override covers the faults that the official saw, and no later ones.
    excused = all(fault._asdict() in team.overridden_faults for fault in faults)
    return Eligibility(
        "overridden" if excused else "not eligible", [fault.said(limit) for fault in faults], pending
    )


def faults_of(
    team: Team, players: Sequence[Player], limit: Decimal, declared: Collection[str]
) -> list[Fault]:
    faults = [
        Fault("weight", grams(player.weight), player.number)
        for player in players
        if player.weight is not None and player.weight > limit and player.number not in declared
    ]
    if players and not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        faults.append(Fault("players", str(len(players))))
    if team.spare_bases > MOST_SPARE_BASES:
        faults.append(Fault("spare_bases", str(team.spare_bases)))
    if team.equipment == Team.Equipment.FAILED:
        faults.append(Fault("equipment"))
    return faults


def eligibility_for(team: Team, match: Match) -> Eligibility:
    limit = match.limit if match.tournament.has_figures else None
    return eligibility(team, list(team.players.all()), limit, declared_in(team))


def check_may_play(team: Team, match: Match) -> None:
    """For a game that is starting, and for a result that comes in afterwards."""
    # To know which weights are only declared takes a query, and can only take faults away.
    if eligibility(team, list(team.players.all()), match.limit).may_play:
        return
    verdict = eligibility_for(team, match)
    if not verdict.may_play:
        faults = "; ".join(verdict.faults)
        raise Problem(
            f"{team} is not eligible: {faults} (rule I.B)."
            " An official can put that right, override it, or record a forfeit."
        )
