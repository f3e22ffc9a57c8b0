import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import CONSOLE, HALL, Official, sign_in
from tests.chromium import find_chromium
from tests.events import TOSS, TOUCHBACK

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        args = [*QUIET, "--no-proxy-server", f"--host-resolver-rules=MAP {HALL} 127.0.0.1"]
        args.append("--ignore-certificate-errors")  # or no service worker starts behind the tests' own nginx
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=args)
        yield browser
        browser.close()


@pytest.fixture
def device(browser, site):
    """Opens a browser with its own cookies. A script error or a blocked resource fails the test."""
    contexts, faults = [], []

    def open_device(width=390, height=844, lan=False, **options):
        options.setdefault("base_url", f"http://{HALL}:{site.port}" if lan else site.url)
        context = browser.new_context(viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def ref(site, device):
    """An official's phone on the hall's network, at 1st and 10 from home's 20."""
    site.env["CPC_ALLOWED_HOSTS"] = HALL
    site.with_a_game([TOSS, TOUCHBACK])
    page = sign_in(device(lan=True, has_touch=True), CONSOLE)
    assert not page.evaluate("isSecureContext")
    return Official(page)
