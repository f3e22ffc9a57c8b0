"""Secrets that are kept only as a digest."""

import hashlib
import secrets

from django.contrib.auth.models import User
from django.utils.crypto import salted_hmac


def new_secret() -> tuple[str, str]:
    secret = secrets.token_hex(20)
    return secret, digest(secret)


def new_stub() -> str:
    return secrets.token_hex(16)


def secret_of(user: User, stub: str) -> str:
    """A stub may go in the address of the page that shows a new secret: it works for its maker alone."""
    return salted_hmac("stub", f"{user.pk}:{stub}", algorithm="sha256").hexdigest()[:40]


def digest(secret: str) -> str:
    # The secret is random and long, so a quick hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()
