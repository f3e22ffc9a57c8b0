import json

from games.rules.log import read_log, replay
from tests.events import log

NAMES = {"home": "Bears", "away": "Jets"}


def steps(events, **header):
    return list(replay(*read_log(json.dumps(log(events, **header)).encode())))


def state(events, **header):
    return steps(events, **header)[-1].after


def keys(state, wanted):
    return {key: state.public()[key] for key in wanted}
