"""Which game of the tournament each row of a file is about. Each game accounts for one row at most."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date

from tournaments import scores
from tournaments.models import Match, Tournament
from tournaments.sheets.results import Game

Pairs = list[tuple[Game, Match]]
FINAL, SCHEDULED = Match.Status.FINAL, Match.Status.SCHEDULED


class Matching:
    """The surest likenesses are taken first. What is `left` at the end is new."""

    def __init__(self, tournament: Tournament, matches: Iterable[Match], games: list[Game]) -> None:
        self.tournament, self.left = tournament, games
        self.free: dict[frozenset[int | None], list[Match]] = defaultdict(list)
        for match in matches:
            self.free[match.pair].append(match)

    def recorded(self) -> Pairs:
        """Results that are here already. Two identical rows are two games."""
        on_the_day = self._take(
            lambda game, match: self._has_its_score(game, match) and self._same_day(game, match)
        )
        return on_the_day + self._take(self._has_its_score)

    def listed(self) -> Pairs:
        """Rows without a score whose game is here for that day, played or not."""
        return self._take(lambda game, match: not game.score and self._same_day(game, match))

    def due_that_day(self) -> Pairs:
        return self._take(lambda game, match: _is_due(game, match) and self._same_day(game, match))

    def corrected(self) -> Pairs:
        """Another score for the same pair and date, unless they have since come to meet in a later stage."""

        def corrects(game: Game, match: Match) -> bool:
            if not (game.score and match.status == FINAL and match.begun and self._same_day(game, match)):
                return False
            at_another_time = game.starts_at and match.starts_at and game.starts_at != match.starts_at
            later = (one for one in self.free[game.pair] if one.key and one.key != match.key)
            if at_another_time or any(_is_due(game, one) and not self.day_of(one) for one in later):
                return False
            return _same_pool(game, match) and _counts_alike(game, match)

        return self._take(corrects)

    def due(self) -> Pairs:
        return self._take(_is_due)

    def moved(self, *, is_a_new_version: bool) -> Pairs:
        """With no draw, a game on another day is another game, unless this is the old schedule, revised."""

        def moves(game: Game, match: Match) -> bool:
            if game.score or not _counts_alike(game, match):
                return False
            if not (game.day and self.day_of(match)):
                return match.status == SCHEDULED or not game.day or bool(match.stage_id)
            if match.stage_id and match.round:
                return True
            return match.status == SCHEDULED and is_a_new_version and match.home_id == game.home.pk

        waiting = self._take(lambda game, match: match.status == SCHEDULED and moves(game, match))
        return waiting + self._take(moves)

    def is_still_due(self, game: Game) -> bool:
        return any(match.status == SCHEDULED for match in self.free[game.pair])

    def day_of(self, match: Match) -> date | None:
        if match.starts_at and not match.played_on:
            return self.tournament.local(match.starts_at).date()
        return match.played_on

    def _same_day(self, game: Game, match: Match) -> bool:
        return game.day is not None and game.day == self.day_of(match)

    def _has_its_score(self, game: Game, match: Match) -> bool:
        if not game.score or match.status != FINAL:
            return False
        score = game.score if match.home_id == game.home.pk else scores.turned(game.score)
        if (score.home_score, score.away_score) != (match.home_score, match.away_score):
            return False
        if match.played_on and game.day not in (None, match.played_on):
            return False
        same_winner = match.ending in scores.AWARDED or score.winner == match.winner
        return same_winner and _same_pool(game, match)

    def _take(self, fits: Callable[[Game, Match], bool]) -> Pairs:
        taken, left = [], []
        for game in self.left:
            if match := _likeliest(game, (one for one in self.free.get(game.pair, ()) if fits(game, one))):
                self.free[game.pair].remove(match)
                taken.append((game, match))
            else:
                left.append(game)
        self.left = left
        return taken


def _likeliest(game: Game, matches: Iterable[Match]) -> Match | None:
    """The first that is the same way round and at no other time, or else the first."""
    first = None
    for match in matches:
        if match.home_id == game.home.pk and game.starts_at in (None, match.starts_at or game.starts_at):
            return match
        first = first or match
    return first


def _is_due(game: Game, match: Match) -> bool:
    return bool(game.score) and match.status == SCHEDULED and _counts_alike(game, match)


def _counts_alike(game: Game, match: Match) -> bool:
    return game.counts == (match.counts or match.championship)


def _same_pool(game: Game, match: Match) -> bool:
    return bool(match.stage_id) or not match.pool or game.pool in ("", match.pool)
