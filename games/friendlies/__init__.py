"""One game, now. A friendly is the only match of a tournament that is never listed."""
