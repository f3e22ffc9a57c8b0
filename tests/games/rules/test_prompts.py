import pytest

from games.rules.offers import offers
from games.rules.prompts import prompts
from tests.events import INCOMPLETE, OVERTIME, TOSS, event, foul, home_at, ruling, run
from tests.games.rules.replaying import NAMES, state

FLAG, SLOW = event("unsportsmanlike", side="away"), event("slow_play", side="away")
CASES = [
    (OVERTIME[:-1], "Overtime: the first score wins. Jets call the toss.", ""),
    ([TOSS, ruling(plays_left=0)], "Jets choose first: receive, kick or an end.", ""),
    ([*home_at("H20", plays_left=3), INCOMPLETE], "Two-minute warning: 2 plays left in the half.", ""),
    (home_at("H20", plays_left=1), "Last play of the half, unless a timeout adds one.", ""),
    (home_at("H20", plays_left=1), "A timeout adds a play, to make 2 plays left in the half.", "Timeout"),
    (
        [*home_at("H20", plays_left=1), run("H22", foul=foul("too_many_men", "away"))],
        "One more snap, uncounted, for the defense's foul.",
        "",
    ),
    (home_at("H20", down=4), "A punt goes 45 yards, to the Jets 35.", ""),
    (home_at("H20"), "A punt goes 45 yards, to the Jets 35.", "Punt"),
    (home_at("A49"), "Field-goal range starts at the Jets 48.", "Punt"),
    (home_at("A48", down=4), "In field-goal range: 65 yards.", ""),
    (
        [*home_at("H20"), run("H22", player="4", fumble={"cause": "tackle"})],
        "Bears #4 must sit out the next play.",
        "",
    ),
    (home_at("H20"), "Sticks: red to 20, white to 40, blue beyond.", ""),
    ([*home_at("H20"), SLOW], "Jets have been warned for slow play.", "Conduct"),
    ([*home_at("H20"), SLOW, SLOW], "Jets are on the 1:30 set-up clock.", ""),
    ([TOSS, FLAG], "Jets have one unsportsmanlike flag. Another loses the game.", "Conduct"),
    ([TOSS, FLAG], "Still to walk off against Jets: unsportsmanlike conduct.", ""),
    ([TOSS, event("onside", "out_of_bounds", at="A45")], "An onside re-kick is from the Jets 35.", ""),
    ([TOSS, event("tally_mode")], "A score counts its own play. A touchback is none.", ""),
]


@pytest.mark.parametrize(("events", "text", "group"), CASES)
def test_a_prompt_appears_where_it_is_needed_and_links_to_its_rule(client, events, text, group):
    now = state(events)
    (prompt,) = [prompt for prompt in prompts(now, NAMES, sticks=True) if prompt.text == text]
    assert (prompt.group.title if prompt.group else "") == group
    assert prompt.group in {offer.group for offer in offers(now, NAMES)} | {None}
    assert f' id="{prompt.rule}"' in client.get("/manual/rules.md").text


def test_an_ordinary_down_has_nothing_to_read():
    assert [
        prompt for prompt in prompts(state(home_at("H20")), NAMES, sticks=False) if not prompt.group
    ] == []
