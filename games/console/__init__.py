"""Where an official logs a game. It shows what the rules offer, and knows none of them itself."""
