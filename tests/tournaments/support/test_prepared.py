"""A prepared query does what the ORM does."""

from decimal import Decimal

import pytest
from django.db.models import F
from django.forms import model_to_dict
from django.utils import timezone

from tournaments.models import Match
from tournaments.services import matches
from tournaments.support.prepared import Blank, Select, Update

WITH_RELATIONS = Match.objects.select_related("tournament", "home__coach", "stage").annotate(
    ball_at=F("ball")
)
BY_ID = Select(WITH_RELATIONS.filter(pk=Blank("id"), counts=True))
FIELDS = ("logged", "touched_at", "weight_limit", "provisional", "progress")
WHILE_UNTYPED = Update(Match.objects.filter(pk=Blank("id"), typed__isnull=True), FIELDS)


def figures(**changes):
    usual = ({"score": [7, None]}, timezone.now(), Decimal("3.125"), True, "100%s 'live'")
    return dict(zip(FIELDS, usual, strict=True)) | changes


def test_a_row_and_its_relations_are_read_as_the_orm_reads_them(match, django_assert_num_queries):
    Match.objects.update(ball="home", **figures())
    expected = WITH_RELATIONS.get()
    with django_assert_num_queries(1):
        found = BY_ID.first(id=match.pk)
        assert model_to_dict(found) == model_to_dict(expected)
        assert model_to_dict(found.tournament) == model_to_dict(expected.tournament)
        assert found.home.coach.name == "Coach Bruin"
        assert found.stage is None
        assert found.ball_at == "home"


def test_each_run_takes_its_own_values_and_keeps_the_fixed_ones(match, tournament, bears, jets):
    exhibition = matches.add_match(tournament=tournament, home=jets, away=bears, counts=False)
    assert BY_ID.first(id=match.pk) == match
    assert BY_ID.first(id=exhibition.pk) is None
    assert BY_ID.first(id=0) is None


@pytest.mark.parametrize("values", [figures(), figures(logged=None, touched_at=None, weight_limit=None)])
def test_an_update_stores_what_the_orm_would(match, values):
    assert WHILE_UNTYPED.run(id=match.pk, **values) == 1
    assert Match.objects.values(*FIELDS).get() == values
    assert Match.objects.filter(logged__isnull=True).exists() == (values["logged"] is None)


def test_an_update_leaves_the_rows_that_its_filter_leaves(match):
    Match.objects.update(typed={"status": "final"})
    assert WHILE_UNTYPED.run(id=match.pk, **figures()) == 0
    assert Match.objects.get().progress == ""


def test_a_query_gives_the_same_once_the_database_has_kept_its_plan(match):
    for home_score in range(12):
        Match.objects.update(home_score=home_score)
        assert BY_ID.first(id=match.pk).home_score == home_score
        assert WHILE_UNTYPED.run(id=match.pk, **figures(logged=None if home_score % 2 else {})) == 1


def test_a_game_number_too_large_for_the_database_is_not_found(client, tournament):
    assert client.get(f"/api/v1/games/{2**63}/").status_code == 404
