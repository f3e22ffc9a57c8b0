from decimal import Decimal
from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.console.coaching import Phone
from tournaments.draws import knockout, layout
from tournaments.ranking.outlook import outlook
from tournaments.ranking.records import Played, records
from tournaments.ranking.scheme import PRESETS, Scheme
from tournaments.selectors.outlook import race

SCHEMES = [
    *PRESETS.values(),
    Scheme(win=Decimal(3), loss=Decimal(1), tap_out_earns_nothing=True),
    Scheme(tie=Decimal(5)),
]
RESULTS = [
    (70, 0, "home", "", 10, 0),
    (0, 7, "away", "", 0, 1),
    (0, 0, "", "", 0, 0),
    (0, 0, "", "forfeit"),
    (0, 0, "home", "tap_out"),
]


@given(st.integers(0, 2**32), st.sampled_from(SCHEMES))
def test_a_claim_holds_however_the_games_that_are_left_turn_out(seed, scheme):
    dice, names = Random(seed), "ABCDE"
    games = dice.sample(list(combinations(names, 2)), 10)
    left, played = games[:4], [Played(*game, *dice.choice(RESULTS[:2])) for game in games[4:]]
    sure = dice.randint(1, 3)
    claims = {name: outlook(name, records(names, played, scheme), left, scheme, sure, sure) for name in names}
    for results in product(RESULTS, repeat=len(left)) if any(claims.values()) else ():
        rest = [Played(*game, *result) for game, result in zip(left, results, strict=True)]
        points = {
            name: record.points(scheme) for name, record in records(names, played + rest, scheme).items()
        }
        for name, claim in claims.items():
            assert claim != "clinched" or sum(theirs >= points[name] for theirs in points.values()) <= sure
            assert claim != "out" or sum(theirs > points[name] for theirs in points.values()) >= sure


def claims(cup):
    table = cup.tables()[0]
    for team in cup.team.values():
        team.refresh_from_db()
    its_race = race(cup.tournament, table, cup.entrants())
    return {name: its_race.prospect(team).outlook for name, team in cup.team.items()}


@pytest.fixture
def cup(field_of):
    cup = field_of(4)
    cup.stage("pools")
    cup.stage("single", takes=2)
    for result in ("A 7-0 B", "C 7-0 D", "B 7-0 D"):
        cup.score(result)
    return cup


def test_a_team_clinches_when_its_two_rivals_still_have_to_meet(cup, client):
    cup.score("A 7-0 C")
    assert claims(cup) == {"A": "clinched", "B": "", "C": "", "D": ""}
    assert "Has clinched a place" in client.get(f"/t/cup/teams/{cup.team['A'].pk}/").text
    cup.score("B 7-0 C")
    assert claims(cup) == {"A": "clinched", "B": "clinched", "C": "out", "D": "out"}


def test_nothing_is_claimed_on_a_provisional_result(cup):
    game = cup.game("AC")
    Phone(game).report(*((7, 0) if game.home.name == "A" else (0, 7)))
    assert not any(claims(cup).values())


@pytest.mark.parametrize(("size", "rounds"), list(product((2, 5, 8, 13, 32), (2, 3))))
def test_close_ups_of_a_bracket_show_each_game_of_the_round_once_and_none_overlap(size, rounds):
    for cells in layout.sections(knockout.double_elimination(size), ()).values():
        for column in {cell.column for cell in cells}:
            due = {cell.key for cell in cells if cell.column >= column}
            pieces = layout.close_ups(cells, due, rounds)
            shown = [cell.key for piece in pieces for cell in piece]
            assert len(shown) == len(set(shown))
            assert {cell.key for cell in cells if cell.column == column} <= set(shown)
            for piece in pieces:
                assert max(cell.row for cell in piece) < 2 ** (rounds - 1)
                assert all(a.column != b.column or abs(a.row - b.row) >= 1 for a, b in combinations(piece, 2))
