"""Backups, restores, checks, and a disk that fails."""

import gzip
import json
import resource
import sqlite3
import stat
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

from cpc.backups import kept
from games.models import Game, Play, StatLine, decode_terms
from games.services.verify import verify
from tests.events import INCOMPLETE, TOSS, TOUCHBACK, event, run
from tests.games.scoring import log_events
from tests.games.watch.test_watching import WIN
from tests.served import soon
from tournaments.models import Match

PUBLISHED_RULE_SETS = import_module("games.migrations.0009_published_rule_sets").PUBLISHED
RELEASES = Path(__file__).parents[2] / "releases"


def events(site):
    return site.get("/api/v1/games/1/log/", headers=site.bearer).json()["events"]


def row_counts(path):
    with closing(sqlite3.connect(path)) as file:
        names = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        ours = [name for name in names if name.startswith(("games_", "tournaments_", "cpc_", "auth_user"))]
        return {name: file.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ours}


def test_a_backup_taken_while_serving_is_restored_but_never_silently(site, tmp_path):
    site.with_a_game([TOSS, TOUCHBACK])
    site.ok("backup", file := tmp_path / "saturday.sqlite3")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    site.post(1, run("A0"), 2)
    assert "Touchdown" in site.get("/t/cup/games/1/").text
    site.stop()
    assert "already holds data" in site.cpc("restore", file).stderr

    before = site.ok("restore", file, "--replace").partition("kept in ")[2].partition(".\n")[0]
    assert "Touchdown" not in site.start().get("/t/cup/games/1/").text
    assert events(site) == [TOSS, TOUCHBACK]
    site.stop()
    site.ok("restore", before, "--replace")
    assert events(site.start())[2:] == [run("A0")]


def test_what_is_not_a_backup_is_neither_restored_nor_written_over(laptop, tmp_path):
    laptop.import_game(WIN)
    good = tmp_path / "good"
    assert f"1 tournament, {len(WIN)} logged events" in laptop.ok("backup", good)
    (cut := tmp_path / "cut").write_bytes(good.read_bytes()[:20_000])
    (notes := tmp_path / "notes.txt").write_text("my notes")
    for bad in (cut, notes):
        assert "is not a CPC Tracker backup" in laptop.cpc("restore", bad, "--replace").stderr
    for precious in (notes, laptop.folder / "data/cpc.sqlite3"):
        assert "left alone" in laptop.cpc("backup", precious).stderr
    assert "in a folder that exists" in laptop.cpc("backup", tmp_path / "no" / "file").stderr
    laptop.ok("backup", good)
    with closing(sqlite3.connect(good)) as later, later:
        later.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_more', '')")
    assert "from a later release" in laptop.cpc("restore", good, "--replace").stderr


def test_neither_an_empty_site_nor_another_writes_over_a_backup(laptop, site, tmp_path):
    laptop.import_game(WIN)
    laptop.ok("backup", only_copy := tmp_path / "stick")
    site.import_game([TOSS])
    (laptop.folder / "data/cpc.sqlite3").unlink()
    for mistaken in (laptop, site):
        assert "left alone" in mistaken.cpc("backup", only_copy).stderr


def test_the_database_of_a_server_that_died_is_restored_with_its_latest_plays(laptop, site):
    laptop.with_a_game([TOSS, TOUCHBACK])
    laptop.post(1, run("A0"), 2)
    laptop.stop(kill=True)
    assert "3 logged events" in site.ok("restore", laptop.folder / "data/cpc.sqlite3")


def test_a_database_that_does_not_exist_is_named(laptop, cluster):
    laptop.env["DATABASE_URL"] = cluster.url + "x"
    assert 'database "postgresx" does not exist' in laptop.cpc("verify").stderr


def test_a_laptop_backs_itself_up_when_something_has_changed_and_can_be_restored_from_that(laptop):
    laptop.env["CPC_BACKUP_MINUTES"] = "0.003"
    laptop.with_a_game([TOSS, TOUCHBACK])
    data = laptop.folder / "data"
    soon(lambda: list(data.glob("backups/rolling-*")))
    laptop.post(1, run("A0"), 2)
    latest = soon(lambda: sorted(data.glob("backups/rolling-*"))[1:])[-1]
    laptop.stop()
    for file in data.glob("cpc.sqlite3*"):
        file.unlink()
    assert "the database was missing" in laptop.cpc("restore", latest).stderr
    assert [copy.read_bytes() for copy in data.glob("backups/before-loss-*")] == [latest.read_bytes()]
    assert events(laptop.start())[2:] == [run("A0")]


def test_old_rolling_backups_are_thinned_to_one_a_day(tmp_path):
    names = [f"rolling-2027-01-{day:02}-{hour:02}0000.sqlite3" for day in range(1, 21) for hour in range(20)]
    for name in (*names, "before-migration-2026.sqlite3"):
        (tmp_path / name).touch()
    kept.prune(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {
        *names[-12:],
        *names[19::20][-14:],
        "before-migration-2026.sqlite3",
    }


def test_a_full_disk_is_a_clear_error_and_nothing_is_called_saved_until_there_is_room(laptop):
    laptop.with_a_game([TOSS, TOUCHBACK])
    laptop.post(1, INCOMPLETE, 2)
    full = (laptop.folder / "data/cpc.sqlite3-wal").stat().st_size
    resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE, (full, resource.RLIM_INFINITY))
    reply = laptop.post(1, run("A0"), 3)
    assert (reply.status_code, "its disk full. Do not count this as saved" in reply.text) == (503, True)
    assert "Touchdown" not in laptop.get("/t/cup/games/1/").text
    resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert laptop.post(1, run("A0"), 3).status_code == 201
    assert "disk I/O error" in laptop.complaints()


def test_nothing_is_called_saved_in_a_database_that_has_been_deleted(laptop):
    laptop.with_a_game([TOSS, TOUCHBACK])
    laptop.post(1, INCOMPLETE, 2)
    (laptop.folder / "data/cpc.sqlite3").unlink()
    assert {laptop.post(1, run("A0"), 3).status_code for _ in range(20)} == {503}
    laptop.complaints()


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda: Play.objects.filter(number=3).update(checkpoint="{"), "the state after event 3"),
        (lambda: Game.objects.update(length=2), "s state did not"),
        (lambda: Match.objects.exclude(logged=None).update(logged={"status": "live"}), "the score"),
        (lambda: StatLine.objects.update(rushing_yards=1), "figures did not"),
        (
            lambda: Match.objects.filter(title="Championship").update(home=None),
            "did not follow from the results",
        ),
    ],
)
def test_verify_finds_each_cache_that_is_wrong_and_rebuilds_it_only_if_asked(field_of, damage, fault):
    cup = field_of(4)
    cup.stage("single")
    log_events(cup.game("AD"), WIN)
    sound = cup.everything()
    assert list(verify(cup.tournament)) == []
    damage()
    for rebuild in (False, True):
        assert fault in str(list(verify(cup.tournament, rebuild=rebuild)))
    assert (list(verify(cup.tournament)), cup.everything()) == ([], sound)


def test_verify_does_not_pretend_to_repair_a_log(match):
    log_events(match, [TOSS, TOUCHBACK, event("official_timeout")])
    Play.objects.filter(number=2).update(event=json.dumps(run("H30")))
    for _ in range(2):
        ((fault, rebuildable),) = verify(match.tournament, rebuild=True)
        assert ("Event 1 (counting from 0): No run now" in fault, rebuildable) == (True, False)


@pytest.mark.parametrize("release", sorted(RELEASES.glob("*/")), ids=lambda folder: folder.name)
def test_what_a_release_stored_opens_whole_in_this_one(release, laptop, site, tmp_path):
    """Each folder is as its release left it, and is never made again."""
    (data := laptop.folder / "data").mkdir()
    stored = gzip.decompress((release / "cpc.sqlite3.gz").read_bytes())
    for file in (data / "cpc.sqlite3", tmp_path / "backup"):
        file.write_bytes(stored)
    site.ok("restore", tmp_path / "backup")
    before = row_counts(tmp_path / "backup")
    before["tournaments_ruleset"] += len(PUBLISHED_RULE_SETS)
    for opened in (laptop, site):
        assert "found 0 faults" in opened.ok("verify")
        opened.ok("backup", again := tmp_path / f"again-{opened.folder.name}")
        assert row_counts(again).items() >= before.items()
        for export in release.glob("*.standings.csv"):
            exported = opened.ok("export", "standings", "--tournament", export.name.split(".")[0])
            as_released = [line.rpartition(",")[0] for line in exported.splitlines()]  # without `status`
            assert as_released == export.read_text().splitlines()
    for log in release.glob("*.log.json"):
        last = json.loads(laptop.ok("replay", "--json", log))["states"][-1]
        assert (
            last.items()
            >= json.loads(log.with_name(log.name.replace(".log.", ".state.")).read_text()).items()
        )


def test_an_upgrade_keeps_the_rules_of_struck_out_logs_and_drops_their_states(laptop):
    (data := laptop.folder / "data").mkdir()
    (file := data / "cpc.sqlite3").write_bytes(
        gzip.decompress((RELEASES / "0.1.0/cpc.sqlite3.gz").read_bytes())
    )
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("UPDATE games_play SET undone_at = logged_at, undone_in = 999 WHERE undone_at IS NULL")
        firsts = old.execute("SELECT state FROM games_play WHERE number = 1 ORDER BY id").fetchall()
    laptop.ok("migrate")
    with closing(sqlite3.connect(file)) as new:
        kept = new.execute("SELECT terms FROM games_play WHERE number = 1 ORDER BY id").fetchall()
        assert new.execute("SELECT DISTINCT checkpoint FROM games_play").fetchall() == [("",)]
    assert [decode_terms(terms) for (terms,) in kept] == [decode_terms(state) for (state,) in firsts]
    assert {decode_terms(terms).rules.preset for (terms,) in kept} == {"cpc", "ttf"}


def test_an_older_database_is_backed_up_before_it_is_migrated(laptop):
    laptop.import_game(WIN)
    laptop.ok("migrate", "games", "0001")
    assert "found 0 faults" in laptop.ok("verify")
    (backup,) = (laptop.folder / "data/backups").glob("before-migration-*")
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT name FROM django_migrations WHERE app = 'games'").fetchall() == [
            ("0001_initial",)
        ]
