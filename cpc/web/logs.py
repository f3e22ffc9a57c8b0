import logging
import re

SECRET_PATHS = re.compile(r"(?<![\w/])(/live)?/(k|join|reset|demo)/\S+")


def is_a_key(path: str) -> bool:
    return bool(SECRET_PATHS.match(path))


class WithoutSecrets(logging.Formatter):
    """Some addresses are keys, and an error's line names its address."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET_PATHS.sub(r"/\2/(hidden)", super().format(record))
