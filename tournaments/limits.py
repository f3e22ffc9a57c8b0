"""How large a tournament may grow. Services enforce these, and forms offer no more."""

MOST_TEAMS = 512
MOST_ROSTER_ROWS = 100
MOST_STAGES = 12
MOST_MATCHES = 10_000
MOST_LEAGUE_TEAMS = 128
MOST_SEASON_GAMES = 99  # for each team of a league
