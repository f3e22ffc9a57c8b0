import random
from uuid import uuid4

import jsonschema
import msgspec
import pytest

from games.rules.core.settings import Rules
from games.rules.log import Header, TeamHeader
from tests.api.calling import check
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, ruling, run
from tests.games.rules.random_games import random_game
from tests.games.scoring import log_events
from tournaments.services.tournaments import update_tournament

OPENING = [TOSS, TOUCHBACK, run("H27"), INCOMPLETE]


@pytest.fixture
def game(match):
    log_events(match, OPENING)
    return f"/api/v1/games/{match.pk}/"


def test_events_are_narrated_paged_and_filtered(anyone, game):
    assert anyone.listed(f"{game}events/", "event") == OPENING
    (line,) = anyone.get(f"{game}events/?type=run&period=Q1")["results"]
    assert (line["number"], line["home_score"]) == (3, 0)
    assert "Bears 27" in line["text"]
    assert anyone.listed(f"{game}events/?after=1&page_size=2&page=2", "number") == [4]
    assert anyone.listed(f"{game}events/?after={10**30}", "number") == []


def test_an_undo_sent_twice_takes_back_one_event(ref, game):
    assert ref("POST", f"{game}undo/", {"revision": 4})["state"]["down"] == 2
    assert ref("POST", f"{game}undo/", {"revision": 4}, 409)["revision"] == 5
    assert ref.get(f"{game}log/")["events"] == OPENING[:3]


def test_an_undo_may_go_back_to_the_start_and_no_further(ref, game):
    assert "no such event" in ref.refused("POST", f"{game}undo/", {"revision": 4, "keep": 10**30})
    assert ref("POST", f"{game}undo/", {"revision": 4, "keep": 0})["state"]["next"] == "toss"
    assert "no such event" in ref.refused("POST", f"{game}undo/", {"revision": 5})


def test_an_amendment_replays_what_follows(ref, game):
    edits = [{"at": 2, "drop": 1, "put": run("H35")}, {"at": 2, "put": INCOMPLETE}]
    state = ref("POST", f"{game}amend/", {"revision": 4, "edits": edits})["state"]
    assert (state["spot"], state["down"]) == ("H35", 2)
    assert ref.get(f"{game}log/")["events"] == [TOSS, TOUCHBACK, INCOMPLETE, run("H35"), INCOMPLETE]


@pytest.mark.parametrize(
    ("revision", "edits", "status"),
    [
        (4, [{"at": 1, "drop": 1}], 422),
        (4, [{"at": 1, "drop": 10**30}], 422),
        (4, [{"at": 3, "put": ruling(plays_left=10**30)}], 422),
        (3, [{"at": 3, "drop": 1}], 409),
        (4, [{"at": 3, "put": run("H77")}], 400),
        (4, [], 400),
    ],
)
def test_an_amendment_that_is_refused_changes_nothing(ref, game, revision, edits, status):
    ref("POST", f"{game}amend/", {"revision": revision, "edits": edits}, status)
    assert ref.get(game)["revision"] == 4


def test_a_game_takes_only_the_events_of_its_rule_set(ref, game):
    snap = {"type": "snap", "offense": "inside_run", "defense": "4-4"}
    sent = {"id": str(uuid4()), "revision": 4, "event": snap}
    assert "Invalid value 'snap'" in ref("POST", f"{game}events/", sent, 400)["event"][0]
    with pytest.raises(jsonschema.ValidationError):
        check(run("H27"), {"$ref": "#/components/schemas/TtfEvent"})


@pytest.mark.parametrize("preset", ["cpc", "ttf"])
def test_the_schema_holds_for_a_whole_wild_game(anyone, tournament, match, preset):
    update_tournament(tournament=tournament, game=preset)
    match.tournament.refresh_from_db()
    header = Header(rules=Rules(preset=preset), home=TeamHeader("Bears"), away=TeamHeader("Jets"))
    events = [
        msgspec.json.decode(msgspec.json.encode(s.event)) for s in random_game(random.Random(3), header)
    ]
    log_events(match, events)
    game = f"/api/v1/games/{match.pk}/"
    check(events, {"items": {"$ref": f"#/components/schemas/{preset.title()}Event"}})
    assert anyone.get(f"{game}log/")["events"] == events
    assert anyone.get(f"{game}events/")["count"] == len(events)
    assert anyone.get(game)["state"]["next"] == "over"
    assert anyone.get(f"{game}stats/")["drives"]
