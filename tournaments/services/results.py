"""Scores, logged or typed, and the decisions that they can call for."""

import msgspec
from django.utils import timezone
from msgspec.structs import replace

from tournaments import changes, scores
from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match, Stage, Team
from tournaments.scores import Score
from tournaments.selectors.eligibility import check_may_play
from tournaments.services import line
from tournaments.services.settling import settle, settle_after
from tournaments.support.prepared import Blank, Update

LOGGED_ENDINGS = [ending for ending in scores.FINALS if ending not in scores.AWARDED]
SUPERSEDED = ("advances", "touched_at", "signed_by", "signed_on", "disputed_by")
TYPED_FIELDS = ("typed", *SUPERSEDED)
LOGGED_FIELDS = ("logged", "touched_at", *Score.__struct_fields__)

_OPEN_TO_THE_LOG = Match.objects.filter(typed__isnull=True, ending__in=LOGGED_ENDINGS)
_IF_OPEN = Update(_OPEN_TO_THE_LOG.filter(pk=Blank("match_id")), LOGGED_FIELDS)
_IF_LIVE = Update(_IF_OPEN.queryset.filter(status=Match.Status.LIVE), LOGGED_FIELDS)


def report(*, match_id: int, score: Score, was_final: bool, change: Change, actor: Actor = COMMAND) -> None:
    """The one road by which a logged score reaches standings and brackets. The caller holds `change`."""
    change.topics.update((changes.match(match_id), changes.scores(change.tournament_id)))
    in_mid_game = not was_final and score.status == Match.Status.LIVE
    if in_mid_game and _put_logged(_IF_LIVE, match_id, score):
        change.topics.add(changes.PLAY)  # nothing else follows from such a score
        return
    with changes.noticed(change):
        if was_final or score.status == Match.Status.FINAL:
            change.topics.add(changes.results(change.tournament_id))  # the leaders count finished logs
            _report_result(match_id, score, actor)
        elif not _put_logged(_IF_OPEN, match_id, score):
            raise _closed(match_id)
        elif score.status == Match.Status.SCHEDULED:  # its whole log was undone, which may free its coaches
            line.move_up(change.tournament_id)


def _put_logged(update: Update, match_id: int, score: Score) -> bool:
    """A score that is not final stands as it is. Gives whether there was such a match."""
    figures = {"logged": msgspec.to_builtins(score) or None, **msgspec.structs.asdict(score)}
    return bool(update.run(match_id=match_id, touched_at=timezone.now(), **figures))


def _report_result(match_id: int, score: Score, actor: Actor) -> None:
    """The log has ended, or had."""
    match = _OPEN_TO_THE_LOG.select_related("tournament").filter(pk=match_id).first()
    if match is None or (actor.is_coach and match.signed):
        raise _closed(match_id)
    # An official who only corrects a detail has not thereby confirmed the result.
    unconfirmed = actor.is_coach or match.provisional
    score = replace(score, provisional=score.status == Match.Status.FINAL and unconfirmed)
    _supersede(match, score)
    match.logged = msgspec.to_builtins(score) or None
    match.save(update_fields=["logged", *SUPERSEDED])
    settle_after(match.tournament, [match])


def type_score(*, match: Match, score: Score | None, actor: Actor = COMMAND) -> None:
    """Stands over the log, if there is one. None takes the typed score away again."""
    with changing(match.tournament_id) as change:
        teams = match.home_id, match.away_id
        match.refresh_from_db()
        if teams != (match.home_id, match.away_id):
            raise Problem(
                f"The teams in {match.named} have just changed. Look again before you give its score."
            )
        was = described(match, match.on_the_field)
        put_typed(match, score)
        match.save(update_fields=TYPED_FIELDS)
        settle_after(match.tournament, [match])
        change.note(actor, f"{match}: {described(match, match.on_the_field)} (it was: {was}).")


def put_typed(match: Match, score: Score | None) -> None:
    if score and match.championship and not (score.winner or score.ending):
        raise Problem(f"{match} is played until someone scores, so it cannot end in a tie (rule II.A.2).")
    if score and not match.begun:  # a correction is of a game that has been played already
        _check_weigh_in(match, score)
    _supersede(match, score or scores.UNPLAYED)
    match.typed = score and msgspec.to_builtins(score)


def _check_weigh_in(match: Match, score: Score) -> None:
    """A team that may not play can still be part of a forfeit, or lose a game that is awarded."""
    if score.ending == "forfeit":
        return
    for side, team in zip(("home", "away"), match.teams, strict=True):
        if not score.ending or score.winner == side:
            check_may_play(team, match)


def _supersede(match: Match, score: Score) -> None:
    """What was decided or signed on the strength of the old score does not carry over to another."""
    was = match.on_the_field
    match.touched_at = timezone.now()
    if (score.status, score.winner, score.ending) != (was.status, was.winner, was.ending):
        match.advances = None
    if score != was:
        match.signed_by = match.signed_on = ""
    if score.status == Match.Status.FINAL and not score.provisional:  # else it is for the disputer to drop
        match.disputed_by = ""


def described(match: Match, score: Score) -> str:
    if score.status == Match.Status.SCHEDULED:
        return "not played"
    home, away = match.teams
    said = f"{home} {score.home_score}, {away} {score.away_score}"
    if score.ending and score.winner:
        winner = home if score.winner == "home" else away
        return f"{said} ({score.progress.lower()}; {winner} won)"
    if score.ending:
        return f"{said} ({score.progress.lower()})"
    if score.status == Match.Status.LIVE:
        return f"{said} (under way)"
    return said


def send_through(*, match: Match, team: Team, actor: Actor = COMMAND) -> None:
    """Who advances from a knockout game that was tied."""
    with changing(match.tournament_id) as change:
        match.refresh_from_db()
        match.advances = team
        match.save(update_fields=["advances"])
        settle(match.tournament)
        match.refresh_from_db()
        if match.id_of(match.through) != team.pk:
            raise Problem(f"{match} was not tied, so its result says who advances.")
        change.note(actor, f"Sent {team} through from {match.named}.")


def break_tie(*, stage: Stage, order: list[Team], actor: Actor = COMMAND) -> None:
    """The director's order for teams that are level on everything. An empty one withdraws all such orders."""
    if len(set(order)) < len(order):
        raise Problem("Name each team once.")
    with changing(stage.tournament_id) as change:
        stage.refresh_from_db()
        if order:
            # Anyone in the tie who has left was not asked about, and goes last.
            gone = stage.tournament.teams.exclude(left="").order_by("pk")
            stage.decisions.append([team.pk for team in (*order, *gone)])
            names = ", then ".join(team.label for team in order)
            said = f"Broke a tie in {stage}: {names}."
        else:
            stage.decisions = []
            said = f"Withdrew the tie decisions of {stage}."
        stage.save(update_fields=["decisions"])
        settle(stage.tournament)
        change.note(actor, said)


def _closed(match_id: int) -> Problem:
    match = Match.objects.get(pk=match_id)
    if match.ending in scores.AWARDED:
        return Problem(f"This game is a forfeit by {match.ending}, so its log is closed.")
    if match.typed:
        return Problem("A final score was typed in for this game. Clear it before changing the log.")
    return Problem("This game has been signed. Only an official can change it now.")
