import pytest
from django.urls import reverse

from cpc.accounts.tokens import issue_token
from tests.forms import Page, submit
from tournaments.coaches.identifying import Claim, WhichCoach
from tournaments.errors import Problem
from tournaments.models import Coach, Note, Player, Team
from tournaments.services import conduct, rosters, teams, tournaments
from tournaments.support.clubs import colours_of

ENTER = "Save, and enter another"


def enter(tournament, name="", coach="", **more):
    return teams.enter_team(tournament=tournament, name=name, coach=coach, **more)


def ban(coach):
    for _ in range(2):
        conduct.sanction(coach=coach, reason="Boiled bases.")


def labels(tournament):
    return [team.label for team in tournament.teams.order_by("pk")]


def test_a_full_stop_makes_no_new_person_and_respells_nobody(bears, spring):
    assert enter(spring, "Cubs", "coach brüin.").coach == bears.coach
    assert Coach.objects.get().name == "Coach Bruin"


@pytest.mark.parametrize("name", ["Coach Bruin.", "COACHBRUIN", "Coach Bruins", "Coach Bruin 2"])
def test_no_respelling_walks_past_a_ban(bears, spring, name):
    ban(bears.coach)
    with pytest.raises(Problem, match="banned"):
        enter(spring, "Cubs", name)
    assert Coach.objects.count() == 1


def test_a_ban_on_one_of_two_stored_spellings_stops_both(bears, spring, directing):
    ban(Coach.objects.create(name="Coach Bruin.", key="coachbruin"))
    with pytest.raises(WhichCoach, match="now banned"):
        enter(spring, "Cubs", "Coach Bruin", actor=directing)


def test_a_namesake_inherits_no_ban_but_is_asked_about_and_recorded(bears, spring):
    ban(bears.coach)
    with pytest.raises(WhichCoach, match="say how you know"):
        enter(spring, "Cubs", "Coach Bruin", claim=Claim(new=True, hometown="Tulsa"))
    cubs = enter(spring, "Cubs", "Coach Bruin", claim=Claim(new=True, hometown="Tulsa", reason="Aged 12."))
    assert not cubs.coach.sanctions.exists()
    said = "Entered Coach Bruin (Tulsa) as someone other than Coach Bruin, who is banned. Aged 12."
    assert {note.tournament for note in Note.objects.filter(text=said)} == {spring, None}


def test_the_form_asks_about_a_near_match_and_takes_either_answer(bears, spring, director, signed_in):
    client = signed_in(director)
    asked = submit(client, reverse("enter", args=["spring"]), ENTER, name="Cubs", coach="Coach Brun")
    assert "Is it the same person?" in asked.text
    assert "Coach Bruin, who had Bears, with another team" in asked.text
    assert not spring.teams.exists()
    client.post(*Page(asked).press(ENTER, who=bears.coach_id))
    assert spring.teams.get().coach.name == "Coach Bruin"
    asked = submit(client, reverse("enter", args=["spring"]), ENTER, name="Owls", coach="Coach Brun")
    client.post(*Page(asked).press(ENTER, who="new", hometown="Tulsa"))
    assert spring.teams.get(name="Owls").coach.in_full == "Coach Brun (Tulsa)"


def test_an_answer_about_another_name_is_no_answer(bears, spring, director, signed_in):
    client = signed_in(director)
    asked = submit(client, reverse("enter", args=["spring"]), ENTER, name="Cubs", coach="Coach Brun")
    client.post(*Page(asked).press(ENTER, who="new", coach="Coach Bruin"))
    assert spring.teams.get().coach == bears.coach


def test_nothing_of_anothers_private_tournament_is_offered(bears, spring, secret, director, signed_in):
    hidden = enter(secret, "Moles", "Coach Hidden", contact="555-0100")
    client = signed_in(director)
    form = client.get(reverse("enter", args=["spring"])).text
    assert "Coach Bruin" in form
    assert "Hidden" not in form
    near, asked = (
        client.get(reverse("enter", args=["spring"]), {"coach": name}, headers={"HX-Request": "true"}).text
        for name in ("Coach Hiden", "Coach Hidden")
    )
    assert "Hidden" not in near
    assert "Someone new" in asked
    assert not any(word in asked for word in ("Moles", "Secret", "555"))
    submit(client, reverse("enter", args=["spring"]), ENTER, coach="Coach Hidden")
    assert (spring.teams.get().name, spring.teams.get().coach) == ("Coach Hidden", hidden.coach)


def test_an_id_does_not_reach_a_coach_who_cannot_be_seen(spring, secret, directing):
    hidden = enter(secret, "Moles", "Coach Hidden")
    with pytest.raises(Problem, match="No coach whom you can see"):
        enter(spring, "Cubs", claim=Claim(coach_id=hidden.coach_id), actor=directing)


def test_the_api_lists_namesakes_and_takes_an_id(tournament, bears, spring, director, client):
    twin = enter(tournament, "Cubs", "Coach Bruin", claim=Claim(new=True, hometown="Tulsa")).coach

    def post(**body):
        token = {"Authorization": f"Bearer {issue_token(director)}"}
        return client.post("/api/v1/tournaments/spring/teams/", body, "application/json", headers=token)

    refused = post(name="Owls", coach="Coach Bruin")
    assert refused.status_code == 422
    assert f"#{bears.coach_id} Coach Bruin: Bears in" in refused.json()["detail"]
    assert f"#{twin.pk} Coach Bruin (Tulsa): Cubs in" in refused.json()["detail"]
    made = post(coach_id=twin.pk, last_team=True).json()
    assert (made["name"], made["coach"], made["coach_id"]) == ("Cubs", "Coach Bruin", twin.pk)
    third = post(name="Cubs", coach="Coach Bruin", new_coach=True, hometown="Ames").json()
    assert third["label"] == "Cubs (Coach Bruin, Ames)"


def test_labels_follow_entering_editing_and_removing(tournament):
    prong = enter(tournament, "Cowboys", "Coach Prong")
    dial = enter(tournament, "cowboys", "Coach Dial")
    assert labels(tournament) == ["Cowboys (Coach Prong)", "cowboys (Coach Dial)"]
    teams.update_team(team=dial, name="Jets", coach="Coach Dial")
    assert labels(tournament) == ["Cowboys", "Jets"]
    teams.update_team(team=prong, name="Jets", coach="Coach Coil")
    assert labels(tournament) == ["Jets (Coach Coil)", "Jets (Coach Dial)"]
    with pytest.raises(Problem, match="already entered"):
        teams.update_team(team=prong, name="Jets", coach="")
    with pytest.raises(Problem, match="Two teams would be called"):
        enter(tournament, "Jets (Coach Dial)")
    teams.remove_team(team=prong)
    assert list(tournament.teams.values_list("key", "coach_tag")) == [("jets", "")]


def test_a_new_coach_takes_over_a_name_that_was_the_old_ones_and_ends_their_pass(tournament):
    team = enter(tournament, coach="Coach Prong")
    teams.update_team(team=team, name="Coach Prong", coach="Coach Dial")
    assert (team.name, team.passes_revoked) == ("Coach Dial", 1)


def test_a_coach_has_several_teams_only_where_that_is_allowed(tournament, bears):
    with pytest.raises(Problem, match="already coaches Bears"):
        enter(tournament, "Cubs", "Coach Bruin")
    tournaments.update_tournament(tournament=tournament, several_teams=True)
    assert enter(tournament, "Cubs", "Coach Bruin").coach == bears.coach
    with pytest.raises(Problem, match="Cubs is already entered"):
        enter(tournament, "Cubs", "Coach Bruin")
    with pytest.raises(Problem, match="Coach Bruin has several teams"):
        tournaments.update_tournament(tournament=tournament, several_teams=False)


def test_a_known_coach_is_offered_their_last_team_to_be_weighed_again(
    tournament, spring, director, signed_in
):
    last = enter(tournament, "Owls", "Coach Hoot", colour="#123456", passing="sticks", contact="555-0100")
    rosters.save_roster(team=last, players=[Player(number="7", name="Ace", weight=3)], seen=0)
    client = signed_in(director)
    asked = submit(client, reverse("enter", args=["spring"]), ENTER, coach="coach hoot")
    assert "with the last team: Owls" in asked.text
    client.post(*Page(asked).press(ENTER, who=f"{last.coach_id}-last"))
    team = spring.teams.get()
    assert (team.name, team.colour, team.passing, team.contact) == ("Owls", "#123456", "sticks", "")
    assert list(team.players.values_list("number", "name", "weight")) == [("7", "Ace", None)]


def test_a_club_starts_in_its_colours_unless_others_were_chosen(spring, director, signed_in):
    client = signed_in(director)
    submit(client, reverse("enter", args=["spring"]), ENTER, name="1966 Packers")
    submit(client, reverse("enter", args=["spring"]), ENTER, name="Jets", colour="#ff00ff")
    teams.update_team(team=enter(spring, coach="Coach Prong"), name="Oakland", coach="Coach Prong")
    colours = list(Team.objects.order_by("pk").values_list("colour", "trim"))
    assert colours == [("#203731", "#ffb612"), ("#ff00ff", "#ffffff"), colours_of("Raiders")]
