import pytest

from tournaments.errors import Problem
from tournaments.selectors import planning
from tournaments.services import conduct, matches, results, seeds, stages, tournaments


@pytest.fixture
def cup(field_of):
    """Pools ADE and BCF, then semi-finals."""
    cup = field_of(6)
    cup.pools = cup.stage("pools", pool_count=2)
    cup.playoff = cup.stage("single", takes=4)
    return cup


def test_places_feed_the_next_stage_and_pool_mates_meeting_again_change_no_table(cup):
    assert cup.slots(cup.playoff)[:2] == [
        "Seed 1 (1st in a pool) v Seed 4 (2nd in a pool)",
        "Seed 2 (1st in a pool) v Seed 3 (2nd in a pool)",
    ]
    cup.play(cup.pools)
    pools = cup.tables()
    assert cup.slots(cup.playoff)[:2] == ["A v C", "B v D"]
    for score in ("A 7-0 C", "B 0-7 D", "A 0-50 D"):
        cup.score(score)
    assert (cup.tables()[:2], cup.champion()) == (pools, "D")


def test_a_pool_correction_flows_into_the_bracket_until_that_game_begins(cup):
    cup.play(cup.pools)
    cup.score("A 7-0 C")
    cup.score("E 7-0 D")
    assert cup.slots(cup.playoff)[:2] == ["A v C", "B v E"]
    with pytest.raises(Problem, match=r"game 7 \(Semi-final\), and A v C has already begun"):
        cup.score("F 7-0 C")


def test_nobody_advances_past_a_tie_until_the_director_decides(cup):
    for score in ("A 7-0 D", "A 7-0 E", "D 3-3 E"):
        cup.score(score)
    cup.play(cup.pools)
    assert (cup.ranks()["Pool A"], cup.slots(cup.playoff)[:2]) == (
        "1A 2D 2E",
        ["B v Seed 4 (2nd in a pool)", "A v C"],
    )
    assert cup.decisions() == ["D (Coach D) and E (Coach E) are level on everything, and Playoff waits."]
    results.break_tie(stage=cup.pools, order=[cup.team["E"], cup.team["D"]])
    assert (cup.slots(cup.playoff)[0], cup.tables()[0].rows[1].reason) == (
        "B v E",
        "ahead of D on the director's decision",
    )


def test_the_director_puts_the_next_seed_in_place_of_a_qualifier_who_has_gone_home(cup):
    cup.play(cup.pools)
    conduct.withdraw(team=cup.team["C"])
    assert cup.decisions() == ["C (Coach C) qualified for Playoff and has left. Replace it?"]
    seeds.give_seat(seat=cup.playoff.seats.get(team=cup.team["C"]), team=cup.team["F"])
    assert (cup.slots(cup.playoff), cup.decisions()) == (
        ["A v F", "B v D", "Winner of game 7 v Winner of game 8"],
        [],
    )


def test_a_team_that_withdraws_keeps_its_results_forfeits_the_rest_and_does_not_qualify(cup):
    cup.score("A 30-0 D")
    conduct.withdraw(team=cup.team["A"])
    cup.play(cup.pools)
    assert (cup.records()["A"], cup.game("AE").counted in ((0, 1), (1, 0))) == ((1, 1, 0), True)
    assert cup.ranks()["Pool A"].startswith("1A")
    assert not cup.playoff.seats.filter(team__name="A").exists()


def test_the_best_of_a_rank_across_pools_takes_the_last_seat(field_of):
    cup = field_of(9)
    pools, playoff = cup.stage("pools", pool_count=3), cup.stage("single", takes=4)
    cup.play(pools)
    assert [seat.team.name for seat in playoff.seats.all()] == ["A", "B", "C", "D"]


def test_a_late_entry_joins_the_smallest_pool_and_spares_its_results(field_of):
    cup = field_of(5)
    pools = cup.stage("pools", pool_count=2)
    cup.score("B 7-0 C")
    cup.enter("F")
    assert cup.decisions() == ["Not in the draw: F (Coach F)."]
    stages.add_late_entry(stage=pools, team=cup.team["F"])
    assert (pools.matches.count(), cup.ranks()["Pool B"]) == (6, "1B 2F 3C")


def test_a_stage_that_has_begun_cannot_be_removed(cup):
    cup.score("A 7-0 D")
    stages.remove_stage(stage=cup.playoff)
    with pytest.raises(Problem, match="has begun"):
        stages.remove_stage(stage=cup.pools)


def test_a_consolation_does_not_take_the_title(cup):
    consolation = cup.stage("single", source=cup.pools, skips=4, name="Plate")
    for stage in (cup.pools, consolation, cup.playoff):
        cup.play(stage)
    assert (cup.ranks()["Plate"], cup.game("EF").title, cup.champion()) == ("1E 2F", "Final", "A")


def test_swiss_is_paired_a_round_at_a_time_and_a_bye_is_a_win(field_of):
    cup = field_of(5)
    swiss = cup.stage("swiss")
    with pytest.raises(Problem, match="round is not over"):
        stages.pair_swiss_round(stage=swiss)
    cup.play(swiss)
    assert (cup.records()["E"], cup.decisions()) == ((1, 0, 0), ["Swiss is ready for its next round."])
    first = cup.everything()
    stages.pair_swiss_round(stage=swiss)
    stages.unpair_swiss_round(stage=swiss)
    assert cup.everything() == first
    for _ in range(2):
        stages.pair_swiss_round(stage=swiss)
        cup.play(swiss)
    assert (cup.champion(), len(set(map(frozenset, cup.slots(swiss))))) == ("A", 6)
    with pytest.raises(Problem, match="all its rounds"):
        stages.pair_swiss_round(stage=swiss)


def test_an_open_challenge_caps_counted_games_and_repeats_and_ends_when_closed(field_of):
    cup = field_of(3)
    challenge, final = cup.stage("challenge", counted_games=1, most_meetings=1), cup.stage("single", takes=2)

    def challenged(home, away):
        return matches.add_match(tournament=cup.tournament, home=cup.team[home], away=cup.team[away])

    challenged("A", "B")
    with pytest.raises(Problem, match="A and B have met as often"):
        challenged("B", "A")
    challenged("C", "A")
    cup.score("A 7-0 B")
    cup.score("C 9-0 A")
    assert cup.records() == {"C": (1, 0, 0), "A": (1, 0, 0), "B": (0, 1, 0)}
    assert cup.slots(final) == ["1st place v 2nd place"]
    stages.close_stage(stage=challenge, closed=True)
    assert cup.slots(final) == ["C v A"]


def test_a_new_ranking_that_would_redraw_a_game_under_way_is_refused(cup):
    cup.play(cup.pools)
    cup.score("A 7-0 C")
    with pytest.raises(Problem, match="already begun"):
        tournaments.update_tournament(tournament=cup.tournament, ranking={"win": "0", "loss": "1"})


@pytest.mark.parametrize(
    ("format", "options", "games", "sittings"),
    [
        ("pools", {"pool_count": 2, "twice": True}, 24, 8),
        ("swiss", {}, 12, 6),
        ("challenge", {"counted_games": 3}, 12, 4),
        ("single", {}, 7, 4),
    ],
)
def test_the_plan_counts_games_and_sittings(field_of, format, options, games, sittings):
    cup = field_of(8)
    cup.stage(format, **options)
    cup.tournament.boards = 3
    (plan,) = planning.plan(cup.tournament)
    assert (plan.games, len(plan.sessions)) == (games, sittings)


def test_a_tie_can_be_decided_without_the_team_that_has_left(field_of):
    cup = field_of(4)
    pools, final = cup.stage("pools"), cup.stage("single", takes=2)
    for score in ("A 7-0 B", "B 7-0 C", "C 7-0 A", "A 7-0 D", "C 7-0 D"):
        cup.score(score)
    conduct.withdraw(team=cup.team["C"])
    cup.score("B 7-0 D")
    results.break_tie(stage=pools, order=[cup.team["B"], cup.team["A"]])
    assert cup.slots(final) == ["B v A"]


def test_a_playoff_and_its_consolation_read_the_same_places(field_of):
    cup = field_of(8)
    pools, playoff = cup.stage("pools", pool_count=1), cup.stage("single", takes=4)
    plate = cup.stage("single", source=pools, skips=4)
    cup.play(pools)
    cup.score("B 7-0 C")
    conduct.expel(team=cup.team["A"], reason="x")
    assert cup.slots(plate)[:2] == ["E v H", "F v G"]
    seeds.give_seat(seat=playoff.seats.get(seed=1), team=cup.team["E"])
    assert [seat.team and seat.team.name for seat in plate.seats.all()] == [None, "F", "G", "H"]
    assert "Nobody is left to be seed 1" in cup.decisions()[0]


@pytest.mark.parametrize("strong", ["GH", "GI", "HI"])
def test_the_best_third_places_do_not_open_against_their_own_pool(field_of, strong):
    cup = field_of(9)
    pools, playoff = cup.stage("pools", pool_count=3), cup.stage("single", takes=8)
    cup.play(pools)
    (weak,) = set("GHI") - set(strong)
    for third, margin in ((weak, 99), (strong[0], 1)):
        cup.score(f"{'ABC'['GHI'.index(third)]} {margin}-0 {third}")
    pool_of = dict(pools.seats.values_list("team__name", "pool"))
    openers = [slot.split(" v ") for slot in cup.slots(playoff)[:4]]
    assert all(pool_of[home] != pool_of[away] for home, away in openers)
    assert set(strong) < {team for game in openers for team in game}


def test_with_its_seeds_fixed_a_playoff_lets_a_pool_be_corrected(cup):
    cup.play(cup.pools)
    cup.score("A 7-0 C")
    with pytest.raises(Problem, match="first fix its seeds"):
        cup.score("F 7-0 C")
    seeds.fix_seeds(stage=cup.playoff, fixed=True)
    cup.score("F 7-0 C")
    assert (cup.ranks()["Pool B"], cup.slots(cup.playoff)[0]) == ("1B 2F 3C", "A v C")


def test_games_outside_any_stage_share_the_boards(field_of):
    cup = field_of(8)
    matches.add_round_robin(tournament=cup.tournament)
    assert len(planning.plan(cup.tournament)[0].sessions) == 7
