from typing import get_args

from games.rules.cpc import answers, narration, offers, plays, prompts, stats
from games.rules.cpc.events import DeadBallFoul, FoulName, Play
from games.rules.variant.variant import Variant

CPC = Variant(
    plays=DeadBallFoul | Play,
    fouls=(*get_args(FoulName), "illegal_kick", "illegal_possession"),
    run=plays.happen,
    action=narration.action,
    whose_ball=narration.whose_ball,
    is_lined_up=narration.is_lined_up,
    credited=stats.credited,
    offers=offers.offers,
    unseen_offers=offers.unseen_offers,
    tries=offers.TRIES,
    details=offers.details,
    read_details=answers.read,
    write_details=answers.write,
    aside="Fumble, foul, players…",
    prompts=prompts.prompts,
    counts=prompts.COUNTS,
    sticks=prompts.STICKS,
    fair_catches=True,
)
