"""A write announces what it changed and no more, and what pages share lasts until it may have changed."""

import pytest
from django.db import transaction
from django.db.models import F
from django.urls import reverse

from tests.events import INCOMPLETE, TOSS, TOUCHBACK
from tests.games.scoring import log_events
from tournaments import changes
from tournaments.models import Match, Tournament
from tournaments.services import boards, presence, rosters
from tournaments.web.pages import FOLLOWS
from tournaments.web.picture import picture_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def cup(field_of):
    """A, D and E are in one pool, and B, C and F in the other."""
    cup = field_of(6)
    cup.stage("pools", pool_count=2)
    presence.set_presence(team=cup.team["F"], presence="here")
    return cup


@pytest.fixture
def rendered_after(cup, client):
    pages = {name: reverse("team", args=["cup", team.pk]) for name, team in cup.team.items()}
    pages |= {pair: reverse("game", args=["cup", cup.game(pair).pk]) for pair in ("AD", "AE", "BC")}
    pages |= {f"board {number}": reverse("board", args=["cup", number]) for number in (1, 2)}

    def after(write):
        follows = {name: client.get(address)[FOLLOWS].split() for name, address in pages.items()}
        heard = set()

        def hear(change, **_):
            heard.update(change.topics)

        changes.announced.connect(hear)
        write()
        changes.announced.disconnect(hear)
        return ", ".join(name for name in pages if heard.intersection(follows[name])) or "none"

    after.all = ", ".join(pages)
    return after


def test_each_write_renders_only_the_pages_that_show_it(cup, rendered_after):
    game = cup.game("AD")
    assert rendered_after(lambda: presence.set_presence(team=cup.team["B"], presence="here")) == "B"
    assert rendered_after(lambda: rosters.weigh(team=cup.team["E"], number="2", weight=3)) == "A, D, E, AE"
    assert rendered_after(lambda: boards.call_to_board(match=game, board=2)) == "A, D, AD, board 2"
    assert rendered_after(lambda: log_events(game, [TOSS])) == "A, D, AD, board 2"
    assert rendered_after(lambda: cup.score("A 7-0 D")) == "A, D, E, AD, board 2"


def test_the_last_result_of_a_stage_reaches_its_other_pools(cup, rendered_after):
    for pair in ("AD", "AE", "BC", "BF", "CF"):
        cup.score(f"{pair[0]} 7-0 {pair[1]}")
    assert rendered_after(lambda: cup.score("D 7-0 E")) == "A, B, C, D, E, F"
    assert rendered_after(lambda: cup.clear("DE")) == "A, B, C, D, E, F"


def test_a_write_to_any_other_table_or_column_reaches_every_page(cup, rendered_after):
    def rename():
        with changes.changing(cup.tournament.pk):
            cup.tournament.teams.filter(name="F").update(short_name="EFF")

    assert rendered_after(rename) == rendered_after.all
    assert rendered_after(lambda: cup.stage("single")) == rendered_after.all


def test_a_service_need_not_say_which_game_it_changed(cup, rendered_after):
    def retitle():
        with changes.changing(cup.tournament.pk):
            Match.objects.filter(pk=cup.game("BC").pk).update(title="The derby")

    assert rendered_after(retitle) == "B, C, BC"


def picture():
    return picture_of(Tournament.objects.get())


def test_the_standings_outlast_plays_but_not_a_games_start_or_end(cup):
    game, before = cup.game("AD"), picture()
    log_events(game, [TOSS])
    under_way = picture()
    log_events(game, [TOUCHBACK, INCOMPLETE])
    assert before is not under_way is picture()
    log_events(game, [{"type": "forfeit", "side": "away"}])
    assert picture() is not under_way


@pytest.mark.parametrize("moved_by", [1, -1])
def test_a_change_that_was_not_heard_ends_them_even_if_a_play_follows(cup, moved_by):
    log_events(cup.game("AD"), [TOSS])
    before = picture()
    Tournament.objects.update(revision=F("revision") + 2 * moved_by)  # by another process, or a restore
    log_events(cup.game("AD"), [TOUCHBACK])
    assert picture() is not before


def test_what_a_preview_saw_is_not_kept(cup):
    with transaction.atomic():
        cup.score("A 7-0 D")
        assert picture().tables[0].rows[0].record.wins == 1
        transaction.set_rollback(True)
    presence.set_presence(team=cup.team["B"], presence="here")
    assert picture().tables[0].rows[0].record.wins == 0
