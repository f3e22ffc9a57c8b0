import re
from random import Random

import pytest

from games.reports.narration import narrate
from games.rules.offers import offers
from games.rules.prompts import prompts
from games.rules.variant import phrases
from games.rules.variant.grammar import agreeing
from tests.events import finished
from tests.games.rules.random_games import random_game, random_header
from tests.games.rules.replaying import state

PLURAL_VERBS = (
    "are call choose defer end forfeit gain get have keep kick lose make punt recover take tap waive win"
)


@pytest.mark.parametrize(
    "name",
    [
        "Bears",
        "New York Jets",
        "49ers",
        "Hornets 2",
        "Red Sox",
        "Gridmen",
        "Bob's Bears",
        "Ann & Bo",
        "Rams (Ann)",
    ],
)
def test_a_team_takes_a_plural_verb(name):
    assert agreeing("home", "are choosing", {"home": name}) == "are choosing"


@pytest.mark.parametrize(
    "name",
    ["Ann Ampere", "Bob Volts", "Jones", "Chris", "Coach Sparks", "Oakland (Travers)", "Zed Ross", "?"],
)
def test_a_person_or_a_place_takes_a_singular_verb(name):
    assert agreeing("home", "are choosing", {"home": name}) == "is choosing"


def test_a_person_wins():
    names = {"home": "Ann Ampere", "away": "Jets"}
    assert phrases.verdict(state(finished(21, 3)), names) == "Ann Ampere wins 21-3."


def test_nothing_in_a_random_game_gives_a_person_a_plural_verb():
    names = {"home": "Ann", "away": "Ann"}
    slip = re.compile(rf"Ann (?!end zone)({PLURAL_VERBS.replace(' ', '|')})\b|and (choose|defer)\b")
    for seed in range(40):
        dice = Random(seed)
        for step in random_game(dice, random_header(dice)):
            words = [narrate(step, names), phrases.headline(step.after, names)]
            words += [prompt.text for prompt in prompts(step.after, names, sticks=True)]
            words += [f"{offer.label}. {offer.warning}" for offer in offers(step.after, names)]
            assert not slip.search(" | ".join(words))
