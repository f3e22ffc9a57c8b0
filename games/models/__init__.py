from games.models.challenges import Challenge
from games.models.clock import Clock
from games.models.encoding import (
    CHECKPOINT_EVERY,
    Terms,
    begins_half,
    checkpoint,
    decode_event,
    decode_events,
    decode_header,
    decode_state,
    decode_terms,
    encode,
)
from games.models.paper import PAPER_COUNTS, Paper, PaperLine, Period
from games.models.tables import FIGURES, CacheVersion, Game, Phones, Play, StatLine

__all__ = [
    "CHECKPOINT_EVERY",
    "FIGURES",
    "PAPER_COUNTS",
    "CacheVersion",
    "Challenge",
    "Clock",
    "Game",
    "Paper",
    "PaperLine",
    "Period",
    "Phones",
    "Play",
    "StatLine",
    "Terms",
    "begins_half",
    "checkpoint",
    "decode_event",
    "decode_events",
    "decode_header",
    "decode_state",
    "decode_terms",
    "encode",
]
