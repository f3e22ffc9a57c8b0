"""The pages of the director's desk that need to know about logs or rules."""
