"""Files in the encodings that people's computers save."""

from pathlib import Path

import pytest

from games.log_files import read_log_file
from games.rules.core.errors import Malformed
from tournaments.errors import Problem
from tournaments.sheets.kinds import TEAMS
from tournaments.sheets.reading import read

LOG = (Path(__file__).parents[2] / "releases/0.1.0/tally.log.json").read_text(encoding="utf-8")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_name_full_of_accents_comes_through(encoding):
    header, _ = read_log_file(LOG.replace("Rattle Creek Rams", "Deë Bébî-Goçfîgü").encode(encoding))
    assert "Deë Bébî-Goçfîgü" in header.names.values()


@pytest.mark.parametrize(
    ("encoding", "line_end"), [*((name, "\r\n") for name in ENCODINGS), ("mac_roman", "\r")]
)
def test_a_sheet_is_read_as_its_computer_saved_it(encoding, line_end):
    file = f'"team","coach"{line_end}Bears,José{line_end}'.encode(encoding)
    assert [row.cells for row in read(file, TEAMS).rows()] == [{"team": "Bears", "coach": "José"}]


def test_a_file_that_is_cut_off_in_the_middle_of_a_letter_is_refused():
    with pytest.raises(Malformed, match="not a JSON file"):
        read_log_file(LOG.encode("utf-16")[:-1])
    with pytest.raises(Problem, match="not CSV"):
        read("team\nBears".encode("utf-16")[:-1], TEAMS)
