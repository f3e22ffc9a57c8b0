from collections import Counter
from datetime import date, time
from random import Random

import pytest

from tests.tournaments.directing import Event
from tournaments import scores
from tournaments.errors import Problem
from tournaments.models import Team
from tournaments.seasons import dating
from tournaments.selectors import decisions, qualifiers
from tournaments.services import conduct, matches, results, seeds, stages, tournaments


def divide(event, **divisions):
    for division, names in divisions.items():
        Team.objects.filter(tournament=event.tournament, name__in=names).update(division=division)


@pytest.fixture
def six(tournament):
    """The earlier letter wins, so the East has the three best teams."""
    event = Event(tournament, 6)
    divide(event, East="ABC", West="DEF")
    return event


def seated(stage):
    return "".join(seat.team.name if seat.team else "?" for seat in stage.seats.all())


def berths(event):
    return {
        row.team.name: (berth.words, berth.outlook)
        for table in event.tables()
        for row in table.rows
        if (berth := table.berths.get(row.team.pk)) and (berth.words or berth.outlook)
    }


def games_each(stage):
    return Counter(team.name for match in stage.matches.all() for team in match.teams)


def nobody_plays_twice_in_a_round(stage):
    sides = [(match.round, team) for match in stage.matches.all() for team in match.pair]
    return len(sides) == len(set(sides))


def test_every_game_counts_in_each_teams_own_division_and_one_added_by_hand_too(six):
    league = six.stage("league")
    six.play(league)
    matches.add_match(tournament=six.tournament, home=six.team["F"], away=six.team["A"])
    six.score("F 7-0 A")
    assert six.game("AF").stage == league
    assert {
        table.title: [(row.team.name, row.record.wins, row.record.losses) for row in table.rows]
        for table in six.tables()
    } == {
        "East Division": [("A", 5, 1), ("B", 4, 1), ("C", 3, 2)],
        "West Division": [("D", 2, 3), ("E", 1, 4), ("F", 1, 5)],
    }


def test_named_divisions_are_dealt_by_seed_around_the_teams_that_have_one(tournament):
    event = Event(tournament, 6)
    league = event.stage("league", divisions=["North", "South"])
    assert [seat.division[0] for seat in league.seats.all()] == list("NSSNNS")
    stages.remove_stage(stage=league)
    divide(event, south="AD")
    league = event.stage("league", divisions=["North", "South"])
    assert [seat.division[0] for seat in league.seats.all()] == list("SNNSNS")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({}, "C has no division"),
        ({"divisions": ["East", "east division"]}, "a name of its own"),
        ({"divisions": ["A", "B", "C"]}, "5 teams make at most 2 divisions"),
        ({"divisions": ["East", "West"], "season_games": 3}, "cannot each play an odd number"),
    ],
)
def test_a_league_that_cannot_be_played_is_refused_and_leaves_nothing(tournament, options, why):
    event = Event(tournament, 5)
    divide(event, East="AB")
    with pytest.raises(Problem, match=why):
        event.stage("league", **options)
    assert not tournament.stages.exists()


def test_pools_are_still_drawn_from_a_list_that_called_them_divisions(six):
    assert [seat.pool for seat in six.stage("pools").seats.all()] == ["East"] * 3 + ["West"] * 3


def test_division_winners_are_seeded_ahead_of_wild_cards_with_better_records(six):
    league = six.stage("league")
    playoff = six.stage("single", takes=4)
    assert six.slots(playoff)[:2] == [
        "Best division winner v 2nd wild card",
        "2nd best division winner v 1st wild card",
    ]
    assert berths(six) == {}
    six.play(league)
    assert seated(playoff) == "ADBC"
    assert berths(six) == {
        "A": ("Division winner", "clinched"),
        "D": ("Division winner", "clinched"),
        "B": ("Wild card", "clinched"),
        "C": ("Wild card", "clinched"),
        "E": ("", "out"),
        "F": ("", "out"),
    }
    six.play(playoff)
    assert six.champion() == "A"


def test_the_table_shows_who_holds_a_place_and_claims_nothing_on_a_provisional_result(six):
    league = six.stage("league")
    six.stage("single", takes=3)
    for score in ("A 7-0 B", "A 7-0 C", "A 7-0 D", "B 7-0 C", "D 7-0 E", "D 7-0 F"):
        six.score(score)
    assert berths(six) == {"A": ("Division leader", ""), "D": ("Division leader", ""), "B": ("Wild card", "")}
    six.score("A 7-0 E")
    six.score("A 7-0 F")
    assert berths(six)["A"] == ("Division leader", "clinched")
    league.matches.filter(pk=six.game("AF").pk).update(provisional=True)
    league.matches.filter(pk=six.game("AE").pk).update(provisional=True)
    assert berths(six)["A"] == ("Division leader", "")


def test_a_tie_for_a_division_holds_up_the_playoff_until_the_director_breaks_it(tournament):
    event = Event(tournament, 4)
    divide(event, East="AB", West="CD")
    league = event.stage("league", season_games=1)
    playoff = event.stage("single", takes=2)
    event.score("A 7-7 B")
    event.score("C 7-0 D")
    assert seated(playoff) == "??"
    assert berths(event)["B"] == ("Level for a place", "")
    assert event.decisions() == ["A (Coach A) and B (Coach B) are level on everything, and Playoff waits."]
    results.break_tie(stage=league, order=[event.team["B"], event.team["A"]])
    assert seated(playoff) == "CB"


def test_a_winner_who_withdraws_leaves_the_division_to_its_runner_up(six):
    league = six.stage("league")
    playoff = six.stage("single", takes=3)
    for match in league.matches.exclude(pk=six.game("AF").pk):
        six.score("{} 7-0 {}".format(*sorted(team.name for team in match.teams)))
    conduct.withdraw(team=six.team["D"], reason="Moved away.")
    six.score("A 7-0 F")
    assert seated(playoff) == "AEB"
    assert berths(six)["E"] == ("Division winner", "clinched")
    conduct.readmit(team=six.team["D"], reason="Came back.")
    assert seated(playoff) == "ADB"


def test_the_next_seed_stands_in_for_an_absent_qualifier(six):
    league = six.stage("league")
    playoff = six.stage("single", takes=3)
    six.play(league)
    assert [team.name for team in qualifiers.finish(playoff, six.entrants()).order] == list("ADBCEF")
    seeds.give_seat(seat=playoff.seats.get(seed=2), team=six.team["C"])
    assert seated(playoff) == "ACB"
    assert berths(six)["C"] == ("Stand-in", "clinched")
    assert berths(six)["D"] == ("", "out")


def test_a_replacement_takes_over_the_division_and_the_games(six):
    league = six.stage("league")
    seeds.give_seat(seat=league.seats.get(seed=1), team=six.enter("G"))
    assert six.ranks()["East Division"] == "1B 1C 1G"
    assert games_each(league)["G"] == 5


def test_a_late_entry_before_anything_is_arranged_has_the_season_drawn_again(six):
    league = six.stage("league", season_games=4)
    dating.date_rounds(stage=league, first_day=date(2100, 1, 4), time=time(19))
    stages.add_late_entry(stage=league, team=six.enter("G"))
    assert not league.matches.filter(starts_at=None).exists()
    assert games_each(league) == dict.fromkeys("ABCDEFG", 4)
    assert nobody_plays_twice_in_a_round(league)


def test_a_late_entry_in_mid_season_gets_a_full_season_and_no_game_changes(six):
    league = six.stage("league", season_games=4)
    results.type_score(match=league.matches.filter(round=1).earliest("pk"), score=scores.final(7, 0))
    conduct.withdraw(team=six.team["F"], reason="Moved away.")
    before = list(league.matches.order_by("pk").values())
    late = six.enter("G")
    late.division = "west"
    stages.add_late_entry(stage=league, team=late)
    assert list(league.matches.order_by("pk").values())[: len(before)] == before
    assert league.seats.get(team=late).division == "West"
    games = games_each(league)
    assert (games["G"], games["D"], games["E"], games["F"]) == (4, 5, 5, 4)
    assert nobody_plays_twice_in_a_round(league)


def test_with_no_draw_a_game_counts_in_each_teams_own_division(six):
    six.enter("G")
    for pair in ("AD", "BC", "GE"):
        matches.add_match(tournament=six.tournament, home=six.team[pair[0]], away=six.team[pair[1]])
    for score in ("D 7-0 A", "C 7-0 B", "G 7-7 E"):
        six.score(score)
    assert six.ranks() == {"East Division": "1C 2A 2B", "West Division": "1D 2E 3F", "No division": "1G"}


def test_the_division_record_parts_rivals_in_a_real_league(tournament):
    event = Event(tournament, 6)
    divide(event, East="ABC", West="DEF")
    tournaments.update_tournament(tournament=tournament, ranking={"tiebreakers": ["division_record"]})
    event.stage("league")
    for score in ("B 7-0 C", "D 7-0 B", "C 7-0 A", "A 7-0 E"):
        event.score(score)
    top = event.tables()[0].rows[0]
    assert (top.team.name, top.reason) == (
        "B",
        "ahead of C on division record, 1-0-0 to 1-1-0",
    )


def test_a_wild_card_that_a_tie_breaker_gave_says_which(six):
    six.stage("league")
    six.stage("single", takes=3)
    for score in ("A 30-0 C", "D 30-0 F", "B 7-0 F", "E 14-0 C"):
        six.score(score)
    berth = six.tables()[1].berths[six.team["E"].pk]
    assert (berth.words, berth.reason) == ("Wild card", "ahead of B on difference, +14 to +7")


def test_a_late_entry_leaves_alone_a_game_that_was_moved(six):
    league = six.stage("league", season_games=4)
    moved = league.matches.earliest("pk")
    matches.update_match(match=moved, place="The library")
    stages.add_late_entry(stage=league, team=six.enter("G"))
    assert league.matches.get(place="The library") == moved


@pytest.mark.parametrize("seed", range(4))
def test_a_season_full_of_ties_reaches_its_playoff_and_bears_out_every_claim(tournament, seed):
    luck, event = Random(seed), Event(tournament, 7)
    league = event.stage("league", divisions=["N", "S", "E"][: luck.randint(2, 3)], season_games=4)
    playoff = event.stage("single", takes=luck.randint(2, 5))
    claims = set()
    for match in league.matches.order_by("number"):
        results.type_score(match=match, score=scores.final(*luck.choice([(7, 0), (0, 7), (7, 7), (7, 7)])))
        claims |= {(name, outlook) for name, (_, outlook) in berths(event).items()}
    for _ in event.team:
        for tie in decisions.ties_before(playoff, event.entrants())[:1]:
            results.break_tie(stage=league, order=[event.team[t.name] for t in luck.sample(tie, len(tie))])
        playoff.refresh_from_db()
    through = seated(playoff)
    assert len(set(through) - {"?"}) == len(through)
    assert not claims & {(name, "out" if name in through else "clinched") for name in event.team}
