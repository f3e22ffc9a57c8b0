"""Who plays whom, and who is ahead."""
