from collections.abc import Iterable, Iterator
from types import GenericAlias
from typing import Any, Self

import msgspec
from django.conf import settings
from django.db import models
from django.db.models import Q

from games.reports.summary import NOBODY, Summary
from games.rules.core.settings import Rules
from games.rules.core.state import State
from games.rules.core.values import SIDES
from games.rules.engine import Event
from games.rules.log import EVENTS, Header
from tournaments.models import Match, Team

# JSON is kept as text because msgspec reads it straight into the rules' own types.
decode_header = msgspec.json.Decoder(Header).decode
decode_state = msgspec.json.Decoder(State).decode
_EVENT = {preset: msgspec.json.Decoder[Event](events) for preset, events in EVENTS.items()}
_EVENTS = {
    preset: msgspec.json.Decoder(GenericAlias(tuple, (events, ...))) for preset, events in EVENTS.items()
}


def decode_event(text: str, rules: Rules) -> Event:
    event: Event = _EVENT[rules.preset].decode(text)
    return event


def decode_events(text: str, rules: Rules) -> tuple[Event, ...]:
    return tuple(_EVENTS[rules.preset].decode(text))


def encode(value: Header | State | Event | tuple[Event, ...]) -> str:
    return msgspec.json.encode(value).decode()


class Game(models.Model):
    """The log of one match, whose id it shares. Until the first event there is no row."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="game")
    revision = models.PositiveIntegerField(default=0)  # rises with every event, undo and amendment
    length = models.PositiveIntegerField(default=0)  # events that stand
    header = models.TextField(blank=True)  # frozen at the first event; empty again if that is undone
    state = models.TextField(blank=True)  # a cache: replaying the plays gives it
    redo = models.TextField(default="[]")  # the events that were last undone, the earliest first

    def __str__(self) -> str:
        return f"Log of match {self.pk}"


class Play(models.Model):
    """One event of the log. Undoing or amending it marks the row, and never removes it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="plays", db_index=False)
    client_id = models.UUIDField()
    number = models.PositiveIntegerField()  # its place in the log, from 1
    revision = models.PositiveIntegerField(default=0)  # the one that it made
    inserted = models.BooleanField(default=False)  # by an amendment
    event = models.TextField()
    state = models.TextField()  # after the event; a cache, like the game's
    logged_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    by_coach = models.BooleanField(default=False)
    logged_at = models.DateTimeField(auto_now_add=True)
    undone_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+", db_index=False
    )
    undone_at = models.DateTimeField(null=True)
    undone_in = models.PositiveIntegerField(default=0)  # that revision
    came_after = models.TextField(blank=True)  # once undone, the state before it: no other row need hold it

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "client_id"], name="a_play_counts_once"),
            models.UniqueConstraint(
                fields=["game", "number"], condition=Q(undone_at=None), name="one_play_stands_at_each_place"
            ),
        ]

    def __str__(self) -> str:
        return f"Event {self.number}"


class Phones(models.Model):
    """The two that a game of coins is played on: see table_top/phones.py."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    codes_revoked = models.PositiveIntegerField()  # the match's, when they joined
    home = models.CharField(max_length=64, blank=True)  # the digest of a secret in that phone's session
    away = models.CharField(max_length=64, blank=True)
    call = models.CharField(max_length=3, blank=True)  # the defense's: never to be shown
    called_in = models.PositiveIntegerField(default=0)  # that revision of the game

    def __str__(self) -> str:
        return f"Phones of match {self.pk}"

    @classmethod
    def of(cls, match: Match) -> Self | None:
        """Revoking the game's code unseats both."""
        return cls.objects.filter(pk=match.pk, codes_revoked=match.codes_revoked).first()

    @property
    def paired(self) -> bool:
        return bool(self.home and self.away)


class StatLine(models.Model):
    """A cache for the leaders: one player's figures in a finished game or, without a number, his team's."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="lines")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    player = models.CharField(max_length=3, blank=True)
    passing_yards = models.IntegerField()
    net_passing_yards = models.IntegerField()
    rushing_yards = models.IntegerField()
    receiving_yards = models.IntegerField()
    touchdowns = models.IntegerField()
    field_goals = models.IntegerField()
    interceptions = models.IntegerField()
    sacks = models.IntegerField()
    tackles = models.IntegerField()

    def __str__(self) -> str:
        return f"#{self.player}" if self.player else "Team"


def stat_lines(model: Any, game_id: int, teams: Iterable[int], summary: Summary) -> Iterator[Any]:
    """`model` is StatLine, or a migration's copy of it. A team has a line only if every play was logged."""
    names = [field.name for field in model._meta.fields if type(field) is models.IntegerField]
    for side, team in zip(SIDES, teams, strict=True):
        lines = {number: figures for number, figures in summary.players[side].items() if number}
        for number, figures in (lines | {NOBODY: summary.teams[side]} if summary.whole else lines).items():
            yield model(
                game_id=game_id, team_id=team, player=number, **{name: figures[name] for name in names}
            )
