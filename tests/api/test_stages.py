import pytest

from tests.events import TOSS, TOUCHBACK, finished, run
from tests.games.scoring import log_events
from tournaments.models import Player


def seated(stage):
    return [seat["team"] and seat["team"]["name"] for seat in stage["seats"]]


def test_pools_feed_a_playoff_that_crowns_a_champion(desk, anyone, field_of):
    event = field_of(4)
    pools = desk("POST", "stages/", {"format": "pools", "pool_count": 2}, 201)
    playoff = desk("POST", "stages/", {"format": "single", "source": pools["id"], "takes": 2}, 201)
    assert [seat["earned_by"] for seat in playoff["seats"]] == ["1st in a pool", "1st in a pool"]
    assert anyone.listed("stages/?format=single", "id") == [playoff["id"]]
    assert anyone.listed("matches/?status=waiting", "home_awaits") == ["Seed 1 (1st in a pool)"]
    for stage in event.tournament.stages.all():
        event.play(stage)
    now = anyone.get(f"stages/{playoff['id']}/")
    assert (seated(playoff), seated(now), now["over"]) == ([None, None], ["A", "B"], True)
    standings = anyone.get(f"standings/?stage={pools['id']}&pool=B")
    (table,) = standings["tables"]
    assert [(row["rank"], row["team"]["name"], row["wins"]) for row in table["rows"]] == [
        (1, "B", 1),
        (2, "C", 0),
    ]
    assert standings["champion"]["name"] == "A"


def test_a_director_breaks_a_tie_and_moves_the_seeds(desk, field_of):
    event = field_of(2)
    pools, playoff = (f"stages/{event.stage(format).pk}/" for format in ("pools", "single"))
    a, b, c = event.team["A"].pk, event.team["B"].pk, event.enter("C").pk
    event.score("A 7-7 B")
    assert seated(desk.get(playoff)) == [None, None]
    assert desk.get(pools)["ties"] == [[a, b]]
    for order in ([b, b], [b, c], [b], [b, 10**30]):
        assert "each team of one of the `ties`" in desk.refused("POST", f"{pools}ties/", {"order": order})
    desk("POST", f"{pools}ties/", {"order": [b, a]})
    assert seated(desk.get(playoff)) == ["B", "A"]
    assert seated(desk("POST", f"{playoff}swap/", {"one": 1, "other": 2})) == ["A", "B"]
    assert seated(desk("POST", f"{playoff}seats/", {"seed": 2, "team": c})) == ["A", "C"]
    assert seated(desk("POST", f"{playoff}seats/", {"seed": 2, "team": None})) == ["A", "B"]
    assert seated(desk("POST", f"{playoff}seats/", {"team": c})) == ["A", "B", "C"]


def test_a_director_decides_a_title_that_ends_level(desk, field_of):
    event = field_of(2)
    pools = f"stages/{event.stage('pools').pk}/"
    a, b = event.team["A"].pk, event.team["B"].pk
    event.score("A 7-7 B")
    assert desk.get(pools)["ties"] == [[a, b]]
    assert desk("POST", f"{pools}ties/", {"order": [b, a]})["ties"] == []
    assert desk.get("standings/")["champion"]["name"] == "B"


def test_a_stage_that_cannot_be_played_is_refused(desk, field_of):
    field_of(3)
    assert "needs 8 teams" in desk.refused("POST", "stages/", {"format": "single", "takes": 8})
    assert desk("POST", "stages/", {"format": "ladder", "source": 10**30}, 400).keys() == {"format", "source"}


def test_a_stage_is_removed_only_before_it_begins(desk, field_of):
    event = field_of(2)
    path = f"stages/{event.stage('pools').pk}/"
    event.score("A 7-0 B")
    assert "has begun" in desk.refused("DELETE", path)
    event.clear("AB")
    desk("DELETE", path, status=204)
    assert desk.get("matches/")["count"] == 0


def test_a_swiss_round_is_paired_and_taken_back_and_the_stage_closed(desk, field_of):
    event = field_of(4)
    stage = event.stage("swiss")
    pairing, close = f"stages/{stage.pk}/pairing/", f"stages/{stage.pk}/close/"
    assert "round is not over" in desk.refused("POST", pairing)
    event.play(stage)
    desk("POST", pairing)
    assert desk.listed("matches/", "round") == [1, 1, 2, 2]
    assert "Finish or remove" in desk.refused("POST", close, {"closed": True})
    desk("DELETE", pairing)
    assert desk("POST", close, {"closed": True})["over"]
    assert not desk("POST", close, {"closed": False})["over"]


@pytest.mark.parametrize("method", ["POST", "DELETE"])
def test_only_a_swiss_stage_is_paired(desk, field_of, method):
    assert "not a Swiss stage" in desk.refused(method, f"stages/{field_of(4).stage('pools').pk}/pairing/")


@pytest.mark.parametrize(
    ("format", "rounds"),
    [
        ("single", ["winners 1", "third_place 1", "winners 2"]),
        ("double", ["winners 1", "winners 2", "losers 1", "losers 2", "grand_final 1", "grand_final 2"]),
    ],
)
def test_a_bracket_has_each_round_once_and_every_game_that_it_names(anyone, field_of, format, rounds):
    field_of(3).stage(format, third_place=True)
    (bracket,) = anyone.get("brackets/")["results"]
    assert sorted(f"{each['section']} {each['round']}" for each in bracket["rounds"]) == sorted(rounds)
    games = [game for each in bracket["rounds"] for game in each["matches"]]
    sources = [game[side].split(":") for game in games for side in ("home_source", "away_source")]
    assert {key for kind, key in sources if kind != "seed"} <= {game["key"] for game in games}
    assert (games[0]["status"], anyone.get(f"matches/{games[0]['id']}/")) == ("void", games[0])


def test_leaders_are_ranked_and_named(anyone, bears, match):
    Player.objects.bulk_create(Player(team=bears, number=str(n), name=f"Bear {n}") for n in range(11))
    log_events(match, [TOSS, TOUCHBACK, run("H27", player="2"), *finished(7, 0)[1:]])
    leaders = anyone.get("leaders/")
    (rushing,) = leaders["players"]
    team = {"id": bears.pk, "name": "Bears"}
    assert rushing["leaders"] == [
        {"rank": 1, "team": team, "number": "2", "name": "Bear 2", "figure": 7, "games": 1}
    ]
    assert [leader["figure"] for leader in leaders["teams"][0]["leaders"]] == [7, 0]
