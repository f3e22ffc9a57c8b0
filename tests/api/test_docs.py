import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from django.core.management import call_command
from playwright.sync_api import expect, sync_playwright

from tests.api.calling import ROOT, schema
from tests.chromium import find_chromium

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
EXAMPLE = re.compile(r"```sh\n(.*?)```(?:\s*```json\n(.*?)```)?", re.DOTALL)
NEXT = "--- next example ---"


def part_of(shown, whole):
    """The manual leaves keys out, and the ends of lists."""
    if isinstance(shown, dict):
        return {key: part_of(value, whole[key]) for key, value in shown.items()}
    if isinstance(shown, list):
        return [part_of(value, whole[n]) for n, value in enumerate(shown)]
    return whole


@pytest.mark.needs("curl")
def test_the_manuals_examples_answer_as_it_says(site):
    site.ok("createsuperuser", "--noinput", "--username", "admin", "--email", "")
    env = {**os.environ, "TOKEN": site.ok("token", "admin"), "no_proxy": "*"}
    site.start()
    examples = EXAMPLE.findall(MANUAL.replace("http://127.0.0.1:8000", site.url))
    script = f"echo '{NEXT}'\n".join(commands for commands, _ in examples)
    done = subprocess.run(["sh", "-e", "-c", script], env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    answers = [
        (json.loads(shown), json.loads(printed.splitlines()[-1]))
        for (_, shown), printed in zip(examples, done.stdout.split(NEXT), strict=True)
        if shown
    ]
    assert len(answers) == MANUAL.count("```json") > 0
    for shown, answer in answers:
        assert part_of(shown, answer) == shown


def test_the_manual_lists_every_request():
    listed = {
        (method.lower(), ROOT + re.sub(r"<\w+>", "{}", path.replace("…/", "tournaments/<slug>/")))
        for methods, path in re.findall(r"^\| `([A-Z, ]+) (\S+)`", MANUAL, re.MULTILINE)
        for method in methods.split(", ")
    }
    paths = schema()["paths"]
    assert listed == {(method, re.sub(r"{\w+}", "{}", path)) for path in paths for method in paths[path]}


def test_the_schema_is_valid_and_raises_no_warning(tmp_path):
    file = tmp_path / "schema.json"
    call_command("spectacular", validate=True, fail_on_warn=True, format="openapi-json", file=file)
    assert json.loads(file.read_text(encoding="utf-8")) == schema()


@pytest.mark.needs("Chromium")
@pytest.mark.one_database
def test_the_docs_page_sends_a_request_with_no_internet_and_nothing_blocked(site):
    site.with_a_game()
    faults, asked = [], []
    with sync_playwright() as playwright:
        args = ["--disable-background-networking", "--no-proxy-server"]
        page = playwright.chromium.launch(executable_path=find_chromium(playwright), args=args).new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(f"{site.url}{ROOT}docs/")
        for operation in ("games-log_event", "tournaments-list_tournaments"):
            page.locator(f"#operations-{operation} .opblock-summary-control").click()
        listing = page.locator("#operations-tournaments-list_tournaments")
        listing.get_by_role("button", name="Try it out").click()
        listing.get_by_role("button", name="Execute").click()
        expect(listing.locator(".live-responses-table")).to_contain_text('"cup"', timeout=15_000)
    assert faults == []
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
    assert not list((site.folder / "data" / "static").rglob("*swagger*"))
