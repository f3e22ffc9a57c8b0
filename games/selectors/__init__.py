"""Everything that reads games from the database."""
