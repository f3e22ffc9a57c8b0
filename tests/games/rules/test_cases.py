import json
from pathlib import Path

import pytest

from games.log_files import read_log_file
from games.rules.core.errors import Refused
from games.rules.engine import apply
from games.rules.log import read_event, replay
from tests.games.rules.replaying import keys

CASES = [
    case
    for path in sorted(Path(__file__).parent.glob("*_cases.json"))
    for case in json.loads(path.read_text())
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_rule_case(case):
    header, events = read_log_file(json.dumps(case["log"]).encode())
    before, last = list(replay(header, events[:-1]))[-1].after, read_event(events[-1], header.rules)
    if case.get("refused"):
        with pytest.raises(Refused, match=r"\((rule [IV]+[A-G0-9.]*|rules: [a-z ]+)\)\.$"):
            apply(before, last)
    else:
        assert keys(apply(before, last), case["expect"]) == case["expect"]
