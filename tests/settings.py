import atexit
import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="cpc-tests-")
atexit.register(_data.cleanup)
os.environ["CPC_DATA_DIR"] = _data.name

from cpc.settings import *  # noqa: E402, F403

STATIC_ROOT = None
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    # A file, so that threads share it as the server's do. The tests of crashes run a real server.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "tests.sqlite3"}  # noqa: F405
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405
