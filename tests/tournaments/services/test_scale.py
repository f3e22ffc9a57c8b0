"""A team that failed the scale does not play, and only the scale changes what the scale said."""

from decimal import Decimal
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.games.scoring import acting
from tournaments import scores
from tournaments.errors import Problem
from tournaments.models import Match, Player, Team
from tournaments.selectors import fixtures
from tournaments.services import imports, result_imports, results, rosters

SHEET = b"number,weight\n" + b"".join(b"%d,3.9\n" % number for number in range(1, 12))
RESULT = b"home,away,home_score,away_score,ending,winner\n"
HEAVY = Decimal("4.1")


@pytest.fixture
def failed(bears):
    imports.import_roster(team=bears, file=SHEET)
    rosters.weigh(team=bears, number="7", weight=HEAVY)
    return bears


@pytest.fixture
def scale(signed_in, official, bears):
    client = signed_in(official)
    return lambda action, **form: client.post(f"/t/cup/desk/teams/{bears.pk}/scale/{action}/", form)


def weight_of_seven():
    return Player.objects.get(number="7").weight


def save(team, weights):
    team.refresh_from_db()
    players = [Player(number=number, weight=weight) for number, weight in weights.items()]
    rosters.save_roster(team=team, players=players, seen=team.roster_revision)


@pytest.mark.parametrize("score", [scores.final(14, 7), scores.final(21, 0, winner="home", ending="tap_out")])
def test_a_score_is_not_typed_for_a_team_that_failed(match, failed, score):
    with pytest.raises(Problem, match=r"Bears is not eligible: #7 weighs 4\.1 g"):
        results.type_score(match=match, score=score)
    assert Match.objects.get().status == "scheduled"


def test_the_page_says_why_a_score_was_refused(match, failed, signed_in, official):
    form = {"teams": f"{match.home_id}:{match.away_id}", "home_score": 14, "away_score": 7}
    page = signed_in(official).post(f"/t/cup/desk/games/{match.pk}/score/", form | {"seen": match.seal})
    assert "An official can put that right, override it, or record a forfeit." in page.text


@pytest.mark.parametrize("way", ["weighed again", "overridden"])
def test_a_score_is_typed_once_the_team_may_play(match, failed, official, way):
    if way == "overridden":
        rosters.override_eligibility(team=failed, reason="Agreed", actor=acting(official))
    else:
        rosters.weigh(team=failed, number="7", weight=Decimal(4))
    results.type_score(match=match, score=scores.final(14, 7))
    assert Match.objects.get().winner == "home"


@pytest.mark.parametrize(
    ("winner", "ending"), [("away", "forfeit"), ("home", "forfeit"), ("away", "disqualification")]
)
def test_a_forfeit_is_typed_for_a_team_that_failed(match, failed, winner, ending):
    results.type_score(match=match, score=scores.final(0, 0, winner=winner, ending=ending))
    assert Match.objects.get().winner == winner


def test_a_score_is_corrected_though_a_team_has_failed_since(match, bears):
    results.type_score(match=match, score=scores.final(14, 7))
    rosters.weigh(team=bears, number="7", weight=HEAVY)
    results.type_score(match=match, score=scores.final(14, 10))
    assert Match.objects.get().away_score == 10


def test_a_results_file_names_each_row_of_a_team_that_failed(tournament, match, failed):
    file = RESULT + b"Jets,Bears,7,14\nBears,Jets,0,0,forfeit,Jets\nBears,Jets,3,0\n"
    with pytest.raises(Problem) as problem:
        result_imports.import_results(tournament=tournament, file=file)
    faults = str(problem.value).splitlines()[1:]
    assert [fault[:32] for fault in faults] == ["Rows 2, 4: Bears is not eligible"]
    assert Match.objects.get().status == "scheduled"


def test_a_results_file_reads_the_rosters_once(tournament, match):
    file = RESULT + b"".join(b"Bears,Jets,%d,0\n" % points for points in range(1, 9))
    with CaptureQueriesContext(connection) as queries:
        result_imports.import_results(tournament=tournament, file=file)
    assert sum("tournaments_player" in query["sql"] for query in queries) == 1


def test_a_sheet_does_not_replace_the_scale_and_says_so(failed):
    assert imports.import_roster(team=failed, file=SHEET) == [
        "Keep #7 at 4.1 g, as weighed here, and not the sheet's 3.9 g"
    ]
    assert weight_of_seven() == HEAVY


def test_a_sheet_replaces_a_sheet_but_not_what_an_official_entered(bears):
    imports.import_roster(team=bears, file=b"number,weight\n7,3.8\n")
    imports.import_roster(team=bears, file=SHEET)
    assert weight_of_seven() == Decimal("3.9")
    save(bears, {"7": HEAVY})
    imports.import_roster(team=bears, file=SHEET)
    assert weight_of_seven() == HEAVY


def test_a_roster_cannot_change_or_blank_a_weight_from_the_scale(failed):
    with pytest.raises(Problem, match=r"#7 weighed 4\.1 g at the scale"):
        save(failed, {"7": Decimal("3.9")})
    save(failed, {"7": None})
    assert weight_of_seven() == HEAVY


def test_a_player_who_is_dropped_comes_back_at_the_weight_from_the_scale(failed):
    save(failed, {})
    imports.import_roster(team=failed, file=SHEET)
    assert weight_of_seven() == HEAVY
    save(failed, {})
    save(failed, {"7": None})
    with pytest.raises(Problem, match="at the scale"):
        save(failed, {"7": Decimal("3.9")})


def test_the_same_weight_sent_twice_is_one_weighing(scale, bears):
    for weight in ("4.2", "4,20", "3.9", "4.2"):
        assert scale("weigh", number="7", weight=weight).status_code == 302
    assert [float(weighing.weight) for weighing in bears.weighings.order_by("pk")] == [4.2, 3.9, 4.2]


def test_a_weight_that_the_scale_confirms_is_the_scales(failed):
    rosters.weigh(team=failed, number="7", weight=Decimal("3.9"))
    rosters.weigh(team=failed, number="8", weight=Decimal("3.9"))
    with pytest.raises(Problem, match="#8 weighed"):
        save(failed, {"8": Decimal(3)})


def test_a_check_does_not_overwrite_a_newer_one_unasked(scale, failed):
    assert scale("check", equipment="failed", spare_bases=2, seen="unchecked:0").status_code == 302
    assert scale("check", equipment="failed", spare_bases=2, seen="unchecked:0").status_code == 302
    asked = scale("check", equipment="passed", spare_bases=0, seen="unchecked:0")
    assert "Someone else has saved a check" in asked.text
    assert 'value="failed:2"' in asked.text
    assert Team.objects.get().equipment == "failed"
    scale("check", equipment="passed", spare_bases=0, seen="failed:2")
    assert Team.objects.get().equipment == "passed"


def test_an_override_that_was_stored_as_sentences_still_holds(tournament, bears):
    save(bears, {"00": Decimal("4.25"), "7": Decimal(5)})
    sentences = [
        "#00 weighs 4.25 g, over the 3.8 g limit",
        "#7 weighs 5.0 g, over the 3.8 g limit",
        "a roster of 2, where 11 to 45 are needed",
        "9 spare bases, where at most 8 are allowed",
        "failed the equipment check",
    ]
    Team.objects.update(spare_bases=9, equipment="failed", overridden_faults=sentences)
    import_module("tournaments.migrations.0006_weighings").code_overrides(apps, None)
    assert fixtures.eligibilities(tournament)[0][2].status == "overridden"
    rosters.weigh(team=bears, number="7", weight=Decimal("5.1"))
    assert fixtures.eligibilities(tournament)[0][2].status == "not eligible"
