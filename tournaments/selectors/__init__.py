"""Everything that reads a tournament. No query count here grows with its size."""
