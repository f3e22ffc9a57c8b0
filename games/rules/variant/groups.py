"""The headings that offers and prompts stand under, and the console's drawer for each."""

from typing import Literal, NamedTuple

Drawer = Literal["kick", "try", "last_play", "flag", "timeout", "more"]


class Group(NamedTuple):
    code: str
    title: str
    drawer: Drawer
    names_its_offers: bool = True  # their labels need its title: "Punt: Returned"


KICKOFF = Group("kickoff", "Kickoff", "kick")
ONSIDE_KICK = Group("onside_kick", "Onside kick", "kick")
SAFETY_KICK = Group("safety_kick", "Safety kick", "kick")
PUNT = Group("punt", "Punt", "kick")
FIELD_GOAL = Group("field_goal", "Field goal", "kick")
FAIR_CATCH_KICK = Group("fair_catch_kick", "Fair-catch kick", "kick")
TRY = Group("try", "Try", "try")
LAST_PLAY = Group("last_play", "Last play", "last_play")
PENALTY = Group("penalty", "Penalty", "flag", names_its_offers=False)
CONDUCT = Group("conduct", "Conduct", "flag", names_its_offers=False)
TIMEOUT = Group("timeout", "Timeout", "timeout", names_its_offers=False)
RULING = Group("ruling", "Ruling", "more", names_its_offers=False)
END_OF_HALF = Group("end_of_half", "When time is up", "more", names_its_offers=False)
NEW_HALF = Group("new_half", "New half: first choice", "more")
WITHOUT_SPOTS = Group("without_spots", "Without spots", "more")


def toss_won_by(name: str) -> Group:
    return Group("toss", f"{name} won the toss", "more")
