"""What a game's gamecast, box score and game book are made from."""

from functools import cached_property

from django.http import Http404

from games.models import Paper
from games.reports import recap
from games.reports.summary import summarise
from games.rules.core.values import SIDES, Names
from games.rules.log import Header
from games.selectors import game_log
from tournaments import scores
from tournaments.models import Match
from tournaments.selectors import fixtures
from tournaments.support.billing import billing


class Cast:
    """A game as it stands, or as it stood after one of its events."""

    def __init__(self, match: Match, upto: int | None = None) -> None:
        now = game_log.position(match)
        if upto is not None and not 0 < upto <= now.length:
            raise Http404
        self.match, self.names, self.length, self.upto = match, game_log.names(match), now.length, upto
        self.entrants = fixtures.sides_of(match)
        self.steps = game_log.tail(match, now)[1][:upto]
        self.logged = self.steps[-1].after if self.steps else now.state
        self.state = self.logged if upto else game_log.as_it_stands(match, self.logged)
        self.set_aside = self.state is not self.logged  # by a result from elsewhere
        self.summary = summarise(self.steps)

    @cached_property
    def lines(self) -> list[game_log.Line]:
        return [game_log.line(n, step, self.names) for n, step in enumerate(self.steps, 1)]

    @cached_property
    def header(self) -> Header:
        return game_log.header(self.match)

    @cached_property
    def paper(self) -> Paper | None:
        if self.upto or not self.match.typed:
            return None
        return getattr(self.match, "paper", None)

    @cached_property
    def recap(self) -> str:
        if self.upto or not self.state.result:
            return ""
        match = self.match
        names: Names = {side: billing(self.entrants[side]) for side in SIDES}
        occasion = "in a friendly" if match.tournament.friendly else f"at {match.tournament}"
        if match.title:
            occasion += f" ({match.title})"
        if match.ending in scores.AWARDED and match.winner:
            return _awarded(match, names, occasion)
        sentences = [recap.lead(self.state, names, occasion)]
        if not self.set_aside:
            sentences += recap.story(self.summary, self.state, self.header, self.names)
        if match.provisional:
            sentences.append("The result is provisional.")
        return " ".join(sentences)


def _awarded(match: Match, names: Names, occasion: str) -> str:
    home, away = match.teams
    winner = home if match.winner == "home" else away
    game = f"{names['home']} v {names['away']} {occasion}"
    said = f"{game} was awarded to {winner}, by their opponent's {match.ending}."
    if match.begun:
        said += f" On the field it was {home} {match.home_score}, {away} {match.away_score}."
    return said
