"""Thousands of games at a time. On SQLite every scorer on the site waits meanwhile, so it must be brief."""

from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec
from django.db import connection, connections, models
from django.db.models import Max, QuerySet
from django.db.models.base import ModelState
from django.db.models.functions import Cast, Coalesce

from tournaments.models import Match, Stage
from tournaments.scores import UNPLAYED, Score
from tournaments.selectors.fixtures import Entrants
from tournaments.support import sql

AS_THEY_ARE = (models.BooleanField, models.CharField, models.ForeignKey, models.IntegerField)
WAITING = Score(Match.Status.WAITING)

_BLANK = vars(Match())
_read_score = msgspec.json.Decoder(Score).decode


class Side(NamedTuple):
    team: int | None
    awaits: str


def sides_of(stage: Stage) -> dict[str, Side]:
    """What a game shows of each seat that is not vacant, by its source."""
    seats = stage.seats.filter(vacant=False)
    return {seat.source: Side(seat.team_id, "" if seat.team_id else str(seat)) for seat in seats}


def new_match(**columns: object) -> Match:
    """Like `Match(...)`, which takes ten times as long."""
    match = Match.__new__(Match)
    vars(match).update(_BLANK, _state=ModelState(), **columns)
    return match


def insert(matches: list[Match]) -> None:
    """Like `bulk_create`, which takes six times as long. The caller holds their tournament's lock."""
    if not matches:
        return
    theirs = Match.objects.filter(tournament=matches[0].tournament_id)
    newest = theirs.aggregate(newest=Max("pk", default=0))["newest"]
    fields = [field for field in Match._meta.concrete_fields if not field.primary_key]
    plain = [field.attname for field in fields if isinstance(field, AS_THEY_ARE)]
    others = [field for field in fields if not isinstance(field, AS_THEY_ARE)]
    plain_of = itemgetter(*plain)
    database = connections[connection.alias]  # the proxy is slow, and is asked for every value
    rows = [(*plain_of(vars(match)), *_as_stored(match, others, database)) for match in matches]
    sql.insert_matches([*plain, *(field.attname for field in others)], rows)
    ids = theirs.filter(pk__gt=newest).order_by("pk").values_list("pk", flat=True)
    for match, pk in zip(matches, ids, strict=True):
        match.pk, match._state.adding, match._state.db = pk, False, connection.alias


def unsettled(games: QuerySet[Match], teams: Entrants, sides: dict[str, Side] | None) -> list[Match]:
    """Of games that feed no other, those that settling may change. Games of no stage have no `sides`."""
    return list(Match.objects.filter(pk__in=list(_in_doubt(games, teams, sides))).order_by("pk"))


def _as_stored(match: Match, fields: list[models.Field[Any, Any]], database: Any) -> Iterator[object]:
    for field in fields:
        value = getattr(match, field.attname)
        yield None if value is None else field.get_db_prep_save(value, database)


def _in_doubt(games: QuerySet[Match], teams: Entrants, sides: dict[str, Side] | None) -> Iterator[int]:
    """To read a game's columns takes a fifth of the time that loading and settling it would."""
    gone = {team.pk for team in teams.values() if team.left}
    said = Cast(Coalesce("typed", "logged"), models.TextField())
    seating = ("home_source", "home", "home_awaits", "away_source", "away", "away_awaits")
    rows = games.values_list(
        "pk", "number", "through", "board", "queued", said, *seating, *Score.__struct_fields__
    )
    for row in rows:
        pk, number, through, board, queued, on_the_field = row[:6]
        home_source, home, home_awaits, away_source, away, away_awaits = row[6:12]
        due = _read_score(on_the_field) if on_the_field else UNPLAYED
        if not (home and away):
            due = WAITING
        is_seated = sides is None or (
            sides.get(home_source) == (home, home_awaits) and sides.get(away_source) == (away, away_awaits)
        )
        is_in_order = is_seated and number and not through and Score(*row[12:]) == due
        has_yet_to_leave = due.status == Match.Status.FINAL and (board or queued)
        if not is_in_order or has_yet_to_leave or home in gone or away in gone:
            yield pk
