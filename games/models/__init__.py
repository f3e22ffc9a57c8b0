from games.models.challenges import Challenge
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
from games.models.tables import FIGURES, CacheVersion, Game, Paper, PaperLine, Phones, Play, StatLine

__all__ = [
    "CHECKPOINT_EVERY",
    "FIGURES",
    "CacheVersion",
    "Challenge",
    "Game",
    "Paper",
    "PaperLine",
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
