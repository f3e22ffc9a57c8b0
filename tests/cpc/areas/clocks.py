from tests.cpc.writes import write
from tests.events import TOSS
from tournaments.services import matches

OF_A_TOURNAMENT = {"game-clock": {"POST": "coach"}}
OF_THE_SITE = {"time": {"GET": "anyone"}}


@write
def start_the_clock(hall):
    matches.update_match(match=hall.match, rules={"length": "timed"})
    hall.match.refresh_from_db()
    hall.as_a_coach([TOSS])
    return hall.at("game-clock", hall.match.pk), {"period": "1H", "running": "true", "form_id": "f"}
