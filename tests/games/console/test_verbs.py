"""A side that goes by its coach's name is one person, however that name ends."""

import pytest

from games.selectors import exports, game_log
from tests.events import TOSS
from tests.games.scoring import log_events
from tournaments.services import matches, teams


@pytest.mark.parametrize(
    ("home", "away", "said"),
    [
        (("", "Xavier Mills"), ("Jets", "Bo"), "Xavier Mills wins the toss and chooses"),
        (("", "Alexandria Mills"), ("Jets", "Bo"), "Mills wins the toss and chooses"),
        (("Rams", "Xavier Mills"), ("Rams", "Bo"), "Xavier Mills wins the toss and chooses"),
        (("Rams", "Xavier Mills"), ("Jets", "Bo"), "Rams win the toss and choose"),
        (("", "Ann & Bo"), ("Jets", "Cy"), "Ann & Bo win the toss and choose"),
    ],
)
def test_the_verb_agrees_with_whoever_is_named(tournament, home, away, said):
    entered = [
        teams.enter_team(tournament=tournament, name=name, coach=coach) for name, coach in (home, away)
    ]
    match = matches.add_match(tournament=tournament, home=entered[0], away=entered[1])
    log_events(match, [TOSS])
    match.refresh_from_db()
    (line,) = game_log.play_by_play(match, game_log.position(match))
    assert line.text.startswith(said)


def test_the_export_of_plays_agrees_too(tournament):
    home, away = (teams.enter_team(tournament=tournament, coach=name) for name in ("Xavier Mills", "Bo"))
    log_events(matches.add_match(tournament=tournament, home=home, away=away), [TOSS])
    assert "Xavier Mills wins the toss" in str([list(part) for part in exports.plays_sheet(tournament)])
