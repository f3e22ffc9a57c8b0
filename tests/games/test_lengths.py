"""Games of each length, on the site's pages and in its API."""

from importlib import import_module
from random import Random

import msgspec
import pytest
from django.apps import apps
from django.urls import reverse
from django.utils.html import strip_tags

from games.selectors.game_log import read_rules
from games.services.verify import verify
from tests.api.calling import Caller
from tests.events import INCOMPLETE, TOSS, TOUCHBACK
from tests.forms import fill
from tests.games.rules.random_games import header_of_length, random_game
from tests.games.scoring import log_events
from tournaments.models import RuleSet
from tournaments.services import matches, tournaments

RULES = "/t/cup/desk/rules/"
shipped = import_module("games.migrations.0009_published_rule_sets")


@pytest.mark.parametrize("length", ["timed", "possessions"])
def test_every_page_of_a_game_suits_its_length(tournament, bears, jets, director, signed_in, length):
    dice, browser, api = Random(3), signed_in(director), Caller(director)
    header = header_of_length(dice, length)
    events = [msgspec.to_builtins(step.event) for step in random_game(dice, header)]
    rules = msgspec.to_builtins(header.rules)
    tournaments.update_tournament(tournament=tournament, game=header.rules.preset, rules=rules)
    tournament.refresh_from_db()
    match = matches.add_match(tournament=tournament, home=bears, away=jets, championship=header.championship)
    names = ("console", "history", "game", "box", "book", "overlay")
    pages = [reverse(name, args=["cup", match.pk]) for name in names]
    pages += [f"{pages[2]}?play=1", f"{reverse('edit', args=['cup', match.pk])}?at=1&do=insert"]
    pages += ["/t/cup/", "/t/cup/tv/", "/t/cup/plays.csv", "/t/cup/desk/score-sheet/"]
    for part in (events[:3], events[3:]):
        log_events(match, part)
        for page in pages:
            reply = browser.get(page)
            text = strip_tags(reply.getvalue().decode())
            assert reply.status_code == 200, page
            assert [slip for slip in ("plays left", "None", "Q1") if slip in text] == [], page
        for route in ("", "log/", "stats/", "events/"):
            api.get(f"/api/v1/games/{match.pk}/{route}")
    match.refresh_from_db()
    assert match.status == "final"
    assert list(verify(tournament)) == []


def test_a_list_says_which_possession_it_is(tournament, bears, jets):
    match = matches.add_match(tournament=tournament, home=bears, away=jets, rules={"length": "possessions"})
    log_events(match, [TOSS, TOUCHBACK, *[INCOMPLETE] * 8])
    match.refresh_from_db()
    assert match.progress == "Poss. 2 of 4 · 1st & 10"


def test_the_published_rule_sets_are_added_but_replace_none_of_the_admins(db):
    RuleSet.objects.all().delete()
    RuleSet.objects.create(name="32 plays", rules={"overtime_plays": 1}, weight_limit=3)
    shipped.add_rule_sets(apps, None)
    sets = {one.name: read_rules(one.rules) for one in RuleSet.objects.all()}
    assert sets.keys() == shipped.PUBLISHED.keys()
    assert sets["32 plays"].overtime_plays == 1
    assert {rules.length for rules in sets.values()} == {"plays", "timed", "possessions"}


def test_a_director_starts_from_a_timed_rule_set(tournament, director, signed_in):
    shipped.add_rule_sets(apps, None)
    desk, miggle = signed_in(director), RuleSet.objects.get(name="Miggle 2009: 30-minute halves")
    desk.post(*fill(desk, f"{RULES}?from={miggle.pk}", "Save rules", minutes_per_half="20"))
    tournament.refresh_from_db()
    rules = read_rules(tournament.rules)
    assert (rules.length, rules.minutes_per_half) == ("timed", 20)
    assert "two 20-minute halves" in desk.get("/t/cup/desk/score-sheet/").text


def test_a_mistake_in_a_setting_of_another_length_is_not_hidden(tournament, director, signed_in):
    desk = signed_in(director)
    page = desk.post(*fill(desk, RULES, "Save rules", possessions_each="0")).text
    assert "from 1 to 30" in page
    assert ("for-timed" in page, "for-possessions" in page) == (True, False)


def test_the_api_sets_a_length(tournament, director):
    desk = Caller(director)
    rules = desk("PATCH", "rules/", {"length": "possessions", "possessions_each": 2})
    assert (rules["length"], rules["possessions_each"]) == ("possessions", 2)
    assert "plays, timed, possessions" in desk("PATCH", "rules/", {"length": "long"}, 400)["length"][0]
