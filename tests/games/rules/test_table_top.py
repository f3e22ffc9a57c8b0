from collections import Counter
from random import Random

import pytest

from games.reports.narration import narrate
from games.reports.summary import summarise
from games.rules.engine import apply
from games.rules.field.spots import yard_of
from games.rules.log import BadEvent
from games.rules.offers import offers
from games.rules.ttf.chart import CHART, DEFENSES, OFFENSES
from games.rules.ttf.events import Snap
from games.rules.ttf.odds import odds
from games.rules.ttf.plays import flipped_out
from tests.events import TOSS, event, home_at, run
from tests.games.rules.replaying import NAMES, keys, snap, state, steps

TTF = {"rules": {"preset": "ttf"}}
# The card, cell by cell: HT / HH / TT against the 5-3, the 4-4 and the 3-5.
CARD = """
inside_run   | 0 / 4 / -2 F       | 4 / BRK / 0 F          | BRK / 6 / 2
outside_run  | 0 / 6 / -4 F       | 2 / 4 / -2 F           | 6 / BRK / 2
misdirection | 6 F / BRK / 0 F    | 2 / 6 / -4 F           | 4 / 6 / 0 F
short_pass   | 8 / 8 BRK / -6 F   | 0 / 12 I BRK / 10 I@   | 8 F / 14 / 14 I@
long_pass    | 30 / 40 BRK / -10 F | 30 I / 40 I BRK / -6 F | 30 I@ / 40 I / 40 I@
"""
CELLS = [
    (offense.strip(), defense, coins, entry.split())
    for offense, *cells in (line.split("|") for line in CARD.strip().splitlines())
    for defense, cell in zip(DEFENSES, cells, strict=True)
    for coins, entry in zip(("HT", "HH", "TT"), cell.split("/"), strict=True)
]
TEN_AND_DOWN = ["HH", "HT", "HT", "HT"]


def after(*events, at="H20", **rules):
    return state([*home_at(at), *events], rules={"preset": "ttf", **rules})


def test_the_card_has_every_cell():
    assert {cell[:3] for cell in CELLS} == set(CHART)
    assert len(CHART) == 45


@pytest.mark.parametrize(("offense", "defense", "coins", "entry"), CELLS, ids=str)
def test_a_cell(offense, defense, coins, entry):
    yards = 0 if entry[0] == "BRK" else int(entry[0])
    contested, breaks = bool({"F", "I", "I@"} & set(entry)), "BRK" in entry
    kept = after(snap(offense, defense, [coins, *["TT"] * contested, *TEN_AND_DOWN * breaks]), at="H30")
    assert (kept.ball, yard_of("home", kept.spot)) == ("home", 30 + yards * ("I@" not in entry) + 10 * breaks)
    if contested:
        lost = after(snap(offense, defense, [coins, "HH", *TEN_AND_DOWN]), at="H30")
        assert (lost.ball, lost.down, yard_of("home", lost.spot)) == ("away", 1, 30 + yards - 10)


@pytest.mark.parametrize(
    ("flips", "gain"),
    [("HH HT", 10), ("HH TT", 20), ("HT HH", 6), ("HT TT", 10), ("TT HT", 6), ("TT HH", 12)],
)
def test_a_run_back_gains_for_each_coin_that_is_not_matched(flips, gain):
    assert after(snap("inside_run", "3-5", f"HT {flips} HH HH")).spot == f"H{20 + gain}"


@pytest.mark.parametrize(
    ("play", "how", "expected"),
    [
        (snap("outside_run", "5-3", "TT HH"), {"fumble_run_back": False}, {"ball": "away", "spot": "H16"}),
        (snap("outside_run", "5-3", "TT HH"), {"at": "H3"}, {"score": {"home": 0, "away": 6}}),
        (snap("short_pass", "4-4", "HH HT"), {"at": "A5"}, {"score": {"home": 6, "away": 0}}),
        (snap("short_pass", "4-4", "HH HH HH HT HT HT"), {"at": "A5"}, {"ball": "away", "spot": "A10"}),
        (snap("short_pass", "4-4", "HH HH TT TT HT"), {"at": "A5"}, {"ball": "away", "spot": "A20"}),
        (snap("short_pass", "4-4", "HH HH TT TT HH"), {"at": "A5"}, {"score": {"home": 6, "away": 0}}),
        (snap("outside_run", "5-3", "TT HH TT TT HH HT HT"), {}, {"ball": "home", "down": 1, "spot": "H16"}),
        (event("field_goal", "missed"), {"at": "A9"}, {"ball": "away", "spot": "A9", "plays": 1}),
        (event("punt", "out_of_bounds", at="A33"), {}, {"ball": "away", "spot": "A33", "plays": 1}),
        (event("punt", "off_mat"), {"at": "H9"}, {"spot": "H5", "down": 1, "plays": 0}),
    ],
)
def test_a_reading(play, how, expected):
    assert keys(after(play, **how), expected) == expected


@pytest.mark.parametrize(
    ("play", "why"),
    [
        (snap("short_pass", "4-4", "TT"), "needs the defense's interception flip"),
        (snap("inside_run", "3-5", "HT HH"), "needs the chasers' run-back flip"),
        (event("punt", "touchback", flips=["HH"]), "over after 0 of its 1 flips"),
        (event("punt", "return", at="A0", flips=["HH", "HH"]), "it is a touchback"),
        (run("H30"), "Invalid value 'run'"),
    ],
)
def test_a_refusal_says_why(play, why):
    with pytest.raises(BadEvent, match=why):
        after(play)


@pytest.mark.parametrize(
    ("play", "text", "home", "away"),
    [
        (
            snap("short_pass", "5-3", "HH HH HT TT TT HT"),
            "Short pass against the 5-3 (HH HH HT TT TT HT). Complete for 18 yards to the Bears 38. "
            "Fumble, but Bears keep it. First down.",
            {"passing_yards": 18, "fumbles": 1, "turnovers": 0},
            {},
        ),
        (
            snap("long_pass", "5-3", "TT HH HT HH HT HT"),
            "Long pass against the 5-3 (TT HH HT HH HT HT). Sacked for a loss of 10 to the Bears 10. Fumble! "
            "Jets recover. Run back to the Bears 4.",
            {"sack_yards": 10, "passes": 0, "turnovers": 1},
            {"sacks": 1},
        ),
        (
            snap("short_pass", "3-5", "TT HH HH TT HH TT"),
            "Short pass against the 3-5 (TT HH HH TT HH TT). Intercepted by Jets at the Bears 34. "
            "Run back to the Bears end zone. Touchdown, Jets!",
            {"passes": 1, "intercepted": 1},
            {"interception_yards": 34, "touchdowns": 1},
        ),
        (
            event("punt", "return", at="A40", flips=TEN_AND_DOWN),
            "Bears punt to the Jets 40 (HH HT HT HT). Run back to the 50.",
            {"punt_yards": 40},
            {"punt_return_yards": 10},
        ),
        (
            event("punt", "off_mat"),
            "Bears punt off the mat. Flag on Bears, punt off the mat: 10 yards, to the Bears 10.",
            {"punts": 0, "penalty_yards": 10},
            {},
        ),
    ],
)
def test_a_play_is_narrated_and_credited(play, text, home, away):
    game = steps([*home_at("H20"), play], **TTF)
    assert narrate(game[-1], NAMES) == text
    for figures, wanted in zip(summarise(game).teams.values(), (home, away), strict=True):
        assert {name: figures[name] for name in wanted} == wanted


def test_the_odds_of_a_simple_cell_are_those_worked_by_hand():
    # 0, 4, or -2 with a one-in-four chance of losing it.
    assert odds("inside_run", "5-3", 20, fumble_run_back=False) == pytest.approx((1 - 2 * 3 / 16, 1 / 16, 0))


@pytest.mark.parametrize(("spot", "run_back"), [("H3", True), ("A30", True), ("50", False)])
@pytest.mark.parametrize("offense", OFFENSES)
def test_the_odds_agree_with_the_engine_played_many_times(offense, spot, run_back):
    dice, before, line, plays = (
        Random(1),
        after(at=spot, fumble_run_back=run_back),
        yard_of("home", spot),
        1500,
    )
    for defense in DEFENSES:
        seen, squares = Counter(), 0
        for _ in range(plays):
            now = apply(before, flipped_out(before, Snap(offense, defense), dice.choice))
            scored, kept = now.score.home == 6, now.ball == "home"
            ended = 100 if scored else 0 if now.next == "safety_kick" else kept and yard_of("home", now.spot)
            gain = (ended - line) * kept
            seen.update(yards=gain, turnover=not kept, touchdown=scored)
            squares += gain**2
        expected = odds(offense, defense, line, fumble_run_back=run_back)
        spread = {
            name: getattr(expected, name) * (1 - getattr(expected, name))
            for name in ("turnover", "touchdown")
        }
        for name, variance in (spread | {"yards": squares / plays - (seen["yards"] / plays) ** 2}).items():
            assert seen[name] / plays == pytest.approx(
                getattr(expected, name), abs=4 * (variance / plays) ** 0.5 + 1e-3
            )


def test_a_kickoff_has_no_onside_and_a_tally_no_fair_catch():
    assert {offer.event["type"] for offer in offers(state([TOSS], **TTF), NAMES, official=False)} == {
        "kickoff",
        "timeout",
        "tally_mode",
    }
    assert not [
        offer for offer in offers(state([TOSS, event("tally_mode")], **TTF), NAMES) if "fair" in offer.key
    ]
