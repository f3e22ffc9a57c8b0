"""Who is in the room, who is busy, and who has waited longest. Each goes for all of a coach's teams."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from django.db.models import Max, Q

from tournaments.models import IN_LINE, PLAYING, Match, Team, Tournament
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Entrant, Entrants


class Attendee(NamedTuple):
    teams: list[Entrant]
    presence: str


def person(team: Entrant | Team) -> int:
    """Stands for whoever plays the team. A team with no coach named has one to itself."""
    return team.coach_id or -team.pk


def people(teams: Entrants) -> dict[int, int]:
    return {pk: person(team) for pk, team in teams.items()}


def with_stablemates(some: Iterable[int | None], teams: Entrants) -> set[int]:
    """These teams, and the others of their coaches."""
    coaches = {person(teams[pk]) for pk in some if pk in teams}
    return {pk for pk, team in teams.items() if person(team) in coaches}


def presences(teams: Entrants) -> dict[int, str]:
    """By team. One that was entered after its coach checked in is wherever the coach is."""
    said = {person(team): team.presence for team in teams.values() if team.presence}
    return {pk: said.get(person(team), "") for pk, team in teams.items()}


def attendees(teams: Entrants) -> list[Attendee]:
    """Everyone who is still in the tournament, by name."""
    where, found = presences(teams), dict[int, Attendee]()
    for team in sorted(teams.values(), key=lambda team: (team.coach or team.name).casefold()):
        if not team.left:
            found.setdefault(person(team), Attendee([], where[team.pk])).teams.append(team)
    return list(found.values())


def absent(tournament: Tournament, teams: Entrants) -> set[int]:
    """Without check-in, only those who have said so."""
    present = {Team.Presence.HERE} if tournament.check_in else {Team.Presence.HERE, ""}
    return {pk for pk, presence in presences(teams).items() if presence not in present}


def engaged(tournament: Tournament, teams: Entrants, games: Q) -> set[int]:
    """The teams whose coaches are in any of those games."""
    pairs = tournament.matches.filter(games).values_list("home", "away")
    return with_stablemates((team for pair in pairs for team in pair), teams)


def waiting_since(tournament: Tournament, teams: Entrants) -> dict[int, datetime]:
    """The later of checking in and the last game's end, for the teams that have either."""
    finals = tournament.matches.filter(status=Match.Status.FINAL).exclude(touched_at=None)
    moments = [
        *finals.values_list("home").annotate(when=Max("touched_at")),
        *finals.values_list("away").annotate(when=Max("touched_at")),
    ]
    if tournament.check_in:
        moments += tournament.teams.exclude(presence_at=None).values_list("pk", "presence_at")
    latest: dict[int, datetime] = {}
    for pk, when in moments:
        if pk in teams:
            who = person(teams[pk])
            latest[who] = max(when, latest.get(who, when))
    return {pk: latest[person(team)] for pk, team in teams.items() if person(team) in latest}


def longest_wait_first(some: Iterable[int], since: dict[int, datetime]) -> list[int]:
    return sorted(some, key=lambda pk: (pk in since, since.get(pk)))


def free_teams(tournament: Tournament, teams: Entrants) -> list[int]:
    """Those who could start a game now and have none lined up, longest wait first."""
    barred = {team.pk for team, _, verdict in fixtures.eligibilities(tournament) if not verdict.may_play}
    unavailable = barred | absent(tournament, teams) | engaged(tournament, teams, PLAYING | IN_LINE)
    free = [pk for pk, team in teams.items() if pk not in unavailable and not team.left]
    return longest_wait_first(free, waiting_since(tournament, teams))


def of_its_coaches(match: Match) -> Q:
    """The games of either of its coaches, with whichever team."""
    pair = [team for team in match.pair if team]
    coaches = Team.objects.filter(pk__in=pair).exclude(coach=None).values("coach")
    theirs = Team.objects.filter(Q(pk__in=pair) | Q(coach__in=coaches), tournament=match.tournament_id)
    return Q(home__in=theirs) | Q(away__in=theirs)


def clash(match: Match, among: Q = PLAYING) -> Match | None:
    """Another game that one of its coaches is in."""
    others = Match.objects.filter(among, tournament=match.tournament_id).exclude(pk=match.pk)
    return others.filter(of_its_coaches(match)).first()


def free_boards(tournament: Tournament) -> list[int]:
    taken = set(tournament.matches.exclude(board=None).values_list("board", flat=True))
    return [board for board in range(1, tournament.boards + 1) if board not in taken]
