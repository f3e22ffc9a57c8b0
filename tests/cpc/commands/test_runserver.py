"""`python manage.py runserver`, in a copy of the checkout that a test may edit."""

import re
import select
import shutil
import socket
import sys

import pytest

from tests.events import TOSS, TOUCHBACK, run
from tests.served import ROOT, Site, messages


@pytest.fixture
def checkout(tmp_path):
    for folder in ("cpc", "games", "tournaments", "templates", "static", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    with Site(tmp_path, [sys.executable, "manage.py"], DATABASE_URL="") as site:
        yield site


def save(site, name, addition):
    """The reloader misses a change that comes before its first look, so it is saved until the server goes."""
    file = site.folder / name
    file.write_text(file.read_text(encoding="utf-8") + addition, encoding="utf-8")
    with socket.create_connection(("127.0.0.1", site.port)) as held:
        for _ in range(100):
            if select.select([held], [], [], 0.3)[0]:
                return site.wait()
            file.touch()
    pytest.fail(f"Nothing came of changing {name}.")


def test_its_pages_are_live_and_it_starts_again_when_a_file_changes(checkout):
    checkout.with_a_game([TOSS, TOUCHBACK])
    checkout.stop()
    port = checkout.port
    checkout.launch("runserver", f"127.0.0.1:{port}")
    assert checkout.port == port
    with checkout.stream("/t/cup/") as stream:
        heard = messages(stream)
        assert 'id="live"' in next(heard)
        checkout.post(1, run("A0"), 2)
        assert "<b>6</b>" in next(heard)

    save(checkout, "static/site.css", "\n.edited { color: red }\n")
    stylesheet = re.search(r"/static/site\.\w+\.css", checkout.get("/").text)[0]
    assert ".edited" in checkout.get(stylesheet).text
    save(checkout, "cpc/settings.py", '\nX_FRAME_OPTIONS = "SAMEORIGIN"\n')
    assert checkout.get("/").headers["x-frame-options"] == "SAMEORIGIN"


def test_a_port_that_cannot_be_had_is_named(laptop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = laptop.cpc("runserver", port)
    assert done.returncode == 1
    assert done.stderr.startswith(f"cpc: Cannot listen on 127.0.0.1, port {port}")
    assert "70000 is not a valid port" in laptop.cpc("runserver", 70000).stderr
