from tests.cpc.writes import write
from tournaments import scores
from tournaments.services import results

OF_A_TOURNAMENT = {
    "leaders-table": {"GET": "anyone"},
    "team-figures": {"GET": "anyone"},
    "paper": {"GET": "official", "POST": "official"},
}


@write
def give_a_game_its_lines(hall):
    results.type_score(match=hall.match, score=scores.final(7, 0))
    return hall.fill(hall.at("paper", hall.match.pk), "Save the lines", home_Q1=7, home="12: 6 of 8, 1 TD")
