"""What a variant of the game must supply, and the types that it does so in."""
