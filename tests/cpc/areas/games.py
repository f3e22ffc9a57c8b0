"""Writes to the schedule, boards and typed scores."""

from tests.cpc.writes import write
from tournaments.services import boards


@write
def add_a_game(hall):
    return hall.fill(hall.at("schedule"), "Add game", home=hall.team.pk, away=hall.event.team["C"].pk)


@write
def add_a_round_robin(hall):
    return hall.fill(hall.at("schedule"), "Add round robin")


@write
def set_the_times(hall):
    return hall.fill(hall.at("schedule"), "Set the times", first="2030-01-19T09:00")


@write
def call_a_game_to_a_board(hall):
    return hall.fill(hall.at("floor"), "Call to board 1")


@write
def take_a_game_off_its_board(hall):
    boards.call_to_board(match=hall.match, board=1)
    return hall.fill(hall.at("floor"), "Take off")


@write
def type_a_score(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Save the score", home_score=7, away_score=0)


@write
def clear_a_score(hall):
    hall.event.score("A 7-0 B")
    return hall.confirm(hall.at("match", hall.match.pk), "Clear the typed score")


@write
def set_a_games_board(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Set the board", board=2)


@write
def set_a_games_time(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Set the time", starts_at="2030-01-19T09:00")


@write
def remove_a_game(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Remove game")


@write
def revoke_a_code(hall):
    return hall.fill(hall.at("code", hall.match.pk), "Shut out")
