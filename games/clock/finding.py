"""Reading the clocks. A game that is not timed costs no query."""

from collections.abc import Iterable

from games.clock.reading import Reading, has_a_clock, untouched
from games.models import Clock, Game, decode_state
from games.rules.core.state import State
from tournaments.models import Match, Tournament
from tournaments.selectors.fixtures import Fixture


def clock_of(match: Match, state: State) -> Reading | None:
    if not has_a_clock(state):
        return None
    return reading(state, Clock.objects.filter(game_id=match.pk, quarter=state.quarter).first())


def clocks_of(tournament: Tournament, fixtures: Iterable[Fixture]) -> dict[int, Reading]:
    """For a list of games, by their ids."""
    timed = [match.pk for match, _, _ in fixtures if _is_timed_and_under_way(tournament, match)]
    if not timed:
        return {}
    clocks = {(clock.game_id, clock.quarter): clock for clock in Clock.objects.filter(game__in=timed)}
    stored = Game.objects.filter(pk__in=timed).exclude(state="").values_list("pk", "state")
    states = {pk: decode_state(text) for pk, text in stored}
    return {
        pk: reading(state, clocks.get((pk, state.quarter)))
        for pk, state in states.items()
        if has_a_clock(state)
    }


def reading(state: State, clock: Clock | None) -> Reading:
    if clock is None:
        return untouched(state)
    return Reading(state.period, clock.left, clock.running, clock.changed_at)


def _is_timed_and_under_way(tournament: Tournament, match: Match) -> bool:
    if match.status != Match.Status.LIVE:
        return False
    rules = tournament.rules if match.rules is None else match.rules
    return bool(rules.get("length") == "timed")
