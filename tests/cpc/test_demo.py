import sys
from random import Random
from statistics import mean

from cpc.demo.coach import next_event
from games.rules.core.count import new_game
from games.rules.core.settings import Rules
from games.rules.engine import apply
from tests.served import Site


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
