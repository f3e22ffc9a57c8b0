import json
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.log_files import read_log_file
from games.reports import box_score, recap
from games.reports.plain_text import game_page
from games.reports.summary import summarise
from games.rules.core.values import SIDES
from games.rules.field.spots import SPOTS
from games.rules.log import Header, RosterEntry, TeamHeader, replay
from tests.events import (
    EXTRA_POINT,
    INCOMPLETE,
    RECEIVE,
    TOSS,
    TOUCHBACK,
    event,
    finished,
    foul,
    home_at,
    lateral,
    log,
    ruling,
    run,
)
from tests.games.rules.random_games import random_game, random_header
from tests.games.rules.replaying import NAMES, steps

CAUGHT, SACK = event("pass", "complete", to="H35"), event("pass", "sack", to="H13")


def play(seed):
    dice = Random(seed)
    header = random_header(dice)
    game = random_game(dice, header)
    return header, game, summarise(game)


@pytest.mark.parametrize(
    ("events", "home", "away"),
    [
        (
            [*home_at("H20"), SACK, CAUGHT],
            {
                "passes": 1,
                "rushes": 0,
                "passing_yards": 22,
                "net_passing_yards": 15,
                "plays": 2,
                "first_downs": 1,
            },
            {"sacks": 1},
        ),
        (
            [*home_at("H20", down=3), run("A0", foul=foul("too_many_men", "away"))],
            {"plays": 0, "touchdowns": 0, "third_downs": 0, "possession": 1},
            {"penalties": 1, "penalty_yards": 5},
        ),
        (
            [*home_at("H20"), run("H24", foul=foul("too_many_men", "away", accepted=False))],
            {"rushing_yards": 4},
            {"penalties": 0},
        ),
        (
            [*home_at("A3", down=3), run("A0"), event("try", kind="run", good=True)],
            {"rushes": 1, "first_downs": 1, "third_downs_made": 1, "touchdowns": 1, "longest_rush": 3},
            {},
        ),
        ([*home_at("H20"), run("H17")], {"longest_rush": -3}, {}),
        ([*home_at("H4"), event("penalty", foul="offside", against="home")], {"penalty_yards": 2}, {}),
        (
            [TOSS, event("unsportsmanlike", side="away"), TOUCHBACK],
            {"first_downs": 0},
            {"penalties": 1, "penalty_yards": 15},
        ),
        (
            [*home_at("H20"), {**INCOMPLETE, "foul": foul("pass_interference", "away", at="H45")}],
            {"first_downs": 1, "passes": 0},
            {"penalty_yards": 25},
        ),
        (
            [*home_at("A30", down=4), event("field_goal", "good", depth=8)],
            {"longest_field_goal": 48, "fourth_downs": 0},
            {},
        ),
        (
            [*home_at("A30", down=4), INCOMPLETE],
            {"fourth_downs": 1, "fourth_downs_made": 0, "turnovers": 0},
            {},
        ),
        (
            [*home_at("H20"), event("punt", "return", to="A42")],
            {"punt_yards": 45},
            {"punt_return_yards": 7, "possession": 0},
        ),
        ([*home_at("A40"), event("punt", "touchback")], {"punt_yards": 40}, {"punt_returns": 0}),
        ([*home_at("H20"), event("punt", "blocked", at="H0")], {"punts": 0}, {"touchdowns": 1}),
        (
            [TOSS, event("kickoff", "return", to="A0")],
            {"kick_return_yards": 100, "possession": 1, "first_downs": 0},
            {},
        ),
        (
            [*home_at("H20"), event("pass", "intercepted", at="H40", to="H0")],
            {"turnovers": 1, "total_yards": 0},
            {"interception_yards": 40, "touchdowns": 1, "first_downs": 0},
        ),
        (
            [*home_at("H20"), run("H35", fumble={"cause": "tackle"})],
            {"rushing_yards": 15, "turnovers": 1, "first_downs": 0},
            {},
        ),
        ([*home_at("H20"), run("H25", fumble=lateral("H22", "home"))], {"fumbles": 1, "turnovers": 0}, {}),
    ],
)
def test_the_convention(events, home, away):
    teams = summarise(steps(events)).teams
    assert [
        {name: teams[side][name] for name in wanted} for side, wanted in zip(SIDES, (home, away), strict=True)
    ] == [home, away]


OUT_OF_BOUNDS = event("onside", "out_of_bounds", at="A45")
RECOVERED = event("onside", "receiving_team", at="A45")
ILLEGAL = event("onside", "illegal_possession", at="A20", rekick=True)


@pytest.mark.parametrize(
    ("kicks", "penalties", "yards"),
    [
        ([OUT_OF_BOUNDS], 1, 5),
        ([OUT_OF_BOUNDS, RECOVERED], 1, 5),
        ([OUT_OF_BOUNDS, TOUCHBACK], 1, 5),
        ([OUT_OF_BOUNDS, ILLEGAL, RECOVERED], 2, 10),
        ([OUT_OF_BOUNDS, ILLEGAL, TOUCHBACK], 2, 10),
    ],
)
def test_a_rekick_costs_its_yards_once(kicks, penalties, yards):
    kickers = summarise(steps([TOSS, *kicks])).teams["away"]
    assert (kickers["penalties"], kickers["penalty_yards"]) == (penalties, yards)


def ruled(home):
    return ruling(score={"home": home, "away": 0})


def touchdown(player):
    return [ruling(ball="home", spot="A10"), run("A0", player=player), EXTRA_POINT]


FIELD_GOAL = [ruling(ball="home", spot="A10"), event("field_goal", "good", player="3")]


@pytest.mark.parametrize(
    ("events", "scorers", "field_goals"),
    [
        ([*touchdown("1")[:2], ruled(0)], [], 0),
        ([*touchdown("1"), ruled(0)], [], 0),
        ([*touchdown("1"), ruled(6)], ["1"], 0),
        ([*touchdown("1"), ruled(3)], [], 0),
        ([*touchdown("1"), *touchdown("2"), ruled(7)], ["1"], 0),
        ([*touchdown("1"), *touchdown("2"), ruled(0)], [], 0),
        ([*touchdown("1"), *FIELD_GOAL, ruled(3)], [], 1),
        ([*FIELD_GOAL, *touchdown("1"), ruled(7)], ["1"], 0),
        ([*touchdown("1"), ruled(13), ruled(7)], ["1"], 0),
        ([*touchdown("1"), ruled(0), ruled(7)], ["1"], 0),
        ([event("tally_mode"), event("tally", "touchdown", side="home"), ruled(0)], [], 0),
    ],
)
def test_a_score_that_is_ruled_off_counts_for_nobody(events, scorers, field_goals):
    summary = summarise(steps([TOSS, *events]))
    team = summary.teams["home"]
    assert [number for number, line in summary.players["home"].items() if line["touchdowns"]] == scorers
    assert (team["touchdowns"], team["rushing_touchdowns"]) == (len(scorers), len(scorers))
    assert team["field_goals"] == field_goals


@pytest.mark.parametrize(
    ("plays", "result", "scorer"),
    [
        ([event("field_goal", "blocked", at="A38")], "Blocked field goal", None),
        ([event("field_goal", "through_end_zone")], "Missed field goal", None),
        ([event("field_goal", "return", at="A2", to="H0")], "Missed field goal, opponents scored", "away"),
        ([event("punt", "blocked", at="H0")], "Blocked punt, opponents scored", "away"),
        ([run("A0"), ruled(0)], "Touchdown, ruled off", None),
    ],
)
def test_a_drive_says_how_it_ended_and_who_scored(plays, result, scorer):
    (drive,) = box_score.as_json(summarise(steps([*home_at("A30"), *plays])))["drives"]
    assert (drive["result"], drive["scorer"]) == (result, scorer)


def test_drives_hold_their_kickoffs_and_tries():
    events = [TOSS, TOUCHBACK, CAUGHT, run("A0"), EXTRA_POINT, TOUCHBACK, event("punt", "fair_catch")]
    events += [
        event("pass", "intercepted", at="H45", to="H0"),
        EXTRA_POINT,
        TOUCHBACK,
        run("H22"),
        ruling(plays_left=0),
    ]
    assert [
        (d.first, d.last, d.side, d.start, d.end, d.plays, d.yards, d.result)
        for d in summarise(steps(events)).drives
    ] == [
        (1, 5, "home", "H20", "A0", 2, 80, "Touchdown"),
        (6, 7, "away", "A20", "A20", 0, 0, "Punt"),
        (8, 9, "home", "H35", "H35", 1, 0, "Interception, opponents scored"),
        (10, 12, "home", "H20", "H22", 1, 2, "End of half"),
    ]


@given(st.integers(0, 2**32))
def test_players_and_the_unattributed_sum_to_the_team(seed):
    _, _, summary = play(seed)
    for side, team in summary.teams.items():
        for name in box_score.PLAYER_FIGURES:
            each = [figures[name] for figures in summary.players[side].values() if name in figures]
            assert team[name] == (max(each, default=0) if name.startswith("longest") else sum(each)), name
        assert (team["receptions"], team["receiving_yards"]) == (team["completions"], team["passing_yards"])
    home, away = summary.teams.values()
    assert (home["sacks"], home["interceptions"]) == (away["sacked"], away["intercepted"])


@given(st.integers(0, 2**32))
def test_drives_sum_to_the_total_which_is_what_the_log_itself_says(seed):
    header, game, summary = play(seed)
    assert [n for drive in summary.drives for n in range(drive.first, drive.last + 1)] == list(
        range(1, len(game) + 1)
    )
    assert all(drive.result for drive in summary.drives)
    for side, heading in (("home", 1), ("away", -1)):
        snaps = [(before, msgspec.to_builtins(played)) for before, played, _ in game if before.ball == side]
        snaps = [
            (b, e)
            for b, e in snaps
            if e["type"] in ("run", "pass", "snap") and not e.get("foul", {}).get("accepted")
        ]
        gained = sum(
            heading * (SPOTS.index(e["to"]) - SPOTS.index(b.spot))
            for b, e in snaps
            if "to" in e and "at" not in e
        )
        drives, team = [drive for drive in summary.drives if drive.side == side], summary.teams[side]
        assert sum(drive.yards for drive in drives) == team["total_yards"]
        assert sum(drive.plays for drive in drives) == team["plays"] == len(snaps)
        assert (
            header.rules.preset == "ttf" or team["total_yards"] == gained
        )  # there the log has flips, not spots


@given(st.integers(0, 2**32))
def test_scoring_plays_sum_to_the_score_and_possession_to_the_count(seed):
    header, game, summary = play(seed)
    last = game[-1].after
    for side in SIDES:
        assert sum(score.points(side) for score in summary.scores) == last.score[side]
        scored = sum(
            call.signal == "touchdown" and call.side == side for step in game for call in step.after.calls
        )
        stand = summary.teams[side]["touchdowns"]
        assert stand <= scored if summary.overruled else stand == scored
        assert 6 * stand + 3 * summary.teams[side]["field_goals"] <= last.score[side]
    tallied = sum(after.plays - before.plays for before, _, after in game if before.tally)
    assert sum(team["possession"] for team in summary.teams.values()) + tallied == last.plays
    text = " ".join(
        (
            recap.lead(last, NAMES, "today"),
            *recap.story(summary, last, header, NAMES),
            *game_page(header, game),
        )
    )
    assert not any(slip in text for slip in ("None", "True", "False", "{", " 1 yards"))


def written_up(events):
    game, roster = steps(events), (RosterEntry("22", "Buzz Lightfoot"),)
    header, last = Header(home=TeamHeader("Bears", roster=roster), away=TeamHeader("Jets")), game[-1].after
    return " ".join(
        (recap.lead(last, NAMES, "at the Cup"), *recap.story(summarise(game), last, header, NAMES))
    )


def test_a_recap_tells_a_comeback():
    events = [TOSS, event("kickoff", "return", to="H20", fumble={"cause": "tackle"}), run("H0"), EXTRA_POINT]
    events += [TOUCHBACK, ruling(plays_left=0), RECEIVE, ruling(ball="home", spot="H20", plays_left=2)]
    events += [run("A0", player="22"), event("try", kind="run", good=True), TOUCHBACK, INCOMPLETE]
    assert written_up(events) == (
        "Bears edged Jets 8-7 at the Cup. Jets led 7-0 at half time. Bears came back from 7 points down,"
        " and went ahead for good on a two-point try with 1 play left. Bears outgained Jets 80 yards to 20."
        " For Bears, #22 Buzz Lightfoot ran for 80 yards and 1 touchdown."
    )


@pytest.mark.parametrize(
    ("events", "text"),
    [
        (finished(0, 0), "Bears and Jets tied 0-0 after overtime at the Cup."),
        (
            [TOSS, TOUCHBACK, run("A0"), event("forfeit", side="home", reason="tap_out")],
            "Jets won at the Cup when Bears tapped out, with the score at 0-6.",
        ),
        (
            [
                *home_at("H20"),
                run("H29"),
                event("tally_mode"),
                event("tally", "safety", side="away"),
                *finished(0, 2)[1:],
            ],
            "Jets shut out Bears 2-0 at the Cup. Jets scored first, on a safety in the first quarter,"
            " and led from then on. Jets led 2-0 at half time.",
        ),
    ],
)
def test_a_recap_claims_only_what_the_log_holds(events, text):
    assert written_up(events) == text


def test_a_game_that_is_resumed_from_paper_has_partial_statistics():
    def partial(**ruled):
        file = json.dumps(log([TOSS, ruling(ball="home", spot="H20", **ruled), run("H25")])).encode()
        return summarise(list(replay(*read_log_file(file)))).partial

    assert (partial(period="Q3", plays_left=20), partial(period="Q1", plays_left=20)) == (True, False)
