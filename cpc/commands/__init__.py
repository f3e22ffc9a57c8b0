"""One module for each `cpc` command, with a `run` that takes its arguments."""
