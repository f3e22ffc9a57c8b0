"""The coach's pass: one private page that runs an entry's weekend."""
