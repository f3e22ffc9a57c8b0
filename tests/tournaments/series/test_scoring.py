from decimal import Decimal

from hypothesis import given
from hypothesis import strategies as st

from tournaments.series.placing import Phase, final_places
from tournaments.series.scoring import Formula, Result, berths, totals

FORMULA = Formula([10, 6, 4], other_points=1)


def leg(order):
    """`A BC D`: A won, and B and C shared second."""
    results = []
    for level in order.split():
        results += [Result(ord(coach), len(results) + 1) for coach in level]
    return results


def said(formula, *legs):
    return " ".join(f"{row.rank}{chr(row.coach)}:{row.points}" for row in totals(formula, legs))


def holders(*orders, pass_down=True):
    found = berths([leg(order) for order in orders], pass_down=pass_down)
    return {index: chr(berth.coach) for index, berth in found.items()}


def test_places_earn_their_points_and_those_who_share_one_each_earn_it():
    assert said(FORMULA, leg("A BC D E")) == "1A:10 2B:6 2C:6 4D:1 4E:1"


def test_equal_totals_share_a_rank_and_the_better_finish_is_listed_first():
    assert said(FORMULA, leg("B A"), leg("C D A")) == "1B:10 1C:10 1A:10 4D:6"


def test_only_the_best_legs_count_and_of_two_equal_ones_the_earlier():
    first = totals(FORMULA._replace(best_of=2), [leg("B A"), leg("C A"), leg("A")])[0]
    assert (first.points, [score.counted for score in first.scores.values()]) == (16, [True, False, True])


def test_a_leg_without_places_earns_nothing_and_takes_up_none_of_the_best():
    (only,) = totals(FORMULA._replace(best_of=1), [[Result(1, None)], [Result(1, 9)]])
    assert [(score.points, score.counted) for score in only.scores.values()] == [(None, False), (1, True)]


def test_a_coach_with_two_teams_scores_with_the_better_and_the_other_keeps_its_place():
    assert said(FORMULA, leg("A A B")[::-1]) == "1A:10 2B:4"


def test_the_legs_own_points_add_up_exactly_whatever_the_places():
    legs = [[Result(65, None, Decimal(points)), Result(66, 1, 0)] for points in ("0.1", "0.2")]
    assert said(Formula(None), *legs) == "1A:0.3 2B:0"


def test_a_second_berth_is_passed_down_only_if_the_series_says_so():
    assert holders("A B", "A C B") == {0: "A", 1: "C"}
    assert holders("A B", "A C B", pass_down=False) == {0: "A"}


def test_a_berth_is_not_passed_to_someone_who_wins_a_later_leg():
    assert holders("A", "A B C", "B") == {0: "A", 1: "C", 2: "B"}


def test_a_shared_place_gives_no_berth_unless_only_one_of_its_coaches_lacks_one():
    assert holders("AB C") == {}
    assert holders("A", "A BC D") == {0: "A"}
    assert holders("A", "B", "A BC D") == {0: "A", 1: "B", 2: "C"}


def test_a_berth_is_not_passed_to_a_coach_who_withdrew():
    second = [Result(1, 1), Result(2, 2, status="Withdrawn"), Result(3, 3)]
    assert berths([[Result(1, 1)], second], pass_down=True)[1].coach == 3


RESULTS = st.builds(Result, st.integers(1, 6), st.none() | st.integers(1, 5))


@given(st.lists(st.lists(RESULTS, max_size=6), max_size=6), st.none() | st.integers(1, 4))
def test_a_total_is_the_most_that_its_legs_allow_and_nobody_has_two_berths(legs, best_of):
    table = totals(FORMULA._replace(best_of=best_of), legs)
    for row in table:
        earned = sorted((score.points or 0 for score in row.scores.values()), reverse=True)
        assert row.points == sum(earned[:best_of])
        assert row.rank == 1 + sum(other.points > row.points for other in table)
    coaches = [berth.coach for berth in berths(legs, pass_down=True).values()]
    assert len(coaches) == len(set(coaches))


def test_a_consolation_stands_behind_those_whom_it_passed_over():
    playoff, consolation = Phase({2: 1, 1: 2}), Phase({5: 1, 4: 2}, skips=3)
    pool = Phase({team: team for team in range(1, 7)}, [consolation, playoff])
    assert final_places(Phase({}, [pool]), range(1, 7)) == {2: 1, 1: 2, 3: 3, 5: 4, 4: 5, 6: 6}


def test_places_close_up_over_a_team_that_has_none():
    assert final_places(Phase({1: 1, 2: 2, 3: 3, 4: 3}), {2, 3, 4}) == {2: 1, 3: 2, 4: 2}
