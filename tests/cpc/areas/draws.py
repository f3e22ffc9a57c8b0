"""Writes to stages, seeds and ties."""

from tests.cpc.areas.teams import override_a_weight
from tests.cpc.writes import write
from tournaments.services import conduct, seeds, stages


@write
def make_the_draw(hall):
    return hall.confirm(hall.at("draw"), "See what it takes", "Make this draw")


@write
def add_a_playoff(hall):
    hall.event.stage("pools")
    return hall.confirm(hall.at("draw"), "See what it takes", "Make this draw")


@write
def swap_seeds(hall):
    return hall.confirm(hall.at("stage", hall.event.stage("single").pk), "Swap them")


@write
def remove_a_stage(hall):
    return hall.confirm(hall.at("stage", hall.event.stage("single").pk), "Remove this stage")


@write
def replace_a_team(hall):
    bracket = hall.event.stage("single")
    hall.event.enter("E")
    return hall.confirm(hall.at("stage", bracket.pk), "Replace")


@write
def add_a_late_entry(hall):
    pools = hall.event.stage("pools")
    hall.event.enter("E")
    return hall.confirm(hall.at("stage", pools.pk), "Add to this stage")


def level_pools(hall):
    pools = hall.event.stage("pools")
    for pair in ("AB", "AC", "AD", "BC", "BD", "CD"):
        hall.event.score(f"{pair[0]} 7-7 {pair[1]}")
    return pools


@write
def break_a_tie_between_qualifiers(hall):
    level_pools(hall)
    return hall.confirm(hall.at("stage", hall.event.stage("single", takes=2).pk), "Record the decision")


@write
def break_a_tie_for_the_title(hall):
    return hall.confirm(hall.at("stage", level_pools(hall).pk), "Record the decision")


@write
def add_a_championship(hall):
    return hall.confirm(hall.at("stage", level_pools(hall).pk), "Add the game")


def seeded_playoff(hall):
    hall.event.play(hall.event.stage("pools"))
    return hall.event.stage("single", takes=2)


@write
def fix_the_seeds(hall):
    return hall.confirm(hall.at("stage", seeded_playoff(hall).pk), "Fix these seeds")


@write
def release_the_seeds(hall):
    playoff = seeded_playoff(hall)
    seeds.fix_seeds(stage=playoff, fixed=True)
    return hall.confirm(hall.at("stage", playoff.pk), "Let ")


@write
def pair_a_round(hall):
    swiss = hall.event.stage("swiss")
    hall.event.play(swiss)
    return hall.confirm(hall.at("stage", swiss.pk), "Pair the next round")


@write
def take_back_a_round(hall):
    swiss = hall.event.stage("swiss")
    hall.event.play(swiss)
    stages.pair_swiss_round(stage=swiss)
    return hall.confirm(hall.at("stage", swiss.pk), "Take back the last round")


@write
def close_a_stage(hall):
    return hall.confirm(hall.at("stage", hall.event.stage("challenge").pk), "Close it")


@write
def reopen_a_stage(hall):
    challenge = hall.event.stage("challenge")
    stages.close_stage(stage=challenge, closed=True)
    return hall.confirm(hall.at("stage", challenge.pk), "Reopen")


@write
def send_a_team_through(hall):
    hall.event.stage("single")
    hall.event.score("A 7-7 D")
    return hall.confirm(hall.at("match", hall.event.game("AD").pk), "A (Coach A), the higher seed")


@write
def reinstate_a_beaten_team(hall):
    hall.event.stage("single")
    hall.event.score("A 7-0 D")
    conduct.expel(team=hall.team, reason="Threw a base")
    return hall.confirm(hall.at("conduct", hall.team.pk), "Reinstate D")


@write
def withdraw_an_override(hall):
    hall.client.post(*override_a_weight(hall))
    return hall.fill(hall.at("roster", hall.team.pk), "Withdraw the override")
