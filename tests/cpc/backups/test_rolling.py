"""The backups that a laptop takes by itself, when its disk is nearly full or its clock is wrong."""

import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone

from cpc.backups import drafts, kept, rolling

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.one_database]


@pytest.fixture(autouse=True)
def folder(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    monkeypatch.setattr(rolling, "state", rolling.Rolling())
    return settings.BACKUP_DIR


def test_after_the_clock_is_set_back_the_new_backups_are_the_ones_that_stay(folder, director, monkeypatch):
    folder.mkdir()
    for minute in range(kept.LATEST):
        (folder / f"rolling-2027-01-23-12{minute:02}00-123456.sqlite3").touch()  # as 0.1.0 named them
    taken = []
    for hours in (1, 2, 500):
        now = datetime(2027, 1, 23, 12, tzinfo=UTC) - timedelta(hours=hours)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        taken.append(kept.take("rolling"))
        kept.prune(folder)
    left = [backup.path for backup in kept.in_order(folder)]
    assert (len(left), left[-3:], kept.newest_good().path) == (kept.LATEST, taken, taken[-1])


def test_a_backup_of_an_empty_site_is_not_one_to_go_back_to(director):
    full = kept.take("rolling")
    director.delete()
    kept.take("rolling")
    assert kept.newest_good().path == full


def test_the_last_of_a_disk_is_left_for_plays_and_the_admin_is_told(folder, signed_in, monkeypatch, caplog):
    admin = signed_in(User.objects.create_superuser("admin"))
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=drafts.KEPT_FOR_PLAYS))
        rolling.state.take_a_turn()
        rolling.state.take_a_turn()
        assert list(folder.iterdir()) == []
        assert len(caplog.records) == 1
        assert "Backups are failing.</p>\n<p>The disk is nearly full" in admin.get("/backups/").text
        assert admin.get("/backups/download/").url == "/backups/"
    rolling.state.take_a_turn()
    page = admin.get("/backups/").text
    assert "failing" not in page
    assert "The last backup was made <b>less than a minute ago" in page


def test_a_failure_that_nobody_foresaw_is_shown_and_leaves_nothing(folder):
    def fail(*_):
        raise RuntimeError("out of the blue")

    with connection.execute_wrapper(lambda run, sql, *rest: fail() if "VACUUM" in sql else run(sql, *rest)):
        rolling.state.take_a_turn()
    assert (rolling.state.failure, list(folder.iterdir())) == ("out of the blue", [])


def test_only_the_admin_is_warned_on_other_pages(signed_in, director):
    def is_warned(user):
        return "Backups are failing" in signed_in(user).get("/").text

    admin = User.objects.create_superuser("admin")
    assert not is_warned(admin)
    rolling.state.fail("The disk is nearly full.")
    assert (is_warned(admin), is_warned(director)) == (True, False)


def test_a_copy_that_is_still_being_made_is_not_cleared_away(tmp_path):
    with drafts.draft_in(tmp_path) as draft:
        draft.touch()
        drafts.clear_our_folders()
        assert draft.exists()
