"""Reading a game's log. The states between its checkpoints are replayed."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import Case, QuerySet, When
from msgspec.structs import replace

from games.models import (
    CHECKPOINT_EVERY,
    Play,
    decode_event,
    decode_events,
    decode_header,
    decode_state,
    decode_terms,
    encode,
    sql,
)
from games.reports.narration import kind, narrate
from games.rules.core.count import new_game
from games.rules.core.events import Attributed
from games.rules.core.scoring import POINTS
from games.rules.core.settings import Rules
from games.rules.core.state import State
from games.rules.core.values import SIDES, Names, Pair, Side
from games.rules.engine import Event, apply
from games.rules.log import Header, RosterEntry, Step, TeamHeader, write_log
from games.rules.variant import phrases
from games.rules.variants import variant_of
from games.selectors import rosters
from tournaments.models import Match, Team
from tournaments.support.short_names import told_apart


class Position(NamedTuple):
    """A game at one revision."""

    revision: int
    length: int
    state: State
    redo: tuple[Event, ...] = ()


class Line(NamedTuple):
    """One event of the play-by-play."""

    number: int
    period: str
    situation: str
    type: str
    kind: str
    text: str
    scored: bool
    has_players: bool
    after: State


def names(match: Match) -> rosters.GameNames:
    """Today's names, so that correcting a team's name corrects its play-by-play."""
    home, away = match.teams
    first, second = home.short, away.short
    if first.casefold() == second.casefold():
        first, second = _told_apart(home, away)
    return rosters.GameNames({"home": first, "away": second}, match)


def _told_apart(home: Team, away: Team) -> tuple[str, str]:
    """Two teams of one name go by their coaches'."""
    if home.name.casefold() != away.name.casefold() or not (home.coach_tag and away.coach_tag):
        return told_apart(home.name, away.name)
    return told_apart(home.coach_tag, away.coach_tag)


def position(match: Match) -> Position:
    revision, length, state, redo = sql.game(match.pk) or (0, 0, "", "[]")
    now = decode_state(state) if state else _opening(match)
    try:
        return Position(revision, length, now, decode_events(redo, now.rules))
    except msgspec.ValidationError:  # all was undone, and the tournament has since changed to another game
        return Position(revision, length, now)


def header(match: Match) -> Header:
    """With the players' names that have been added or respelt since it was frozen."""
    frozen, today = rosters.read(match)
    return rosters.with_todays_names(decode_header(frozen), today) if frozen else fresh_header(match)


def frozen_header(match: Match) -> Header:
    frozen = sql.header(match.pk)
    return decode_header(frozen) if frozen else fresh_header(match)


def uses_sticks(teams: rosters.GameNames, state: State) -> bool:
    """Whether the side with the ball does. It reads no roster, since every play asks."""
    if state.ball is None or not variant_of(state).sticks:
        return False
    return bool(teams.frozen) and _passing(teams.frozen)[state.ball] == "sticks"


@lru_cache(maxsize=256)
def _passing(frozen: str) -> dict[Side, str]:
    return {side: decode_header(frozen)[side].passing for side in SIDES}


def fresh_header(match: Match) -> Header:
    home, away = map(_team_header, match.teams)
    return Header(rules=read_rules(rules_of(match)), championship=match.championship, home=home, away=away)


def rules_of(match: Match) -> dict[str, Any]:
    return {
        "preset": match.tournament.game,
        **(match.tournament.rules if match.rules is None else match.rules),
    }


def read_rules(rules: dict[str, Any]) -> Rules:
    return msgspec.convert(rules, Rules)


def as_it_stands(match: Match, state: State) -> State:
    """The game as a scoreboard shows it."""
    if not match.overrides_log:
        return state
    winner: Side | None = None
    if match.winner:
        winner = "home" if match.winner == "home" else "away"
    over = state.ended(winner, "forfeit" if match.ending else "regulation")
    return replace(over, score=Pair(match.home_score, match.away_score))


def logs(tournament_id: int) -> Iterator[tuple[int, list[Step]]]:
    """The id and the steps of each of its games that has begun, by one query."""
    standing = Play.objects.filter(undone_at=None, game__match__tournament=tournament_id)
    plays = standing.order_by("game", "number")
    header_once = Case(When(number=1, then="game__header"))
    for game, log in groupby(plays.values_list("game", "event", header_once).iterator(), key=itemgetter(0)):
        _, events, headers = zip(*log, strict=True)
        yield game, _replayed(decode_terms(headers[0]).opening(), events)


def current_plays(match_id: int) -> QuerySet[Play]:
    return Play.objects.filter(game_id=match_id, undone_at=None).order_by("number")


def stored_at(match: Match, client_id: UUID) -> int | None:
    """The revision that the event with this id made, if it was ever stored."""
    return sql.revision_made_by(match.pk, client_id)


def log_file(match: Match) -> dict[str, Any]:
    return write_log(frozen_header(match), (step.event for step in tail(match, position(match))[1]))


def play_by_play(match: Match, now: Position, *, last: int | None = None) -> list[Line]:
    """Newest first. With `last`, it costs the same however long the log is."""
    first = max(0, now.length - last) if last else 0
    return last_lines(tail(match, now, first)[1], now, names(match))


def last_lines(steps: Sequence[Step], now: Position, teams: Names) -> list[Line]:
    """Newest first, for the steps that the log ends with."""
    numbered = enumerate(steps, now.length - len(steps) + 1)
    return [line(number, step, teams) for number, step in numbered][::-1]


def tail(match: Match, now: Position, first: int = 0) -> tuple[list[int], list[Step]]:
    """The ids and steps of the plays that stand after the `first` so many."""
    start = first - first % CHECKPOINT_EVERY
    plays = sql.plays(match.pk, start, now.length)
    if not plays:
        return [], []
    if start:
        _, _, saved = plays.pop(0)
    else:
        saved = encode(before_all(now.state))
    ids = [pk for pk, _, _ in plays]
    events = tuple(event for _, event, _ in plays)
    if len(events) < 2 * CHECKPOINT_EVERY:
        steps = list(_remembered(saved, events))
    else:
        steps = _replayed(decode_state(saved), events)
    return ids[first - start :], steps[first - start :]


@lru_cache(maxsize=1_000)
def _remembered(saved: str, events: tuple[str, ...]) -> tuple[Step, ...]:
    """A console asks after every play for the steps that it had before, and one more."""
    if not events:
        return ()
    earlier = _remembered(saved, events[:-1])
    state = earlier[-1].after if earlier else decode_state(saved)
    return (*earlier, *_replayed(state, events[-1:]))


def _replayed(state: State, events: Iterable[str]) -> list[Step]:
    steps = []
    for text in events:
        event = decode_event(text, state.rules)
        after = apply(state, event)
        steps.append(Step(state, event, after))
        state = after
    return steps


def logged_since(match: Match, now: Position, revision: int) -> list[Line]:
    """What a device at that revision has not seen, oldest first."""
    numbers = set(current_plays(match.pk).filter(revision__gt=revision).values_list("number", flat=True))
    lines = play_by_play(match, now, last=now.length - min(numbers) + 1) if numbers else []
    return [line for line in reversed(lines) if line.number in numbers]


def half_began(match: Match) -> datetime | None:
    """When the last toss or options were logged."""
    return sql.half_began(match.pk)


def line(number: int, step: Step, teams: Names) -> Line:
    before, event, after = step
    scored = any(call.signal in POINTS for call in after.calls)
    return Line(
        number,
        before.period,
        phrases.situation(before, teams),
        event.tag,
        kind(event),
        narrate(step, teams),
        scored,
        isinstance(event, Attributed),
        after,
    )


def _opening(match: Match) -> State:
    return new_game(read_rules(rules_of(match)), championship=match.championship)


def before_all(later: State) -> State:
    return new_game(later.rules, championship=later.championship)


def _team_header(team: Team) -> TeamHeader:
    roster = tuple(RosterEntry(p.number, p.name, p.position, p.weight) for p in team.players.all())
    coach, sticks = team.coach.name if team.coach else "", team.passing == Team.Passing.STICKS
    return TeamHeader(team.name, coach, "sticks" if sticks else "ttqb", roster)
