def test_an_official_says_where_a_coach_is(ref, bears, tournament):
    path = f"teams/{bears.pk}/"
    for presence in ("here", "away", "done"):
        team = ref("PUT", f"{path}presence/", {"presence": presence})
        bears.refresh_from_db()
        assert bears.presence == team["presence"] == presence
        assert team == ref.get(path)
    tournament.refresh_from_db()
    assert tournament.check_in


def test_any_other_presence_is_refused_with_the_choices(ref, bears):
    path = f"teams/{bears.pk}/presence/"
    assert "here, away, done" in ref("PUT", path, {"presence": "lunch"}, 400)["presence"][0]
    assert ref("PUT", path, {}, 400).keys() == {"presence"}
