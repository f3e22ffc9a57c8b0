"""The site's own settings, less two costs that each test's server would pay again."""

import os

from jinja2 import FileSystemBytecodeCache

from cpc.settings import *  # noqa: F403
from cpc.settings import TEMPLATES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TEMPLATES[0]["OPTIONS"]["bytecode_cache"] = FileSystemBytecodeCache(os.environ["CPC_TEST_TEMPLATES"])
