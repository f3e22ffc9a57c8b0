"""Finds a browser for the tests. Run as a module, it exits 1 if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

INSTALLED = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium(playwright):
    found = (shutil.which(name) for name in (os.environ.get("CPC_CHROMIUM"), *INSTALLED) if name)
    fetched = playwright.chromium.executable_path
    return next(filter(None, found), fetched if Path(fetched).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sys.exit(0 if find_chromium(playwright) else 1)
