"""A throw-away PostgreSQL on loopback.

`python -m tests.postgres COMMAND...` runs the command with one as DATABASE_URL.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg


def pg_ctl():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    return shutil.which("pg_ctl") or (debian and debian[-1])


class Cluster:
    def __init__(self, *, fsync=False):
        self.fsync = "on" if fsync else "off"  # no test cuts the power, but a benchmark pays for its commits

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="cpc-postgres-"))
        self.user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgres://cpc@127.0.0.1:{self.port}/postgres"
        self.control("initdb", "-o", "--auth=trust --username=cpc --encoding=UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.control("stop", "--mode", "immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -N 200 -c fsync={self.fsync}"
        self.control("start", "--log", self.folder / "log", "-o", options)

    def stop(self):
        self.control("stop", "--mode", "immediate")

    def control(self, *words, check=True):
        command = [pg_ctl(), "--pgdata", self.folder / "data", "--silent", *words]
        subprocess.run(command, user=self.user, cwd=self.folder, check=check, stdout=subprocess.DEVNULL)


def server_of(url):
    return url.rpartition("/")[0]


def new_database(url, like=None):
    """Gives its address. `like` is the address of one to copy."""
    server, name = server_of(url), f"cpc_{uuid4().hex}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute(
            f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2] if like else 'template0'}"
        )
    return f"{server}/{name}"


if __name__ == "__main__":
    with Cluster() as cluster:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url}).returncode)
