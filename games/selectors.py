from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from msgspec.structs import replace

from games.models import Game, Play, decode_event, decode_header, decode_state
from games.rules import phrases
from games.rules.count import new_game
from games.rules.log import Header, RosterEntry, Step, TeamHeader, write_log
from games.rules.narration import kind, narrate
from games.rules.ruleset import Rules
from games.rules.scoring import POINTS
from games.rules.state import State
from games.rules.words import Names, Pair, Side
from tournaments.models import Match, Team
from tournaments.sql import rows


class Position(NamedTuple):
    """A game at one revision."""

    revision: int
    length: int
    state: State


class Line(NamedTuple):
    """One event of the play-by-play."""

    number: int
    period: str
    situation: str
    kind: str
    text: str
    scored: bool
    after: State


class Entry(NamedTuple):
    """One row of the audit trail."""

    line: Line
    logged_by: str | None
    logged_at: datetime
    undone_by: str | None
    undone_at: datetime | None


def names(match: Match) -> Names:
    """Today's names, so that mending a team's name mends its play-by-play."""
    home, away = match.teams
    if home.short.casefold() == away.short.casefold():
        return {"home": home.name, "away": away.name}
    return {"home": home.short, "away": away.short}


def position(match: Match) -> Position:
    game = rows("SELECT revision, length, state FROM games_game WHERE match_id = %s", match.pk)
    revision, length, state = game[0] if game else (0, 0, "")
    return Position(revision, length, decode_state(state) if state else _opening(match))


def header(match: Match) -> Header:
    frozen = Game.objects.filter(pk=match.pk).values_list("header", flat=True).first()
    return decode_header(frozen) if frozen else fresh_header(match)


def fresh_header(match: Match) -> Header:
    home, away = map(_team_header, match.teams)
    return Header(rules=read_rules(rules_of(match)), championship=match.championship, home=home, away=away)


def rules_of(match: Match) -> dict[str, Any]:
    rules: dict[str, Any] = match.tournament.rules if match.rules is None else match.rules
    return rules


def read_rules(rules: dict[str, Any]) -> Rules:
    return msgspec.convert(rules, Rules)


def as_it_stands(match: Match, state: State) -> State:
    """The game as a scoreboard shows it."""
    if not match.decided_at_the_desk:
        return state
    winner: Side | None = "home" if match.winner == "home" else "away" if match.winner else None
    over = state.ended(winner, "forfeit" if match.ending else "regulation")
    return replace(over, score=Pair(match.home_score, match.away_score))


def logs(**which: Any) -> Iterator[tuple[int, list[Step]]]:
    """The id and the steps of each game whose plays match the filter, by one query."""
    plays = Play.objects.filter(undone_at=None, **which).order_by("game", "number")
    for game, log in groupby(plays.values_list("game", "event", "state").iterator(), key=itemgetter(0)):
        steps: list[Step] = []
        for _, event, state in log:
            after = decode_state(state)
            steps.append(Step(steps[-1].after if steps else _before_all(after), decode_event(event), after))
        yield game, steps


def standing(match_id: int) -> QuerySet[Play]:
    return Play.objects.filter(game_id=match_id, undone_at=None).order_by("number")


def is_stored(match: Match, client_id: UUID) -> bool:
    return bool(
        rows("SELECT 1 FROM games_play WHERE game_id = %s AND client_id = %s", match.pk, client_id.hex)
    )


def log_file(match: Match) -> dict[str, Any]:
    return write_log(header(match), map(decode_event, standing(match.pk).values_list("event", flat=True)))


def play_by_play(match: Match, now: Position, *, last: int | None = None) -> list[Line]:
    """Newest first. With `last`, it costs the same however long the log is."""
    first = max(0, now.length - last) if last else 0
    plays = rows(
        "SELECT number, event, state FROM games_play"
        " WHERE game_id = %s AND undone_at IS NULL AND number BETWEEN %s AND %s ORDER BY number",
        *(match.pk, first, now.length),
    )
    before, lines, teams = _before_all(now.state), [], names(match)
    for number, event, state in plays:
        after = decode_state(state)
        if number > first:
            lines.append(_line(number, Step(before, decode_event(event), after), teams))
        before = after
    return lines[::-1]


def audit_trail(match: Match, now: Position) -> list[Entry]:
    """Every event that was ever logged, newest first."""
    plays = Play.objects.filter(game_id=match.pk).order_by("pk")
    who_and_when = ("logged_by__username", "logged_at", "undone_by__username", "undone_at")
    state_at, entries, teams = {0: _before_all(now.state)}, [], names(match)
    for number, event, state, *audit in plays.values_list("number", "event", "state", *who_and_when):
        state_at[number] = decode_state(state)
        step = Step(state_at[number - 1], decode_event(event), state_at[number])
        entries.append(Entry(_line(number, step, teams), *audit))
    return entries[::-1]


def _line(number: int, step: Step, teams: Names) -> Line:
    before, event, after = step
    scored = any(call.signal in POINTS for call in after.calls)
    return Line(
        number,
        before.period,
        phrases.situation(before, teams),
        kind(event),
        narrate(step, teams),
        scored,
        after,
    )


def _opening(match: Match) -> State:
    return new_game(read_rules(rules_of(match)), championship=match.championship)


def _before_all(later: State) -> State:
    return new_game(later.rules, championship=later.championship)


def _team_header(team: Team) -> TeamHeader:
    roster = tuple(RosterEntry(p.number, p.name, p.position, p.weight) for p in team.players.all())
    coach, sticks = team.coach.name if team.coach else "", team.passing == Team.Passing.STICKS
    return TeamHeader(team.name, coach, "sticks" if sticks else "ttqb", roster)
