import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import find_chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def device(browser, site):
    """Opens a browser with its own cookies. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def open_device(width=390, height=844, **options):
        context = browser.new_context(
            viewport={"width": width, "height": height}, base_url=site.url, **options
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert faults == []
