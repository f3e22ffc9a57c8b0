"""Writes to a tournament's details, staff and rules."""

from tests.cpc.writes import write
from tests.games.scoring import acting
from tournaments.models import Role, Tournament
from tournaments.services import staff


@write
def start_a_tournament(hall):
    return hall.fill("/new/", "Create tournament", name="Bowl")


@write
def save_the_details(hall):
    return hall.fill(hall.at("overview"), "Save details", venue="The hall")


@write
def publish(hall):
    return hall.fill(hall.at("overview"), "Publish")


@write
def invite_an_official(hall):
    return hall.fill(hall.at("officials"), "Make an invitation")


@write
def withdraw_an_officials_invitation(hall):
    staff.invite(role=Role.OFFICIAL, tournament=hall.tournament, actor=acting(hall.admin))
    return hall.fill(hall.at("officials"), "Withdraw")


@write
def dismiss_an_official(hall):
    return hall.fill(hall.at("officials"), "Remove ref")


@write
def say_that_the_cards_are_replaced(hall):
    Tournament.objects.update(cards_outdated=True)
    return hall.fill(hall.at("floor"), "Dismiss")


@write
def change_the_ranking(hall):
    return hall.confirm(hall.at("ranking"), "See what changes", win="3")


@write
def change_the_rules(hall):
    return hall.fill(hall.at("rules"), "Save rules", plays_per_quarter="15")


@write
def agree_a_games_rules(hall):
    return hall.fill(hall.at("match-rules", hall.match.pk), "Save rules", plays_per_quarter="15")


@write
def import_teams(hall):
    return hall.confirm(hall.at("files"), "Preview", what="teams", cells="Owls, Coach Hoot")
