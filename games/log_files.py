"""A log as a file holds it. The engine reads only text."""

import ftfy

from games.rules.core.errors import Malformed
from games.rules.log import Header, read_log

MOST_BYTES = 2_000_000


def read_log_file(file: bytes) -> tuple[Header, list[object]]:
    if len(file) > MOST_BYTES:
        raise Malformed(f"A log may be at most {MOST_BYTES:,} bytes.")
    try:
        text, _ = ftfy.guess_bytes(file)
    except UnicodeError as error:
        raise Malformed(f"This is not a JSON file: {error}.") from error
    return read_log(text)
