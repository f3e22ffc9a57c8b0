import sys
from random import Random
from statistics import mean

from cpc.demo.challenge import TURNS_TO_WAIT, Regulars
from cpc.demo.coach import next_event
from games.rules.core.count import new_game
from games.rules.core.settings import Rules
from games.rules.engine import apply
from tests.forms import submit
from tests.games.passes.holding import Coach
from tests.served import Site
from tournaments.models import Match


def test_the_dice_call_legal_games_with_believable_scores():
    dice, totals = Random(1), []
    for _ in range(200):
        state = new_game(Rules())
        while not state.result:
            state = apply(state, next_event(dice, state))
        totals.append(state.score.home + state.score.away)
    assert 15 < mean(totals) < 45


def test_the_demo_stops_playing_before_its_data_is_thrown_away(tmp_path):
    slow_to_exit = "import time; from cpc.cli import main; main(); time.sleep(2)"
    with Site(tmp_path, [sys.executable, "-c", slow_to_exit], DATABASE_URL="") as site:
        assert site.start("--demo").complaints() == ""


def test_the_demos_coaches_play_each_other_and_challenge_accept_and_sign_with_a_visitor(field_of, official):
    event = field_of(7)
    event.stage("challenge")
    visitor, *others = event.team.values()
    regulars, coach = Regulars(others, Random(1), official), Coach(visitor)
    regulars.arrive()
    coach.press("Here")
    for _ in range(TURNS_TO_WAIT + 4):
        regulars.take_a_turn()
    assert Match.objects.filter(status="live").exists()
    coach.press("Decline")
    coach.press("Challenge")
    regulars.take_a_turn()
    assert "Go to board" in coach.sees()
    report = f"/t/cup/games/{Match.objects.get(home=visitor).pk}/report/"
    submit(coach.phone, report, "Report it", home_score=7, away_score=0, side="home")
    regulars.take_a_turn()
    assert Match.objects.get(home=visitor).signed
