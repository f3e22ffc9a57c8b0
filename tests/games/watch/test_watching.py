import html
import re
from io import BytesIO

import pytest
from PIL import Image

from games.selectors import leaders
from tests.events import RECEIVE, TOSS, TOUCHBACK, event, ruling, run
from tests.games.console.editing import amend
from tests.games.scoring import log_events, undo_to
from tournaments.scores import final
from tournaments.selectors import fixtures
from tournaments.services import boards, conduct, matches, results, teams, tournaments

ENDING = [ruling(plays_left=0), RECEIVE, ruling(plays_left=0)]
WIN = [TOSS, TOUCHBACK, run("A0", player="22"), event("waive"), *ENDING]


@pytest.fixture
def rematch(tournament, bears, jets):
    return lambda **how: matches.add_match(tournament=tournament, home=bears, away=jets, **how)


def top(tournament):
    entrants = fixtures.entrants(tournament)
    found = leaders.team_boards(tournament, entrants) + leaders.player_boards(tournament, entrants)
    return {
        title: (first.number or first.team.name, first.figure, first.games)
        for title, ((_, first), *_), _ in found
    }


def test_a_game_with_only_a_score_or_a_tally_or_a_forfeit_never_counts_as_no_yards(
    tournament, match, rematch
):
    log_events(match, WIN)
    results.type_score(match=rematch(), score=final(12, 0))
    log_events(rematch(), [TOSS, event("tally_mode"), event("tally", "field_goal", side="home"), *ENDING])
    log_events(rematch(), [TOSS, TOUCHBACK, run("H21"), event("forfeit", side="away")])
    log_events(rematch(counts=False), WIN)
    found = top(tournament)
    assert found["Points a game"] == ("Bears", 7.0, 3)
    assert found["Total yards a game"] == found["Rushing yards a game"] == ("Bears", 80.0, 1)
    assert found["Rushing yards"] == ("22", 80, 1)


def test_the_leaders_follow_an_amendment_and_an_undo(tournament, match):
    log_events(match, WIN)
    amend(match, (2, 1, run("A0", player="34")))
    assert top(tournament)["Touchdowns scored"] == ("34", 1, 1)
    undo_to(match, 3)
    assert top(tournament) == {}


def test_a_play_is_linked_to_and_shows_the_game_as_it_then_stood(client, match):
    log_events(match, WIN)
    here = f"/t/cup/games/{match.pk}/"
    assert f'href="{here}?play=3"' in client.get(here).text
    page = client.get(f"{here}?play=2").text
    assert ("Bears 0, Jets 0" in page, "Touchdown" in page, 'id="stream"' in page) == (True, False, False)
    assert [client.get(f"{here}?play={n}").status_code for n in ("0", "8", "x")] == [404] * 3


def test_the_api_gives_the_same_figures_as_the_page(client, match):
    log_events(match, WIN)
    stats = client.get(f"/api/v1/games/{match.pk}/stats/").json()
    assert (stats["teams"]["home"]["total_yards"], stats["players"][0]["number"]) == (80, "22")
    assert stats["scores"] == [{"event": 3, "period": "Q1", "home": 6, "away": 0}]
    assert "Total yards</th><td>80</td><td>0</td>" in client.get(f"/t/cup/games/{match.pk}/box/").text


def test_a_game_with_only_a_score_has_a_recap_and_no_statistics(client, match):
    results.type_score(match=match, score=final(3, 28))
    assert (
        "Jets (Coach Mach) routed Bears (Coach Bruin) 28-3 at Test Cup."
        in client.get(f"/t/cup/games/{match.pk}/").text
    )
    for page in ("box", "book"):
        assert "a score but no statistics" in client.get(f"/t/cup/games/{match.pk}/{page}/").text
    assert client.get(f"/api/v1/games/{match.pk}/stats/").json()["teams"] is None


def test_a_link_previews_with_a_picture_of_the_score(client, match, bears):
    def picture():
        page = html.unescape(client.get(f"/t/cup/games/{match.pk}/").text)
        address = re.search(r'og:image" content="(.*?)"', page)[1]
        return address, Image.open(BytesIO(client.get(address).content))

    teams.update_team(team=bears, name="Águilas " * 7, coach="", colour="#123456")
    (old, before), _ = picture(), log_events(match, WIN)
    new, after = picture()
    assert (after.size, after.getpixel((30, 110))) == ((1200, 630), (0x12, 0x34, 0x56))
    assert old != new
    assert before.tobytes() != after.tobytes()


def test_a_boards_screen_holds_its_final_until_the_next_game_is_called(client, match, rematch):
    def showing():
        return re.findall(r'data-says="(.*?)"', client.get("/t/cup/boards/2/").text)

    assert showing() == []
    boards.call_to_board(match=match, board=2)
    log_events(match, WIN)
    assert showing() == ["Final: Bears 6, Jets 0."]
    boards.call_to_board(match=rematch(), board=2)
    assert showing() == ["Bears 0, Jets 0."]
    results.type_score(match=match.tournament.matches.get(board=2), score=final(3, 0))
    results.type_score(match=match, score=final(9, 0))
    assert showing() == ["Final: Bears 3, Jets 0."]
    assert client.get("/t/cup/boards/9/").status_code == 404


def test_a_teams_page_says_where_it_plays_next(client, match, rematch, bears):
    boards.call_to_board(match=rematch(), board=3)
    assert re.search(
        r"Next game</small>\s*<b>Board 3</b>\s*<span>v Jets \(Coach Mach\) · Game 2",
        client.get(f"/t/cup/teams/{bears.pk}/").text,
    )


def test_a_coachs_record_spans_published_tournaments_and_no_others(client, signed_in, director, match, bears):
    results.type_score(match=match, score=final(7, 0))
    for slug, published in (("open", True), ("secret", False)):
        other = tournaments.create_tournament(
            director=director, slug=slug, name=f"The {slug} one", published=published
        )
        mach, bruin = (
            teams.enter_team(tournament=other, name=name, coach=name)
            for name in ("Coach Mach", "Coach Bruin")
        )
        results.type_score(
            match=matches.add_match(tournament=other, home=mach, away=bruin), score=final(3, 0)
        )
    page = client.get(f"/coaches/{bears.coach_id}/")
    assert "Coach Mach 7 3 1-1-0" in " ".join(re.sub(r"<.*?>", " ", page.text).split())
    assert "secret" not in page.text
    assert "1-2-0" in signed_in(director).get(f"/coaches/{bears.coach_id}/").text


def test_a_recap_tells_no_story_that_a_ruling_or_the_desk_has_overturned(client, match, bears):
    def page():
        return html.unescape(client.get(f"/t/cup/games/{match.pk}/").text)

    log_events(match, [*WIN[:4], ruling(score={"home": 0, "away": 3}), *ENDING])
    assert '"recap">Jets (Coach Mach) shut out Bears (Coach Bruin) 3-0 at Test Cup.<' in page()
    results.type_score(match=match, score=final(21, 3))
    assert ("did not come from the log" in page(), "The lead" in page()) == (True, False)
    conduct.expel(team=bears, reason="test")
    assert "awarded to Jets, by their opponent's expulsion. On the field it was Bears 21, Jets 3." in page()
