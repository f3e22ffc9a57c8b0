import pytest

from tests.api.calling import Caller
from tests.api.test_every_route import NASTY
from tests.tournaments.series.touring import API, Tour

EVERY = "/api/v1/series/"


@pytest.fixture
def tour(director):
    return Tour(director)


def test_a_series_is_run_from_its_start_to_a_seeded_final(tour, outsider):
    organiser, visitor, anyone = Caller(tour.organiser), Caller(outsider), Caller()
    organiser("DELETE", API, status=204)
    made = organiser("POST", EVERY, {"name": "Tour", "place_points": [5, 3], "berths": "winners"}, 201)
    assert (made["slug"], made["other_points"], made["best_of"]) == ("tour", 1, None)
    assert anyone("GET", API, status=404) == anyone("GET", f"{EVERY}nothing/", status=404)

    spring = tour.event("spring", "AB", director=outsider)
    spring.play(spring.stage("single"))
    organiser("POST", f"{API}legs/", {"tournament": "spring"}, 403)
    organiser("POST", f"{API}legs/", {"tournament": "other"}, 404)
    leg = visitor("POST", f"{API}legs/", {"tournament": "spring"}, 201)
    visitor("POST", f"{API}legs/{leg['id']}/accept/", status=403)
    assert organiser("POST", f"{API}legs/{leg['id']}/accept/") == leg | {"accepted": True}
    assert anyone.listed(f"{EVERY}?tournament=spring", "slug") == ["tour"]

    assert organiser("PATCH", API, {"best_of": 2}) == made | {"best_of": 2}
    assert "higher" in organiser.refused("PATCH", API, {"place_points": [3, 5]})
    table, winner = anyone.get(f"{API}table/"), spring.team["A"].coach_id
    assert table["legs"] == [
        {"tournament": "spring", "name": "Spring", "progress": "finished", "berth": winner}
    ]
    score = {"tournament": "spring", "place": 1, "points": 5, "counted": True, "status": ""}
    first = {"rank": 1, "coach_id": winner, "coach": "Coach A", "points": 5, "berth": True, "legs": [score]}
    assert table["rows"][0] == first

    tour.event("final", "BA", published=False)
    seeded = organiser("POST", f"{API}seed/", {"tournament": "final"})["teams"]
    assert [(team["seed"], team["coach"]) for team in seeded] == [(1, "Coach A"), (2, "Coach B")]

    visitor("POST", f"{API}legs/", {"tournament": "other"}, 201)
    assert organiser.listed(f"{API}legs/", "tournament") == ["spring", None]
    visitor("DELETE", f"{API}legs/{leg['id']}/", status=204)
    assert anyone.get(EVERY)["count"] == 0


def test_no_value_in_any_field_breaks_the_server(tour):
    organiser = Caller(tour.organiser)
    details = ("name", "scoring", "place_points", "other_points", "best_of", "berths")
    for value in (*NASTY, [10**30], ["3"]):
        replies = [organiser.send("PATCH", API, {field: value}) for field in details]
        replies += [organiser.send("POST", EVERY, {"name": "New", "slug": value})]
        replies += [organiser.send("POST", API + path, {"tournament": value}) for path in ("legs/", "seed/")]
        assert max(reply.status_code for reply in replies) < 500
    organiser("DELETE", f"{API}legs/{10**30}/", status=404)
