"""A series' table, rendered afresh just after a result in one of its legs."""

import time
from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from statistics import median

from django.db import transaction
from django.urls import reverse

from benchmark import staff
from benchmark.load import Client, product, server
from tournaments.changes import changing
from tournaments.models import Match, Role, Series, Staff, Tournament
from tournaments.scores import final
from tournaments.series import services
from tournaments.services import results, stages, teams, tournaments

COACHES, LEGS, FIELD = 250, 10, 64
RESULTS = 40
TARGET = 4
PAUSE = 0.03  # between requests, so that one's pushes are not charged to the next


@transaction.atomic
def series_of(coaches: int = COACHES, legs: int = LEGS, field: int = FIELD) -> Series:
    """Each leg is pools of four and a playoff, which the last has yet to begin. Every coach is in one."""
    dice = Random(1)
    series = services.start_series(
        slug="tour",
        name=f"Tour of {coaches}",
        place_points=list(range(40, 8, -1)),
        other_points=2,
        best_of=3,
        berths=Series.Berths.PASSED_DOWN,
    )
    for number in range(legs):
        leg = tournaments.create_tournament(
            director=None,
            slug=f"tour-{number}",
            name=f"Tour Stop {number + 1}",
            starts_on=date(2030, 1, 5) + timedelta(weeks=number),
            published=True,
        )
        Staff.objects.create(tournament=leg, user=staff.official(), role=Role.DIRECTOR)
        with changing(leg.pk):
            for n in range(number * field, (number + 1) * field):
                teams.enter_team(tournament=leg, name=f"Bench Team {n}", coach=f"Tour Coach {n % coaches}")
            pools = stages.add_stage(tournament=leg, format="pools")
            stages.add_stage(tournament=leg, format="single", source=pools, takes=field // 2)
        _play(leg, dice, leaving=RESULTS if number == legs - 1 else 0)
        services.offer_leg(series=series, tournament=leg)
    return series


def report(series: Series, port: int, baseline: Callable[[], float]) -> None:
    """`baseline` times one bare write. A finished leg is the slower to work out, as it has places."""
    first, *_, last = Tournament.objects.filter(legs__series=series).order_by("starts_on")
    api, stranger = staff.api(port), Client(port, {"Accept-Encoding": "gzip"})
    path = reverse("series", args=[series.slug])
    stranger.timed(path)

    def row(name: str, writes: list[tuple[str, bytes]], expect: int) -> None:
        times = []
        for write in writes:
            api.timed(*write, expect=expect)
            times.append((stranger.timed(path)[0], baseline()))
        ours, theirs = map(median, zip(*times, strict=True))
        staff.ratio(name, ours, theirs, TARGET)

    due = last.matches.filter(status=Match.Status.SCHEDULED).order_by("number")
    forfeits = [staff.posted(match, 0, {"type": "forfeit", "side": "away"}) for match in due]
    row(f"series table after a result, {COACHES} coaches in {LEGS} legs of {FIELD}", forfeits, 201)
    publishing = reverse("api-publish", args=[first.slug]), b'{"published": true}'
    row("the same after a change to a finished leg", [publishing] * RESULTS, 200)


def main() -> None:
    series = series_of()
    with product() as ours, server("benchmark.baselines", "django") as bare:
        writer = staff.console(bare.port)

        def baseline() -> float:
            time.sleep(PAUSE)
            took, _ = writer.timed("/", b"text=a+play")
            time.sleep(PAUSE)
            return took

        staff.heading("work", "product", "baseline", "ratio", "target")
        report(series, ours.port, baseline)


def _play(leg: Tournament, dice: Random, *, leaving: int) -> None:
    """To its champion, unless some of the pools' games are to be left."""
    due = leg.matches.filter(status=Match.Status.SCHEDULED).order_by("number")
    with changing(leg.pk) as change:
        while games := list(due.all())[leaving:]:
            for match in games:
                score = final(*dice.sample(range(60), 2))
                results.report(match_id=match.pk, score=score, was_final=False, change=change)
