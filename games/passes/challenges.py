"""Coaches arranging their own games in an open challenge."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from games.models import Challenge
from games.passes.lobby import Lobby, open_challenges
from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import BEGUN, IN_LINE, OPEN, Match, Team, Tournament
from tournaments.selectors import fixtures, hall
from tournaments.services import boards, matches
from tournaments.services.presence import set_presence


def topic(team_id: int) -> str:
    """For what concerns one pass alone."""
    return f"pass-{team_id}"


def challenge(*, team: Team, rival: Team, actor: Actor) -> None:
    """To challenge a coach who has challenged you is to accept."""
    with changing(team.tournament_id, everything=False) as change:
        lobby = _lobby_of(team)
        if crossed := lobby.offer(rival.pk, team.pk):
            _start(crossed, lobby, actor)
        elif not lobby.offer(team.pk, rival.pk):
            if why := lobby.why_not(team.pk, rival.pk):
                raise Problem(why)
            _offers(team, rival).delete()
            Challenge.objects.create(stage=lobby.stage, challenger=team, rival=rival)
            _tell(change, team, rival)


def accept(*, team: Team, challenger: Team, actor: Actor) -> None:
    with changing(team.tournament_id, everything=False):
        accepted = Challenge.objects.filter(challenger=challenger, rival=team, match__status__in=OPEN)
        if accepted.exists():
            return
        lobby = _lobby_of(team)
        offer = lobby.offer(challenger.pk, team.pk)
        if offer is None:
            why = lobby.why_not(challenger.pk, team.pk)
            raise Problem(f"That challenge no longer stands. {why}".strip())
        _start(offer, lobby, actor)


def decline(*, team: Team, challenger: Team) -> None:
    with changing(team.tournament_id, everything=False) as change:
        _check_not_accepted(challenger, team)
        _offers(challenger, team).update(declined=True)
        _tell(change, team, challenger)


def withdraw(*, team: Team, rival: Team) -> None:
    with changing(team.tournament_id, everything=False) as change:
        _check_not_accepted(team, rival)
        _offers(team, rival).delete()
        _tell(change, team, rival)


def call_off(*, team: Team, match: Match, actor: Actor) -> None:
    """Only while it waits for a board: a game on paper shows no sign of having begun."""
    with changing(team.tournament_id):
        if not _of([team.pk], waiting_games(team.tournament)).filter(pk=match.pk).exists():
            raise Problem(f"{match} is not waiting for a board, so only the director can call it off.")
        matches.remove_match(match=match, actor=actor)


def say_where(*, team: Team, presence: str, actor: Actor) -> None:
    """Leaving ends a coach's challenges. Going home also frees whoever was in line with them."""
    with changing(team.tournament_id):
        theirs = hall.with_stablemates([team.pk], fixtures.entrants(team.tournament))
        set_presence(team=team, presence=presence, actor=actor)
        if presence != Team.Presence.HERE:
            Challenge.objects.filter(Q(challenger__in=theirs) | Q(rival__in=theirs), match=None).delete()
        if presence == Team.Presence.DONE:
            for match in _of(theirs, waiting_games(team.tournament)):
                matches.remove_match(match=match, actor=actor)


def waiting_games(tournament: Tournament) -> QuerySet[Match]:
    """Those that coaches arranged, and that are still in line for a board."""
    arranged = Challenge.objects.filter(stage__tournament=tournament).exclude(match=None).values("match")
    return tournament.matches.filter(IN_LINE, pk__in=arranged).exclude(BEGUN)


def _lobby_of(team: Team) -> Lobby:
    tournament = Tournament.objects.get(pk=team.tournament_id)
    for stage in open_challenges(tournament):
        if stage.seats.filter(team=team).exists():
            return Lobby(tournament, stage, fixtures.entrants(tournament))
    raise Problem(f"No challenge is open for {team}.")


def _start(offer: Challenge, lobby: Lobby, actor: Actor) -> None:
    home, away = offer.challenger, offer.rival
    offer.match = matches.add_match(tournament=lobby.tournament, home=home, away=away, actor=actor)
    if offer.match.stage_id != lobby.stage.pk:
        raise Problem(f"{home} and {away} have gone on to {offer.match.stage}. Ask the director for a game.")
    offer.save(update_fields=["match"])
    busy = hall.with_stablemates([home.pk, away.pk], lobby.teams)
    Challenge.objects.filter(Q(challenger__in=busy) | Q(rival__in=busy), match=None).delete()
    boards.queue_for_a_board(match=offer.match, actor=actor)


def _check_not_accepted(challenger: Team, rival: Team) -> None:
    if Challenge.objects.filter(challenger=challenger, rival=rival, match__status__in=OPEN).exists():
        raise Problem("That challenge has been accepted already, so the game is on.")


def _offers(challenger: Team, rival: Team) -> QuerySet[Challenge]:
    return Challenge.objects.filter(challenger=challenger, rival=rival, match=None)


def _of(teams: Collection[int], games: QuerySet[Match]) -> QuerySet[Match]:
    return games.filter(Q(home__in=teams) | Q(away__in=teams))


def _tell(change: Change, *teams: Team) -> None:
    change.topics.update(topic(team.pk) for team in teams)
