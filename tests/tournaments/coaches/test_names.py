from importlib import import_module

import pytest

from tournaments.coaches.names import Likenesses, alike, coach_key
from tournaments.support.clubs import CLUBS, club_named, colours_of

SAME = [
    ("Coach Bruin", " coach  BRUIN. "),
    ("J.R. O’Neil-Smith", "JR ONeil Smith"),
    ("José Núñez", "Jose Nunez"),
    ("Søren Łuk", "soren luk"),
    ("Coach Bruin", "Coach\u200b Bruin"),
]
ALIKE = [
    ("Coach Bruin", "Coach Brun"),
    ("Coach Bruin", "Coach Burin"),
    ("Coach Bruin", "Bruin"),
    ("Coach Bruin", "Coach Bruin 2"),
    ("Coach Bruin", "Coach Bruin (Tulsa)"),
    ("Bob Travers", "Robert Travers"),
    ("R. Travers", "Robert Travers Jr"),
    ("Travers, Robert", "Robert Travers"),
]
UNLIKE = [
    ("Coach A", "Coach B"),
    ("Coach Dial", "Coach Coil"),
    ("Coach 11", "Coach 12"),
    ("Jane Travers", "Paul Travers"),
    ("???", "!!!"),
    ("かとう", "がとう"),
]


@pytest.mark.parametrize(("one", "other"), SAME)
def test_case_spacing_punctuation_and_accents_make_no_new_name(one, other):
    assert coach_key(one) == coach_key(other)


@pytest.mark.parametrize(("one", "other"), ALIKE + UNLIKE)
def test_a_near_match_is_another_name_and_is_found_either_way_round(one, other):
    near = (one, other) in ALIKE
    assert coach_key(one) != coach_key(other)
    assert alike(one, other) == near
    assert bool(Likenesses([(1, one)]).like(other)) == bool(Likenesses([(1, other)]).like(one)) == near


def test_stored_coaches_were_given_the_keys_that_names_are_now_looked_up_by():
    key_of = import_module("tournaments.migrations.0010_who_is_who").key_of
    names = [name for pair in SAME + ALIKE + UNLIKE for name in pair]
    assert list(map(key_of, names)) == list(map(coach_key, names))


@pytest.mark.parametrize(
    ("name", "nickname"),
    [
        ("packers", "Packers"),
        ("Green Bay Packers", "Packers"),
        ("1966 Packers", "Packers"),
        ("Green Bay", "Packers"),
        ("'85 Bears", "Bears"),
        ("Oakland", "Raiders"),
        ("St. Louis Rams", "Rams"),
        ("Baltimore", "Ravens"),
        ("Baltimore Colts", "Colts"),
        ("Houston Oilers", "Oilers"),
        ("The Niners", "49ers"),
        ("New York", None),
        ("Dallas Clark", None),
        ("Joe Bears", None),
    ],
)
def test_a_club_is_known_by_its_names_old_and_new(name, nickname):
    club = club_named(name)
    assert (club and club.nickname) == nickname


def test_every_club_has_colours_and_lends_them_to_its_nickname():
    assert len({club.nickname for club in CLUBS}) == 32
    assert colours_of("Buzztown Bears") == colours_of("Chicago (Travers)") == ("#0b162a", "#c83803")
    assert colours_of("Hornets") is None
