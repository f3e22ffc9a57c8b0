"""Writes to the API."""

from uuid import uuid4

from tests.cpc.areas.console import reported
from tests.cpc.writes import write
from tests.events import TOSS, TOUCHBACK, run
from tests.games.scoring import log_events
from tournaments.services import conduct


@write
def api_start_a_tournament(hall):
    return hall.api("/api/v1/tournaments/", {"name": "Bowl"})


@write
def api_publish(hall):
    return hall.api("publish/", {"published": True})


@write
def api_enter_a_team(hall):
    return hall.api("teams/", {"name": "Owls"})


@write
def api_withdraw(hall):
    return hall.api(f"teams/{hall.team.pk}/withdraw/", {"reason": "Gone home"})


@write
def api_expel(hall):
    return hall.api(f"teams/{hall.team.pk}/expel/", {"reason": "Threw a base"})


@write
def api_readmit(hall):
    conduct.withdraw(team=hall.team)
    return hall.api(f"teams/{hall.team.pk}/readmit/", {"reason": "Came back"})


@write
def api_add_a_stage(hall):
    return hall.api("stages/", {"format": "single"})


@write
def api_pair_a_round(hall):
    swiss = hall.event.stage("swiss")
    hall.event.play(swiss)
    return hall.api(f"stages/{swiss.pk}/pairing/", {})


@write
def api_close_a_stage(hall):
    return hall.api(f"stages/{hall.event.stage('challenge').pk}/close/", {"closed": True})


@write
def api_seat_a_team(hall):
    pools = hall.event.stage("pools")
    return hall.api(f"stages/{pools.pk}/seats/", {"team": hall.event.enter("E").pk})


@write
def api_swap_seeds(hall):
    return hall.api(f"stages/{hall.event.stage('single').pk}/swap/", {"one": 1, "other": 3})


@write
def api_withdraw_the_tie_decisions(hall):
    return hall.api(f"stages/{hall.event.stage('pools').pk}/ties/", {"order": []})


@write
def api_add_a_game(hall):
    return hall.api("matches/", {"home": hall.team.pk, "away": hall.event.team["C"].pk})


@write
def api_confirm_a_result(hall):
    reported(hall)
    hall.match.refresh_from_db()
    return hall.api(f"matches/{hall.match.pk}/confirm/", {"seen": hall.match.seal})


@write
def api_send_a_team_through(hall):
    hall.event.stage("single")
    hall.event.score("A 7-7 D")
    return hall.api(f"matches/{hall.event.game('AD').pk}/advance/", {"team": hall.team.pk})


@write
def api_log_an_event(hall):
    body = {"id": str(uuid4()), "revision": 0, "event": TOSS}
    return hall.api(f"/api/v1/games/{hall.match.pk}/events/", body)


@write
def api_undo(hall):
    log_events(hall.match, [TOSS, TOUCHBACK])
    return hall.api(f"/api/v1/games/{hall.match.pk}/undo/", {"revision": 2})


@write
def api_amend(hall):
    log_events(hall.match, [TOSS, TOUCHBACK, run("H25")])
    body = {"revision": 3, "edits": [{"at": 2, "drop": 1, "put": run("H26")}]}
    return hall.api(f"/api/v1/games/{hall.match.pk}/amend/", body)
