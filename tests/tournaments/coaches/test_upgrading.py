import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASE = Path(__file__).parents[2] / "releases/0.1.0/cpc.sqlite3.gz"


def test_two_stored_spellings_stay_two_coaches_and_a_ban_on_one_stops_the_name(laptop):
    (data := laptop.folder / "data").mkdir()
    (file := data / "cpc.sqlite3").write_bytes(gzip.decompress(RELEASE.read_bytes()))
    with closing(sqlite3.connect(file)) as old, old:
        old.execute(
            "INSERT INTO tournaments_coach (id, name, key)"
            " VALUES (901, 'Zoë Bruin', 'zoë bruin'), (902, 'Zoe Bruin.', 'zoe bruin.')"
        )
        old.execute(
            "INSERT INTO tournaments_sanction (coach_id, starts_on, reason, lifted)"
            " VALUES (901, '2020-01-01', 'Boiled bases.', 0)"
        )
    (laptop.folder / "teams.csv").write_text("team,coach\nOwls,Zoe Bruin.\n")
    done = laptop.cpc("import", "teams", laptop.folder / "teams.csv", "--tournament", "next", "--create")
    assert done.returncode == 1
    assert "#901 Zoë Bruin: now banned; #902 Zoe Bruin.: no entry" in done.stderr
