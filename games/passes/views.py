"""The pass's own page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.passes import challenges
from games.passes.door import for_its_holder
from games.passes.outlines import Outline, OwnGame
from games.passes.room import room_of
from games.passes.season import Moves, in_a_season
from tournaments import changes
from tournaments.draws.qualifying import ordinal
from tournaments.models import Match, Player, Team
from tournaments.seasons import feeds, moving, weeks
from tournaments.services import signing
from tournaments.web import passes
from tournaments.web.access import coach_at
from tournaments.web.pages import following


@require_safe
@for_its_holder
def show(request: HttpRequest, team: Team) -> HttpResponse:
    tournament = team.tournament
    room = room_of(tournament)
    season = in_a_season(tournament)
    midnight = weeks.last_midnight(tournament) if season else None
    mine = Outline(room, team.pk, midnight)
    others = _other_passes(request, team)
    nearby = {other.pk: Outline(room, other.pk) for other in others if other.tournament_id == tournament.pk}
    place = room.places.get(team.pk)
    outlines = [mine, *nearby.values()]
    alerts = {outline.team_id: list(outline.alerts) for outline in outlines}
    moves = Moves(outlines if season else ())
    if season:
        for outline in outlines:
            alerts[outline.team_id] += moves.alerts(outline)
    context = {
        "tournament": tournament,
        "team": team,
        "room": room,
        "mine": mine,
        "others": others,
        "alerts": alerts,
        "season": season,
        # A season may still meet in a hall, as for its playoff.
        "in_a_hall": not season or tournament.check_in or mine.lobby is not None,
        "moves": moves,
        "may_be_moved": moving.may_be_moved,
        "feed": feeds.path_for_its_coach(team) if season else "",
        "place": place,
        "prospect": place.race.prospect(team) if place and place.race else None,
        "fortune": room.fortunes.of(team, [game.match for game in mine.played]),
        "may_sign": _may_sign(request, mine.unsigned),
        "their_players": _opponents_roster(mine),
        "is_in_use": passes.has_used(request, team),
        "presences": Team.Presence.choices,
        "signers": signing.signers,
        "ordinal": ordinal,
    }
    topics = [changes.whole(tournament.pk)]
    if season:
        topics.append(changes.MINUTE)  # a game becomes overdue with nothing written
    for outline in outlines:
        topics.extend(_topics_of(outline, tournament.pk))
    return following(request, render(request, "passes/pass.html", context), *topics)


def _topics_of(outline: Outline, tournament_id: int) -> list[str]:
    topics = [changes.team(outline.team_id), *(changes.match(match.pk) for match in outline.watched)]
    if outline.next:
        topics.append(changes.team(outline.next.opponent.pk))  # whether their coach is here
    if outline.lobby:
        topics.append(challenges.topic(outline.team_id))
    if outline.lobby or (outline.next and outline.next.match.queued):
        topics.append(changes.desk(tournament_id))  # who is free, and who is ahead in the line
    return topics


def _other_passes(request: HttpRequest, team: Team) -> list[Team]:
    held = set(passes.held(request)) - {team.pk}
    if not held:
        return []
    teams = Team.objects.filter(pk__in=held).select_related("tournament").order_by("-tournament", "key")
    return [other for other in teams if passes.holds(request, other)]


def _may_sign(request: HttpRequest, unsigned: list[OwnGame]) -> set[int]:
    """The ids of the games in which this phone's signature would add something."""
    if not unsigned:
        return set()
    sides = {game.match.pk: game.side for game in unsigned}
    games = Match.objects.filter(pk__in=sides).select_related("home", "away")
    return {game.pk for game in games if signing.may_sign(game, coach_at(request, game), sides[game.pk])}


def _opponents_roster(mine: Outline) -> list[tuple[str, str, str]]:
    if mine.next is None or not mine.next.opponent.pk:
        return []
    return list(Player.objects.filter(team=mine.next.opponent.pk).values_list("number", "name", "position"))
