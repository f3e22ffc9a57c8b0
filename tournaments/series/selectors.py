"""A series' table, and what other pages say of a series."""

from typing import NamedTuple

from django.db.models import F, QuerySet

from tournaments import changes
from tournaments.actor import Actor
from tournaments.coaches.names import coach_key
from tournaments.models import Coach, Leg, Series, Tournament
from tournaments.series import rights, scoring
from tournaments.series.outcomes import Outcome, outcome_of
from tournaments.series.scoring import Berth, Formula, Points, Score
from tournaments.web.sharing import shared

IN_ORDER = (F("tournament__starts_on").asc(nulls_last=True), F("pk").asc())


class Column(NamedTuple):
    """A leg that counts."""

    number: int
    tournament: Tournament
    outcome: Outcome
    berth: Berth | None

    @property
    def winners(self) -> list[str]:
        """More than one are level."""
        first = {result.coach for result in self.outcome.results if result.place == 1}
        return sorted(self.outcome.coaches[coach] for coach in first)


class Row(NamedTuple):
    rank: int
    coach_id: int
    name: str
    hometown: str  # only beside a namesake
    points: Points
    scores: dict[int, Score]  # by index in the table's legs
    berth: Column | None  # where it was earned


class SeriesTable(NamedTuple):
    series: Series
    legs: list[Column]
    rows: list[Row]

    @property
    def topics(self) -> list[str]:
        """Not the legs' scores, which every play changes. The site's tells of a leg that is published."""
        ids = [leg.tournament.pk for leg in self.legs]
        return [changes.SITE, *map(changes.whole, ids), *map(changes.results, ids)]

    def rows_named(self, sought: str) -> list[Row]:
        if not sought:
            return self.rows
        key = coach_key(sought)
        return [row for row in self.rows if key in coach_key(row.name)]


class Offer(NamedTuple):
    """A leg or an offer of one, as an organiser or a director may see it."""

    leg: Leg
    tournament: Tournament | None  # None if it is private, and someone else's
    is_own: bool


def table(series: Series) -> SeriesTable:
    legs = list(series.legs.filter(rights.COUNTS).select_related("tournament").order_by(*IN_ORDER))
    outcomes = [outcome_of(leg) for leg in legs]
    results = [outcome.results for outcome in outcomes]

    berths: dict[int, Berth] = {}
    if series.berths != Series.Berths.NONE:
        berths = scoring.berths(results, pass_down=series.berths == Series.Berths.PASSED_DOWN)
    columns = [Column(n + 1, leg.tournament, outcomes[n], berths.get(n)) for n, leg in enumerate(legs)]
    earned_in = {column.berth.coach: column for column in columns if column.berth}

    names = {coach: name for outcome in outcomes for coach, name in outcome.coaches.items()}
    hometowns = _hometowns_of_namesakes(names)
    rows = [
        Row(rank, coach, names[coach], hometowns.get(coach, ""), points, scores, earned_in.get(coach))
        for rank, coach, points, scores in scoring.totals(_formula(series), results)
    ]
    return SeriesTable(series, columns, rows)


@shared
def series_of(tournament: Tournament) -> list[Series]:
    """For a leg's home page, which every play renders again."""
    return list(Series.objects.filter(legs__tournament=tournament, legs__accepted=True).order_by("pk"))


def legs_known_to(actor: Actor, series: Series) -> QuerySet[Leg]:
    """With the offers. An organiser knows of them all, and a director of their own."""
    legs = series.legs.order_by("pk")  # not by date, which would say when a private one is
    if rights.organises(actor, series):
        return legs
    return legs.filter(tournament__in=rights.directed_by(actor))


def offers(series: Series, actor: Actor) -> list[Offer]:
    own = set(rights.directed_by(actor).filter(legs__series=series))
    legs = legs_known_to(actor, series).select_related("tournament", "offered_by")
    return [as_offer(leg, is_own=leg.tournament in own) for leg in legs]


def as_offer(leg: Leg, *, is_own: bool) -> Offer:
    return Offer(leg, leg.tournament if is_own or leg.tournament.published else None, is_own)


def _formula(series: Series) -> Formula:
    by_place = series.scoring == Series.Scoring.PLACES
    return Formula(series.place_points if by_place else None, series.other_points, series.best_of)


def _hometowns_of_namesakes(names: dict[int, str]) -> dict[int, str]:
    first_called: dict[str, int] = {}
    namesakes = set()
    for coach, name in names.items():
        first = first_called.setdefault(name.casefold(), coach)
        if first != coach:
            namesakes |= {first, coach}
    if not namesakes:
        return {}
    return dict(Coach.objects.filter(pk__in=namesakes).values_list("pk", "hometown"))
