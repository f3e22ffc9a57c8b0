import pytest

from tests.events import finished
from tests.games.scoring import acting, log_events
from tournaments import scores
from tournaments.services import signing

WIN = {"home_score": 14, "away_score": 7}


def test_a_match_is_added_and_removed(desk, bears, jets):
    match = desk("POST", "matches/", {"home": bears.pk, "away": jets.pk, "kind": "exhibition"}, 201)
    assert (match["home"]["name"], match["status"], match["counts"]) == ("Bears", "scheduled", False)
    desk("DELETE", f"matches/{match['id']}/", status=204)
    desk("GET", f"matches/{match['id']}/", status=404)
    assert "itself" in desk.refused("POST", "matches/", {"home": bears.pk, "away": bears.pk})
    assert list(desk("POST", "matches/", {"home": bears.pk, "away": 10**30}, 400)) == ["away"]


def test_each_filter_narrows_the_list(desk, anyone, field_of):
    event = field_of(6)
    stage = event.stage("pools", pool_count=2)
    event.score("A 7-0 D")
    desk("PATCH", f"matches/{event.game('BC').pk}/", {"board": 2})

    def pairs(query):
        games = anyone.get(f"matches/?{query}")["results"]
        return {"".join(sorted(game[side]["name"] for side in ("home", "away"))) for game in games}

    assert pairs("status=final") == {"AD"}
    assert pairs("board=2") == {"BC"}
    assert pairs(f"team={event.team['A'].pk}") == {"AD", "AE"}
    assert pairs(f"stage={stage.pk}&pool=B") == {"BC", "BF", "CF"}
    assert len(pairs("round=1&provisional=false")) == 2
    assert pairs(f"stage={stage.pk + 1}") == pairs("board=2000000000") == set()
    assert anyone("GET", f"matches/?team={10**30}&status=won", status=400).keys() == {"team", "status"}


def test_a_board_and_a_time_are_saved_together_or_not_at_all(desk, match):
    path, nine = f"matches/{match.pk}/", "2030-01-19T09:00:00-05:00"
    assert desk.refused("PATCH", path, {"board": 5, "starts_at": nine}) == "There is no board 5."
    assert desk.get(path)["starts_at"] is None
    assert desk("PATCH", path, {"board": 2, "starts_at": nine})["board"] == 2
    freed = desk("PATCH", path, {"board": None})
    assert (freed["board"], freed["starts_at"]) == (None, "2030-01-19T14:00:00Z")


@pytest.mark.parametrize("moment", ["2030-01-19T09:00", "0001-01-01T00:00:00+23:00", "2030-13-01T00:00Z", 3])
def test_a_time_needs_its_offset_and_a_likely_year(desk, match, moment):
    assert list(desk("PATCH", f"matches/{match.pk}/", {"starts_at": moment}, 400)) == ["starts_at"]


def test_a_typed_score_stands_over_the_log_until_it_is_cleared(desk, ref, match):
    log_events(match, finished(0, 3))
    path = f"matches/{match.pk}/result/"
    assert ref("PUT", path, WIN)["winner"] == "home"
    assert ref.get("standings/")["tables"][0]["rows"][0]["points_for"] == 14
    assert ref("DELETE", path)["winner"] == "away"
    assert "has begun" in desk.refused("DELETE", f"matches/{match.pk}/")


def test_a_forfeit_needs_no_score(ref, match):
    path = f"matches/{match.pk}/result/"
    assert ref("PUT", path, {"ending": "forfeit", "winner": "away"})["progress"] == "Final, forfeit"
    assert ref("PUT", path, {"ending": "forfeit"})["progress"] == "Final, double forfeit"


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"home_score": 7}, "away_score"),
        (WIN | {"home_score": 1000}, "home_score"),
        (WIN | {"away_touchdowns": 2}, "away_touchdowns"),
        (WIN | {"winner": "away"}, "winner"),
        ({"ending": "tap_out"}, "winner"),
    ],
)
def test_a_result_that_makes_no_sense_is_a_400(ref, match, sent, field):
    assert list(ref("PUT", f"matches/{match.pk}/result/", sent, 400)) == [field]


def test_a_result_meant_for_other_teams_is_refused(ref, match, bears, jets):
    path = f"matches/{match.pk}/result/"
    assert "have just changed" in ref.refused("PUT", path, WIN | {"home": jets.pk})
    assert ref("PUT", path, WIN | {"home": bears.pk, "away": jets.pk})["status"] == "final"


def test_an_official_confirms_the_result_that_he_saw(ref, match):
    path, early = f"matches/{match.pk}/confirm/", {"seen": match.seal}
    signing.report_score(
        match=match, score=scores.final(7, 0), side="home", seen=early["seen"], actor=acting(coach=True)
    )
    (seal,) = ref.listed("matches/?provisional=true", "seal")
    assert "changed since you looked" in ref.refused("POST", path, early)
    assert not ref("POST", path, {"seen": seal})["provisional"]


def test_a_director_says_who_advances_from_a_tie(desk, field_of):
    event = field_of(4)
    event.stage("single")
    path, (a, b, d) = f"matches/{event.game('AD').pk}/advance/", (event.team[name].pk for name in "ABD")
    event.score("A 7-0 D")
    assert "was not tied" in desk.refused("POST", path, {"team": d})
    event.score("A 7-7 D")
    assert list(desk("POST", path, {"team": b}, 400)) == ["team"]
    assert desk("POST", path, {"team": a})["through"] == "home"
    assert desk.listed("matches/?status=waiting", "home") == [{"id": a, "name": "A", "coach": "Coach A"}]
