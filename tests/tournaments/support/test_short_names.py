import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.selectors import game_log
from tournaments.models import Match, Team


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("San Francisco 49ers", "49ers"),
        ("Philadelphia 76ers", "76ers"),
        ("Team Smith Jr.", "Team Smith Jr."),
        ("Team Robinson, Jr.", "Robinson"),
        ("1985 Chicago Bears", "Bears"),
        ("Green Bay Packers (1966)", "Packers"),
        ("Green Bay Packers (road whites)", "Packers"),
        ("Miami Dolphins '72", "Dolphins"),
        ("Oakland Raiders 1970s", "Raiders"),
        ("Pittsburgh Steelers XIII", "Steelers"),
        ("Washington Football Team", "Washington"),
        ("Ohio State University", "Ohio State"),
        ("Appalachian State", "Appalachian"),
        ("Motor City All-Stars", "All-Stars"),
        ("The Mighty O'Briens!", "O'Briens"),
        ("1234567890 1234567890", "1234567890 123"),
    ],
)
def test_a_long_name_is_shortened_to_what_people_call_the_team(name, short):
    assert Team(name=name).short == short


def names(home, away, **both):
    return list(game_log.names(Match(home=Team(name=home, **both), away=Team(name=away, **both))).values())


@pytest.mark.parametrize(
    ("home", "away", "short"),
    [
        ("1985 Chicago Bears", "1963 Chicago Bears", ["1985 Bears", "1963 Bears"]),
        ("Bears", "1985 Chicago Bears", ["Bears", "1985 Bears"]),
        ("Green Bay Packers (1966)", "Green Bay Packers", ["Packers (1966)", "Packers"]),
        ("New York Giants", "San Francisco Giants", ["New York", "San Francisco"]),
        ("Northern Saskatchewan Elk", "Southern Saskatchewan Elk", ["Northern Elk", "Southern Elk"]),
        ("Thunderbuzzards East", "Thunderbuzzards West", ["East", "West"]),
        ("Supercalifragilistic", "Supercalifragile", ["Home", "Away"]),
    ],
)
def test_two_teams_with_one_short_name_are_told_apart(home, away, short):
    assert names(home, away) == short


def test_a_short_name_that_both_teams_chose_is_set_aside():
    assert names("New York Giants", "New York Titans", short_name="NY") == ["Giants", "Titans"]


WORDS = st.sampled_from(
    ["Bears", "bears", "Chicago", "1985", "(1966)", "Jr.", "State", "Thunderbuzzards", "!"]
)
NAMES = st.lists(WORDS, min_size=1, max_size=4).map(" ".join)


@given(NAMES, NAMES)
def test_the_two_names_always_differ_and_fit_a_phone(home, away):
    first, second = names(home, away)
    assert first.casefold() != second.casefold()
    assert 0 < len(first) <= 14
    assert 0 < len(second) <= 14
