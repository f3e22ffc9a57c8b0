"""Which tournaments are live, coming and finished. The database sorts them, and gives a page of each."""

from datetime import datetime, timedelta

from django.db.models import Count, Exists, F, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from tournaments.models import OPEN, STARTED, Match, Stage, Team, Tournament

DORMANT_AFTER = timedelta(days=45)  # with games left; a league may rest over a holiday
BETWEEN_GAMES = timedelta(hours=6)  # with no draw, nothing else says that more games will be added
LATE_START = timedelta(days=2)  # covers every time zone, and a weekend that begins slowly


def by_phase(visible: QuerySet[Tournament], now: datetime) -> dict[str, QuerySet[Tournament]]:
    tournaments = visible.filter(friendly=False)
    games = Match.objects.filter(tournament=OuterRef("pk"))
    started = games.filter(STARTED)
    stages = Stage.objects.filter(tournament=OuterRef("pk"))

    def played_within(span: timedelta) -> Exists:
        touched = started.filter(Q(touched_at__gt=now - span) | Q(touched_at=None))
        return Exists(touched.exclude(played_on__lt=(now - span - LATE_START).date()))  # but imported now

    # An open challenge or a Swiss stage makes its games as it goes.
    open_challenge = Q(format=Stage.Format.CHALLENGE, closed=False)
    last_round = Match.objects.filter(stage=OuterRef("pk"), round=OuterRef("rounds"))
    rounds_to_pair = Q(~Exists(last_round), format=Stage.Format.SWISS, closed=False)
    more_to_play = Exists(games.filter(status__in=OPEN)) | Exists(
        stages.filter(open_challenge | rounds_to_pair)
    )
    dated_ahead = Exists(games.filter(status__in=OPEN, starts_at__gt=now - LATE_START))

    awake = played_within(DORMANT_AFTER) | (Exists(started) & dated_ahead)
    live = (more_to_play & awake) | (~Exists(stages) & played_within(BETWEEN_GAMES))
    not_yet_due = Q(starts_on=None) | Q(starts_on__gte=(now - LATE_START).date())
    slow_to_begin = more_to_play & Q(starts_on__gte=(now - DORMANT_AFTER).date())
    coming = ~Exists(started) & (not_yet_due | slow_to_begin | dated_ahead)
    latest_first = (F("starts_on").desc(nulls_last=True), "-pk")
    return {
        "live": tournaments.filter(live).order_by(*latest_first),
        "coming": tournaments.filter(coming).order_by(F("starts_on").asc(nulls_last=True), "-pk"),
        "finished": tournaments.exclude(coming).exclude(live).order_by(*latest_first),
    }


def with_counts(tournaments: QuerySet[Tournament], first: int, most: int) -> list[Tournament]:
    """Those from `first` on, each with its `entries` and its `games_on`. Only these few are counted."""
    ids = list(tournaments.values_list("pk", flat=True)[first : first + most])
    counted = Tournament.objects.annotate(
        entries=_count(Team.objects.all()), games_on=_count(Match.objects.filter(status=Match.Status.LIVE))
    ).in_bulk(ids)
    return [counted[pk] for pk in ids if pk in counted]


def _count(rows: QuerySet[Team] | QuerySet[Match]) -> Coalesce:
    own = rows.filter(tournament=OuterRef("pk")).values("tournament").annotate(count=Count("pk"))
    return Coalesce(Subquery(own.values("count"), output_field=IntegerField()), 0)
