"""The folder that holds a site's database and secret key."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs


def data_dir() -> Path:
    folder = Path(
        os.environ.get("CPC_DATA_DIR") or platformdirs.user_data_dir("cpc-tracker", appauthor=False)
    )
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


@contextmanager
def throw_away_data() -> Iterator[None]:
    """Must come before the settings are loaded."""
    with tempfile.TemporaryDirectory(prefix="cpc-", ignore_cleanup_errors=True) as folder:
        os.environ["CPC_DATA_DIR"] = folder
        os.environ.pop("DATABASE_URL", None)
        yield


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Written aside, readable by its owner alone, so that nobody finds it half-made.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()
