"""A series whose coaches are letters."""

from django.contrib.auth.models import Permission

from tests.tournaments.directing import Event
from tournaments.series import selectors, services
from tournaments.series.rights import actor_of
from tournaments.services import tournaments

TABLE, MANAGE, API = "/series/tour/", "/series/tour/manage/", "/api/v1/series/tour/"


class Tour:
    def __init__(self, organiser):
        organiser.user_permissions.add(Permission.objects.get(codename="add_tournament"))
        self.organiser, self.actor = organiser, actor_of(organiser)
        self.series = services.start_series(
            slug="tour", name="The Tour", place_points=[10, 6, 4], other_points=1, actor=self.actor
        )

    def event(self, slug, coaches, **details):
        details = {"director": self.organiser, "published": True, **details}
        event = Event(tournaments.create_tournament(slug=slug, name=slug.title(), **details), 0)
        for coach in coaches:
            event.enter(coach)
        return event

    def leg(self, slug, coaches, **details):
        event = self.event(slug, coaches, **details)
        services.offer_leg(series=self.series, tournament=event.tournament)
        return event

    def finished(self, slug, coaches, **details):
        """A knockout, which the earliest letter wins."""
        event = self.leg(slug, coaches, **details)
        event.play(event.stage("single"))
        return event

    def edit(self, **details):
        services.edit_series(series=self.series, **details)

    def table(self):
        return selectors.table(self.series)

    def totals(self):
        """A star is a berth."""
        rows = self.table().rows
        return " ".join(f"{row.name[-1]}{row.points}{'*' if row.berth else ''}" for row in rows)

    def places(self):
        return {row.name[-1]: row.scores[0].result.place for row in self.table().rows}
