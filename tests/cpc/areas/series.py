from django.contrib.auth.models import User

from tests.cpc.writes import write
from tournaments.models import Role, Series
from tournaments.series import services
from tournaments.series.rights import actor_of
from tournaments.services import tournaments

OF_THE_SITE = {
    # The role test's director organises the series. A member may try to offer or withdraw their own.
    "every-series": {"GET": "anyone"},
    "series": {"GET": "anyone"},
    "series-forum": {"GET": "anyone"},
    "download-series": {"GET": "anyone"},
    "new-series": {"GET": "organiser", "POST": "organiser"},
    "manage-series": {"GET": "member"},
    "edit-series": {"POST": "director"},
    "delete-series": {"POST": "director"},
    "accept-leg": {"POST": "director"},
    "offer-leg": {"POST": "member"},
    "remove-leg": {"POST": "member"},
    "seed-by-series": {"POST": "member"},
    "api-every-series": {"GET": "anyone", "POST": "organiser"},
    "api-series": {"GET": "anyone", "PATCH": "director", "DELETE": "director"},
    "api-series-table": {"GET": "anyone"},
    "api-legs": {"GET": "member", "POST": "member"},
    "api-leg": {"DELETE": "director"},
    "api-accept-leg": {"POST": "director"},
    "api-seed-by-series": {"POST": "member"},
}
MANAGE, API = "/series/tour/manage/", "/api/v1/series/tour/"


def ids_with_a_leg(tournament):
    director = User.objects.filter(posts__tournament=tournament, posts__role=Role.DIRECTOR).first()
    details = {"name": "Tour", "organiser": director, "place_points": [3]}
    series, _ = Series.objects.get_or_create(slug="tour", defaults=details)
    leg, _ = series.legs.get_or_create(tournament=tournament, accepted=True)
    return {"series_slug": series.slug, "leg_id": leg.pk}


def start(hall):
    return services.start_series(slug="tour", name="Tour", place_points=[3], actor=actor_of(hall.admin))


def offered(hall):
    theirs = tournaments.create_tournament(director=hall.ref, slug="theirs", name="Theirs")
    return services.offer_leg(series=start(hall), tournament=theirs, actor=actor_of(hall.ref))


def with_a_result(hall):
    tournaments.publish(tournament=hall.tournament)
    services.offer_leg(series=start(hall), tournament=hall.tournament)
    hall.event.score("B 7-0 A")


@write
def start_a_series(hall):
    return hall.fill("/new-series/", "Create series", name="Tour", place_points="3 2 1")


@write
def edit_a_series(hall):
    start(hall)
    return hall.fill(MANAGE, "Save details", name="Grand Tour", place_points="5")


@write
def delete_a_series(hall):
    offered(hall)
    return hall.fill(MANAGE, "Delete it")


@write
def offer_a_leg(hall):
    start(hall)
    return hall.fill(MANAGE, "Add as a leg")


@write
def accept_a_leg(hall):
    offered(hall)
    return hall.fill(MANAGE, "Accept")


@write
def remove_a_leg(hall):
    offered(hall)
    return hall.fill(MANAGE, "Take it out")


@write
def seed_by_a_series(hall):
    with_a_result(hall)
    return hall.confirm(MANAGE, "See the seeds")


@write
def api_start_a_series(hall):
    return hall.api("/api/v1/series/", {"name": "Tour"})


@write
def api_offer_a_leg(hall):
    start(hall)
    return hall.api(f"{API}legs/", {"tournament": "cup"})


@write
def api_accept_a_leg(hall):
    return hall.api(f"{API}legs/{offered(hall).pk}/accept/", {})


@write
def api_seed_by_a_series(hall):
    with_a_result(hall)
    return hall.api(f"{API}seed/", {"tournament": "cup"})
