import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.events import INCOMPLETE, TOSS, TOUCHBACK, finished, log, run
from tests.served import Site

ROOT = Path(__file__).parents[3]


def write(site, name, data):
    (site.folder / name).write_text(data if isinstance(data, str) else json.dumps(data))
    return name


@pytest.mark.one_database
def test_replay_prints_a_box_score_without_a_database(site):
    printed = site.ok("replay", write(site, "game.json", log([TOSS, TOUCHBACK, run("A0", player="22")])))
    assert re.search(r"Q1  Total\nBears +6 +6\nJets +0 +0\n", printed)
    assert "6-0  #22 runs 80 yards to the Jets end zone. Touchdown, Bears!" in printed
    assert "Allowed: try, penalty, waive, timeout" in printed
    assert not (site.folder / "data").exists()


@pytest.mark.one_database
def test_replay_gives_a_line_of_json_for_each_file_and_fails_if_any_did(site):
    files = [
        write(site, "good.json", log([TOSS, TOUCHBACK])),
        write(site, "refused.json", log([TOSS, INCOMPLETE, TOUCHBACK])),
        write(site, "malformed.json", log([TOSS, TOUCHBACK, run("H99")])),
        write(site, "cut.json", '{"events": ['),
        write(site, "deep.json", "[" * 100_000),
        "missing.json",
    ]
    done = site.cpc("replay", "--json", *files)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (1, "")
    assert [len(line["states"]) for line in lines] == [2, 1, 2, 0, 0, 0]
    assert [line["error"] and line["error"]["event"] for line in lines] == [None, 1, 2, None, None, None]
    assert [bool(line["error"]) for line in lines] == [False, *[True] * 5]
    assert lines[0]["states"][1]["spot"] == "H20"


@pytest.mark.one_database
def test_replay_copes_with_a_terminal_that_lacks_a_letter(site):
    site.env["PYTHONIOENCODING"] = "ascii"
    assert "?guilas" in site.ok("replay", write(site, "game.json", log([TOSS], home="Águilas")))


@pytest.mark.one_database
def test_the_example_in_the_docs_replays(site):
    example = re.search(r"```json\n(.*?)```", (ROOT / "docs/game-log.md").read_text(), re.DOTALL)[1]
    assert "#22 runs" in site.ok("replay", write(site, "example.json", example))


def test_an_imported_game_reaches_the_exported_standings(site):
    assert site.import_game(finished(7, 3), home="Águilas") == 1
    assert (
        site.ok("export", "standings", "--tournament", "cup").splitlines()[1]
        == ",1,Águilas,,1,1,0,0,7,3,4,2,points,"
    )


def test_a_mistake_gets_a_sentence_and_leaves_nothing_behind(site):
    bad = write(site, "bad.json", log([INCOMPLETE]))
    mistakes = {
        "the coin toss comes first": ("import", "game", bad, "--tournament", "cup", "--create"),
        "There are none yet": ("export", "standings", "--tournament", "cup"),
        "No such file": ("import", "game", "nowhere.json", "--tournament", "cup"),
        "There is no user": ("token", "nobody"),
    }
    for why, words in mistakes.items():
        done = site.cpc(*words)
        assert (done.returncode, done.stdout, why in done.stderr, done.stderr.count("\n")) == (1, "", True, 1)


def test_a_wheel_serves_outside_the_checkout(tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path / "installed", ROOT], check=True, capture_output=True)
    with Site(tmp_path, [tmp_path / "installed/bin/cpc"], PYTHONPATH=str(tmp_path / "installed")) as site:
        del site.env["DJANGO_SETTINGS_MODULE"]
        assets = site.ok(
            "shell", "--no-imports", "-c", "from django.conf import settings; print(settings.ASSETS)"
        )
        assert Path(assets) == tmp_path / "installed/cpc"
        stylesheet = re.search(r"/static/site\.\w+\.css", site.start().get("/").text)[0]
        assert "--night" in site.get(stylesheet).text
        assert site.get("/manual/images/first-floor.png").content.startswith(b"\x89PNG")


def test_results_come_in_with_their_own_ranking_and_every_table_goes_out(site):
    file = write(
        site, "results.csv", "Group,Home,Away,Home Score,Away Score\nX,A,B,7,0\nX,B,C,3,3\nY,A,D,0,2\n"
    )
    words = (
        "import",
        "results",
        file,
        "--tournament",
        "cup",
        "--create",
        "--points",
        "3,1,0",
        "--tiebreakers",
        "difference",
    )
    assert site.ok(*words, "--preview") == site.ok(*words) != site.ok(*words) == "Nothing new."
    rows = json.loads(site.ok("export", "standings", "--tournament", "cup", "--format", "json"))
    assert [f"{row['pool']}{row['team']}{row['points']}" for row in rows] == [
        "XA3",
        "XC1",
        "XB1",
        "YD3",
        "YA0",
    ]
    assert site.ok("export", "standings", "--tournament", "cup", "--format", "forum").startswith(
        "[code]\nPool X"
    )
    site.ok(
        "import", "roster", write(site, "roster.csv", "#;g\n00;3,9"), "--tournament", "cup", "--team", "a"
    )
    assert site.ok("export", "roster", "--tournament", "cup", "--team", "A").splitlines()[1] == "00,,,3.9"
    assert "no tie-breaker luck" in site.cpc(*words[:-1], "luck").stderr
