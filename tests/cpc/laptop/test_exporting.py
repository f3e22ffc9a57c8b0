import io
import json

import openpyxl
import pytest

from cpc.cli import parser
from cpc.commands import exports
from games.selectors import game_log
from games.selectors.exports import plays_sheet
from tests.events import TOSS, TOUCHBACK
from tournaments.errors import Problem
from tournaments.sheets.writing import FORMATS, Sheet


@pytest.fixture
def export(match, tmp_path):
    def to(name, what, *options):
        words = ["export", what, "--tournament", match.tournament.slug, "--output", str(tmp_path / name)]
        exports.run(parser().parse_args([*words, *options]))
        return tmp_path / name

    return to


def test_a_file_is_written_in_the_format_that_its_name_or_the_option_gives(export, capsys):
    assert openpyxl.load_workbook(export("table.XLSX", "standings")).active.max_row == 3
    assert len(json.loads(export("table.txt", "standings", "--format", "json").read_bytes())) == 2
    assert json.loads(export("none.json", "plays").read_bytes()) == []
    assert export("table", "standings").read_bytes().count(b"\xef\xbb\xbf") == 1
    assert "Bears" in export("post.txt", "standings", "--format", "forum").read_text()
    assert capsys.readouterr().out == ""


def test_an_export_that_fails_leaves_the_earlier_file_alone(export, monkeypatch):
    file = export("plays.csv", "plays")
    file.write_text("earlier")

    def damaged(tournament_id):
        raise Problem("A log is damaged.")

    monkeypatch.setattr(game_log, "logs", damaged)
    with pytest.raises(Problem):
        export("plays.csv", "plays")
    assert file.read_text() == "earlier"


@pytest.mark.parametrize("format", ["csv", "json"])
def test_each_row_is_written_before_the_next_is_read(format):
    file = io.BytesIO()

    def rows():
        yield ("Águilas",)
        assert "Águilas".encode() in file.getvalue()
        yield ("Jets",)

    FORMATS[format].stream(Sheet(["team"], rows()), file)
    assert b"Jets" in file.getvalue()


def test_no_log_is_read_until_its_plays_are_asked_for(match, django_assert_num_queries):
    with django_assert_num_queries(0):
        plays_sheet(match.tournament)


@pytest.mark.one_database
def test_plays_are_the_same_printed_and_in_a_file(site):
    site.import_game([TOSS, TOUCHBACK], home="Águilas")
    printed = site.ok("export", "plays", "--tournament", "cup")
    site.ok("export", "plays", "--tournament", "cup", "--output", "plays.csv")
    assert (site.folder / "plays.csv").read_text().strip() == printed
    assert len(printed.splitlines()) == 3
