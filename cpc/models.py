from django.conf import settings
from django.db import models

from tournaments.models import NAME_LENGTH


class Token(models.Model):
    """An API token, kept only as its digest."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)  # the command gives none
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Token of {self.user}"


class SecretKey(models.Model):
    """The one row that signs sessions and links: see boot.py."""

    key = models.TextField()

    def __str__(self) -> str:
        return "The site's secret key"


class Receipt(models.Model):
    """The answer that a form got when it was acted on: see once.py."""

    key = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(auto_now_add=True, db_index=True)
    status = models.PositiveSmallIntegerField()
    location = models.TextField(blank=True)
    body = models.TextField(blank=True)  # the API's
    messages = models.JSONField(default=list)
    signed_in = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Receipt of {self.at}"
