"""Players' lines, as they are typed."""

from collections import Counter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from games.paper.lines import WRITTEN, YARDS, BadLine, Line, check
from games.paper.wording import read, write

ROSTER = {"19": "Johnny Unitas", "24": "Lenny Moore", "25": "Alex Moore"}
PASSER = {"completions": 6, "passes": 8, "passing_yards": 175, "passing_touchdowns": 2}
RUNNER = {"rushes": 9, "rushing_yards": 61, "rushing_touchdowns": 1}


@pytest.mark.parametrize(
    ("typed", "number", "name", "figures"),
    [
        ("12: 6 of 8, 175 yards, 2 TD", "12", "", PASSER),
        ("12 6/8 175y 2td", "12", "", PASSER),
        ("#12 O'Neil Jr. 6 of 8 for 175 yds and 2 TDs.", "12", "O'Neil Jr.", PASSER),
        ("unitas 6 of 8, 175 yards, 2 touchdowns", "19", "unitas", PASSER),
        ("12: 6 of 8, 175 yards\n\n12: 2 passing TD", "12", "", PASSER),
        ("7: 0 of 1, INT; INT", "7", "", {"passes": 1, "intercepted": 1, "interceptions": 1}),
        ("32 Rush: 2 carries -3 yards", "32", "Rush", {"rushes": 2, "rushing_yards": -3}),
        ("32 -3 rushing yards", "32", "", {"rushing_yards": -3}),
        ("32: 61 yards rushing, TD", "32", "", {"rushing_yards": 61, "rushing_touchdowns": 1}),
        (
            "80: 1 catch, 1 TD, 1 return TD",
            "80",
            "",
            {"receptions": 1, "receiving_touchdowns": 1, "other_touchdowns": 1},
        ),
        ("55: 3 tackles, sack, 1 int", "55", "", {"tackles": 3, "sacks": 1, "interceptions": 1}),
        ("80: 2 TD catches", "80", "", {"receiving_touchdowns": 2}),
        ("32: 2 TD runs", "32", "", {"rushing_touchdowns": 2}),
        ("12 Unitas - 2 TD passes", "12", "Unitas", {"passing_touchdowns": 2}),
        ("21: TD return", "21", "", {"other_touchdowns": 1}),
        ("12: 2 TD's, 175 yards, 6 of 8", "12", "", PASSER),
        ("32: 1 TD, 61 yards on 9 carries", "32", "", RUNNER),
        ("32: 9 carries for 61 yards and a TD", "32", "", RUNNER),
        ("32: 61 yards rushing and 1 TD", "32", "", {"rushing_yards": 61, "rushing_touchdowns": 1}),
        ("32: \N{EN DASH}4 rushing yards", "32", "", {"rushing_yards": -4}),
        ("7: 0 of 1, 1 rush, 1 INT", "7", "", {"passes": 1, "rushes": 1, "intercepted": 1}),
        ("7: 1 INT, 1 TD, 2 rushes", "7", "", {"interceptions": 1, "other_touchdowns": 1, "rushes": 2}),
        ("00: 2 of 3 FG", "00", "", {"field_goals": 2}),
    ],
)
def test_a_line_is_read_as_people_write_it(typed, number, name, figures):
    assert read(typed, ROSTER) == [Line(number, name, Counter(figures))]


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("6 of 8, 175 yards", "begin with the player's number"),
        ("6/8, 175 yards", "begin with the player's number"),
        ("3 tackles, 1 sack", "begin with the player's number"),
        ("1234: 1 sack", "Put a number first"),
        ("Moore: 1 rush", "several called Moore"),
        ("Berry: 1 catch", "nobody called Berry"),
        ("12", "say what the player did"),
        ("12: 175 yards", "which yards"),
        ("12: 1 rush, yards", "how many yards"),
        ("12: 1 rush\n12: 2 rushes", "Line 2: this player's rushes are given twice"),
        ("12: 9 for 61", "“9 for 61” is not understood"),
        ("12: 6 of 8, 2 sacks", "sacks are counted only for the defense"),
        ("12: 1.5 sacks", "not understood"),
    ],
)
def test_what_cannot_be_read_for_certain_is_refused(typed, why):
    with pytest.raises(BadLine, match=why):
        read(typed, ROSTER)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("12: 8 of 6", "more completions than passes"),
        ("12: 1 of 8, 2 TD", "more touchdown passes"),
        ("12: 8 of 8, 1 INT", "more interceptions"),
        ("12: 1 rush, 2 TD", "more rushing touchdowns"),
        ("12: 1 catch, 2 TD", "more receiving touchdowns"),
        ("12: -1 sacks", "0 to 199"),
        ("12: 0 sacks", "no figures"),
        ("12: 6 of 8, 2 TD\n3: 1 FG", "make 15 points, but the team scored 14"),
    ],
)
def test_what_cannot_have_happened_is_refused(typed, why):
    with pytest.raises(BadLine, match=why):
        check(read(typed, {}), 14)


figures = st.fixed_dictionaries(
    {}, optional={name: st.integers(-9 if name in YARDS else 0, 9) for name in WRITTEN}
)


@given(figures, st.sampled_from(["", "Sack", "R2 D2", "J. Unitas Jr."]))
def test_a_line_is_written_as_it_will_be_read(figures, name):
    line = Line("12", name, Counter(figures))
    line.figures["passes"] += line.figures["completions"]
    assume(any(line.figures.values()))
    assert read(write(line), {}) == [line]


@given(st.text("0123456789 of/,;:#-.TDyardsINTrush\n²٣", max_size=40))
def test_no_text_breaks_the_reader(text):
    try:
        lines = read(text, ROSTER)
    except BadLine as error:
        assert str(error).startswith("Line ")  # noqa: PT017
    else:
        assert all(line.number.isascii() and line.number.isdigit() for line in lines)
