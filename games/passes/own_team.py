"""What a coach may say about their own team, until officials take it over at the weigh-in."""

from collections.abc import Sequence

from tournaments.actor import Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import BEGUN, Player, Team, Weighing, name_key
from tournaments.selectors.eligibility import FEWEST_PLAYERS, MOST_PLAYERS, grams
from tournaments.selectors.fixtures import matches_of
from tournaments.services import rosters, teams

BY_OFFICIALS = (Weighing.Source.ROSTER, Weighing.Source.SCALE)


def why_closed(team: Team) -> str:
    checked = team.equipment != Team.Equipment.UNCHECKED or team.overridden_by_id
    if checked or team.weighings.filter(source__in=BY_OFFICIALS).exists():
        return "Your team's weigh-in has begun, so only an official can change it now."
    if matches_of(team).filter(BEGUN).exists():
        return "Your team has begun to play, so only an official can change it now."
    return ""


def may_be_named(team: Team) -> bool:
    """It has only its coach's name so far."""
    return team.coach is not None and name_key(team.name) == name_key(team.coach.name)


def save(
    *, team: Team, name: str, colour: str, trim: str, players: Sequence[Player], revision: int, actor: Actor
) -> None:
    with changing(team.tournament_id):
        _check_open(team)
        _check_size(team, players)
        _check_weights(team, players)
        rosters.save_roster(
            team=team, players=players, seen=revision, source=Weighing.Source.DECLARED, actor=actor
        )
        name = name or team.name
        if name != team.name and not may_be_named(team):
            raise Problem("Your team has a name already. Ask the director to change it.")
        if (name, colour, trim) != looks(team):
            coach = team.coach.name if team.coach else ""
            teams.update_team(team=team, name=name, coach=coach, colour=colour, trim=trim, actor=actor)


def looks(team: Team) -> tuple[str, str, str]:
    return team.name, team.colour, team.trim


def _check_size(team: Team, players: Sequence[Player]) -> None:
    """A roster that would keep the team off the boards is refused: nobody may be there to put it right."""
    if team.tournament.has_figures and players and not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise Problem(
            f"Nothing was saved: a team needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players (rule I.B),"
            f" and this roster has {len(players)}."
        )


def _check_weights(team: Team, players: Sequence[Player]) -> None:
    """Saving would refuse these too, but would blame the scale."""
    given = rosters.weights_that_stand(team, Weighing.Source.DECLARED)
    for player in players:
        weight = given.get(player.number)
        if weight and player.weight not in (None, weight):
            raise Problem(
                f"Nothing was saved: the director's sheet has {player} at {grams(weight)} g,"
                " and only an official can change that."
            )


def _check_open(team: Team) -> None:
    team.refresh_from_db()
    if why := why_closed(team):
        raise Problem(f"Nothing was saved. {why}")
