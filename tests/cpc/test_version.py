import tomllib
from pathlib import Path

import pytest

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


@pytest.mark.parametrize("word", ["--version", "version"])
@pytest.mark.one_database
def test_the_version_is_our_own(word, site):
    assert site.ok(word) == f"CPC Tracker {PROJECT['version']}"
