from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tournaments.ranking.records import Played
from tournaments.ranking.scheme import PRESETS, Scheme, ratio
from tournaments.ranking.table import table


def game(home, away, scored, allowed, **more):
    winner = "" if scored == allowed else "home" if scored > allowed else "away"
    return Played(home, away, scored, allowed, **{"winner": winner, **more})


def games(text):
    """`A 21-7 B, ...`"""
    return [
        game(home, away, *map(int, score.split("-"))) for home, score, away in map(str.split, text.split(","))
    ]


def ranked(teams, played, scheme=PRESETS["Standard"]):
    return [row for level in table(teams, played, scheme) for row in level]


def rows(*args):
    return [(row.rank, row.record.team, row.reason) for row in ranked(*args)]


def points(*args):
    return {row.record.team: row.points for row in ranked(*args)}


def test_a_win_is_two_points_and_a_tie_one():
    assert points("ABC", games("A 7-0 B, A 3-3 C")) == {"A": 3, "C": 1, "B": 0}


def test_winning_percentage_does_not_reward_playing_more():
    played = games("A 7-0 C, A 7-0 C, A 0-7 C, A 3-3 C, B 7-0 D")
    assert list(points("ABCD", played, PRESETS["Winning percentage"]).items())[:2] == [("B", 1), ("A", 0.625)]


def test_the_national_league_preset():
    played = [game("A", "B", 14, 7), game("B", "A", 50, 0), game("A", "C", 21, 9, ending="tap_out")]
    assert points("ABC", played, PRESETS["National League"]) == {"A": 75, "B": 7, "C": 0}
    nine = [game("A", rival, 1, 0) for rival in "BCDEFGHIJ"]
    assert points("ABCDEFGHIJ", nine, PRESETS["National League"])["A"] == 8 * 21


def test_the_miggle_preset_skips_yards_where_they_are_missing():
    def tie(away_yards):
        return [
            game("A", "B", 7, 7, home_touchdowns=1, away_touchdowns=1, home_yards=90, away_yards=away_yards)
        ]

    assert points("AB", tie(120), PRESETS["Miggle"]) == {"A": 2, "B": 2}
    assert rows("AB", tie(120), PRESETS["Miggle"])[0] == (1, "B", "ahead of A on total yards, 120-90")
    assert [rank for rank, *_ in rows("AB", tie(None), PRESETS["Miggle"])] == [1, 1]


@pytest.mark.parametrize(
    ("rule", "played", "reason"),
    [
        ("points_against", "A 30-9 X, B 3-0 Y", "points allowed, 0-9"),
        ("wins", "A 0-0 X, A 0-0 Y, B 3-0 Z", "wins, 1-0"),
        ("strength_of_schedule", "A 3-0 X, B 3-0 Y, Y 3-3 Z", "strength of schedule, 0.250 to 0.000"),
        (
            "strength_of_victory",
            "A 3-0 X, B 3-0 Y, Y 3-3 Z, W 3-0 A, W 3-0 X",
            "strength of victory, 0.250 to 0.000",
        ),
    ],
)
def test_each_other_tie_breaker(rule, played, reason):
    assert (("B", f"ahead of A on {reason}")) in [
        row[1:] for row in rows("ABWXYZ", games(played), Scheme(tiebreakers=(rule,)))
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
    played = [game(teams[0], teams[1], home, away) for teams, home, away in results]
    order = ranked("ABCDE", played)
    assert (sum(r.points for r in order), sum(r.record.difference for r in order)) == (2 * len(played), 0)
    assert [r.points for r in order] == sorted((r.points for r in order), reverse=True)
    assert rows("ABCDE", played) == rows(dice.sample("ABCDE", 5), dice.sample(played, len(played)))


def test_halves_round_up():
    assert [str(ratio(*each)) for each in ((9, 16, 3), (17, 4, 1), (87, 20, 1), (0, 1, 3))] == [
        "0.563",
        "4.3",
        "4.4",
        "0.000",
    ]
