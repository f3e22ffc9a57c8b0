"""The part of a season that an address asks for."""

from django.http import HttpRequest

from tournaments.models import Tournament
from tournaments.seasons.listing import Listing
from tournaments.selectors.fixtures import Entrants
from tournaments.web.pages import as_id


def listing_for(request: HttpRequest, tournament: Tournament, teams: Entrants) -> Listing:
    asked = request.GET
    team_id = as_id(asked.get("team", ""))
    return Listing(tournament, teams, week=asked.get("week", ""), team_id=team_id, page=asked.get("page"))
