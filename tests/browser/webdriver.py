"""The system's own Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands.

WebKitGTK takes them over HTTP. Debian has no geckodriver, so Firefox gets them by its own Marionette.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx

from tests import programs
from tests.browser.nginx import free_ports

PATIENCE = 90  # seconds, for a start on a machine that is busy
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's name for a reference to one
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.proxy.type": 0,
    "network.dns.disabled": True,  # so that it calls nobody; localhost needs no look-up
    "dom.ipc.processPrelaunch.enabled": False,
}
WITHOUT_A_DESKTOP = {
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


class Refused(Exception):
    """The browser could not carry out a command."""


def eventually(attempt):
    """Gives the first result that is true, or raises what went wrong last."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            result = attempt()
            assert result
            return result
        except (Refused, AssertionError, FileNotFoundError, httpx.ConnectError):
            if time.monotonic() > deadline:
                raise
        time.sleep(0.05)


class Firefox:
    def __init__(self, line):
        self.line, self.count = line, 0
        self.receive()  # its greeting
        self.ask("NewSession")

    def receive(self):
        length = b""
        while not length.endswith(b":"):
            digit = self.line.read(1)
            assert digit, "Firefox has gone"
            length += digit
        return json.loads(self.line.read(int(length[:-1])))

    def ask(self, command, **parameters):
        self.count += 1
        message = json.dumps([0, self.count, f"WebDriver:{command}", parameters]).encode()
        self.line.write(b"%d:%s" % (len(message), message))
        self.line.flush()
        _, _, error, result = self.receive()
        if error:
            raise Refused(error["message"])
        return result.get("value", result)


class WebKit:
    PATHS = {
        "Navigate": "url",
        "ExecuteScript": "execute/sync",
        "ElementClick": "element/{id}/click",
        "ElementSendKeys": "element/{id}/value",
        "NewWindow": "window/new",
        "SwitchToWindow": "window",
    }

    def __init__(self, client):
        self.client = client
        eventually(lambda: client.get("/status").is_success)
        self.session = self.post("/session", {"capabilities": {}})["sessionId"]

    def post(self, path, body):
        reply = self.client.post(path, json=body)
        if reply.is_error:
            raise Refused(reply.text)
        return reply.json()["value"]

    def ask(self, command, **parameters):
        path = self.PATHS[command].format(**parameters)
        return self.post(f"/session/{self.session}/{path}", parameters)


@contextmanager
def running(command, home, env=None, **options):
    """In a process group of its own, so that all that it starts ends with it."""
    own = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        **WITHOUT_A_DESKTOP,
        **(env or {}),
    }
    with (home / "output.txt").open("a") as output:
        options = {"stdout": output, "stderr": output, **options}
        with subprocess.Popen(command, env=own, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(home):
    profile = home / "profile"
    profile.mkdir()
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in FIREFOX_PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = [programs.firefox(), "--headless", "--marionette", "--no-remote", "--profile", profile]
    with running(command, home):
        port = int(eventually((profile / "MarionetteActivePort").read_text))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as line, line.makefile("rwb") as file:
            yield Firefox(file)


@contextmanager
def webkit(home):
    with ExitStack() as stack:
        xvfb = [programs.find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
        screen = stack.enter_context(running(xvfb, home, stdout=subprocess.PIPE))
        env = {"DISPLAY": f":{int(screen.stdout.readline())}"}
        stack.callback(screen.wait, PATIENCE)
        stack.callback(screen.terminate)  # so that it takes its socket away
        port, _ = free_ports()
        stack.enter_context(running([programs.find("WebKitWebDriver"), f"--port={port}"], home, env))
        client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE)
        yield WebKit(stack.enter_context(client))
