"""Replaying each log against everything that was derived from it."""

from collections.abc import Iterator

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games.models import Game, Play, StatLine, decode_header, encode
from games.rules.log import BadEvent, Step, replay
from games.selectors import game_log
from games.selectors.game_log import Position
from games.services import scorekeeping
from tournaments import changes, scores
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import Match, Tournament
from tournaments.scores import Score
from tournaments.services.settling import DERIVED, settle

LINE = [field.attname for field in StatLine._meta.concrete_fields if not field.primary_key]


def verify(tournament: Tournament, *, rebuild: bool = False) -> Iterator[tuple[str, bool]]:
    """Each fault, and whether a rebuild can mend it. A game at a time, so that scorers are not held up."""
    for match in tournament.matches.filter(game__isnull=False).order_by("number"):
        with changing(tournament.pk, everything=False) as change:
            match.refresh_from_db()
            try:
                faults = [
                    (f"{match}: {fault} did not agree with its log.", True) for fault in _rebuild(match)
                ]
            except (BadEvent, msgspec.DecodeError, Problem) as error:
                faults = [(f"{match}: its log cannot be replayed. {error}", False)]
            change.topics.add(changes.whole(tournament.pk))
            transaction.set_rollback(not (rebuild and faults and faults[0][1]))
        yield from faults

    with changing(tournament.pk):
        before = _derived(tournament)
        try:
            settle(tournament)
            faults = [
                (f"{what} did not follow from the results.", True)
                for what, row in _derived(tournament).items()
                if row != before.get(what)
            ]
        except Problem as problem:
            faults = [(f"The draw does not follow from the results. {problem}", False)]
        transaction.set_rollback(not (rebuild and faults and faults[0][1]))
    yield from faults


def _rebuild(match: Match) -> list[str]:
    """Writes what the log gives, and names what was otherwise."""
    game, faults = Game.objects.get(pk=match.pk), []
    plays = list(game_log.current_plays(match.pk).values_list("pk", "number", "event", "state"))
    if [number for _, number, *_ in plays] != list(range(1, len(plays) + 1)):
        raise Problem("An event is missing from it.")
    steps: list[Step] = []
    if plays:
        steps += replay(decode_header(game.header), (msgspec.json.decode(event) for _, _, event, _ in plays))
    for (pk, number, _, stored), step in zip(plays, steps, strict=True):
        if _differs(stored, step.after):
            Play.objects.filter(pk=pk).update(state=encode(step.after))
            faults.append(f"the state after event {number}")

    score, lines = scores.UNPLAYED, list[StatLine]()
    if steps:
        if _differs(game.state, steps[-1].after) or game.length != len(steps):
            Game.objects.filter(pk=game.pk).update(state=encode(steps[-1].after), length=len(steps))
            faults.append("the game's state")
        score, lines = scorekeeping.outcome(match.pk, Position(game.revision, len(steps), steps[-1].after))
    score = replace(
        score, provisional=bool(score.status == "final" and (match.logged or {}).get("provisional"))
    )
    if msgspec.convert(match.logged or {}, Score) != score:
        Match.objects.filter(pk=match.pk).update(logged=msgspec.to_builtins(score) or None)
        faults.append("the score")
    if set(game.lines.values_list(*LINE)) != {tuple(getattr(line, name) for name in LINE) for line in lines}:
        game.lines.all().delete()
        StatLine.objects.bulk_create(lines)
        faults.append("the leaders' figures")
    return faults


def _differs(stored: str, state: object) -> bool:
    try:
        return bool(msgspec.json.decode(stored, type=type(state)) != state)
    except msgspec.DecodeError:
        return True


def _derived(tournament: Tournament) -> dict[str, object]:
    games = tournament.matches.values_list("pk", "number", *DERIVED)
    seats = tournament.stages.exclude(seats=None).values_list(
        "seats", "name", "seats__seed", "seats__team", "seats__vacant"
    )
    return {
        **{f"Game {row[1] or 'of a bye'} (id {row[0]})": row for row in games},
        **{f"Seed {row[2]} of {row[1]} (id {row[0]})": row for row in seats},
    }
