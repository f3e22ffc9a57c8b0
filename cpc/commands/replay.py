import json
import sys
from argparse import Namespace
from pathlib import Path

from games.log_files import MOST_BYTES, read_log_file
from games.reports.plain_text import game_page
from games.rules.core.errors import Malformed
from games.rules.log import BadEvent, Step, replay


def run(args: Namespace) -> None:
    failed = [_replay(path, as_json=args.json, titled=len(args.files) > 1) for path in args.files]
    sys.exit(1 if any(failed) else 0)


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)  # enough to know that it is too long


def _replay(path: Path, *, as_json: bool, titled: bool) -> bool:
    steps: list[Step] = []
    header, error = None, None
    try:
        header, events = read_log_file(read_file(path))
        steps.extend(replay(header, events))  # keeps the steps before a bad one
    except (BadEvent, Malformed, OSError) as caught:
        error = caught

    if as_json:
        index, message = (error.index, error.message) if isinstance(error, BadEvent) else (None, str(error))
        states = [step.after.public() for step in steps]
        print(json.dumps({"states": states, "error": error and {"event": index, "message": message}}))
        return bool(error)
    if titled:
        print(f"\n== {path}")
    if header:
        print(*game_page(header, steps), sep="\n")
    if error:
        print(f"cpc: {path}: {error}", file=sys.stderr)
    return bool(error)
