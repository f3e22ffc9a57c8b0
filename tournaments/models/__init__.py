from tournaments.models.match import BEGUN, IN_EARNEST, IN_LINE, OPEN, PLAYING, STARTED, UNDECIDED, Match
from tournaments.models.season import PLACE_LENGTH, Dating, Proposal, is_season
from tournaments.models.series import Leg, Series
from tournaments.models.stage import Seat, Stage
from tournaments.models.team import POOL_LENGTH, Coach, FormerName, Player, Sanction, Team, Weighing, name_key
from tournaments.models.tournament import (
    CPC_WEIGHT_LIMIT,
    FRIENDLY_SLUG,
    NAME_LENGTH,
    Invitation,
    Note,
    Role,
    RuleSet,
    Staff,
    Tournament,
)

__all__ = [
    "BEGUN",
    "CPC_WEIGHT_LIMIT",
    "FRIENDLY_SLUG",
    "IN_EARNEST",
    "IN_LINE",
    "NAME_LENGTH",
    "OPEN",
    "PLACE_LENGTH",
    "PLAYING",
    "POOL_LENGTH",
    "STARTED",
    "UNDECIDED",
    "Coach",
    "Dating",
    "FormerName",
    "Invitation",
    "Leg",
    "Match",
    "Note",
    "Player",
    "Proposal",
    "Role",
    "RuleSet",
    "Sanction",
    "Seat",
    "Series",
    "Staff",
    "Stage",
    "Team",
    "Tournament",
    "Weighing",
    "is_season",
    "name_key",
]
