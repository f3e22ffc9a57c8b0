"""Telling teams from people. An s at the end is not enough: Travers, Jones and Adams have one. No Django."""

import re
from collections.abc import Sequence

from tournaments.sheets.cells import is_plural, share
from tournaments.support.clubs import club_named, has_a_nickname

USUAL_NICKNAME = re.compile(
    r"(?i).*(\b(ace|badger|bandit|bee|blazer|bobcat|bomber|bulldog|bull|cobra|comet|cougar|coyote|crusader"
    r"|devil|dragon|duck|elk|foxe|gator|general|gladiator|grizzlie|gull|hornet|huskie|jackal|marauder|maverick"
    r"|mustang|outlaw|owl|pirate|raptor|rattler|rebel|renegade|rhino|rocket|scorpion|shark|spartan|stallion"
    r"|star|tiger|trojan|viper|warrior|wasp|wildcat|wolve|wolverine)s"
    r"|hawks|birds|\b(blitz|express|fc|fury|lightning|machine|thunder|united))"
)


def is_a_teams_name(name: str) -> bool:
    return has_a_nickname(name) or bool(USUAL_NICKNAME.fullmatch(name))


def are_teams(names: Sequence[str]) -> bool:
    """Half of them plainly are, and the others could be."""
    could_be = all(is_plural(name) or is_a_teams_name(name) or club_named(name) for name in names)
    return could_be and share(names, is_a_teams_name) >= 0.5


def could_be_people(names: Sequence[str]) -> bool:
    """With a first name and a last."""
    return share(names, re.compile(r"\D+ \D+").fullmatch) > 0.5 and not any(
        is_a_teams_name(name) or club_named(name) for name in names
    )
