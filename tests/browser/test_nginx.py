"""The nginx set-up in docs/hosting.md, run as it is written but for its ports, names and files."""

import re
import socket
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests import programs
from tests.browser.people import GAME, HALL, expect_score, sign_up, watch
from tests.events import TOSS, TOUCHBACK, run

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
SECRET = "opensesame"
KEYS = [f"/k/1/{SECRET}/", f"/join/{SECRET}/", f"/reset/MQ/{SECRET}/", f"/demo/{SECRET}/"]
AROUND_IT = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    %s
}
"""


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]


class Nginx:
    def __init__(self, folder, site):
        program = programs.find("nginx")
        self.folder = folder
        self.plain, self.secure = free_ports()
        self.certify()
        (folder / "nginx.conf").write_text(AROUND_IT % self.documented(site))
        self.process = subprocess.Popen([program, "-p", folder, "-e", "error.log", "-c", "nginx.conf"])

    def certify(self):
        command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        names = ["-subj", f"/CN={HALL}", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run([*command.split(), *names], cwd=self.folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    def documented(self, site):
        block = re.search(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]
        block = re.sub(r"127\.0\.0\.1:800\d", f"127.0.0.1:{site.port}", block)
        block = block.replace("listen 443", f"listen 127.0.0.1:{self.secure}")
        block = block.replace("listen 80", f"listen 127.0.0.1:{self.plain}")
        block = block.replace("scores.example.org", HALL)
        return re.sub(r"/etc/ssl/scores|/var/log/nginx", str(self.folder), block)

    def wait(self):
        while not (self.folder / "nginx.pid").exists():  # written once it listens
            assert self.process.poll() is None, self.logs()
            time.sleep(0.02)

    def get(self, path, *, secure=True, **headers):
        root = f"https://127.0.0.1:{self.secure}" if secure else f"http://127.0.0.1:{self.plain}"
        headers = {"Host": HALL, **headers}
        return httpx.get(root + path, headers=headers, verify=self.trust, trust_env=False, timeout=20)

    def stop(self):
        self.process.terminate()
        self.process.wait(20)

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))


@pytest.fixture
def nginx(site, tmp_path):
    site.env |= {"CPC_ALLOWED_HOSTS": HALL, "CPC_HTTPS": "1", "DJANGO_SETTINGS_MODULE": "cpc.settings"}
    site.start()
    (tmp_path / "nginx").mkdir()
    nginx = Nginx(tmp_path / "nginx", site)
    try:
        nginx.wait()
        yield nginx
    finally:
        nginx.stop()


def test_a_browser_takes_up_an_invitation_and_never_repeats_its_secret(site, nginx, device):
    key = re.search(r"/join/\S+", site.printed)[0]
    page, asked = device(ignore_https_errors=True), []
    page.on("request", lambda request: asked.append(request))
    page.goto(f"https://{HALL}:{nginx.secure}{key}")
    expect(page.locator(".masthead").get_by_role("link", name="Sign in")).to_have_attribute("href", "/login/")
    sign_up(page, page.url, "ada")
    assert [request.url for request in asked if key in request.headers.get("referer", "")] == []
    nginx.stop()
    assert "/static/site." in nginx.logs()
    assert key not in nginx.logs()


def test_a_page_gets_its_socket_and_a_play(site, nginx, device):
    site.import_game([TOSS, TOUCHBACK])
    site.publish()
    seat = watch(device(ignore_https_errors=True), f"https://{HALL}:{nginx.secure}{GAME}")
    site.ok("createsuperuser", "--noinput", "--username", "admin", "--email", "")
    site.bearer = {"Authorization": f"Bearer {site.ok('token', 'admin')}", "X-Forwarded-Proto": "https"}
    assert site.post(1, run("A0"), 2).status_code == 201
    expect_score(seat, 6, 0)


@pytest.mark.one_database
def test_no_secret_is_logged_whether_the_site_is_up_or_down(site, nginx):
    paths = [*KEYS, *(f"/live{key}" for key in KEYS), *(f"/login/?next={key}" for key in KEYS)]
    for key in KEYS:
        assert nginx.get("/healthz", Referer=f"https://{HALL}{key}").status_code == 200
    for path in paths:
        assert nginx.get(path).status_code in (200, 403, 404)
        sent_on = nginx.get(path, secure=False)
        assert (sent_on.status_code, sent_on.headers["location"]) == (301, f"https://{HALL}{path}")
    assert site.complaints() == ""
    for path in [*paths, "/t/cup/"]:
        assert nginx.get(path).status_code == 502
    nginx.stop()
    assert "/t/cup/" in (nginx.folder / "error.log").read_text()
    assert "/healthz" in nginx.logs()
    assert SECRET not in nginx.logs()
