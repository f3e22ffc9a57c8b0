import pytest

from tests.events import TOSS, finished
from tests.games.scoring import log_events, undo_to
from tournaments import scores
from tournaments.errors import Problem
from tournaments.services import boards, conduct, results, seeds, stages


def test_with_five_teams_the_top_seed_waits_for_a_winner_and_not_a_bye(field_of):
    cup = field_of(5)
    assert cup.slots(cup.stage("single")) == [
        "D v E",
        "A v Winner of game 1",
        "B v C",
        "Winner of game 2 v Winner of game 3",
    ]
    assert cup.champion() is None


def test_the_loser_who_drops_opposite_a_bye_moves_on_and_undo_takes_that_back(field_of):
    cup = field_of(3)
    bracket = cup.stage("double")
    before = cup.slots(bracket)
    log_events(game := cup.game("BC"), finished(7, 0))
    assert cup.slots(bracket)[1:3] == ["A v B", "Loser of game 2 v C"]
    undo_to(game, 3)
    assert cup.slots(bracket) == before


def test_eight_teams_with_a_third_place_game(field_of):
    cup = field_of(8)
    cup.play(cup.stage("single", third_place=True))
    assert (cup.ranks(), cup.champion()) == ({"Single elimination": "1A 2B 3C 4D 5E 5F 5G 5H"}, "A")


def test_a_grand_final_is_replayed_only_if_the_unbeaten_team_loses_it(field_of):
    cup = field_of(2)
    cup.stage("double")
    cup.score("A 7-0 B")
    final = cup.tournament.matches.get(title="Championship")
    results.type_score(match=final, score=scores.final(7, 0))
    assert (cup.champion(), cup.tournament.matches.get(title="Championship replay").status) == ("A", "void")
    cup.score("A 0-7 B")
    assert (cup.champion(), cup.game("AB").title, cup.game("AB").championship) == (
        None,
        "Championship replay",
        True,
    )
    cup.score("A 0-3 B")
    assert cup.champion() == "B"


@pytest.fixture
def semis(field_of):
    cup = field_of(4)
    cup.bracket = cup.stage("single", third_place=True)
    cup.score("A 14-7 D")
    cup.score("B 14-7 C")
    return cup


def test_a_corrected_semi_final_changes_the_final_and_the_losers_next_game(semis):
    semis.score("A 7-14 D")
    assert semis.slots(semis.bracket)[2:] == ["A v C", "D v B"]


def test_once_the_final_has_begun_only_the_same_winner_is_taken(semis):
    log_events(semis.game("AB"), [TOSS])
    semis.score("A 21-7 D")
    before = semis.everything()
    with pytest.raises(Problem, match=r"game 4 \(Championship\), and A v B has already begun"):
        semis.score("A 7-21 D")
    assert (semis.everything(), semis.game("AD").home_score) == (before, 21)


def test_a_logged_game_cannot_be_reopened_once_the_next_has_begun(field_of):
    cup = field_of(3)
    cup.stage("single")
    now = log_events(semi := cup.game("BC"), finished(7, 0))
    log_events(cup.game("AB"), [TOSS])
    with pytest.raises(Problem, match="Championship"):
        undo_to(semi, now.length - 1)


def test_only_the_championship_plays_on_unless_the_stage_says_so(semis):
    assert [match.championship for match in semis.bracket.matches.order_by("number")] == [False] * 3 + [True]
    with pytest.raises(Problem, match="cannot end in a tie"):
        semis.score("A 7-7 B")
    assert all(match.championship for match in semis.stage("single", no_ties=True).matches.all())


def test_a_tied_knockout_waits_for_the_director(semis):
    semis.score("A 7-7 D")
    assert semis.decisions() == ["A (Coach A) and D (Coach D) tied in game 1 (Semi-final). Who advances?"]
    assert semis.slots(semis.bracket)[3] == "Winner of game 1 v B"
    results.send_through(match=semis.game("AD"), team=semis.team["D"])
    assert (semis.slots(semis.bracket)[3], semis.decisions()) == ("D v B", [])
    with pytest.raises(Problem, match="was not tied"):
        results.send_through(match=semis.game("BC"), team=semis.team["C"])


def test_swapping_two_seeds_spares_a_played_result(field_of):
    cup = field_of(8)
    bracket = cup.stage("single")
    cup.score("A 7-0 H")
    seeds.swap_seeds(one=bracket.seats.get(seed=6), other=bracket.seats.get(seed=7))
    assert (cup.slots(bracket)[:5], cup.game("AH").home_score) == (
        ["A v H", "D v E", "B v F", "C v G", "A v Winner of game 2"],
        7,
    )
    with pytest.raises(Problem, match="A v H has already begun"):
        seeds.swap_seeds(one=bracket.seats.get(seed=8), other=bracket.seats.get(seed=7))


def test_whoever_withdraws_in_the_winners_bracket_gives_up_his_losers_game_too(field_of):
    cup = field_of(4)
    bracket = cup.stage("double")
    cup.score("B 7-0 C")
    conduct.withdraw(team=cup.team["D"])
    assert cup.slots(bracket)[2:5] == ["A v B", "D v C", "Loser of game 3 v C"]


def test_a_late_entry_takes_a_bye_or_redraws_a_bracket_that_has_not_begun(field_of):
    cup = field_of(3)
    bracket = cup.stage("single")
    cup.score("B 7-0 C")
    stages.add_late_entry(stage=bracket, team=cup.enter("D"))
    assert cup.slots(bracket) == ["B v C", "Winner of game 3 v B", "A v D"]
    with pytest.raises(Problem, match="no bye to give"):
        stages.add_late_entry(stage=bracket, team=cup.enter("E"))
    cup.clear("BC")
    stages.add_late_entry(stage=bracket, team=cup.team["E"])
    assert cup.slots(bracket)[0] == "D v E"


def test_the_page_draws_lines_and_live_scores(client, semis):
    log_events(semis.game("AB"), [*finished(6, 3)[:2]])
    page = client.get("/t/cup/bracket/").text
    assert '<path class="lines" d="M256 ' in page
    assert "Game 4: A (Coach A) v B (Coach B), 6-3, Half time" in page


def test_a_game_on_a_board_has_begun_and_a_refusal_names_each_game(semis, signed_in, director):
    semis.score("C 7-0 D")
    boards.call_to_board(match=semis.game("AB"), board=2)
    semi = semis.game("AD")
    form = {"teams": f"{semi.home_id}:{semi.away_id}", "home_score": 0, "away_score": 9}
    page = signed_in(director).post(f"/t/cup/desk/games/{semi.pk}/score/", form).text
    assert (
        "(Third place), and D v C has already begun; and in game 4 (Championship), and A v B is on board 2"
        in page
    )
    assert "Typed in: A 14, D 7." in page
