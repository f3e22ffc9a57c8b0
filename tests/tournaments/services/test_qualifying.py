"""Who is seated in a stage that another feeds, and where."""

import pytest

from games.services.verify import verify
from tournaments.models import Seat, Stage
from tournaments.services import conduct, seeds, stages


def seated(stage):
    return "".join(seat.team.name if seat.team else "-" for seat in stage.seats.all())


def faults(cup):
    return list(verify(cup.tournament))


@pytest.fixture
def cup(field_of):
    """One pool of six, played out, and its top four seated."""
    cup = field_of(6)
    cup.pools, cup.playoff = cup.stage("pools", pool_count=1), cup.stage("single", takes=4)
    cup.play(cup.pools)
    return cup


def test_a_consolation_that_is_added_later_passes_over_a_withdrawn_team(cup):
    conduct.withdraw(team=cup.team["E"])
    plate = cup.stage("single", source=cup.pools, skips=4)
    assert (seated(cup.playoff), seated(plate), faults(cup)) == ("ABCD", "F-", [])
    conduct.readmit(team=cup.team["E"])
    assert seated(plate) == "EF"


def test_a_consolation_passes_over_a_team_expelled_during_the_playoff(cup):
    cup.score("A 7-0 D")
    conduct.expel(team=cup.team["E"], reason="x")
    assert seated(cup.stage("single", source=cup.pools, skips=4)) == "F-"


def test_a_playoff_that_is_drawn_again_leaves_out_a_withdrawn_team(cup):
    conduct.withdraw(team=cup.team["B"])
    stages.remove_stage(stage=cup.playoff)
    assert (seated(cup.stage("single", takes=2)), cup.champion(), faults(cup)) == ("AC", None, [])


def test_a_corrected_score_does_not_lift_a_withdrawn_team_into_the_playoff(cup):
    conduct.withdraw(team=cup.team["E"])
    cup.score("E 7-0 D")
    assert (seated(cup.playoff), faults(cup)) == ("ABCD", [])


def test_a_withdrawn_teams_cleared_game_is_a_forfeit_for_the_seeds_as_in_the_table(cup):
    cup.score("F 50-0 D")
    conduct.withdraw(team=cup.team["A"])
    assert seated(cup.playoff) == "ABCF"
    cup.clear("AE")
    assert seated(cup.playoff) == "ABCE"


def test_a_withdrawn_team_keeps_its_seat_through_a_correction_and_a_new_consolation(cup):
    conduct.withdraw(team=cup.team["D"])
    cup.score("A 99-0 F")
    plate = cup.stage("single", source=cup.pools, skips=4)
    assert (seated(cup.playoff), seated(plate)) == ("ABCD", "EF")


@pytest.fixture
def three_pools(field_of):
    """Pools AFG, BEH and CDI, and a playoff of four."""
    cup = field_of(9)
    cup.pools, cup.playoff = cup.stage("pools", pool_count=3), cup.stage("single", takes=4)
    return cup


def play_pools(cup, **margins):
    """The earlier letter wins each game, by its own margin."""
    for pair in ("AF", "AG", "FG", "BE", "BH", "EH", "CD", "CI", "DI"):
        cup.score(f"{pair[0]} {margins.get(pair[0], 10)}-0 {pair[1]}")


def test_pool_winners_are_seeded_by_record(three_pools):
    play_pools(three_pools, C=30, B=20, F=40)
    assert (seated(three_pools.playoff), faults(three_pools)) == ("CBAF", [])


def test_the_best_runner_up_does_not_open_against_its_pools_winner(three_pools):
    play_pools(three_pools, A=30, B=20, F=60)
    assert three_pools.slots(three_pools.playoff)[:2] == ["B v F", "A v C"]


def test_a_correction_that_changes_no_qualifier_moves_nobody(three_pools):
    play_pools(three_pools, C=30, B=20, F=40)
    three_pools.score("B 99-0 H")
    assert (seated(three_pools.playoff), faults(three_pools)) == ("CBAF", [])


def test_a_new_qualifier_is_kept_from_its_pool_mate_too(three_pools):
    play_pools(three_pools, C=30, B=20, F=40)
    three_pools.score("D 99-0 I")
    assert three_pools.slots(three_pools.playoff)[:2] == ["B v D", "C v A"]


def test_the_directors_swap_is_not_drawn_again(three_pools):
    playoff = three_pools.playoff
    seeds.swap_seeds(one=playoff.seats.get(seed=1), other=playoff.seats.get(seed=2))
    playoff.refresh_from_db()
    assert three_pools.slots(playoff)[0] == "1st in pool B v Best 2nd place"
    play_pools(three_pools, C=30, B=20, F=40)
    assert seated(playoff) == "BACF"


def test_a_draw_seated_in_pool_order_by_an_earlier_version_stays(three_pools):
    Stage.objects.update(seeds_by_record=False)
    play_pools(three_pools, C=30, B=20, F=40)
    before = list(Seat.objects.values())
    three_pools.score("B 99-0 H")
    assert (seated(three_pools.playoff), faults(three_pools)) == ("ABCF", [])
    assert list(Seat.objects.values()) == before
