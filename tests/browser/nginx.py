"""The nginx set-up in docs/hosting.md, run as it is written but for its ports, names and files."""

import re
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx

from tests import programs
from tests.browser.people import HALL

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"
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
        self.folder = folder
        self.plain, self.secure = free_ports()
        self.certify()
        (folder / "nginx.conf").write_text(AROUND_IT % self.documented(site))

    def start(self):
        options = ["-p", self.folder, "-e", "error.log", "-c", "nginx.conf"]
        self.process = subprocess.Popen([programs.find("nginx"), *options])
        self.wait()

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


@contextmanager
def in_front_of(site, folder):
    folder.mkdir()
    nginx = Nginx(folder, site)
    try:
        nginx.start()
        yield nginx
    finally:
        nginx.stop()
