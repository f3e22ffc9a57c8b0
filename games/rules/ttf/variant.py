from games.rules.ttf import narration, offers, plays, stats
from games.rules.ttf.events import Play
from games.rules.variant.variant import Variant

TTF = Variant(
    plays=Play,
    settings=("fumble_run_back",),
    fouls=("off_mat",),
    run=plays.run_play,
    action=narration.action,
    whose_ball=narration.whose_ball,
    credited=stats.credited,
    offers=offers.offers,
    unseen_offers=offers.unseen_offers,
    tries=offers.TRIES,
    details=offers.details,
    spot="Puck stopped at",
    prompts=offers.prompts,
    flipping=narration.flipping,
)
