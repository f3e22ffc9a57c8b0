from pathlib import Path

import pytest

from tournaments.support.text import decoded

LOG = (Path(__file__).parents[1] / "releases/0.1.0/tally.log.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_name_full_of_accents_comes_through(encoding):
    text = LOG.replace("Rattle Creek Rams", "Deë Bébî-Goçfîgü")
    assert decoded(text.encode(encoding)) == text
