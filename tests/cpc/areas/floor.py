from tests.cpc.writes import write
from tournaments import scores
from tournaments.actor import Actor
from tournaments.services import signing

OF_A_TOURNAMENT = {
    "set-presence": {"POST": "official"},
    "use-check-in": {"POST": "director"},
    "pair-coaches": {"POST": "director"},
    "confirm-results": {"POST": "director"},
}


@write
def check_a_coach_in(hall):
    return hall.fill(hall.at("entries"), "Here")


@write
def turn_check_in_on(hall):
    return hall.fill(hall.at("floor"), "Turn check-in on")


@write
def pair_two_coaches(hall):
    return hall.fill(hall.at("floor"), "Call the two", team=[hall.event.team[name].pk for name in "CD"])


@write
def confirm_the_ticked_results(hall):
    score = scores.final(7, 0)
    signing.report_score(match=hall.match, score=score, side="home", seen=hall.match.seal, actor=Actor.code())
    hall.match.refresh_from_db()
    return hall.fill(hall.at("floor"), "Confirm those ticked", result=f"{hall.match.pk}/{hall.match.seal}/")
