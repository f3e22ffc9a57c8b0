"""Writes to teams and their weigh-in."""

from tests.cpc.writes import write
from tournaments.services import conduct, rosters


@write
def enter_a_team(hall):
    return hall.fill(hall.at("enter"), "Save, and enter another", name="Owls")


@write
def edit_a_team(hall):
    return hall.fill(hall.at("edit-team", hall.team.pk), "Save", name="Owls")


@write
def remove_a_team(hall):
    return hall.fill(hall.at("edit-team", hall.team.pk), "Remove it")


@write
def withdraw_a_team(hall):
    return hall.confirm(hall.at("conduct", hall.team.pk), "Withdraw", reason="Gone home")


@write
def expel_a_team(hall):
    return hall.confirm(hall.at("conduct", hall.team.pk), "Expel", reason="Threw a base")


@write
def readmit_a_team(hall):
    conduct.withdraw(team=hall.team)
    return hall.confirm(hall.at("conduct", hall.team.pk), "Reverse", reason="Came back")


@write
def save_a_roster(hall):
    return hall.fill(hall.at("roster", hall.team.pk), "Save roster", number=["12"])


@write
def weigh_a_figure(hall):
    return hall.fill(hall.at("scale", hall.team.pk), "Add", number="12", weight="3.9")


@write
def check_the_equipment(hall):
    return hall.fill(hall.at("scale", hall.team.pk), "Save the check", equipment="passed")


@write
def override_a_weight(hall):
    rosters.weigh(team=hall.team, number="12", weight=5)
    return hall.fill(hall.at("roster", hall.team.pk), "Override", reason="Agreed")
