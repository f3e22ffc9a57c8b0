"""What a leg's results come to, and that the table follows them."""

from datetime import date

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.events import TOSS, TOUCHBACK, run
from tests.games.scoring import acting, log_events
from tests.tournaments.series.touring import API, TABLE
from tournaments import changes
from tournaments.coaches import merging
from tournaments.scores import final
from tournaments.selectors.finishes import finishes
from tournaments.series import services
from tournaments.services import conduct, matches, signing, stages, teams, tournaments
from tournaments.web.pages import FOLLOWS


def test_a_playoff_places_its_teams_and_the_pools_place_the_rest(tour):
    leg = tour.leg("spring", "ABCDEFGH")
    pools = leg.stage("pools", pool_count=2)
    playoff = leg.stage("single", takes=4)
    leg.play(pools)
    assert set(tour.places().values()) == {None}
    leg.play(playoff)
    assert tour.places() == {"A": 1, "B": 2, "C": 3, "D": 3, "E": 5, "F": 5, "G": 7, "H": 7}
    assert tour.totals() == "A10 B6 C4 D4 E1 F1 G1 H1"
    words = {name: finishes(leg.tournament)[leg.team[name].pk].words for name in "AC"}
    assert (words["A"], words["C"][:9]) == ("Champion", "Joint 3rd")


def test_a_consolations_winner_is_behind_the_playoffs_losers(tour):
    leg = tour.leg("spring", "ABCD")
    pools = leg.stage("pools")
    playoff = leg.stage("single", takes=2)
    leg.stage("single", source=pools, skips=2)
    leg.play(pools)
    leg.play(playoff)
    assert tour.table().legs[0].outcome.progress == "in_play"
    leg.score("D 7-0 C")
    assert tour.places() == {"A": 1, "B": 2, "D": 3, "C": 4}


def test_an_open_challenge_gives_places_only_once_it_is_closed(tour):
    leg = tour.leg("spring", "ABC")
    challenge = leg.stage("challenge")
    matches.add_match(tournament=leg.tournament, home=leg.team["A"], away=leg.team["B"])
    leg.score("B 7-0 A")
    assert tour.places() == {"A": None, "B": None}
    stages.close_stage(stage=challenge, closed=True)
    assert tour.places() == {"B": 1, "A": 2}


def test_without_a_draw_the_table_places_them_unless_a_championship_does(tour):
    leg = tour.leg("spring", "ABCD")
    for pair in ("AB", "AC", "BC"):
        matches.add_match(tournament=leg.tournament, home=leg.team[pair[0]], away=leg.team[pair[1]])
        leg.score(f"{pair[0]} 7-0 {pair[1]}")
    assert tour.places() == {"A": 1, "B": 2, "C": 3}
    finalists = {"home": leg.team["A"], "away": leg.team["B"]}
    matches.add_match(tournament=leg.tournament, championship=True, counts=False, **finalists)
    leg.score("B 7-0 A")
    assert tour.places() == {"B": 1, "A": 2, "C": 3}


def test_a_final_that_is_not_confirmed_gives_no_points_and_no_berth(tour):
    tour.edit(berths="winners")
    leg = tour.leg("spring", "AB")
    leg.stage("single")
    game = leg.game("AB")
    signing.report_score(match=game, score=final(7, 0), side="home", seen=game.seal, actor=acting(coach=True))
    assert tour.totals() == "A0 B0"


def test_the_legs_own_points_count_as_they_stand(tour):
    tour.edit(scoring="standings")
    spring, autumn = tour.leg("spring", "ABC"), tour.leg("autumn", "AB", ranking={"win": "2.5"})
    spring.stage("pools")
    spring.score("A 7-7 B")
    autumn.play(autumn.stage("pools"))
    assert tour.totals() == "A3.5 B1"


def test_a_coach_who_withdraws_keeps_a_place_only_if_they_played(tour):
    leg = tour.leg("spring", "ABCD")
    pools = leg.stage("pools")
    leg.score("C 7-0 B")
    for name in "CD":
        conduct.withdraw(team=leg.team[name])
    leg.play(pools)
    assert tour.places().keys() == {"A", "B", "C"}
    assert None not in tour.places().values()


@pytest.mark.parametrize("scoring", ["places", "standings"])
def test_an_expelled_coach_earns_nothing_and_the_others_move_up(tour, scoring):
    tour.edit(scoring=scoring, berths="winners")
    leg = tour.leg("spring", "ABC")
    leg.play(leg.stage("pools"))
    conduct.expel(team=leg.team["A"], reason="Threw a base")
    points = {row.name[-1]: (row.points, bool(row.berth)) for row in tour.table().rows}
    assert (points.get("A", (0, False)), points["B"][1], tour.places()["C"]) == ((0, False), True, 2)


def test_a_team_with_no_coach_holds_its_place_and_is_not_ranked(tour, client):
    leg = tour.leg("spring", "B")
    leg.team["A"] = teams.enter_team(tournament=leg.tournament, name="A")
    leg.play(leg.stage("single"))
    assert tour.totals() == "B6"
    assert "1 team with no coach" in client.get(TABLE).text


def test_berths_go_by_the_legs_dates(tour):
    tour.edit(berths="passed_down")
    tour.finished("autumn", "AC", starts_on=date(2030, 10, 1))
    tour.finished("spring", "AB", starts_on=date(2030, 4, 1))
    assert tour.totals() == "A20* C6* B6"


def test_a_merge_in_one_leg_leaves_the_coach_the_better_team(tour):
    leg = tour.finished("spring", "ABCD", several_teams=True)
    merging.merge(coach=leg.team["A"].coach, into=leg.team["D"].coach)
    assert tour.totals() == "D10 B6 C4"


@pytest.fixture
def heard():
    topics = set()

    def hear(change, **_):
        topics.update(change.topics)

    changes.announced.connect(hear)
    yield topics
    changes.announced.disconnect(hear)


@pytest.mark.django_db(transaction=True)
def test_every_change_reaches_each_page_that_shows_it_and_a_play_reaches_none(tour, client, heard):
    spring, autumn = tour.finished("spring", "AB"), tour.leg("autumn", "CD")
    hidden = tour.finished("hidden", "EF", published=False)
    late = tour.event("late", "GH")
    late.play(late.stage("single"))
    autumn.stage("single")
    game = autumn.game("CD")
    log_events(game, [TOSS, TOUCHBACK])
    career = f"/coaches/{spring.team['B'].coach_id}/"
    pages = (TABLE, f"{TABLE}forum/", f"{TABLE}table.csv", API, f"{API}table/", career, "/t/spring/")

    heard.clear()
    log_events(game, [run("H25", player="2")])
    assert not heard & set(client.get(TABLE)[FOLLOWS].split())

    for change, totals in (
        (lambda: log_events(game, [{"type": "forfeit", "side": "away"}]), "A10 C10 B6"),
        (lambda: spring.score("B 7-0 A"), "B10 C10 A6"),
        (lambda: merging.rename(coach=spring.team["A"].coach, name="Coach Z", hometown=""), "B10 C10 Z6"),
        (lambda: merging.merge(coach=game.home.coach, into=spring.team["B"].coach), "B20 Z6"),
        (lambda: tournaments.publish(tournament=hidden.tournament), "B20 E10 Z6 F6"),
        (lambda: tour.edit(best_of=1, name="The Grand Tour"), "B10 E10 Z6 F6"),
        (lambda: services.remove_leg(leg=hidden.tournament.legs.get()), "B10 Z6"),
        (lambda: services.offer_leg(series=tour.series, tournament=late.tournament), "B10 G10 Z6 H6"),
    ):
        before = {page: client.get(page) for page in pages}
        heard.clear()
        change()
        assert tour.totals() == totals
        moved = [page for page in pages if client.get(page).content != before[page].content]
        assert TABLE in moved
        assert [page for page in moved if not heard & set(before[page][FOLLOWS].split())] == []


@pytest.mark.django_db(transaction=True)
def test_a_change_that_is_rolled_back_is_not_remembered(tour):
    leg = tour.finished("spring", "AB")
    with transaction.atomic():
        leg.score("B 7-0 A")
        assert tour.totals() == "B10 A6"
        transaction.set_rollback(True)
    leg.score("A 9-0 B")
    assert tour.totals() == "A10 B6"


@pytest.mark.django_db(transaction=True)
def test_queries_do_not_grow_with_legs_or_coaches(tour, client):
    def count():
        with CaptureQueriesContext(connection) as queries:
            assert client.get(TABLE).status_code == 200
        return len(queries)

    def counts(leg):
        count()
        unchanged = count()
        leg.score("B 7-0 A")
        return unchanged, count()

    small = counts(tour.finished("first", "AB"))
    for slug in ("second", "third"):
        last = tour.finished(slug, "ABCDEFGH")
    assert counts(last) == small
