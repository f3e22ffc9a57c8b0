"""Finds a browser for the tests."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

INSTALLED = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def installed_chromium():
    found = (shutil.which(name) for name in (os.environ.get("CPC_CHROMIUM"), *INSTALLED) if name)
    return next(filter(None, found), None)


def find_chromium(playwright):
    return installed_chromium() or playwright.chromium.executable_path


def have_chromium():
    if installed_chromium():
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()
