"""Writing thousands of games quickly gives what the slow way would."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from django.db.models.signals import post_init

from tournaments.changes import changing
from tournaments.models import Match
from tournaments.services import bulk, conduct, previews
from tournaments.services.settling import add_drawn, settle


def test_games_are_inserted_as_they_would_be_saved(tournament, bears, jets):
    columns = {
        "tournament_id": tournament.pk,
        "home_id": bears.pk,
        "away_id": jets.pk,
        "counts": False,
        "rules": {"preset": "ttf"},
        "weight_limit": Decimal("3.25"),
        "starts_at": datetime(2030, 1, 19, 9, tzinfo=UTC),
        "played_on": date(2030, 1, 19),
    }
    saved, new = Match.objects.create(**columns), [bulk.new_match(**columns), Match(**columns)]
    bulk.insert(new)
    rows = list(Match.objects.order_by("pk").values())
    assert rows == [rows[0] | {"id": match.pk} for match in (saved, *new)]
    assert Match.objects.filter(logged__isnull=True).count() == 3


def test_games_that_are_seated_as_they_are_drawn_need_no_settling(field_of):
    cup = field_of(4)
    stage = cup.stage("challenge")
    drawn = {"tournament_id": cup.tournament.pk, "stage_id": stage.pk, "status": "waiting"}
    add_drawn(stage, [Match(home_source="seed:1", away_source=f"seed:{n}", **drawn) for n in (2, 3)])
    assert cup.slots(stage) == ["A v B", "A v C"]
    assert bulk.unsettled(stage.matches.all(), cup.entrants(), bulk.sides_of(stage)) == []


def test_a_withdrawal_and_its_preview_load_only_the_games_of_that_team(field_of):
    cup, loaded = field_of(8), []
    cup.stage("pools", pool_count=1)
    cup.score("B 7-0 C")

    def count(instance, **_):
        loaded.append(instance)

    post_init.connect(count, Match)
    previews.consequences(cup.tournament, lambda: conduct.withdraw(team=cup.team["A"]))
    post_init.disconnect(count, Match)
    assert [cup.team["A"].pk in match.pair for match in loaded] == [True] * 7


@pytest.mark.parametrize(
    "damage",
    [
        {"home_score": 9},
        {"status": "scheduled", "winner": ""},
        {"board": 1},
        {"queued": 1},
        {"home_awaits": "Seed 1"},
        {"through": "home"},
        {"provisional": True},
    ],
)
def test_a_game_that_is_out_of_order_is_not_passed_over(field_of, damage):
    cup = field_of(3)
    cup.stage("pools")
    cup.score("A 7-0 B")
    game = Match.objects.filter(pk=cup.game("AB").pk)
    before = game.values(*damage).get()
    game.update(**damage)
    with changing(cup.tournament.pk):
        settle(cup.tournament)
    assert game.values(*damage).get() == before
