"""Every write to a series. A leg needs the consent of both its director and the organiser."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from typing import TypedDict, Unpack

from django.core.exceptions import PermissionDenied

from tournaments import changes
from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change, changing, locked
from tournaments.errors import Problem
from tournaments.models import Leg, Note, Series, Team, Tournament
from tournaments.series import rights, selectors

MOST_LEGS = 40


class SeriesDetails(TypedDict, total=False):
    name: str
    scoring: str
    place_points: list[int]
    other_points: int
    best_of: int | None
    berths: str


def start_series(*, slug: str, actor: Actor = COMMAND, **details: Unpack[SeriesDetails]) -> Series:
    rights.require_starter(actor)
    series = Series(slug=slug, organiser=actor.user, **details)
    _check_points(series)
    with locked(None):
        if Series.objects.filter(slug=slug).exists():
            raise Problem(f"Another series has the address “{slug}”.", "slug")
        series.save()
        Note.objects.create(by=actor.user, text=f"Started the series {series}.")
    return series


def edit_series(*, series: Series, actor: Actor = COMMAND, **details: Unpack[SeriesDetails]) -> None:
    rights.require_organiser(actor, series)
    with _holding(series):
        Series.objects.filter(pk=series.pk).update(**details)
        _check_points(Series.objects.get(pk=series.pk))
        Note.objects.create(by=actor.user, text=f"Edited the series {series}.")
    series.refresh_from_db()


def delete_series(*, series: Series, actor: Actor = COMMAND) -> None:
    """Its tournaments stay as they are."""
    rights.require_organiser(actor, series)
    with _holding(series) as held:
        said = f"Deleted the series {series}."
        Note.objects.create(by=actor.user, text=said)
        for change in held.values():
            change.note(actor, said)
        series.delete()


def offer_leg(*, series: Series, tournament: Tournament, actor: Actor = COMMAND) -> Leg:
    """An organiser's own tournament needs nobody else's consent."""
    if tournament.friendly:
        raise Problem("A friendly game cannot be a leg of a series.")
    rights.require_director(actor, tournament)
    with _holding(series, tournament) as held:
        if series.legs.filter(tournament=tournament).exists():
            raise Problem(f"{tournament} has been offered to {series} already.")
        if series.legs.count() >= MOST_LEGS:
            raise Problem(f"A series has at most {MOST_LEGS} legs and offers.")
        accepted = rights.organises(actor, series)
        done = "Made this tournament a leg of" if accepted else "Offered this tournament to"
        held[tournament.pk].note(actor, f"{done} the series {series}.")
        return series.legs.create(tournament=tournament, offered_by=actor.user, accepted=accepted)


def accept_leg(*, leg: Leg, actor: Actor = COMMAND) -> None:
    rights.require_organiser(actor, leg.series)
    with _holding(leg.series) as held:
        if not Leg.objects.filter(pk=leg.pk).exists():
            raise Problem("That offer has been withdrawn.")
        if Leg.objects.filter(pk=leg.pk, accepted=False).update(accepted=True):
            held[leg.tournament_id].note(actor, f"Accepted this tournament as a leg of {leg.series}.")
    leg.accepted = True


def remove_leg(*, leg: Leg, actor: Actor = COMMAND) -> None:
    """Either side may take its consent back, at any time."""
    if not (rights.organises(actor, leg.series) or rights.directs(actor, leg.tournament)):
        raise PermissionDenied("Only the series' organiser, or a director of that tournament, may do that.")
    with _holding(leg.series) as held:
        removed, _ = Leg.objects.filter(pk=leg.pk).delete()
        if removed:
            held[leg.tournament_id].note(actor, f"Took this tournament out of the series {leg.series}.")


def seed_teams(*, series: Series, tournament: Tournament, actor: Actor = COMMAND) -> list[Team]:
    """Numbers the entries for the draw: those with berths, then the rest of the table, then everyone else."""
    rights.require_director(actor, tournament)
    with changing(tournament.pk) as change:
        if tournament.stages.exists():
            raise Problem(f"The draw of {tournament} has been made. Remove its stages to seed it again.")
        rows = sorted(selectors.table(series).rows, key=lambda row: row.berth is None)
        positions = {row.coach_id: position for position, row in enumerate(rows)}
        entered = tournament.teams.filter(left="").select_related("coach")
        teams = sorted(entered, key=lambda team: (team.seed or inf, team.pk))
        earned: dict[Team, int] = {}
        for team in teams:
            if team.coach_id in positions:  # a coach's second team has earned nothing
                earned[team] = positions.pop(team.coach_id)
        if not earned:
            raise Problem(f"No coach who is entered in {tournament} is in the table of {series}.")
        teams.sort(key=lambda team: earned.get(team, inf))
        for seed, team in enumerate(teams, 1):
            team.seed = seed
        Team.objects.bulk_update(teams, ["seed"])
        change.topics.add(changes.whole(tournament.pk))
        change.note(actor, f"Seeded the teams by the series {series}.")
    return teams


@contextmanager
def _holding(series: Series, *newcomers: Tournament) -> Iterator[dict[int, Change]]:
    """Changes are announced by tournament. All that a stranger sees of a series hangs on its legs."""
    with locked(None), ExitStack() as stack:
        if not Series.objects.filter(pk=series.pk).exists():
            raise Problem("This series no longer exists.")
        ids = {*series.legs.values_list("tournament", flat=True), *(one.pk for one in newcomers)}
        held = {pk: stack.enter_context(changing(pk, everything=False)) for pk in sorted(ids)}
        for pk, change in held.items():
            change.topics.update((changes.whole(pk), changes.SITE))
        yield held


def _check_points(series: Series) -> None:
    if series.scoring != Series.Scoring.PLACES:
        return
    if not series.place_points:
        raise Problem("Give the points for at least first place.", "place_points")
    if series.place_points != sorted(series.place_points, reverse=True):
        raise Problem("A lower place cannot earn more than a higher one.", "place_points")
    if series.other_points > series.place_points[-1]:
        raise Problem("Those places cannot earn more than the last one in the list.", "other_points")
