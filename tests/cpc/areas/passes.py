from games.passes import challenges
from tests.cpc.writes import write
from tests.games.passes.holding import COACH, called_by_the_desk, phone_of
from tournaments.actor import Actor
from tournaments.scores import final
from tournaments.services import matches, signing, tournaments

BUTTONS = """
    pass-claim pass-forget pass-presence pass-challenge pass-accept pass-decline pass-withdraw
    pass-call-off pass-score pass-sign pass-dispute pass-save-team pass-more-rows
"""
OF_A_TOURNAMENT = {
    "passes": {"GET": "director"},
    "badges": {"GET": "director"},
    "revoke-pass": {"POST": "director"},
}
# No role in the tournament opens these. A holder has the pass of the team in the address.
OF_THE_SITE = {
    "open-pass": {"GET": "whoever has its secret"},
    "pass": {"GET": "holder"},
    "pass-team": {"GET": "holder"},
    **{name: {"POST": "holder"} for name in BUTTONS.split()},
}


def on_its_pass(hall, page="pass"):
    hall.client = phone_of(hall.team)
    return hall.at(page, hall.team.pk)


def in_a_challenge(hall):
    matches.remove_match(match=hall.match)
    hall.event.stage("challenge")
    return on_its_pass(hall)


def challenged(hall):
    address = in_a_challenge(hall)
    challenges.challenge(team=hall.event.team["B"], rival=hall.team, actor=COACH)
    return address


def with_a_result(hall):
    actor = Actor.with_pass("away", device="theirs")
    signing.report_score(match=hall.match, score=final(7, 0), side="away", seen=hall.match.seal, actor=actor)
    return on_its_pass(hall)


@write
def revoke_a_pass(hall):
    return hall.fill(hall.at("passes"), "Revoke the pass of A")


@write
def claim_a_pass(hall):
    return hall.fill(on_its_pass(hall), "This is my pass")


@write
def remove_a_pass_from_a_phone(hall):
    return hall.fill(on_its_pass(hall), "Yes, remove it")


@write
def check_in_by_a_pass(hall):
    return hall.fill(on_its_pass(hall), "Here")


@write
def challenge_a_coach(hall):
    return hall.fill(in_a_challenge(hall), "Challenge")


@write
def accept_a_challenge(hall):
    return hall.fill(challenged(hall), "Accept")


@write
def decline_a_challenge(hall):
    return hall.fill(challenged(hall), "Decline")


@write
def withdraw_a_challenge(hall):
    address = in_a_challenge(hall)
    challenges.challenge(team=hall.team, rival=hall.event.team["B"], actor=COACH)
    return hall.fill(address, "Withdraw")


@write
def call_a_game_off(hall):
    address = challenged(hall)
    tournaments.update_tournament(tournament=hall.tournament, boards=1)
    called_by_the_desk(hall.event.team["C"], hall.event.team["D"])
    challenges.accept(team=hall.team, challenger=hall.event.team["B"], actor=COACH)
    return hall.fill(address, "Call this game off")


@write
def go_to_the_console_from_a_new_pass(hall):
    return hall.fill(on_its_pass(hall), "Keep score")


@write
def sign_on_a_pass(hall):
    return hall.fill(with_a_result(hall), "Sign")


@write
def dispute_on_a_pass(hall):
    return hall.fill(with_a_result(hall), "Dispute")


@write
def declare_a_roster(hall):
    return hall.fill(
        on_its_pass(hall, "pass-team"), "Save my team", colour="#123456", number=list(map(str, range(11)))
    )
