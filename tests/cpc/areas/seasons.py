from tests.cpc.areas.passes import on_its_pass
from tests.cpc.writes import write
from tests.games.passes.holding import phone_of
from tests.tournaments.seasons.playing import LATER, date_it, propose
from tournaments.services import matches

BUTTONS = "pass-report pass-propose pass-agree pass-decline-move pass-withdraw-move"
OF_A_TOURNAMENT = {
    "calendar": {"GET": "anyone"},
    "type-results": {"POST": "director"},
    "dates": {"GET": "director"},
    "date-rounds": {"POST": "director"},
    "undate-rounds": {"POST": "director"},
}
OF_THE_SITE = {
    "private-calendar": {"GET": "whoever has its secret"},
    "pass-move": {"GET": "holder"},
    **{name: {"POST": "holder"} for name in BUTTONS.split()},
}


def in_a_season(hall):
    matches.remove_match(match=hall.match)
    stage = hall.event.stage("pools")
    date_it(stage)
    hall.match = hall.event.game("AB")
    return stage


def proposed_by(hall, name):
    in_a_season(hall)
    propose(hall.match, hall.event.team[name], LATER)
    return on_its_pass(hall)


@write
def date_a_stages_rounds(hall):
    address = hall.at("dates", hall.event.stage("pools").pk)
    return hall.confirm(address, "Preview the dates", first_day="2130-01-03")


@write
def remove_a_stages_dates(hall):
    return hall.confirm(hall.at("dates", in_a_season(hall).pk), "Remove the dates")


@write
def type_a_weeks_results(hall):
    in_a_season(hall)
    scores = {f"{hall.match.pk}-home_score": 7, f"{hall.match.pk}-away_score": 0}
    return hall.fill(f"{hall.at('schedule')}?team={hall.team.pk}", "Save the results", **scores)


@write
def go_to_report_a_score_from_a_new_pass(hall):
    in_a_season(hall)
    return hall.fill(on_its_pass(hall), "Report the score")


@write
def propose_a_new_time(hall):
    in_a_season(hall)
    hall.client = phone_of(hall.team)
    address = hall.at("pass-move", hall.team.pk, hall.match.pk)
    return hall.fill(address, "Propose it", starts_at="2130-06-01T18:00")


@write
def agree_to_a_new_time(hall):
    return hall.fill(proposed_by(hall, "B"), "Agree")


@write
def decline_a_new_time(hall):
    return hall.fill(proposed_by(hall, "B"), "Decline")


@write
def withdraw_a_proposal(hall):
    return hall.fill(proposed_by(hall, "A"), "Withdraw")
