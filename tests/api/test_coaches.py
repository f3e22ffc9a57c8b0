from tournaments.models import Coach, Tournament
from tournaments.services import teams

COACHES = "/api/v1/coaches/"


def test_coaches_are_listed_by_name_a_page_at_a_time(anyone, jets, bears):
    Coach.objects.filter(pk=bears.coach_id).update(hometown="Akron")
    first = anyone.get(f"{COACHES}?page_size=1")
    assert first["count"] == 2
    assert first["results"] == [{"id": bears.coach_id, "name": "Coach Bruin", "hometown": "Akron"}]
    assert anyone.listed(f"{COACHES}?page_size=1&page=2", "name") == ["Coach Mach"]
    assert anyone.listed(f"{COACHES}?name=MACH", "id") == [jets.coach_id]
    anyone("GET", f"{COACHES}?nmae=Mach", status=400)


def test_only_its_staff_are_shown_the_coaches_of_a_private_tournament(anyone, desk, bears, outsider):
    teams.enter_team(tournament=Tournament.objects.get(slug="other"), name="Moles", coach="Digger")
    assert desk.listed(COACHES, "name") == anyone.listed(COACHES, "name") == ["Coach Bruin"]
    Tournament.objects.update(published=False)
    assert anyone.listed(COACHES, "name") == []
    assert desk.listed(COACHES, "name") == ["Coach Bruin"]


def test_a_match_and_a_table_name_each_teams_coach(anyone, match):
    assert anyone.get(f"matches/{match.pk}/")["home"]["coach"] == "Coach Bruin"
    rows = anyone.get("standings/")["tables"][0]["rows"]
    assert [row["team"]["coach"] for row in rows] == ["Coach Bruin", "Coach Mach"]
