"""Replaying each log against everything that was derived from it."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games.models import (
    FIGURES,
    Game,
    Play,
    StatLine,
    begins_half,
    checkpoint,
    decode_header,
    encode,
)
from games.rules.log import BadEvent, replay
from games.selectors import game_log
from games.selectors.outcome import outcome
from tournaments import changes
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Match, Tournament
from tournaments.scores import Score
from tournaments.services.settling import DERIVED, settle

LINE = ("team_id", "player", *FIGURES)


class Fault(NamedTuple):
    text: str
    rebuildable: bool


def verify(tournament: Tournament, *, rebuild: bool = False) -> Iterator[Fault]:
    """A game at a time, so that scorers are not held up. A check is a rebuild that is rolled back."""
    misreported = []
    for match in tournament.matches.filter(game__isnull=False).order_by("number"):
        with changing(tournament.pk, everything=False) as change:
            match.refresh_from_db()
            try:
                wrong = _rebuild_states(match)
                score, lines = outcome(match.pk, game_log.position(match))
            except (BadEvent, msgspec.DecodeError, Problem) as error:
                faults = [Fault(f"{match}: its log cannot be replayed. {error}", rebuildable=False)]
            else:
                wrong += _rebuild_lines(match, lines)
                faults = [_disagreement(match, what) for what in wrong]
                if _as_reported(match, score) != _reported(match):
                    misreported.append(match)
            change.topics.add(changes.whole(tournament.pk))
            _keep_if(rebuild, faults)
        yield from faults

    # Scores change only together with what follows from them. Otherwise, a score that settling refuses
    # would make it refuse every later result too.
    with changing(tournament.pk):
        before = _derived(tournament)
        faults = [_disagreement(match, "the score") for match in misreported]
        try:
            for match in misreported:
                _rebuild_score(match)
            settle(tournament)
        except Problem as problem:
            faults = [fault._replace(rebuildable=False) for fault in faults]
            faults.append(Fault(f"The draw does not follow from the results. {problem}", rebuildable=False))
        else:
            for what, row in _derived(tournament).items():
                if row != before.get(what):
                    faults.append(Fault(f"{what} did not follow from the results.", rebuildable=True))
        _keep_if(rebuild, faults)
    yield from faults


def _keep_if(rebuild: bool, faults: list[Fault]) -> None:
    if not (rebuild and faults and all(fault.rebuildable for fault in faults)):
        transaction.set_rollback(True)


def _disagreement(match: Match, what: str) -> Fault:
    return Fault(f"{match}: {what} did not agree with its log.", rebuildable=True)


def _rebuild_states(match: Match) -> list[str]:
    """Writes what the log gives, and names what was otherwise. It reads no stored state."""
    game, wrong = Game.objects.get(pk=match.pk), []
    columns = ("pk", "number", "event", "checkpoint", "begins_half")
    plays = list(game_log.current_plays(match.pk).values_list(*columns, named=True))
    if [play.number for play in plays] != list(range(1, len(plays) + 1)):
        raise Problem("An event is missing from it.")
    state = ""
    if plays or game.header:
        header = decode_header(game.header)
        steps = list(replay(header, (msgspec.json.decode(play.event) for play in plays)))
        for play, step in zip(plays, steps, strict=True):
            saved, begins = checkpoint(play.number, step.after), begins_half(step.event)
            if (play.checkpoint, play.begins_half) != (saved, begins):
                Play.objects.filter(pk=play.pk).update(checkpoint=saved, begins_half=begins)
                wrong.append(f"the state after event {play.number}")
        state = encode(steps[-1].after if steps else header.opening())
    if (game.state, game.length) != (state, len(plays)):
        Game.objects.filter(pk=game.pk).update(state=state, length=len(plays))
        wrong.append("the game's state")
    return wrong


def _rebuild_lines(match: Match, lines: list[StatLine]) -> list[str]:
    stored = StatLine.objects.filter(game_id=match.pk)
    if sorted(stored.values_list(*LINE)) == sorted(tuple(getattr(line, n) for n in LINE) for line in lines):
        return []
    stored.delete()
    StatLine.objects.bulk_create(lines)
    return ["the leaders' figures"]


def _rebuild_score(match: Match) -> None:
    """From the log as it is now: a scorer may have added to it since it was checked."""
    match.refresh_from_db()
    _rebuild_states(match)
    score, _ = outcome(match.pk, game_log.position(match))
    Match.objects.filter(pk=match.pk).update(logged=msgspec.to_builtins(_as_reported(match, score)) or None)


def _reported(match: Match) -> Score | None:
    try:
        return msgspec.convert(match.logged or {}, Score)
    except msgspec.ValidationError:
        return None


def _as_reported(match: Match, score: Score) -> Score:
    """Whether a result still awaits an official is not in the log."""
    provisional = bool((match.logged or {}).get("provisional"))
    return replace(score, provisional=provisional and score.status == Match.Status.FINAL)


def _derived(tournament: Tournament) -> dict[str, object]:
    games = tournament.matches.values_list("pk", "number", *DERIVED)
    seats = tournament.stages.exclude(seats=None).values_list(
        "seats", "name", "seats__seed", "seats__team", "seats__vacant"
    )
    return {
        **{f"Game {row[1] or 'of a bye'} (id {row[0]})": row for row in games},
        **{f"Seed {row[2]} of {row[1]} (id {row[0]})": row for row in seats},
    }
