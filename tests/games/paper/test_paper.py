"""A game that was kept on paper counts everywhere, once, and only while its result stands."""

import re

import pytest

from games.models import Paper
from games.selectors import exports, leaders, season
from games.selectors.totals import totals
from tests.api.calling import Caller
from tests.events import EXTRA_POINT, TOSS, TOUCHBACK, finished, run
from tests.forms import fill, submit
from tests.games.scoring import log_events
from tournaments import changes
from tournaments.models import Player, Tournament
from tournaments.scores import final
from tournaments.selectors import fixtures
from tournaments.services import conduct, matches, results, tournaments
from tournaments.web.pages import FOLLOWS

LINES = "12 Unitas: 6 of 8, 175 yards, 2 TD\n80: 4 catches, 120 yards, 1 TD\n32: 9 rushes, 61 yards"
QUARTERS = {"home_Q1": 7, "home_Q4": 7, "away_Q2": 3}
LOGGED = [TOSS, TOUCHBACK, run("A0", player="32"), EXTRA_POINT, *finished(7, 0)[1:]]


@pytest.fixture
def ref(official, signed_in):
    return signed_in(official)


@pytest.fixture
def typed(match):
    results.type_score(match=match, score=final(14, 3))
    return match


def address(match):
    return f"/t/cup/desk/games/{match.pk}/paper/"


def save(ref, match, **typed):
    return submit(ref, address(match), "Save the lines", **{"home": LINES, "away": "", **QUARTERS, **typed})


def rushing(team):
    """Its rushing yards wherever they are added up."""
    cup = Tournament.objects.get(slug="cup")
    teams = fixtures.entrants(cup)
    boards = {board.title: board.leaders for board in leaders.player_boards(cup, teams)}
    career = totals(team.coach, Tournament.objects.all())
    found = {
        "leaders": [leader.figure for _, leader in boards.get("Rushing yards", ())],
        "table": [row.figures["rushing_yards"] for row in season.rows_of("rushing", cup, teams)],
        "career": [one.figures["rushing_yards"] for one in career.players],
        "career's team": [one.figures["rushing_yards"] for one in career.teams],
    }
    for name in ("stats", "players"):
        columns, rows = exports.SHEETS[name](cup)[:2]
        found[name] = [row[columns.index("rushing_yards")] for row in rows]
    return {where: sum(yards) for where, yards in found.items()}


def everywhere(team):
    (yards,) = set(rushing(team).values())
    return yards


def cells(page):
    return " ".join(re.sub(r"<[^>]+>", " ", page.text).split())


def test_its_lines_show_in_the_box_score_and_count_once_however_often_they_are_saved(
    ref, typed, bears, client
):
    save(ref, typed)
    save(ref, typed)
    box, book = (cells(client.get(f"/t/cup/games/{typed.pk}/{page}/")) for page in ("box", "book"))
    for said in ("Bears 7 0 0 7 14", "Jets 0 3 0 0 3", "#12 Unitas 6 8 175 2 0", "#32 9 61 0"):
        assert said in box
        assert said in book
    assert everywhere(bears) == 61
    assert LINES in ref.get(address(typed)).text
    (team,) = totals(bears.coach, Tournament.objects.all()).teams
    assert (team.figures["games"], team.figures["touchdowns"]) == (1, 2)


def test_a_paper_stands_in_place_of_a_log_until_its_score_is_cleared(ref, match, bears, client):
    log_events(match, LOGGED)
    assert "come from its log" in ref.get(address(match)).text
    results.type_score(match=match, score=final(14, 3))
    save(ref, match)
    assert everywhere(bears) == 61
    assert "First downs" not in client.get(f"/t/cup/games/{match.pk}/box/").text
    results.type_score(match=match, score=None)
    assert everywhere(bears) == 80
    results.type_score(match=match, score=final(14, 3))
    assert everywhere(bears) == 61


def test_a_logged_game_and_a_paper_one_add_up(ref, typed, bears, jets, tournament):
    save(ref, typed)
    log_events(matches.add_match(tournament=tournament, home=bears, away=jets), LOGGED)
    assert everywhere(bears) == 141


def test_a_corrected_score_hides_a_line_score_that_no_longer_adds_up(ref, typed, bears, client):
    save(ref, typed)
    results.type_score(match=typed, score=final(14, 6))
    assert "Line score" not in client.get(f"/t/cup/games/{typed.pk}/box/").text
    assert "hidden until it adds up" in ref.get(address(typed)).text
    assert everywhere(bears) == 61


def test_a_forfeit_has_no_figures_but_a_game_that_was_played_keeps_them(ref, typed, bears, jets):
    save(ref, typed)
    results.type_score(match=typed, score=final(0, 0, winner="home", ending="forfeit"))
    assert everywhere(bears) == 0
    results.type_score(match=typed, score=final(14, 3, winner="home", ending="tap_out"))
    assert everywhere(bears) == 61
    conduct.expel(team=jets, reason="Threw a base")
    assert everywhere(bears) == 61


def test_lines_do_not_pass_to_another_pair_of_teams(ref, field_of):
    cup = field_of(4)
    cup.stage("single")
    cup.score("A 7-0 D")
    cup.score("B 7-0 C")
    cup.score("A 14-3 B")
    game = cup.game("AB")
    save(ref, game)
    cup.clear("AB")
    cup.score("C 7-0 B")
    cup.score("A 14-3 C")
    assert everywhere(cup.team["A"]) == 0
    assert "Unitas" not in ref.get(address(game)).text


def test_a_paper_that_kept_only_passing_is_no_game_of_no_rushing(ref, typed, tournament):
    save(ref, typed, home="12: 6 of 8, 175 yards")
    titles = [board.title for board in leaders.team_boards(tournament, fixtures.entrants(tournament))]
    assert ("Passing yards a game" in titles, "Rushing yards a game" in titles) == (True, False)


@pytest.mark.parametrize(
    ("slip", "why"),
    [
        ({"home_Q1": 6}, "gives Bears 13, but the final score gives them 14"),
        ({"home_Q4": "", "home_OT": 7}, "not level"),
        ({"away_Q2": "x"}, "Q2: Give a whole number"),
        ({"away": "7: 1 TD"}, "Jets: These touchdowns and field goals make 6 points"),
        ({"away": f"7 {'x' * 61}: 1 sack"}, "over 60 characters"),
        ({"home": "12: 6 of 8\nwhat"}, "Line 2"),
    ],
)
def test_a_slip_is_named_and_what_was_saved_stays(ref, typed, bears, slip, why):
    save(ref, typed)
    assert why in save(ref, typed, **slip).text
    assert everywhere(bears) == 61


def test_a_form_that_was_opened_before_another_change_is_refused(ref, typed):
    stale = fill(ref, address(typed), "Save the lines", home="1: 1 sack")
    save(ref, typed)
    assert "Someone else changed" in ref.post(*stale).text


def test_an_empty_form_takes_the_paper_away(ref, typed):
    save(ref, typed)
    submit(
        ref, address(typed), "Save the lines", **{f"{s}_Q{n}": "" for s in ("home", "away") for n in "1234"}
    )
    assert not Paper.objects.exists()


def test_a_timed_game_has_halves(ref, typed, tournament):
    tournaments.update_tournament(tournament=tournament, rules={"length": "timed"})
    box = submit(ref, address(typed), "Save the lines", home_1H=14, away_2H=3)
    assert "1H 2H T Bears 14 0 14" in cells(box)


def test_the_roster_names_a_player_and_what_is_typed_stays_text(ref, typed, bears, client):
    Player.objects.create(team=bears, number="12", name="Johnny Unitas")
    save(ref, typed, home="Unitas: 6 of 8, 175 yards\n7 <x>: 1 of 1, 9 yards")
    for path in (f"games/{typed.pk}/box/", "leaders/", "leaders/passing/", f"teams/{bears.pk}/statistics/"):
        page = client.get(f"/t/cup/{path}").text
        assert "#12 Johnny Unitas" in page
        assert "#7 &lt;x&gt;" in page


def test_every_page_that_it_changes_is_told(
    ref, typed, bears, client, monkeypatch, django_capture_on_commit_callbacks
):
    paths = [f"games/{typed.pk}/box/", "leaders/", "leaders/teams/", f"teams/{bears.pk}/statistics/"]
    paths = [f"/t/cup/{path}" for path in paths] + [f"/coaches/{bears.coach_id}/"]
    before, heard = {path: client.get(path) for path in paths}, set()
    monkeypatch.setattr(changes.announced, "send", lambda _, change: heard.update(change.topics))
    with django_capture_on_commit_callbacks(execute=True):
        save(ref, typed)
    for path, was in before.items():
        assert client.get(path).text != was.text
        assert heard & set(was[FOLLOWS].split())


def test_a_program_gives_and_reads_the_same_lines(match, official, bears):
    ref, path = Caller(official), f"matches/{match.pk}/paper/"
    runner = {"side": "home", "number": "32", "rushes": 9, "rushing_yards": 61, "other_touchdowns": 1}
    body = {"periods": [{"home": 0, "away": 0}] * 4 + [{"home": 6, "away": 0}], "players": [runner]}
    assert "final score first" in ref.refused("PUT", path, body)
    results.type_score(match=match, score=final(6, 0, home_touchdowns=0))
    assert "more touchdowns" in ref.refused("PUT", path, body)
    results.type_score(match=match, score=final(6, 0))
    assert "Q1, Q2, Q3, Q4" in ref.refused("PUT", path, {"periods": [{"home": 6, "away": 0}]})
    assert "twice" in ref.refused("PUT", path, {"players": [runner, runner]})
    saved = ref("PUT", path, body)
    assert saved == Caller().get(path)
    assert saved["periods"][-1] == {"name": "OT", "home": 6, "away": 0}
    assert runner.items() <= saved["players"][0].items()
    assert everywhere(bears) == 61
    assert ref("PUT", path, {}) == {"periods": [], "players": []}


@pytest.mark.parametrize(("points", "touchdowns"), [(14, 2), (28, 4)])
def test_a_touchdown_of_no_kind_was_a_catch_if_the_score_leaves_no_other_way(
    ref, match, bears, points, touchdowns
):
    results.type_score(match=match, score=final(points, 3))
    submit(ref, address(match), "Save the lines", home="12: 6 of 8, 175 yards, 2 TD\n80: 2 TD", away="")
    (team,) = totals(bears.coach, Tournament.objects.all()).teams
    assert team.figures["touchdowns"] == touchdowns
