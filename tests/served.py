"""The `cpc` command and its server, as other processes."""

import atexit
import json
import os
import re
import shutil
import ssl
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from uuid import uuid4

import httpx

from tests import postgres
from tests.events import log

PASSWORD = "a long test password"
ROOT = Path(__file__).parents[1]
KEPT = {}
SCRATCH = tempfile.TemporaryDirectory(prefix="cpc-sites-")
atexit.register(SCRATCH.cleanup)
NOT_INHERITED = ("DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
# httpx would otherwise read every root certificate for each request.
REQUEST = {"trust_env": False, "timeout": 20, "verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)}
ADD_AN_ADMIN = f"""
import cpc.wsgi  # collects the static files
from django.contrib.auth.models import User
from cpc.accounts.tokens import issue_token
print(issue_token(User.objects.create_superuser("admin", password="{PASSWORD}")))
"""
ADD_A_GAME = """
from cpc.cli import parser
from cpc.commands import imports
from tournaments.models import Tournament
from tournaments.services.tournaments import publish
imports.run(parser().parse_args(["import", "game", "first-game.json", "--tournament", "cup", "--create"]))
publish(tournament=Tournament.objects.get(), published=True)
"""


def messages(stream):
    message = ""
    for line in stream.iter_lines():
        if line:
            message += line
        else:
            if not message.startswith("event: heartbeat"):
                yield message
            message = ""


class Site:
    def __init__(self, folder, command=(sys.executable, "-m", "cpc"), **env):
        self.folder, self.command, self.process, self.port = folder, command, None, 0
        kept = {k: v for k, v in os.environ.items() if k not in NOT_INHERITED}
        self.env = {
            **kept,
            "PYTHONPATH": str(ROOT),
            "DJANGO_SETTINGS_MODULE": "tests.served_settings",
            "CPC_TEST_TEMPLATES": SCRATCH.name,
            "CPC_DATA_DIR": str(folder / "data"),
            "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
            **env,
        }
        if (cluster := os.environ.get("DATABASE_URL")) and "DATABASE_URL" not in env:
            self.env["DATABASE_URL"] = postgres.new_database(cluster)
        self.errors = folder / "server-errors.txt"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process:
            self.stop()
            logged = self.errors.read_text()
            assert not logged, logged

    def cpc(self, *words):
        return subprocess.run(
            [*self.command, *map(str, words)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )

    def ok(self, *words):
        done = self.cpc(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def start(self, *options):
        """On the same port as last time, if there was one."""
        return self.launch("serve", "--port", str(self.port), *options)

    def launch(self, *words):
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, *words],
                env=self.env,
                cwd=self.folder,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
            )
        return self.wait()

    def wait(self):
        """Until the server has started, or started again."""
        self.printed = ""
        while "Ctrl+C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.errors.read_text()
            self.printed += line
        self.url, port = re.search(r"(http://[\d.]+:(\d+))/", self.printed).group(1, 2)
        self.port = int(port)
        assert self.get("/healthz").text == "ok"
        return self

    def stop(self, *, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.communicate(timeout=20)

    def complaints(self):
        """What the server has logged. Having been read, it does not fail the test."""
        if self.process:
            self.stop()
        logged, self.process = self.errors.read_text(), None
        self.errors.write_text("")
        return logged

    def link(self, label):
        return re.search(rf"{label}.*: (http\S+)", self.printed)[1]

    def get(self, path, **options):
        return httpx.get(self.url + path, **REQUEST, **options)

    def stream(self, path, **options):
        return httpx.stream("GET", f"{self.url}/live{path}", **REQUEST, **options)

    def import_game(self, events, **header):
        file = self.folder / f"{uuid4()}.json"
        file.write_text(json.dumps(log(events, **header)))
        return int(self.ok("import", "game", file, "--tournament", "cup", "--create"))

    def publish(self, published=True):
        call = f"publish(tournament=Tournament.objects.get(), published={published})"
        self.ok("shell", "-c", f"from tournaments.services.tournaments import publish; {call}")

    def with_a_game(self, events=(), **header):
        """Starts with an admin, and a published tournament of one game. Gives the game's id."""
        key = json.dumps([events, header])
        if not self.copy(key):
            if not self.copy("an admin"):
                self.bearer = {"Authorization": f"Bearer {self.ok('shell', '-v0', '-c', ADD_AN_ADMIN)}"}
                self.keep("an admin")
            (self.folder / "first-game.json").write_text(json.dumps(log(list(events), **header)))
            assert self.ok("shell", "-v0", "-c", ADD_A_GAME) == "1"
            self.keep(key)
        self.start()
        return 1

    def keep(self, key):
        """Each command takes a second to start, so a site that has been set up is copied."""
        url = self.env.get("DATABASE_URL", "")
        data = shutil.copytree(self.folder / "data", Path(SCRATCH.name) / uuid4().hex)
        database = url and postgres.new_database(url, like=url)
        KEPT[key, postgres.server_of(url)] = (data, database, self.bearer)

    def copy(self, key):
        """False if no such site has been kept."""
        url = self.env.get("DATABASE_URL", "")
        if (key, postgres.server_of(url)) not in KEPT:
            return False
        data, database, self.bearer = KEPT[key, postgres.server_of(url)]
        shutil.copytree(data, self.folder / "data")
        if url:
            self.env["DATABASE_URL"] = postgres.new_database(url, like=database)
        return True

    def post(self, game, event, revision, id=None):
        body = {"id": id or str(uuid4()), "revision": revision, "event": event}
        url = f"{self.url}/api/v1/games/{game}/events/"
        return httpx.post(url, json=body, headers=self.bearer, **REQUEST)


def soon(check):
    deadline = time.monotonic() + 30
    while not (found := check()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found
