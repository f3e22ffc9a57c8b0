"""Coaches arrange their own games in an open challenge."""

import pytest

from games.models import Challenge
from games.passes import challenges
from games.passes.counting import Count
from tests.cpc.web.test_once import at_once
from tests.forms import fill
from tests.games.passes.holding import COACH, Coach, called_by_the_desk
from tournaments.errors import Problem
from tournaments.models import Match, Team, Tournament
from tournaments.services import boards, conduct, matches, presence, rosters, stages, tournaments


class Hall:
    """Six coaches who are all here, and one board."""

    def __init__(self, event, **limits):
        self.event, self.team = event, event.team
        tournaments.update_tournament(tournament=event.tournament, boards=1)
        event.tournament.refresh_from_db()
        self.stage = event.stage("challenge", **limits)
        for team in self.team.values():
            presence.set_presence(team=team, presence="here")

    def challenge(self, pair):
        challenges.challenge(team=self.team[pair[0]], rival=self.team[pair[1]], actor=COACH)

    def accept(self, pair):
        challenges.accept(team=self.team[pair[1]], challenger=self.team[pair[0]], actor=COACH)

    def arrange(self, pair):
        self.challenge(pair)
        self.accept(pair)

    def play(self, pair):
        self.arrange(pair)
        self.event.score(f"{pair[0]} 7-0 {pair[1]}")

    def say(self, name, where):
        challenges.say_where(team=self.team[name], presence=where, actor=COACH)

    def games(self):
        return [(game.home.name + game.away.name, game.board) for game in Match.objects.order_by("pk")]

    def coach(self, name):
        return Coach(self.team[name])


@pytest.fixture
def hall(field_of):
    return Hall(field_of(6), counted_games=2, most_meetings=1)


def test_an_accepted_challenge_takes_the_free_board(hall):
    a, b = hall.coach("A"), hall.coach("B")
    assert "Waiting for an answer" in a.press("Challenge Coach B")
    assert "Coach A challenges you" in b.sees()
    assert "Go to board 1" in b.press("Accept")
    assert "Go to board 1" in a.sees()
    assert (hall.games(), Match.objects.get().stage) == ([("AB", 1)], hall.stage)


def test_with_no_board_free_games_wait_their_turn(hall):
    for pair in ("AB", "EF", "CD"):
        hall.arrange(pair)
    assert "2nd in line for a board" in hall.coach("C").sees()
    hall.event.score("A 7-0 B")
    assert hall.games() == [("AB", None), ("EF", 1), ("CD", None)]
    assert "1st in line for a board" in hall.coach("C").sees()


def test_crossed_challenges_make_one_game(hall):
    hall.challenge("AB")
    hall.challenge("BA")
    assert hall.games() == [("AB", 1)]


def test_a_repeat_changes_nothing(hall):
    hall.challenge("AB")
    first = Challenge.objects.get().pk
    hall.challenge("AB")
    hall.accept("AB")
    hall.accept("AB")
    assert (hall.games(), Challenge.objects.get().pk) == ([("AB", 1)], first)


@pytest.mark.django_db(transaction=True)
def test_of_two_who_accept_at_once_one_gets_the_game_and_the_other_is_told_why(hall):
    hall.challenge("AB")
    hall.challenge("AC")
    forms = [(coach.phone, fill(coach.phone, coach.address, "Accept")) for coach in map(hall.coach, "BC")]
    pages = at_once(*(lambda p=phone, f=form: p.post(*f, follow=True).text for phone, form in forms))
    assert Match.objects.count() == 1
    assert sorted("Coach A has another game now" in page for page in pages) == [False, True]


def test_a_declined_challenger_is_told_and_may_ask_again(hall):
    a, b = hall.coach("A"), hall.coach("B")
    hall.challenge("AB")
    assert "You are challenged" not in b.press("Decline")
    assert "Declined" in a.sees()
    assert "no longer stands" in b.send("pass-accept", team=a.team.pk)
    assert "Declined" not in a.press("Challenge Coach B")
    assert "You are challenged" in b.sees()


def test_a_withdrawn_challenge_cannot_be_accepted_nor_an_accepted_one_withdrawn(hall):
    a = hall.coach("A")
    hall.challenge("AB")
    a.press("Withdraw")
    with pytest.raises(Problem, match="no longer stands"):
        hall.accept("AB")
    hall.arrange("AC")
    assert "accepted already" in a.send("pass-withdraw", team=hall.team["C"].pk)
    assert hall.games() == [("AC", 1)]


def test_a_coach_cannot_accept_their_own_challenge(hall):
    hall.challenge("AB")
    assert "no longer stands" in hall.coach("A").send("pass-accept", team=hall.team["B"].pk)
    assert hall.games() == []


@pytest.mark.parametrize(
    ("happens", "why"),
    [
        (lambda hall: hall.say("A", "away"), "Coach A is away"),
        (lambda hall: presence.set_presence(team=hall.team["A"], presence="done"), "done for today"),
        (lambda hall: conduct.withdraw(team=hall.team["A"]), "not in Open challenge"),
        (lambda hall: called_by_the_desk(hall.team["A"], hall.team["C"]), "another game"),
        (lambda hall: rosters.weigh(team=hall.team["A"], number="1", weight=5), "weigh-in"),
        (lambda hall: stages.close_stage(stage=hall.stage, closed=True), "No challenge is open"),
    ],
)
def test_a_challenge_lapses_when_its_maker_can_no_longer_play(hall, happens, why):
    hall.challenge("AB")
    happens(hall)
    assert "Coach A" not in hall.coach("B").sees()
    with pytest.raises(Problem, match=why):
        hall.accept("AB")
    with pytest.raises(Problem, match=why):
        hall.challenge("BA")


def test_a_lapsed_challenge_does_not_come_back_with_its_maker(hall):
    hall.challenge("AB")
    hall.challenge("CB")
    for where in ("away", "here"):
        presence.set_presence(team=hall.team["A"], presence=where)
    called_by_the_desk(hall.team["C"], hall.team["D"])
    hall.event.score("C 7-0 D")
    assert "You are challenged" not in hall.coach("B").sees()
    hall.arrange("AB")


def test_only_games_that_would_count_are_offered(hall):
    hall.play("AB")
    page = hall.coach("A").sees()
    assert ('id="rival-' in page, f'id="rival-{hall.team["B"].pk}"' in page) == (True, False)
    assert "<b>1 counted game</b> left" in page
    with pytest.raises(Problem, match="met as often"):
        hall.challenge("BA")
    hall.play("AC")
    with pytest.raises(Problem, match="No more games count for A"):
        hall.challenge("AD")


def test_a_coach_whose_games_are_played_can_still_give_one(hall):
    hall.play("AB")
    hall.play("AC")
    assert "Counts only for you" in hall.coach("D").sees()
    hall.challenge("DA")
    assert "counts only for them" in hall.coach("A").sees()
    hall.accept("DA")


def test_the_rankings_limits_apply_where_the_stage_has_none(field_of):
    hall = Hall(field_of(2))
    Tournament.objects.update(ranking={"counted_meetings": 1})
    hall.play("AB")
    with pytest.raises(Problem, match="met as often"):
        hall.challenge("AB")


def test_a_meeting_beyond_the_limit_uses_up_no_counted_game():
    count = Count([frozenset((1, 2))] * 3, most_games=4, most_meetings=2)
    assert (count.left(1), count.left(3), count.may_meet(1, 2), count.may_meet(1, 3)) == (2, 4, False, True)


def test_a_coach_with_two_teams_plays_neither_themself_nor_two_games_at_once(hall):
    Team.objects.filter(name="B").update(coach=hall.team["A"].coach)
    with pytest.raises(Problem, match="their own team"):
        hall.challenge("AB")
    hall.challenge("DB")
    hall.arrange("AC")
    with pytest.raises(Problem, match="Coach A has another game"):
        hall.accept("DB")


def test_a_coach_is_not_kept_in_line_by_one_who_has_gone_to_lunch(hall):
    hall.arrange("AB")
    hall.arrange("CD")
    hall.say("D", "away")
    hall.event.score("A 7-0 B")
    c = hall.coach("C")
    assert "Coach D is not here, so the game waits." in c.sees()
    assert "You are free" in c.press("Call this game off")
    assert hall.games() == [("AB", None)]


def test_going_home_calls_off_a_game_in_line_but_not_one_on_a_board(hall):
    hall.arrange("AB")
    hall.arrange("CD")
    hall.say("A", "done")
    hall.say("D", "done")
    assert hall.games() == [("AB", 1)]


def test_a_coach_calls_off_no_game_that_has_a_board_or_is_the_directors_or_anothers(hall):
    hall.arrange("AB")
    hall.arrange("CD")
    fixed = matches.add_match(tournament=hall.event.tournament, home=hall.team["E"], away=hall.team["F"])
    boards.queue_for_a_board(match=fixed)
    assert "only the director" in hall.coach("A").send("pass-call-off", hall.event.game("AB").pk)
    assert "only the director" in hall.coach("E").send("pass-call-off", fixed.pk)
    assert "no longer there" in hall.coach("A").send("pass-call-off", hall.event.game("CD").pk)
    assert len(hall.games()) == 3
