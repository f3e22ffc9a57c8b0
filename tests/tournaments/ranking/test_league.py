from decimal import Decimal
from itertools import product
from random import Random

import pytest

from tournaments.draws import league
from tournaments.ranking.league import seeding
from tournaments.ranking.outlook import Reach, league_outlooks, outlook
from tournaments.ranking.records import Played, records
from tournaments.ranking.scheme import PRESETS, Band, Scheme
from tournaments.ranking.table import Ranking
from tournaments.ranking.wording import in_words, total_in_words

BANDS = (Band(0, Decimal(1)), Band(8, Decimal(2)), Band(21, Decimal("3.5")))
BONUSES = Scheme(bands=BANDS, quality_win=Decimal(3))
DIVISIONS = dict.fromkeys("ABC", "East") | dict.fromkeys("XYZ", "West")


def game(text, ending=""):
    """`A 14-7 B`, or `AB` for a win by 7-0."""
    home, figures, away = text.split() if " " in text else (text[0], "7-0", text[1])
    scored, allowed = map(int, figures.split("-"))
    winner = "home" if scored > allowed else "away" if allowed > scored else ""
    return Played(home, away, scored, allowed, winner, ending)


def ranking(wins, *tiebreakers):
    scheme = Scheme(tiebreakers=tiebreakers)
    return Ranking(records(DIVISIONS, map(game, wins.split()), scheme, DIVISIONS), scheme)


def names(levels):
    return " ".join("".join(row.record.team for row in level) for level in levels)


def seeds_of(ranked, divisions=DIVISIONS):
    members = [
        [team for team in divisions if divisions[team] == name] for name in sorted(set(divisions.values()))
    ]
    return seeding(ranked, map(ranked.order, members))


def test_the_division_record_parts_teams_of_one_division_only():
    ranked = ranking("BC XB CA AY", "division_record")
    assert [level[0].reason for level in ranked.order("AB")] == [
        "ahead of A on division record, 1-0-0 to 0-1-0",
        "behind B on division record, 0-1-0 to 1-0-0",
    ]
    assert names(ranking("BC XB ZY YA", "division_record").order("BY")) == "BY"


def test_common_games_count_only_the_opponents_that_all_have_played():
    ranked = ranking("XA AY BX ZB", "common_games")
    assert ranked.order("AB")[0][0].reason == "ahead of A on common games, 1-0-0 to 0-1-0"
    assert names(ranking("AX BY", "common_games").order("AB")) == "AB"


def test_a_wild_card_never_passes_a_team_that_is_above_it_in_its_own_division():
    # Of B, C and Y together, C has the best difference. But B beat C.
    games = map(game, ["AZ", "AY", "XZ", "XB", "BC", "C 50-0 Z", "Y 14-0 Z"])
    ranked = Ranking(records(DIVISIONS, games, Scheme(), DIVISIONS), Scheme())
    assert names(ranked.order("BCY")) == "C Y B"
    assert names(seeds_of(ranked).others) == "Y B C Z"


def test_seeds_behind_a_tie_for_a_wild_card_wait_for_it():
    seeds = seeds_of(ranking("AB AC XY XZ BC YZ AX"))
    assert [names([seeds.holders(seed)]) for seed in range(1, 6)] == ["A", "X", "BY", "BY", "BY"]


def test_a_score_earns_its_bands_points_and_a_forfeit_earns_its_loser_none():
    games = [game("A 7-8 B"), game("A 21-20 C"), game("A 1-0 X", "forfeit"), game("A 30-9 Y", "tap_out")]
    scheme = Scheme(win=Decimal(0), bands=BANDS)
    points = {team: record.points(scheme) for team, record in records(DIVISIONS, games, scheme).items()}
    assert points == {"A": 9, "B": 2, "C": 2, "X": 0, "Y": 2, "Z": 0}


def test_a_quality_win_counts_once_an_opponent_and_goes_when_that_opponent_fades():
    games = [*map(game, ["AB", "AB", "BC", "BC", "AC", "XY"]), game("AX", "forfeit")]
    record = records(DIVISIONS, games, BONUSES)["A"]
    assert (
        total_in_words(record.earnings(BONUSES))
        == "8 for 4 wins + 4 for scores in 4 games + 3 for 1 quality win"
    )
    assert record.points(BONUSES) == 15
    assert records(DIVISIONS, [*games, game("ZB")], BONUSES)["A"].points(BONUSES) == 12


def test_the_foot_of_the_table_states_the_bands_and_what_a_quality_win_is():
    said = in_words(BONUSES)
    assert "earns: 1 for 0 to 7, 2 for 8 to 20, 3.5 for 21 or more." in said
    assert "winning percentage is now 0.500 or better, and counts once an opponent" in said


RESULTS = [(28, 21, "home"), (0, 28, "away"), (0, 0, ""), (0, 0, "", "forfeit")]


@pytest.mark.parametrize(
    "scheme", [Scheme(), PRESETS["Divisions"], BONUSES], ids=["points", "percentage", "bonuses"]
)
def test_no_way_for_the_last_games_to_go_makes_a_claim_wrong(scheme):
    luck, claims = Random(3), set()
    for _ in range(25):
        sizes = [luck.randint(2, 4) for _ in range(luck.randint(1, 3))]
        of_team = [str(n) for n, size in enumerate(sizes) for _ in range(size)]
        divisions = {f"T{n}": name for n, name in enumerate(of_team)}
        games = [(f"T{home}", f"T{away}") for games in league.season(of_team, 6) for home, away in games]
        played, left = [Played(*pair, *luck.choice(RESULTS[:3])) for pair in games[3:]], games[:3]
        takes, so_far = luck.randint(1, len(divisions) - 1), records(divisions, played, scheme)
        members = [[team for team in divisions if divisions[team] == str(n)] for n in range(len(sizes))]
        said = league_outlooks(members, Reach(so_far, left, scheme), takes, takes)
        as_a_pool = {team: outlook(team, so_far, left, scheme, takes, takes) for team in divisions}
        claims |= set(said.values())
        for results in product(RESULTS, repeat=len(left)):
            rest = [Played(*pair, *result) for pair, result in zip(left, results, strict=True)]
            decision = luck.sample(list(divisions), len(divisions))
            ranked = Ranking(records(divisions, played + rest, scheme, divisions), scheme, [decision])
            for claimed, levels in (
                (said, seeds_of(ranked, divisions).levels),
                (as_a_pool, ranked.order(divisions)),
            ):
                through = names(levels).split()[:takes]
                for team, claim in claimed.items():
                    assert claim != ("out" if team in through else "clinched")
    assert claims == {"clinched", "out"}
