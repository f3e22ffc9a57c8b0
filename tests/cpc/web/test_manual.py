import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
PAGES = sorted(path.name for path in (ROOT / "docs").glob("*.md"))


@pytest.mark.parametrize("name", PAGES)
def test_each_page_is_served_and_its_links_lead_somewhere(client, name):
    page = client.get(f"/manual/{name}")
    assert page.status_code == 200
    for target, anchor in re.findall(r'href="([\w-]+\.md)?(?:#([^"]+))?"', page.text):
        linked = client.get(f"/manual/{target or name}")
        assert linked.status_code == 200
        assert not anchor or f'id="{anchor}"' in linked.text, anchor


def test_each_picture_is_served_from_beside_its_page(client):
    page = client.get("/manual/first-tournament.md").text
    pictures = re.findall(r'<img [^>]*src="(images/[^"]+)"', page)
    assert pictures
    for path in pictures:
        picture = client.get(f"/manual/{path}")
        assert picture["Content-Type"] == "image/png"
        assert picture.content == (ROOT / "docs" / path).read_bytes()
    assert client.get("/manual/images/nothing.png").status_code == 404


def test_the_consoles_links_lead_to_their_rules(client):
    templates = "".join(path.read_text() for path in (ROOT / "templates").rglob("*.html"))
    anchors = set(re.findall(r"'rules'\) }}#([\w-]+)", templates))
    assert anchors
    assert anchors <= set(re.findall(r' id="([\w-]+)"', client.get("/manual/rules.md").text))
    assert client.get("/manual/nothing.md").status_code == 404
