"""The clock of a timed game. It is kept beside the log, so that no replay depends on the real time."""
