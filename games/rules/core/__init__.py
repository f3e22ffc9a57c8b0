"""What any game with a count has: its state, events, count, scoring, toss and conduct."""
