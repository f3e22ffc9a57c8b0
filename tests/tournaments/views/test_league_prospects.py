"""What a league's coaches are told of their chances."""

from django.urls import reverse

from tests.games.passes.holding import Coach


def test_a_divisions_teams_hear_what_they_play_for_and_when_it_is_decided(field_of, client):
    event = field_of(4)
    league = event.stage("league", divisions="NS")
    event.stage("single", takes=2)

    def page_of(name):
        return client.get(reverse("team", args=["cup", event.team[name].pk])).text

    assert "Finish first to reach Playoff." in Coach(event.team["A"]).sees()
    for match in league.matches.order_by("pk"):
        home, away = sorted(team.name for team in match.teams)
        if home == "A":
            event.score(f"A 7-0 {away}")
    assert "Has clinched a place in Playoff." in page_of("A")
    assert "Has played its games" in page_of("A")
    assert "Out of the running for Playoff" in page_of("D")
    assert "Out of the running" not in page_of("B")
