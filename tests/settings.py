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
