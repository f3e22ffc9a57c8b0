from tests.cpc.writes import write
from tests.events import TOSS, TOUCHBACK, run

OF_A_TOURNAMENT = {"name-player": {"POST": "coach"}}


@write
def name_a_player(hall):
    hall.as_a_coach([TOSS, TOUCHBACK, run("H25")])
    return hall.at("name-player", hall.match.pk), {"who": "player:20", "at": 3, "revision": 3, "form_id": "f"}
