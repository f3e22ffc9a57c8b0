"""Games that are played to a clock, or to a number of possessions."""

import json
from random import Random

import msgspec
import pytest

from games.log_files import read_log_file
from games.reports import recap
from games.reports.narration import narrate
from games.reports.plain_text import game_page
from games.reports.summary import summarise
from games.rules import amending
from games.rules.core.events import Correction, EndHalf
from games.rules.core.settings import LENGTHS
from games.rules.core.state import State
from games.rules.core.values import SIDES
from games.rules.log import BadEvent, replay, write_log
from games.rules.offers import offers
from games.rules.prompts import prompts
from games.rules.variant import phrases
from tests.events import EXTRA_POINT, INCOMPLETE, RECEIVE, TOSS, TOUCHBACK, event, foul, lateral, ruling, run
from tests.games.rules.random_games import header_of_length, random_game
from tests.games.rules.replaying import NAMES, state, steps
from tests.games.rules.test_random_games import can_be_taken

END = {"type": "end_half"}
TIMED = {"length": "timed"}
OPENING = [TOSS, TOUCHBACK]
DOWNS = [INCOMPLETE] * 4
TALLY = event("tally_mode")
SEEDS = range(25)


def each(possessions):
    return {"length": "possessions", "possessions_each": possessions}


def refusal(events, **header):
    with pytest.raises(BadEvent) as bad:
        steps(events, **header)
    assert bad.value.index == len(events) - 1
    return bad.value.message


def turn(events, possessions=4):
    after = state(events, rules=each(possessions))
    return after.holder, after.possessions_left


def test_no_count_ends_a_timed_half():
    after = state([*OPENING, *DOWNS * 30, event("timeout", side="home")], rules=TIMED)
    assert (after.period, after.plays, after.plays_left, after.next) == ("1H", 120, None, "scrimmage")
    assert after.timeouts.home == 2


def test_the_scorer_ends_each_half_of_a_timed_game():
    first_half = [*OPENING, run("A0"), EXTRA_POINT, event("timeout", side="home"), END]
    half_time = state(first_half, rules=TIMED)
    assert (half_time.period, half_time.next, half_time.ball) == ("2H", "options", "away")
    assert half_time.timeouts.home == 3
    final = state([*first_half, RECEIVE, TOUCHBACK, run("H0"), event("waive"), END], rules=TIMED).public()
    assert final["result"] == {"winner": "home", "by": "regulation"}
    assert final["line"] == [{"home": 7, "away": 0}, {"home": 0, "away": 6}]


@pytest.mark.parametrize(
    ("events", "rules", "why"),
    [
        ([*OPENING, run("A0"), END], TIMED, "the try after the touchdown is next"),
        ([END], TIMED, "the coin toss comes first"),
        ([*OPENING, END, END], TIMED, "the options for the new half come first"),
        ([*OPENING, END], {}, "not timed"),
        ([*OPENING, END], each(4), "not timed"),
        ([*OPENING, ruling(plays_left=3)], TIMED, "no count of plays"),
        ([*OPENING, ruling(period="Q2")], TIMED, "it has 1H, 2H"),
        ([*OPENING, ruling(period="2H")], {}, "it has Q1, Q2, Q3, Q4"),
        ([*OPENING, ruling(possessions_left=3)], {}, "no count of possessions"),
        ([*OPENING, ruling(possessions_left=9)], each(4), "at most 8 possessions"),
        ([{**TOSS, "choice": "defer"}], each(4), "no second half"),
        ([TOSS, TALLY, event("tally", "takeover", side="home")], each(4), "has the ball already"),
        ([TOSS, TALLY, event("tally", "takeover", side="away")], {}, "Only a game of possessions"),
    ],
)
def test_what_does_not_fit_a_length_is_refused_with_the_reason(events, rules, why):
    assert why in refusal(events, rules=rules)


def test_a_timed_overtime_ends_with_a_score_or_with_its_time():
    overtime = [*OPENING, END, RECEIVE, END, *OPENING]
    assert state([*overtime, run("A0")], rules=TIMED).result.by == "overtime"
    assert state([*overtime, END], rules=TIMED).result.winner is None
    second = state([*overtime, run("H25"), END], rules=TIMED, championship=True)
    assert (second.period, second.spot, second.down) == ("OT2", "H25", 2)


def test_a_ruling_goes_back_into_a_timed_half():
    back = [*OPENING, END, ruling(period="1H", ball="home", spot="H30")]
    assert state(back, rules=TIMED).period == "1H"
    assert state([*back, END], rules=TIMED).ball == "away"


def test_ending_the_game_comes_with_a_warning_and_ending_a_half_does_not():
    def offer(events):
        (found,) = (one for one in offers(state(events, rules=TIMED), NAMES) if one.key == "end_half")
        return found.label, found.warning

    ahead = [*OPENING, run("A0"), EXTRA_POINT]
    assert offer(ahead) == ("End the half", "")
    assert offer([*ahead, END, RECEIVE]) == ("End the game", "This ends the game. Bears win 7-0.")


def test_a_game_ends_when_both_sides_have_had_their_possessions():
    first = [*OPENING, run("A0"), EXTRA_POINT, TOUCHBACK]
    assert turn(first, 1) == ("away", 1)
    assert state([*first, *DOWNS], rules=each(1)).result.winner == "home"
    assert turn([*first, *DOWNS], 2) == ("home", 2)


def test_a_touchdown_on_the_last_possession_gets_its_try():
    scored = [*OPENING, *DOWNS, run("H0")]
    assert state(scored, rules=each(1)).next == "try"
    assert state([*scored, EXTRA_POINT], rules=each(1)).score.away == 7


def test_the_last_possession_is_played_although_the_result_is_settled():
    pick_six = event("pass", "intercepted", at="H30", to="H0")
    ahead = [*OPENING, pick_six, EXTRA_POINT, TOUCHBACK, *DOWNS]
    assert turn(ahead, 2) == ("away", 1)
    assert state([*ahead, ruling(possessions_left=0)], rules=each(2)).result.winner == "away"


@pytest.mark.parametrize(
    ("events", "then"),
    [
        ([TOSS, event("kickoff", "return", to="A0"), EXTRA_POINT], ("away", 7)),
        ([*OPENING, event("punt", "return", to="H0"), EXTRA_POINT], ("home", 6)),
        ([*OPENING, event("pass", "intercepted", at="H30", to="H0"), EXTRA_POINT], ("home", 6)),
        ([TOSS, event("onside", "kicking_team", at="A45")], ("away", 7)),
        ([TOSS, event("onside", "receiving_team", at="A45")], ("home", 8)),
        ([TOSS, event("kickoff", "return", to="H30", fumble={"cause": "tackle"})], ("away", 7)),
        ([*OPENING, run("H0")], ("away", 7)),
        ([*OPENING, event("punt", "return", to="A0")], ("home", 6)),
        ([*OPENING, event("punt", "return", to="A40", fumble=lateral("A40", "home"))], ("home", 8)),
        ([*OPENING, event("punt", "fair_catch", foul=foul("too_many_men", "away"))], ("home", 8)),
        ([*OPENING, ruling(ball="away", spot="H20")], ("away", 7)),
        ([*OPENING, ruling(ball="away", spot="H20", possessions_left=8)], ("away", 8)),
        ([TOSS, TALLY, event("tally"), event("tally", "takeover", side="away")], ("away", 7)),
        ([TOSS, TALLY, event("tally", "field_goal", side="home")], ("away", 7)),
        ([TOSS, TALLY, event("tally", "field_goal", side="away")], ("home", 6)),
        ([TOSS, TALLY, event("tally", "touchdown", side="away"), EXTRA_POINT], ("home", 6)),
    ],
)
def test_the_sides_take_strict_turns(events, then):
    assert turn(events) == then


def test_a_return_scores_for_a_side_that_has_no_possession_left():
    pick_six = event("pass", "intercepted", at="H10", to="A0")
    final = state([*OPENING, *DOWNS, pick_six, EXTRA_POINT], rules=each(1))
    assert (final.score.home, final.result.winner) == (7, "home")


def test_a_fair_catch_that_ends_the_last_possession_earns_no_kick():
    events = [*OPENING, run("A0"), EXTRA_POINT, TOUCHBACK, event("punt", "fair_catch")]
    assert state(events, rules=each(1)).next == "over"


def test_overtime_is_one_possession_each():
    overtime = [*OPENING, *DOWNS * 4, *OPENING]
    assert turn(overtime, 2) == ("home", 2)
    assert state([*overtime, *DOWNS * 2], rules=each(2)).result.winner is None
    second = state([*overtime, *DOWNS * 2], rules=each(2), championship=True)
    assert (second.period, second.holder, second.possessions_left) == ("OT2", "home", 2)


def test_an_amendment_that_leaves_a_possession_unplayed_says_so():
    old = steps([*OPENING, run("A0"), EXTRA_POINT, TOUCHBACK, *DOWNS], rules=each(1))
    events, edits = [step.event for step in old], [amending.Edit(5, drop=1)]
    new = amending.draft(old[0].before, events, edits)
    assert amending.shortfall(old, new) == "1 possession"
    ended = amending.draft(old[0].before, events, [*edits, amending.ending_the_half(new)])
    assert ended.state.result == old[-1].after.result


def test_a_game_of_possessions_that_is_resumed_from_paper_has_partial_statistics():
    resumed = ruling(ball="away", spot="H30", possessions_left=3, score={"home": 7, "away": 0})
    assert summarise(steps([resumed], rules=each(4))).partial
    assert not summarise(steps([*OPENING, ruling(possessions_left=3)], rules=each(4))).partial


def test_a_log_file_has_only_the_settings_of_its_length():
    def settings(length):
        return set(write_log(header_of_length(Random(0), length), [])["rules"])

    assert settings("timed") - settings("plays") == {"length", "minutes_per_half", "overtime_minutes"}
    assert settings("possessions") - settings("timed") == {"possessions_each"}


def played(seed, length):
    dice = Random(seed)
    header = header_of_length(dice, length)
    return header, random_game(dice, header)


@pytest.mark.parametrize("length", LENGTHS)
def test_a_random_game_ends_rightly_and_replays_from_its_file(length):
    for seed in SEEDS:
        header, game = played(seed, length)
        last = game[-1].after
        assert last.result.winner or not header.championship, seed
        if last.result.by in ("regulation", "overtime"):
            assert last.result.winner == last.score.leader, seed
        file = json.dumps(write_log(header, [step.event for step in game])).encode()
        assert list(replay(*read_log_file(file))) == game, seed
        for _, _, after in game:
            assert msgspec.json.decode(msgspec.json.encode(after), type=State) == after, seed
            assert all(sum(period[side] for period in after.line) == after.score[side] for side in SIDES)


def test_only_the_scorer_or_a_ruling_ends_a_timed_period():
    for seed in SEEDS:
        for before, happened, after in played(seed, "timed")[1]:
            ran_out = after.result is not None and not (
                after.result.by != "regulation" and after.result.winner
            )
            ended = after.quarter != before.quarter or ran_out
            if not isinstance(happened, Correction):
                assert ended == isinstance(happened, EndHalf), seed


def test_in_a_random_game_each_side_has_its_possessions_and_no_more():
    whole = 0
    for seed in range(60):
        header, game = played(seed, "possessions")
        turns = []  # read off who snaps, scores or is kicked to
        for _, happened, after in game:
            if isinstance(happened, Correction) or after.tally or after.overtime or after.result:
                break
            receiving = after.next in ("kickoff", "safety_kick")
            safeties = [after.offense for call in after.calls if call.signal == "safety"]
            for side in (*safeties, after.defense if receiving else after.ball):
                if side and turns[-1:] != [side]:
                    turns.append(side)
            assert after.possessions_left == 2 * header.rules.possessions_each - len(turns[1:]), seed
            assert after.possessions_left or after.next == "try", seed
            whole += after.possessions_left == 1
    assert whole > 20


@pytest.mark.parametrize("length", ["timed", "possessions"])
def test_nothing_speaks_of_plays_left_where_there_is_no_count(length):
    for seed in SEEDS:
        header, game = played(seed, length)
        names, last = header.names, game[-1].after
        words = [*game_page(header, game), *recap.story(summarise(game), last, header, names)]
        for step in game:
            words += [narrate(step, names), phrases.progress(step.after), phrases.headline(step.after, names)]
            words += [prompt.text for prompt in prompts(step.after, names, sticks=True)]
            words += [offer.label + offer.warning for offer in offers(step.after, names)]
        text = " ".join(words)
        for slip in ("plays left", "play left", "Last play", "None", "Q1", "Q3", "quarter", "Two-minute"):
            assert slip not in text, seed


@pytest.mark.parametrize("length", ["timed", "possessions"])
def test_whatever_is_offered_can_be_logged(length):
    for seed in range(6):
        header, game = played(seed, length)
        for before, _, _ in game[::5]:
            assert [one.key for one in offers(before, header.names) if not can_be_taken(before, one)] == []
