import json

from games.log_files import read_log_file
from games.rules.log import replay
from tests.events import event, log

NAMES = {"home": "Bears", "away": "Jets"}


def steps(events, **header):
    return list(replay(*read_log_file(json.dumps(log(events, **header)).encode())))


def state(events, **header):
    return steps(events, **header)[-1].after


def keys(state, wanted):
    return {key: state.public()[key] for key in wanted}


def snap(offense, defense, flips):
    return event(
        "snap", offense=offense, defense=defense, flips=flips.split() if isinstance(flips, str) else flips
    )
