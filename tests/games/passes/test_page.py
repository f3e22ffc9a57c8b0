"""What a pass shows, what it follows, and what it costs."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.passes import challenges
from games.passes.room import room_of
from tests.events import INCOMPLETE, TOSS, TOUCHBACK
from tests.games.passes.holding import COACH, Coach, called_by_the_desk, phone_of
from tests.games.scoring import log_events
from tournaments import changes
from tournaments.actor import Actor
from tournaments.models import Coach as Person
from tournaments.models import Player, Team, Tournament
from tournaments.scores import final
from tournaments.services import boards, presence, rosters, signing, stages
from tournaments.web.pages import FOLLOWS


@pytest.fixture
def reported(match):
    """By a game's code, before either coach used a pass."""
    actor = Actor.code("theirs")
    signing.report_score(match=match, score=final(14, 7), side="away", seen=match.seal, actor=actor)
    return match


def test_a_call_to_a_board_is_an_alert_until_play_begins(match):
    coach = Coach(match.home)
    assert ("Not called yet" in coach.sees(), "data-alert" in coach.sees()) == (True, False)
    boards.call_to_board(match=match, board=3)
    assert "hidden>Go to board 3</span>" in coach.sees()
    log_events(match, [TOSS, TOUCHBACK])
    assert ("Playing now" in coach.sees(), "data-alert" in coach.sees()) == (True, False)


def test_a_pass_signs_for_its_own_side(reported):
    assert "You have signed" in Coach(reported.away).sees()
    assert "Won 14-7" in Coach(reported.home).press("Sign")
    reported.refresh_from_db()
    assert reported.signed


def test_a_pass_disputes_for_its_own_side_whatever_it_sends(reported):
    assert "You dispute this result" in Coach(reported.home).press("Dispute", side="away")
    assert "Coach Bruin disputes this result" in Coach(reported.away).sees()


def test_a_pass_does_not_sign_a_score_that_it_did_not_show(reported):
    assert "has changed since you looked" in Coach(reported.home).press("Sign", seen="1:2:7-7")


def test_a_pass_says_what_its_team_needs_and_how_it_ended(field_of):
    event = field_of(4)
    pools = event.stage("pools", pool_count=1)
    playoff = event.stage("single", takes=2)
    assert "Finish in the top 2 to reach" in Coach(event.team["A"]).sees()
    event.play(pools)
    assert "You have clinched a place" in Coach(event.team["A"]).sees()
    assert "Finished 4th" in Coach(event.team["D"]).sees()
    event.play(playoff)
    assert "Champion" in Coach(event.team["A"]).sees()


def test_a_challenge_to_another_team_on_the_phone_is_announced(field_of):
    event = field_of(3)
    event.stage("challenge")
    coach = Coach(event.team["A"], phone_of(event.team["B"]))
    challenges.challenge(team=event.team["C"], rival=event.team["B"], actor=COACH)
    assert "B: Coach C challenges you" in coach.sees()
    assert challenges.topic(event.team["B"].pk) in coach.look()[FOLLOWS].split()


def test_what_users_type_stays_text(match):
    nasty = '"><x><!--/live-->'
    rosters.save_roster(team=match.away, players=[Player(number="1", name=nasty)], seen=0)
    for model in (Team, Person, Tournament):
        model.objects.update(name=nasty)
    for coach in map(Coach, match.teams):
        for page in (coach.sees(), coach.phone.get(coach.at("pass-team")).text):
            assert ("&lt;x&gt;" in page, "<x>" in page) == (True, False)


def test_a_play_renders_no_pass_not_even_its_own_coaches(match, django_capture_on_commit_callbacks):
    log_events(match, [TOSS, TOUCHBACK])
    followed, announced = set(Coach(match.home).look()[FOLLOWS].split()), set()

    def hear(change, **_):
        announced.update(change.topics)

    changes.announced.connect(hear)
    with django_capture_on_commit_callbacks(execute=True):
        log_events(match, [INCOMPLETE])
    assert announced
    assert followed.isdisjoint(announced)


def queries(coach):
    with CaptureQueriesContext(connection) as asked:
        assert coach.look().status_code == 200
    return len(asked)


@pytest.mark.django_db(transaction=True)
def test_after_the_first_pass_each_takes_two_queries(field_of):
    event = field_of(4)
    challenge = event.stage("challenge")
    event.stage("single", takes=2)
    first, second = Coach(event.team["A"]), Coach(event.team["B"])
    costs = [(queries(first), queries(second))]
    for name in "EFGH":
        stages.add_late_entry(stage=challenge, team=event.enter(name))
        called_by_the_desk(event.team["B"], event.team[name])
        event.score(f"B 7-0 {name}")
    costs.append((queries(first), queries(second)))
    assert costs == [(costs[0][0], 2)] * 2


@pytest.mark.django_db(transaction=True)
def test_what_was_rolled_back_is_not_shown_at_the_revision_that_it_had(tournament, bears):
    with transaction.atomic():
        presence.set_presence(team=bears, presence="away")
        assert room_of(Tournament.objects.get()).presences[bears.pk] == "away"
        transaction.set_rollback(True)
    presence.set_presence(team=bears, presence="done")
    assert room_of(Tournament.objects.get()).presences[bears.pk] == "done"
