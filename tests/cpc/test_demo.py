from random import Random
from statistics import mean

from cpc.demo.coach import next_event
from games.rules.core.count import new_game
from games.rules.core.settings import Rules
from games.rules.engine import apply


def test_the_dice_call_legal_games_with_believable_scores():
    dice, totals = Random(1), []
    for _ in range(200):
        state = new_game(Rules())
        while not state.result:
            state = apply(state, next_event(dice, state))
        totals.append(state.score.home + state.score.away)
    assert 15 < mean(totals) < 45
