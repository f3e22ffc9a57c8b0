import re

from tournaments.coaches.labels import Directory
from tournaments.errors import Problem
from tournaments.models import Team, Tournament
from tournaments.services.teams import enter_team
from tournaments.services.tournaments import create_tournament


def tournament_at(slug: str, *, create: bool = False) -> Tournament:
    if tournament := Tournament.objects.filter(slug=slug).first():
        return tournament
    if not create:
        slugs = Tournament.objects.filter(friendly=False).order_by("slug").values_list("slug", flat=True)
        known = ", ".join(slugs[:20])
        others = f"There are: {known}." if known else "There are none yet."
        raise Problem(f"There is no tournament “{slug}”. {others}")
    if not re.fullmatch("[-a-z0-9_]{1,50}", slug):
        raise Problem(f"“{slug}” cannot be an address: use up to 50 small letters, digits and hyphens.")
    return create_tournament(director=None, slug=slug, name=slug.replace("-", " ").title())


def team_named(tournament: Tournament, name: str, *, create: bool = False) -> Team:
    if team := Directory(tournament.teams.select_related("coach")).find(name):
        return team
    if not create:
        raise Problem(f"“{name}” is not entered in {tournament}.")
    return enter_team(tournament=tournament, name=name)
