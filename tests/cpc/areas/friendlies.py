from games.friendlies import services
from tests.cpc.writes import write
from tournaments import scores
from tournaments.services import results

KEY = "whoever has its secret"  # tests/games/friendlies/ tries the right one as each role
PAGES = "friendly friendly-game friendly-box friendly-book friendly-card friendly-overlay"

OF_A_TOURNAMENT = {"delete-tournament": {"GET": "director", "POST": "director"}}
OF_THE_SITE = {
    **{name: {"GET": KEY} for name in PAGES.split()},
    "nothing-in-a-friendly": {"GET": KEY},
    "friendlies": {"GET": "member", "POST": "member"},
    "rematch": {"POST": KEY},
    "delete-friendly": {"POST": KEY},
    "clear-friendly-score": {"POST": KEY},
    "type-friendly-score": {"GET": KEY, "POST": KEY},
    "api-friendlies": {"GET": "member", "POST": "member"},
    "api-friendly": {"GET": KEY, "DELETE": KEY},
    "api-rematch": {"POST": KEY},
    "api-friendly-log": {"GET": KEY},
    "api-friendly-stats": {"GET": KEY},
}


def friendly(hall):
    return services.start(maker=hall.admin, home="Ann", away="Bob", game="cpc", rules={}, time_zone="UTC")


def score_page(match):
    return f"/t/{match.tournament.slug}/desk/games/{match.pk}/"


@write
def start_a_friendly(hall):
    return hall.fill("/", "Start the game", home="Ann", away="Bob")


@write
def start_a_rematch(hall):
    return hall.fill(f"/t/{friendly(hall).tournament.slug}/", "Rematch")


@write
def delete_a_friendly(hall):
    return hall.fill(f"/t/{friendly(hall).tournament.slug}/", "Delete this game")


@write
def type_a_friendlys_score(hall):
    return hall.fill(score_page(friendly(hall)), "Save the score", home_score=7, away_score=7)


@write
def clear_a_friendlys_score(hall):
    match = friendly(hall)
    results.type_score(match=match, score=scores.final(7, 0))
    return hall.fill(score_page(match), "Clear the typed score")


@write
def start_a_friendly_by_api(hall):
    return hall.api("/api/v1/friendlies/", {"home": "Ann", "away": "Bob"})


@write
def start_a_rematch_by_api(hall):
    return hall.api(f"/api/v1/friendlies/{friendly(hall).tournament.slug}/rematch/", {})


@write
def delete_a_tournament(hall):
    return hall.fill(hall.at("delete-tournament"), "Delete it for good", name="cup")
