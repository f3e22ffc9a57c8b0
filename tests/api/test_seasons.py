from tests.tournaments.seasons.playing import LATER, propose

DATES = {"first_day": "2130-01-03", "time": "19:00", "left_out": ["2130-01-10"]}


def test_a_director_previews_dates_sets_them_and_removes_them(field_of, desk, anyone):
    stage = field_of(4).stage("pools")
    path = f"stages/{stage.pk}/dates/"
    preview = desk("PUT", path, DATES | {"dry_run": True})
    assert [one["starts_at"][5:16] for one in preview["rounds"]] == [
        "01-03T19:00",
        "01-17T19:00",
        "01-24T19:00",
    ]
    assert (set(anyone.listed("matches/", "starts_at")), anyone.listed("dates/", "stage")) == ({None}, [])

    assert desk("PUT", path, DATES) == preview
    assert anyone.listed("dates/", "left_out") == [["2130-01-10"]]
    assert anyone.listed("matches/?week=2130-01-22", "id") == preview["rounds"][1]["matches"]
    assert "first_day" in desk("PUT", path, DATES | {"first_day": "1/3/2130"}, 400)
    assert "week" in anyone("GET", "matches/?week=9999-12-31", status=400)

    desk("DELETE", path, status=204)
    assert "no dates" in desk.refused("DELETE", path)


def test_a_match_has_a_place_and_staff_see_what_coaches_have_proposed(field_of, desk, ref):
    event = field_of(2)
    path, game = f"stages/{event.stage('pools').pk}/dates/", event.game("AB")
    desk("PUT", path, DATES)
    propose(game, game.home, LATER, "The garage")
    assert ref.listed("proposals/", "place") == ["The garage"]

    moved = desk("PATCH", f"matches/{game.pk}/", {"place": " The\nhall "})
    assert (moved["place"], moved["moved_by"], moved["starts_at"][:10]) == (
        "The hall",
        "director",
        "2130-01-03",
    )
    assert ref.listed("proposals/", "place") == []
    assert desk("PUT", path, DATES)["kept"] == [game.pk]
    assert "place" in desk("PATCH", f"matches/{game.pk}/", {"place": "x" * 101}, 400)
    assert desk("PATCH", f"matches/{game.pk}/", {"place": None})["place"] == ""
