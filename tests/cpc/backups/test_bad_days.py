"""What the commands do about a damaged database, files left lying about, and a server that is running."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests import postgres
from tests.cpc.laptop.machine import cpc_after
from tests.events import TOSS, TOUCHBACK, run
from tests.served import Site, soon

DIES_BEFORE_IT_IS_DONE = """
import os, pathlib
from cpc.backups.copying import back_up
os.fsync = lambda file: os._exit(9)
back_up(pathlib.Path("stick/saturday"))
"""
MIGRATING_FAILS = """
import cpc.boot, django.db
def fail(*_, **__):
    raise django.db.OperationalError("no room")
cpc.boot.call_command = fail
"""
EARLIER_RELEASE = "import cpc.boot; cpc.boot._is_behind = lambda: False"


def spoil_the_header(path):
    with path.open("r+b") as file:
        file.write(b"\xff" * 100)


def spoil_the_plays(path):
    with closing(sqlite3.connect(path)) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games_play'").fetchone()
        (size,) = file.execute("PRAGMA page_size").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.fixture
def database(laptop):
    """That of a laptop which has logged two events, backed itself up, and stopped."""
    laptop.env["CPC_BACKUP_MINUTES"] = "0.003"
    laptop.with_a_game([TOSS, TOUCHBACK])
    soon(lambda: list(laptop.folder.glob("data/backups/rolling-*")))
    assert laptop.complaints() == ""
    path = laptop.folder / "data/cpc.sqlite3"
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return path


def backup_of(database):
    return min(database.parent.glob("backups/rolling-*"))


@pytest.mark.parametrize("spoil", [spoil_the_header, spoil_the_plays])
def test_a_damaged_database_is_set_aside_and_kept_and_the_backup_takes_its_place(laptop, database, spoil):
    spoil(database)
    damaged = database.read_bytes()
    assert "With --replace it is set aside" in laptop.cpc("restore", backup_of(database)).stderr
    assert "not a CPC Tracker backup" in laptop.cpc("restore", "--replace", database).stderr
    assert database.read_bytes() == damaged

    said = laptop.ok("restore", "--replace", backup_of(database))
    (kept,) = database.parent.glob("damaged-*/cpc.sqlite3")
    assert kept.read_bytes() == damaged
    assert str(kept.parent) in said
    assert laptop.start().post(1, run("A0"), 2).status_code == 201


def test_a_damaged_start_names_the_newest_backup_that_is_good_and_the_command(laptop, database):
    good = backup_of(database)
    good.with_name("rolling-2099-01-01-000000-n9.sqlite3").write_bytes(good.read_bytes()[:20_000])
    spoil_the_header(database)
    for command in ("serve", "clearsessions"):
        said = laptop.cpc(command).stderr
        assert f'cpc restore --replace "{good}"' in said
        assert "Traceback" not in said


def test_damage_that_does_not_stop_a_start_is_named_and_pushes_out_no_good_backup(laptop, database):
    spoil_the_plays(database)
    before = set(database.parent.glob("backups/*"))
    laptop.start()
    soon(laptop.errors.read_text)
    assert f'cpc restore --replace "{backup_of(database)}"' in laptop.complaints()
    assert set(database.parent.glob("backups/*")) == before


def test_a_stale_wal_spoils_no_backup_wherever_it_lies(laptop, tmp_path):
    laptop.with_a_game([TOSS, TOUCHBACK])
    laptop.post(1, run("A0"), 2)
    laptop.stop(kill=True)
    database, backup = laptop.folder / "data/cpc.sqlite3", tmp_path / "backup"
    stale = database.with_name("cpc.sqlite3-wal").read_bytes()
    laptop.import_game([TOSS], home="Owls", away="Rams")

    (beside := tmp_path / "backup-wal").write_bytes(stale)
    laptop.ok("backup", backup)
    assert not beside.exists()

    beside.write_bytes(stale)
    assert "4 logged events" in laptop.ok("restore", "--replace", backup)

    shutil.copyfile(backup, database)  # as people do, without the command
    database.with_name("cpc.sqlite3-wal").write_bytes(stale)
    assert "4 logged events" in laptop.ok("backup", tmp_path / "again")


def test_what_a_killed_backup_left_is_in_plain_sight_and_the_next_one_clears_it(site):
    (stick := site.folder / "stick").mkdir()
    assert site.cpc("shell", "-c", DIES_BEFORE_IT_IS_DONE).returncode == 9
    (left,) = stick.iterdir()
    assert left.name.startswith("cpc-unfinished-")
    shutil.copytree(left, hidden := site.folder / "data/backups/.cpc-abcd1234")  # as 0.1.0 left them
    shutil.copytree(left, not_ours := stick / ".cpc-tracker2")
    site.ok("backup", "stick/saturday")
    assert set(stick.iterdir()) == {not_ours, stick / "saturday"}
    assert not hidden.exists()


def test_a_restore_is_refused_while_serving_so_no_saved_play_is_lost(site, tmp_path):
    site.with_a_game([TOSS, TOUCHBACK])
    site.ok("backup", file := tmp_path / "saturday")
    assert "Stop it" in site.cpc("restore", "--replace", file).stderr
    assert site.post(1, run("A0"), 2).status_code == 201
    site.stop(kill=True)
    assert "2 logged events" in site.ok("restore", "--replace", file)


def test_nothing_starts_during_a_restore(site):
    restoring = "from cpc import boot; boot.set_up(); from cpc.backups import locks; locks.have_alone()"
    command = [sys.executable, "-c", f"{restoring}; print(flush=True); input()"]
    with subprocess.Popen(command, env=site.env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as restore:
        assert restore.stdout.readline()
        assert "A restore is under way" in site.cpc("verify").stderr
        restore.communicate(b"\n")


def test_postgresql_is_backed_up_as_it_stood_before_it_is_migrated(cluster, laptop, tmp_path):
    with Site(tmp_path, DATABASE_URL=postgres.new_database(cluster.url)) as hosted:
        hosted.import_game([TOSS, TOUCHBACK])
        hosted.ok("migrate", "cpc", "0003")
        hosted.ok("verify")
    (backup,) = tmp_path.glob("data/backups/before-migration-*")
    with closing(sqlite3.connect(backup)) as old:
        assert old.execute("SELECT count(*) FROM django_migrations WHERE app = 'cpc'").fetchone() == (3,)
    assert "2 logged events" in laptop.ok("restore", backup)


def test_migrating_by_hand_takes_a_backup_too(laptop):
    laptop.import_game([TOSS])
    laptop.ok("migrate", "cpc", "0003")
    laptop.ok("migrate", "--plan")
    laptop.ok("migrate")
    assert len(list(laptop.folder.glob("data/backups/before-migration-*"))) == 1


def test_an_upgrade_that_fails_at_every_start_keeps_one_backup_until_the_data_changes(site):
    def fail_to_upgrade():
        broken = Site(site.folder, cpc_after(MIGRATING_FAILS), **site.env)
        assert "no room" in broken.cpc("verify").stderr
        return sorted(site.folder.glob("data/backups/before-migration-*"))

    site.import_game([TOSS])
    site.ok("migrate", "sessions", "zero")
    first = fail_to_upgrade()
    assert len(first) == 1
    assert fail_to_upgrade() == first
    Site(site.folder, cpc_after(EARLIER_RELEASE), **site.env).publish()
    assert len(fail_to_upgrade()) == 2
