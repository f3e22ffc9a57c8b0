"""A game that was kept on paper: its line score, and its players' lines."""
