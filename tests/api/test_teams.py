import pytest

ELEVEN = [{"number": str(n), "weight": 3.9} for n in range(11)]
WHY = {"reason": "Threw a base"}


def test_a_team_is_entered_edited_and_removed(desk, anyone, bears):
    team = desk("POST", "teams/", {"name": " Red\tFoxes ", "coach": "Coach Prong"}, 201)
    path = f"teams/{team['id']}/"
    assert (team["name"], team["coach"]) == ("Red Foxes", "Coach Prong")
    assert team["colour"] != bears.colour
    assert desk("PATCH", path, {"trim": "#000000"}) == team | {"trim": "#000000"}
    assert desk("PATCH", path, {"coach": None})["coach"] is None
    assert anyone.listed("teams/?name=FOX", "id") == [team["id"]]
    desk("DELETE", path, status=204)
    assert anyone.listed("teams/", "name") == ["Bears"]


def test_what_the_pages_refuse_of_a_team_is_refused(desk, bears, match):
    assert desk.refused("POST", "teams/", {"name": "BEARS"}) == "Bears is already entered."
    assert desk("POST", "teams/", {"name": "x" * 61, "colour": "red"}, 400).keys() == {"name", "colour"}
    desk("PUT", f"matches/{match.pk}/result/", {"home_score": 7, "away_score": 0})
    assert "has begun" in desk.refused("DELETE", f"teams/{bears.pk}/")


def test_only_a_director_gets_a_contact(desk, ref, anyone, bears):
    path = f"teams/{bears.pk}/"
    desk("PATCH", path, {"contact": "555-0100"})
    assert desk.get(path)["contact"] == "555-0100"
    for reply in (anyone.get(path), anyone.get("teams/"), ref.get(path), ref("POST", f"{path}expel/", WHY)):
        assert "555" not in str(reply)


def test_an_official_expels_and_readmits_and_the_reason_stays_private(ref, anyone, tournament, bears, match):
    assert list(ref("POST", f"teams/{bears.pk}/expel/", {}, 400)) == ["reason"]
    assert ref("POST", f"teams/{bears.pk}/expel/", WHY)["left"] == "expulsion"
    assert anyone.listed("matches/", "ending") == ["expulsion"]
    assert tournament.notes.last().text == "Expelled Bears. Threw a base"
    assert "Threw" not in str([anyone.get(path) for path in ("teams/", "matches/", "standings/")])
    assert ref("POST", f"teams/{bears.pk}/readmit/", WHY)["left"] == ""
    assert ref.refused("POST", f"teams/{bears.pk}/readmit/", WHY) == "Bears has not left."


def test_only_a_director_reverses_a_withdrawal(desk, ref, bears):
    assert desk("POST", f"teams/{bears.pk}/withdraw/", WHY)["left"] == "withdrawal"
    ref("POST", f"teams/{bears.pk}/readmit/", WHY, 403)
    assert desk("POST", f"teams/{bears.pk}/readmit/", WHY)["left"] == ""


def test_a_roster_is_replaced_and_only_staff_get_its_verdict(ref, anyone, bears):
    path, heavy = f"teams/{bears.pk}/roster/", {"number": "#99", "name": "Big  Al", "weight": 4.2}
    saved = ref("PUT", path, {"seen": 0, "players": [*ELEVEN, heavy], "equipment": "passed"})
    assert saved["players"][-1] == {"number": "99", "name": "Big Al", "position": "", "weight": 4.2}
    assert saved["eligibility"]["faults"] == ["#99 weighs 4.2 g, over the 4.0 g limit"]
    assert anyone.get(path) == {"players": saved["players"]}
    assert "Someone else saved" in ref.refused("PUT", path, {"seen": 0, "players": ELEVEN})
    saved_again = ref("PUT", path, {"seen": saved["revision"], "players": ELEVEN})
    assert (len(saved_again["players"]), saved_again["eligibility"]["status"]) == (11, "eligible")


@pytest.mark.parametrize(
    ("players", "why"),
    [
        ([{"number": "7"}, {"number": "7"}], "are both #7"),
        ([{"number": "7", "weight": 0}], "A weight is in grams"),
        ([{"number": 7}], "Expected a JSON string"),
        ([{"number": str(n)} for n in range(101)], "no more than 100"),
    ],
)
def test_a_bad_roster_is_not_saved(ref, bears, players, why):
    assert why in str(ref("PUT", f"teams/{bears.pk}/roster/", {"seen": 0, "players": players}, 400))
    assert not bears.players.exists()


def test_an_official_lets_a_short_roster_play_and_takes_that_back(ref, bears):
    at = f"teams/{bears.pk}/"
    replies = [
        ref("PUT", f"{at}roster/", {"seen": 0, "players": [{"number": "7"}]}),
        ref("PUT", f"{at}override/", {"reason": "His box was lost"}),
        ref("DELETE", f"{at}override/"),
    ]
    assert [reply["eligibility"]["may_play"] for reply in replies] == [False, True, False]


def test_a_team_that_failed_has_no_score_typed_until_it_is_weighed_again(ref, match, bears):
    roster, result = f"teams/{bears.pk}/roster/", f"matches/{match.pk}/result/"
    ref("PUT", roster, {"seen": 0, "players": [*ELEVEN, {"number": "99", "weight": 4.1}]})
    assert "#99 weighs 4.1 g" in ref.refused("PUT", result, {"home_score": 14, "away_score": 7})
    ref("PUT", roster, {"seen": 1, "players": [*ELEVEN, {"number": "99", "weight": 4.0}]})
    assert ref("PUT", result, {"home_score": 14, "away_score": 7})["status"] == "final"
