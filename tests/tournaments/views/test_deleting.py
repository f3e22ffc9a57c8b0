"""Deleting a tournament that was made by mistake."""

from django.apps import apps
from django.utils import timezone

from tests.api.calling import Caller
from tests.events import finished
from tests.forms import fill, submit
from tests.games.passes.holding import phone_of
from tests.games.scoring import log_events
from tournaments import changes
from tournaments.models import Coach, Note, RuleSet, Sanction, Series, Tournament
from tournaments.web import codes, passes
from tournaments.web.pages import FOLLOWS

PAGE = "/t/cup/desk/delete/"


def test_the_preview_says_what_goes_and_then_nothing_of_it_is_left(field_of, signed_in, director):
    cup, desk = field_of(4), signed_in(director)
    pools, _ = cup.stage("pools"), cup.stage("single", takes=2)
    log_events(cup.game("AB"), finished(7, 0))
    cup.play(pools)
    series = Series.objects.create(slug="tour", name="The Tour")
    series.legs.create(tournament=cup.tournament, accepted=True)
    preview = desk.get(PAGE).text
    for said in ("4 teams", "7 games", "6 games with a score", "Coach C, Coach D", "leg of The Tour"):
        assert said in preview
    assert "Test Cup is deleted" in submit(desk, PAGE, "Delete it for good", name=" test cup").text
    models = [*apps.get_app_config("tournaments").get_models(), *apps.get_app_config("games").get_models()]
    assert {model for model in models if model.objects.exists()} - {RuleSet} == {Note, Series}
    note = Note.objects.get()
    assert (note.by, note.tournament) == (director, None)
    assert note.text.startswith("Deleted the tournament Test Cup, at /t/cup/")


def test_a_wrong_name_or_a_change_since_the_preview_deletes_nothing(match, signed_in, director):
    desk = signed_in(director)
    assert "give its name" in submit(desk, PAGE, "Delete it for good", name="Other Cup").text
    form = fill(desk, PAGE, "Delete it for good", name="Test Cup")
    log_events(match, finished(7, 0))
    assert "has changed since you looked" in desk.post(*form).text
    assert Tournament.objects.exists()


def test_a_coach_with_another_entry_or_a_sanction_stays(field_of, outsider, signed_in, director):
    cup = field_of(3)
    outsider.posts.get().tournament.teams.create(name="Owls", key="owls", coach=cup.team["A"].coach)
    Sanction.objects.create(coach=cup.team["B"].coach, starts_on=timezone.localdate(), reason="Threw a base")
    submit(signed_in(director), PAGE, "Delete it for good", name="Test Cup")
    assert sorted(Coach.objects.values_list("name", flat=True)) == ["Coach A", "Coach B"]


def test_its_pages_passes_and_codes_all_end(
    match, bears, client, signed_in, director, monkeypatch, django_capture_on_commit_callbacks
):
    phone, heard = phone_of(bears), set()
    pages = ["/t/cup/", f"/t/cup/games/{match.pk}/", f"/coaches/{bears.coach_id}/", "/coaches/"]
    follows = [set(client.get(path)[FOLLOWS].split()) for path in pages]
    keys = [passes.path_of(bears), f"/k/{match.pk}/{codes.code_of(match)}/", f"/t/cup/pass/{bears.pk}/"]
    monkeypatch.setattr(changes.announced, "send", lambda _, change: heard.update(change.topics))
    with django_capture_on_commit_callbacks(execute=True):
        submit(signed_in(director), PAGE, "Delete it for good", name="Test Cup")
    assert all(heard & topics for topics in follows)
    assert {phone.get(path, follow=True).status_code for path in (*pages[:-1], *keys)} <= {403, 404}


def test_a_program_must_name_it_too(match, director):
    desk = Caller(director)
    assert "teams: 2; games: 1" in desk.refused("DELETE", "")
    desk("DELETE", "?name=Test+Cup", status=204)
    assert not Tournament.objects.exists()
