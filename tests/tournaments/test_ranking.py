from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from tournaments.ranking.records import Played
from tournaments.ranking.table import table


def games(text):
    """`A 21-7 B, ...`"""
    return [
        Played(home, away, *map(int, score.split("-")))
        for home, score, away in map(str.split, text.split(","))
    ]


def rows(teams, played):
    return [(row.rank, row.record.team, row.reason) for row in table(teams, played)]


def test_a_win_is_two_points_and_a_tie_one():
    records = [row.record for row in table("ABC", games("A 7-0 B, A 3-3 C"))]
    assert [(r.team, r.points, r.wins, r.losses, r.ties) for r in records] == [
        ("A", 3, 1, 0, 1),
        ("C", 1, 0, 0, 1),
        ("B", 0, 0, 1, 0),
    ]


def test_head_to_head_comes_before_difference():
    assert rows("ABCD", games("A 14-7 B, B 50-0 C, D 3-0 A, D 3-0 C"))[1:3] == [
        (2, "A", "ahead of B on head-to-head, 14-7"),
        (3, "B", "behind A on head-to-head, 7-14"),
    ]


def test_a_circle_of_three_goes_to_head_to_head_difference_in_any_order_of_input():
    for teams in permutations("ABC"):
        for played in permutations(games("A 21-7 B, B 14-7 C, C 10-7 A")):
            assert rows(teams, played) == [
                (1, "A", "ahead of C on head-to-head difference, +11 to -4"),
                (2, "C", "ahead of B on head-to-head difference, -4 to -7"),
                (3, "B", "behind C on head-to-head difference, -7 to -4"),
            ]


def test_a_part_that_is_still_tied_starts_again_from_the_first_rule():
    # B and C are level on head-to-head difference. C scored more, but B beat C.
    assert [team for _, team, _ in rows("ABC", games("A 10-0 B, B 26-20 C, C 30-28 A"))] == ["A", "B", "C"]


def test_head_to_head_is_skipped_unless_each_pair_has_met():
    assert [team for _, team, _ in rows("ABCXY", games("A 3-0 B, B 20-0 X, C 9-0 Y"))][:3] == ["B", "C", "A"]


def test_teams_level_on_everything_share_a_rank():
    assert rows("ABC", games("A 7-7 B")) == [
        (1, "A", "level with B on every tie-breaker"),
        (1, "B", "level with A on every tie-breaker"),
        (3, "C", ""),
    ]


@given(st.lists(st.tuples(st.permutations("ABCDE"), st.integers(0, 2), st.integers(0, 2))), st.randoms())
def test_the_table_adds_up_and_ignores_the_order_of_input(results, dice):
    played = [Played(teams[0], teams[1], home, away) for teams, home, away in results]
    records = [row.record for row in table("ABCDE", played)]
    assert (sum(r.points for r in records), sum(r.difference for r in records)) == (2 * len(played), 0)
    assert [r.points for r in records] == sorted((r.points for r in records), reverse=True)
    assert rows("ABCDE", played) == rows(dice.sample("ABCDE", 5), dice.sample(played, len(played)))
