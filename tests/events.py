"""Shorthand for writing logs."""

TOSS = {"type": "toss", "winner": "home", "choice": "receive"}
TOUCHBACK = {"type": "kickoff", "result": "automatic_touchback"}
INCOMPLETE = {"type": "pass", "result": "incomplete"}
EXTRA_POINT = {"type": "try", "kind": "kick", "good": True}
RECEIVE = {"type": "options", "choice": "receive"}


def event(type, result=None, **fields):
    return {"type": type, **({"result": result} if result else {}), **fields}


def run(to, **fields):
    return event("run", to=to, **fields)


def ruling(**fields):
    return event("correction", reason="set-up", **fields)


def home_at(spot, **fields):
    return [TOSS, ruling(ball="home", spot=spot, **fields)]


def foul(name, against, **fields):
    return {"name": name, "against": against, "accepted": True, **fields}


def lateral(to, recovered_by=None):
    how = {"recovered_by": recovered_by} if recovered_by else {"out_of_bounds": True}
    return {"cause": "lateral", "to": to, **how}


def finished(home, away):
    """A whole game with this score. A level one stays level through overtime."""
    events = [TOSS, ruling(plays_left=0, score={"home": home, "away": away}), RECEIVE, ruling(plays_left=0)]
    return [*events, TOSS, ruling(plays_left=0)] if home == away else events


def log(events, home="Bears", away="Jets", **header):
    return {"format": 1, "home": {"name": home}, "away": {"name": away}, **header, "events": events}


OVERTIME = finished(0, 0)[:5]
