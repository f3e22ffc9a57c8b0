import pytest

from games.watch.drawing import yard_tags


@pytest.mark.parametrize(
    ("home", "away", "tags"),
    [
        ("Bears", "Steelers", ("Bears", "Steel")),
        ("New York Jets", "New York Giants", ("Jets", "Giant")),
        ("Ohio Bears", "Iowa Bears", ("Ohio", "Iowa")),
        ("Bears", "Bears II", ("Bears", "II")),
        ("Wildcats", "Wildcards", ("W…ts", "W…rd")),
        ("Tiger", "Tigers", ("Tiger", "T…s")),
        ("Bears", "BEARS", ("Home", "Away")),
    ],
)
def test_the_yard_keys_tell_any_two_teams_apart(home, away, tags):
    assert tuple(yard_tags(home, away).values()) == tags
