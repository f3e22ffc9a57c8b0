import pytest

from tests.tournaments.directing import Event


def test_a_league_is_drawn_and_its_standings_say_who_holds_a_place(desk, ref, anyone, tournament):
    event = Event(tournament, 4)
    assert desk("PATCH", f"teams/{event.team['A'].pk}/", {"division": "West"})["division"] == "West"
    asked = {"format": "league", "divisions": "East, West", "season_games": 3}
    ref("POST", "stages/", asked, 403)
    league = desk("POST", "stages/", asked, 201)
    assert league["season_games"] == 3
    assert [seat["division"] for seat in league["seats"]] == ["West", "East", "West", "East"]
    playoff = desk("POST", "stages/", {"format": "single", "source": league["id"], "takes": 3}, 201)
    assert playoff["seats"][2]["earned_by"] == "1st wild card"
    for score in ("A 7-0 B", "A 7-0 C", "A 7-0 D"):
        event.score(score)
    (west,) = anyone.get("standings/?pool=West")["tables"]
    assert west["title"] == "West Division"
    assert west["rows"][0]["playoff"] == {"holds": "division", "outlook": "clinched"}


def test_a_season_that_cannot_be_played_is_refused_with_the_reason(desk, tournament):
    Event(tournament, 5)
    assert "Make it 2 or 4" in desk.refused("POST", "stages/", {"format": "league", "season_games": 3})
    assert list(desk("POST", "stages/", {"format": "league", "divisions": "2"}, 400)) == ["divisions"]


def test_bands_and_quality_wins_are_set_and_each_total_says_how_it_was_reached(desk, anyone, tournament):
    event = Event(tournament, 3)
    event.stage("league")
    event.score("A 14-7 B")
    event.score("B 3-0 C")
    bands = [{"scored": 0, "points": 1}, {"scored": 8, "points": 2.5}]
    desk("PATCH", "ranking/", {"bands": bands[::-1], "quality_win": 3})
    ranking = desk("PATCH", "ranking/", {"tiebreakers": ["division_record", "common_games"]})
    assert (ranking["bands"], ranking["quality_win"], ranking["quality_percentage"]) == (bands, 3, 0.5)
    top = anyone.get("standings/")["tables"][0]["rows"][0]
    assert (top["points"], top["playoff"]) == (7.5, None)
    assert top["earned"] == [
        {"kind": "win", "count": 1, "points": 2},
        {"kind": "bands", "count": 1, "points": 2.5},
        {"kind": "quality_win", "count": 1, "points": 3},
    ]
    assert desk("PATCH", "ranking/", {"bands": []})["bands"] == []


@pytest.mark.parametrize(
    "bands",
    [
        [{"scored": 0}],
        [{"scored": 0, "points": "1"}],
        [{"scored": 0, "points": -1}],
        [{"scored": 0, "points": 0.0001}],
        [{"scored": 0, "points": 1e300}],
        [{"scored": 0, "points": 1}, {"scored": 0, "points": 2}],
        [None],
    ],
)
def test_bad_bands_are_refused_and_change_nothing(desk, bands):
    assert list(desk("PATCH", "ranking/", {"bands": bands}, 400)) == ["bands"]
    assert desk.get("ranking/")["bands"] == []
