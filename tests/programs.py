"""The programs that some tests need. Without one its tests are left out, and in CI they fail.

`python -m tests.programs NAME` exits 1 if that one is missing.
"""

import os
import shutil
import sys
from functools import cache

from tests.chromium import have_chromium
from tests.postgres import pg_ctl

HOW_TO_GET = {
    "PostgreSQL": "`apt install postgresql` or `brew install postgresql`, or put pg_ctl on the PATH",
    "Chromium": "`apt install chromium` or `.venv/bin/playwright install chromium`",
    "Firefox": "`apt install firefox-esr`, or put firefox on the PATH",
    "WebKitWebDriver": "`apt install webkit2gtk-driver`, on Linux",
    "Xvfb": "`apt install xvfb`, on Linux",
    "nginx": "`apt install nginx-light` or `brew install nginx`",
    "openssl": "`apt install openssl` or `brew install openssl`",
    "curl": "`apt install curl` or `brew install curl`",
}
FIXTURES_NEED = {"cluster": ["PostgreSQL"], "browser": ["Chromium"], "nginx": ["nginx", "openssl"]}


def find(program):
    """Debian leaves /usr/sbin off an ordinary user's PATH."""
    return shutil.which(program) or shutil.which(program, path="/usr/sbin")


def firefox():
    return find("firefox-esr") or find("firefox")


@cache
def installed(program):
    if program == "PostgreSQL":
        return bool(pg_ctl())
    if program == "Chromium":
        return have_chromium()
    if program == "Firefox":
        return bool(firefox())
    return bool(find(program))


def in_ci():
    return os.environ.get("CI", "").lower() in ("true", "1")


def needed_by(test):
    needed = [program for mark in test.iter_markers("needs") for program in mark.args]
    for fixture in test.fixturenames:
        needed += FIXTURES_NEED.get(fixture, [])
    return needed


def advice(program):
    return f"{program} is not installed. To get it: {HOW_TO_GET[program]}."


if __name__ == "__main__":
    if not installed(sys.argv[1]):
        sys.exit(advice(sys.argv[1]))
