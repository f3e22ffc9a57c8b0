"""Whole events of random formats, with a director who does everything that he may, at random."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest

from tournaments import scores
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import BEGUN, Seat, Stage
from tournaments.selectors import brackets, decisions, planning, standings
from tournaments.selectors.stages import why_not_pair
from tournaments.services import conduct, matches, results, seeds, stages
from tournaments.services.settling import settle


def random_score(dice):
    if dice.random() < 0.1:
        return scores.final(0, 0, ending="forfeit", winner=dice.choice(["home", "away", ""]))
    return scores.final(dice.choice([0, 7, 14]), dice.choice([0, 7, 10]))


def any_of(dice, rows):
    return dice.choice(list(rows.order_by("pk")) or [None])


def meddle(cup, dice):
    team, stage = any_of(dice, cup.tournament.teams), any_of(dice, cup.tournament.stages)
    seat, played = any_of(dice, stage.seats), any_of(dice, cup.tournament.matches.filter(BEGUN))
    steps = [
        partial(conduct.withdraw, team=team),
        partial(conduct.expel, team=team, reason="x"),
        partial(conduct.readmit, team=team),
        partial(conduct.reinstate, expelled=team),
        partial(seeds.swap_seeds, one=seat, other=any_of(dice, stage.seats)),
        partial(seeds.give_seat, seat=seat, team=team),
        partial(stages.add_late_entry, stage=stage, team=team),
    ]
    if played:
        steps += [
            partial(results.type_score, match=played, score=score) for score in (None, random_score(dice))
        ]
    step, before = dice.choice(steps), cup.everything()
    try:
        step()
    except Problem:
        assert cup.everything() == before
    else:
        if step.func in (conduct.withdraw, conduct.expel) and dice.random() < 0.5:
            conduct.readmit(team=team)
            assert cup.everything()[1] == before[1]


def move_on(cup, dice):
    """Does the next thing that the event waits for. False if there is none."""
    games = cup.tournament.matches
    if match := any_of(dice, games.filter(status="scheduled")):
        with suppress(Problem):  # a Championship cannot be tied
            results.type_score(match=match, score=random_score(dice))
        return True
    if match := any_of(dice, games.filter(status="final", through="").exclude(key="")):
        results.send_through(match=match, team=dice.choice(match.teams))
        return True
    for stage in cup.tournament.stages.all():
        for group in decisions.ties_before(stage, cup.entrants()):
            results.break_tie(stage=stage.source, order=[cup.team[team.name] for team in group])
            return True
        if stage.rounds and not why_not_pair(stage):
            stages.pair_swiss_round(stage=stage)
            return True
        if stage.format in ("swiss", "challenge") and not (stage.closed or standings.is_over(stage)):
            proposed = [board.next for board in cup.floor().boards if board.next and stage.counted_games]
            for game in proposed:
                matches.add_match(tournament=cup.tournament, home=game.match.home, away=game.match.away)
            if not proposed:
                stages.close_stage(stage=stage, closed=True)
            return True
    return False


@pytest.mark.parametrize("seed", range(30))
def test_any_event_can_be_finished_and_no_played_game_changes_its_teams(field_of, seed):
    dice = Random(seed)
    cup = field_of(size := dice.randint(3, 9))
    for takes in (None, dice.randint(2, size)):
        format = dice.choice(Stage.Format.values)
        cup.stage(format, takes=takes, third_place=True, counted_games=2 if format == "challenge" else None)
    games = cup.tournament.matches
    for _ in range(500):
        played = set(games.filter(BEGUN).values_list("pk", "home", "away"))
        if dice.random() < 0.25:
            meddle(cup, dice)
        elif not move_on(cup, dice):
            break
        assert played <= set(games.values_list("pk", "home", "away"))
        seats = list(Seat.objects.exclude(team=None).values_list("stage", "team"))
        assert len(seats) == len(set(seats))

    before = cup.everything()
    with changing(cup.tournament.pk):
        settle(cup.tournament)
    assert (cup.everything(), planning.plan(cup.tournament)) == (before, [])
    for stage in cup.tournament.stages.all():
        assert standings.is_over(stage)
        if stage.is_knockout:
            drawn = sum(len(drawing.boxes) for drawing in brackets.drawings(stage, cup.entrants()))
            assert drawn == stage.matches.exclude(status="void").count()
