"""The rules of the game, pure and immutable: a state and an event give a new state, or a refusal."""
