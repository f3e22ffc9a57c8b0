import csv
import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.tournaments.directing import Event
from tournaments.services.imports import import_teams
from tournaments.services.result_imports import import_results

RELEASE = Path(__file__).parents[2] / "releases/0.1.0/cpc.sqlite3.gz"
RESULTS = b"home,away,home_score,away_score\nAnts,Cats,0,7\nBats,Ants,7,0\n"

# As that release stored a list with a `division` and its results, with no draw.
WITHOUT_A_DRAW = """
    DELETE FROM tournaments_match WHERE tournament_id = 1 AND home_id IS NULL;
    UPDATE tournaments_match SET stage_id = NULL, key = '' WHERE tournament_id = 1;
    DELETE FROM tournaments_seat WHERE stage_id IN (1, 2);
    DELETE FROM tournaments_stage WHERE tournament_id = 1;
    UPDATE tournaments_team SET pool = CASE WHEN id < 3 THEN 'East' ELSE 'West' END WHERE tournament_id = 1;
    UPDATE tournaments_match SET pool = 'East' WHERE tournament_id = 1 AND home_id < 3 AND away_id < 3;
    UPDATE tournaments_match SET pool = 'West' WHERE tournament_id = 1 AND home_id > 2 AND away_id > 2;
"""


def imported(tournament, column):
    import_teams(tournament=tournament, file=f"team,{column}\nAnts,East\nBats,East\nCats,West\n".encode())
    import_results(tournament=tournament, file=RESULTS)
    return {
        table.title: [(row.team.name, row.record.played) for row in table.rows]
        for table in Event(tournament, 0).tables()
    }


def test_results_with_no_division_count_in_each_teams_own(tournament):
    assert imported(tournament, "division") == {
        "East Division": [("Bats", 1), ("Ants", 2)],
        "West Division": [("Cats", 1)],
    }


def test_a_result_across_pools_still_counts_in_neither(tournament):
    assert imported(tournament, "pool") == {
        "Other games": [("Cats", 1), ("Ants", 1)],
        "Pool East": [("Bats", 1), ("Ants", 1)],
    }


def test_games_that_a_release_stored_keep_counting_as_they_did_when_their_teams_get_divisions(laptop):
    (data := laptop.folder / "data").mkdir()
    (file := data / "cpc.sqlite3").write_bytes(gzip.decompress(RELEASE.read_bytes()))
    with closing(sqlite3.connect(file)) as old, old:
        old.executescript(WITHOUT_A_DRAW)
        teams = old.execute("SELECT name, pool FROM tournaments_team WHERE tournament_id = 1").fetchall()
    (laptop.folder / "teams.csv").write_text("\n".join(map(",".join, [("team", "division"), *teams])))
    (laptop.folder / "results.csv").write_text(
        "home,away,home_score,away_score\nBuzztown Hornets,Tin Harbor Gulls,50,49\n"
    )

    laptop.ok("import", "teams", laptop.folder / "teams.csv", "--tournament", "cup")
    laptop.ok("import", "results", laptop.folder / "results.csv", "--tournament", "cup")

    exported = laptop.ok("export", "standings", "--tournament", "cup")
    rows = csv.DictReader(exported.removeprefix("\ufeff").splitlines())
    assert {(row["pool"], row["team"].split()[-1]): int(row["played"]) for row in rows} == {
        ("East", "Hornets"): 2,  # one of old, and the game across that was still due
        ("East", "Foxes"): 1,
        ("West", "Gulls"): 3,
        ("West", "Rams"): 2,
        ("West", "Elk"): 2,
        ("Other games", "Hornets"): 3,
        ("Other games", "Foxes"): 3,
        ("Other games", "Gulls"): 2,
        ("Other games", "Rams"): 2,
        ("Other games", "Elk"): 2,
    }
