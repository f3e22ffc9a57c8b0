"""Fictional coaches who use their passes in an open challenge, as a visitor does."""

from contextlib import suppress
from random import Random

from django.contrib.auth.models import User
from django.db.models import Q

from cpc.demo.board import Board
from games.passes import challenges
from games.passes.lobby import Lobby, open_challenges
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import Team
from tournaments.selectors import fixtures
from tournaments.services import passes, signing

KEPT_FREE = 3  # so that a visitor always has somebody to challenge
TURNS_TO_WAIT = 8  # before a visitor who is standing about is challenged
COACH = Actor.with_pass(device="demo")


class Regulars:
    def __init__(self, teams: list[Team], dice: Random, official: User) -> None:
        self.teams = {team.pk: team for team in teams}
        self.tournament, self.dice, self.official = teams[0].tournament, dice, official
        self.boards: dict[int, Board] = {}
        self.waited = 0

    def arrive(self) -> None:
        for team in self.teams.values():
            passes.start_using(team=team, actor=COACH)
            challenges.say_where(team=team, presence=Team.Presence.HERE, actor=COACH)

    def take_a_turn(self) -> None:
        """A visitor may have done anything meanwhile, even as the director."""
        self.tournament.refresh_from_db()
        for step in (self._play, self._sign, self._find_games):
            with suppress(Problem):
                step()

    def _play(self) -> None:
        """A visitor keeps their own game."""
        among_them = self.tournament.matches.filter(home__in=self.teams, away__in=self.teams)
        for match in among_them.exclude(board=None).select_related("home", "away"):
            if match.pk not in self.boards:
                self.boards[match.pk] = Board(match, self.dice, self.official)
            self.boards[match.pk].play()

    def _sign(self) -> None:
        theirs = Q(home__in=self.teams) | Q(away__in=self.teams)
        for match in self.tournament.matches.filter(theirs, provisional=True):
            side = "home" if match.home_id in self.teams else "away"
            if side not in signing.signers(match):
                actor = Actor.with_pass(side, device=COACH.device)
                signing.sign(match=match, side=side, seen=match.seal, actor=actor)

    def _find_games(self) -> None:
        for stage in open_challenges(self.tournament):
            lobby = Lobby(self.tournament, stage, fixtures.entrants(self.tournament))
            for offer in lobby.standing:
                if offer.rival_id in self.teams:
                    challenges.accept(team=offer.rival, challenger=offer.challenger, actor=COACH)
                    return
            self._challenge(lobby)

    def _challenge(self, lobby: Lobby) -> None:
        asking = {offer.challenger_id for offer in lobby.standing}
        free = [team for team in lobby.free if team in self.teams and team not in asking]
        visitors = [team for team in lobby.free if team not in self.teams]
        self.waited = self.waited + 1 if visitors and not lobby.standing else 0
        if self.waited >= TURNS_TO_WAIT:
            wanted = visitors
        elif len(free) >= KEPT_FREE + 2:
            wanted = free
        else:
            return
        pairs = [(team, rival) for team in free for rival in lobby.rivals(team) if rival in wanted]
        if pairs:
            team, rival = self.dice.choice(pairs)
            challenges.challenge(team=self.teams[team], rival=Team.objects.get(pk=rival), actor=COACH)
