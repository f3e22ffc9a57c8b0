"""A season: dating its rounds, its weeks, moving a game, and calendar feeds."""
