"""Secrets that are shown once and kept only as a digest."""

import hashlib
import secrets


def new_secret() -> tuple[str, str]:
    secret = secrets.token_hex(20)
    return secret, digest(secret)


def digest(secret: str) -> str:
    # The secret is random and long, so a quick hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()
