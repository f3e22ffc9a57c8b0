import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from tests.events import INCOMPLETE, TOSS, TOUCHBACK
from tests.games.scoring import log_events
from tournaments.errors import Problem
from tournaments.models import Sanction
from tournaments.services import conduct, results, teams


def test_an_expulsion_forfeits_every_game_and_can_be_wholly_reversed(field_of):
    cup = field_of(5)
    cup.stage("pools")
    for score in ("A 21-7 B", "A 3-10 C", "A 7-7 D"):
        cup.score(score)
    before = cup.everything()
    conduct.expel(team=cup.team["A"], reason="Threw the board")
    records = {row.team.name: row.record for row in cup.tables()[0].rows}
    assert (records["A"].losses, [records[name].points_for for name in "BCDE"]) == (4, [1, 10, 1, 1])
    assert {cup.game("AB").home_score, cup.game("AB").away_score} == {21, 7}
    conduct.readmit(team=cup.team["A"])
    assert cup.everything() == before


def test_an_expulsion_redraws_a_stage_that_has_not_begun_and_spares_one_that_has(field_of):
    cup = field_of(6)
    pools, playoff = cup.stage("pools", pool_count=2), cup.stage("single", takes=4)
    cup.play(pools)
    conduct.expel(team=cup.team["A"], reason="x")
    assert cup.slots(playoff)[:2] == ["B v E", "D v C"]
    conduct.readmit(team=cup.team["A"])
    cup.score("B 7-0 D")
    conduct.expel(team=cup.team["A"], reason="x")
    assert (cup.slots(playoff), cup.ranks()["Pool A"]) == (["A v C", "B v D", "C v B"], "1D 2E 3A")


def test_the_coach_he_last_beat_may_be_reinstated_until_the_next_game_begins(field_of):
    cup = field_of(4)
    bracket, a = cup.stage("single"), cup.team["A"]
    cup.score("A 7-0 D")
    cup.score("B 7-0 C")
    before = cup.everything()
    conduct.expel(team=a, reason="x")
    assert cup.champion() == "B"
    assert cup.decisions() == ["A (Coach A) was expelled. Reinstate the loser of game 1 (Semi-final)?"]
    conduct.reinstate(expelled=a)
    assert (cup.slots(bracket)[2], cup.champion()) == ("D v B", None)
    conduct.readmit(team=a)
    assert cup.everything() == before

    log_events(cup.game("AB"), [TOSS, TOUCHBACK])
    conduct.expel(team=a, reason="x")
    with pytest.raises(Problem, match="the next game has begun"):
        conduct.reinstate(expelled=a)
    with pytest.raises(Problem, match="forfeit by expulsion, so its log is closed"):
        log_events(cup.game("AB"), [INCOMPLETE])


def test_a_champion_who_is_expelled_loses_the_title(field_of):
    cup = field_of(4)
    cup.play(cup.stage("single"))
    conduct.expel(team=cup.team["A"], reason="x")
    assert cup.champion() == "B"


def test_after_a_double_forfeit_both_lose(field_of):
    cup = field_of(2)
    cup.stage("pools")
    cup.score("A 7-0 B", ending="forfeit")
    assert [(r.record.losses, r.record.points_for, r.points) for r in cup.tables()[0].rows] == [
        (1, 0, "0")
    ] * 2


def test_the_consequences_are_shown_first_and_the_reason_stays_private(
    field_of, signed_in, official, director, client
):
    cup = field_of(2)
    cup.stage("pools")
    cup.score("A 7-0 B")
    desk, path = signed_in(official), f"/t/cup/desk/teams/{cup.team['A'].pk}/expel/"
    form, before = {"reason": "A private word"}, cup.everything()
    preview = desk.post(path, form).text
    assert ("Champion:</b> A → B" in preview, "none is on record" in preview, cup.everything()) == (
        True,
        True,
        before,
    )

    form["confirmed"] = re.search(r'name="confirmed" value="(\w+)"', preview)[1]
    cup.score("A 9-0 B")
    preview = desk.post(path, form).text
    assert "Not done yet" in preview
    desk.post(path, form | {"confirmed": re.search(r'name="confirmed" value="(\w+)"', preview)[1]})
    assert cup.champion() == "B"
    assert re.search(
        r"official ·.*\s*<p>Expelled A. A private word", signed_in(director).get("/t/cup/desk/trail/").text
    )
    assert "private word" not in client.get("/t/cup/standings/").text
    assert desk.post(path.replace("expel", "withdraw"), {"reason": "x"}).status_code == 403


def test_a_suspension_lasts_sixty_days_and_a_second_offence_is_a_ban(bears, outsider, signed_in):
    def enter(name):
        return teams.enter_team(tournament=outsider.posts.get().tournament, name=name, coach="coach bruin")

    admin, today = signed_in(User.objects.create_superuser("admin")), timezone.localdate()
    form = {"reason": "x", "kind": "suspension"}
    for _ in range(2):
        admin.post(f"/sanctions/impose/?coach={bears.coach_id}", form)
    assert Sanction.objects.get().ends_on == today + timedelta(days=59)
    with pytest.raises(Problem, match="is suspended until"):
        enter("Cubs")
    Sanction.objects.update(ends_on=today - timedelta(days=1))
    enter("Cubs").delete()
    ban = conduct.sanction(coach=bears.coach, reason="Again")
    with pytest.raises(Problem, match="is banned"):
        enter("Cubs")
    admin.post("/sanctions/lift/", {"sanction": ban.pk})
    assert enter("Cubs").coach == bears.coach


@pytest.mark.parametrize("leave", [conduct.withdraw, conduct.expel])
def test_a_team_that_had_a_walkover_can_still_leave(field_of, leave):
    cup = field_of(8)
    bracket = cup.stage("single")
    conduct.withdraw(team=cup.team["H"])
    cup.score("D 7-0 E")
    cup.score("A 7-0 D")
    leave(team=cup.team["A"], reason="x")
    assert (cup.slots(bracket)[4], cup.game("AH").winner) == (
        "A v D",
        "" if leave is conduct.expel else "home",
    )


def test_reversing_an_expulsion_restores_a_tie_decision(field_of):
    cup = field_of(4)
    cup.stage("single")
    cup.score("A 7-7 D")
    results.send_through(match=cup.game("AD"), team=cup.team["A"])
    before = cup.everything()
    conduct.expel(team=cup.team["A"], reason="x")
    conduct.reinstate(expelled=cup.team["A"])
    conduct.readmit(team=cup.team["A"])
    assert cup.everything() == before


def test_an_expelled_team_loses_its_swiss_bye(field_of):
    cup = field_of(3)
    cup.stage("swiss")
    conduct.expel(team=cup.team["C"], reason="x")
    assert cup.records()["C"] == (0, 0, 0)
