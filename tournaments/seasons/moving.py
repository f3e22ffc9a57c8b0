"""Two coaches moving their game: one proposes a time and place, and the other agrees or declines.

Whether a proposal still stands is derived: it was made for the game's teams, time and place as they were.
"""

from collections.abc import Iterable
from datetime import UTC, datetime

from django.utils import timezone

from tournaments import changes
from tournaments.actor import Actor
from tournaments.changes import Change, changing
from tournaments.errors import Problem
from tournaments.models import Match, Proposal, Team
from tournaments.seasons.wording import a_time_and_place
from tournaments.support.secrets import digest

Answer = Proposal.Answer


def may_be_moved(match: Match) -> bool:
    return match.status == Match.Status.SCHEDULED and not (match.board or match.queued)


def why_not(match: Match) -> str:
    if not match.in_a_season:
        return "Coaches can move their games only in a season. Ask the director."
    if not may_be_moved(match):
        return f"{match} has been called, has begun or is over, so it cannot be moved."
    return ""


def standing(games: Iterable[Match]) -> dict[int, Proposal]:
    """By game: those that wait for an answer, and those that were declined."""
    now = {game.pk: _fixture(game) for game in games if may_be_moved(game)}
    made = Proposal.objects.filter(match__in=now).exclude(answer=Answer.AGREED).order_by("pk")
    return {proposal.match_id: proposal for proposal in made if proposal.instead_of == now[proposal.match_id]}


def waiting(match: Match) -> Proposal | None:
    proposal = standing([match]).get(match.pk)
    return proposal if proposal and not proposal.answer else None


def seal(match: Match, team: Team) -> str:
    """What a coach must have seen before proposing: the game, and whatever the other coach has proposed."""
    proposal = waiting(match)
    theirs = proposal.pk if proposal and proposal.by_id != team.pk else 0
    return f"{theirs}:{_fixture(match)}"


def propose(*, match: Match, team: Team, starts_at: datetime, place: str, seen: str, actor: Actor) -> bool:
    """Gives whether the game has moved. To propose what the other coach has proposed is to agree."""
    starts_at = starts_at.astimezone(UTC)
    with changing(match.tournament_id, everything=False) as change:
        _check_may_move(match, team, actor)
        if (starts_at, place) == (match.starts_at, match.place):
            raise Problem("The game has that time and place already.")
        if _has_passed(match, starts_at):
            raise Problem("That day has passed.", "starts_at")
        earlier = waiting(match)
        if earlier and (earlier.starts_at, earlier.place) == (starts_at, place):
            if earlier.by_id == team.pk:
                return False
            agree(match=match, team=team, proposal_id=earlier.pk, actor=actor)
            return True
        if seen != seal(match, team):
            raise Problem(_overtaken(match, team, earlier))
        Proposal.objects.filter(match=match).delete()  # so that no answer to it is taken for one to this
        proposal = Proposal.objects.create(
            match=match,
            by=team,
            device=actor.device,
            instead_of=_fixture(match),
            starts_at=starts_at,
            place=place,
        )
        if _coaches_both(match, actor):
            _move(match, proposal, actor, f"the coach of both teams moved it to {_said(match, proposal)}")
            return True
        _tell(change, match, actor, f"the coach of {team} proposed {_said(match, proposal)}")
    return False


def agree(*, match: Match, team: Team, proposal_id: int, actor: Actor) -> None:
    with changing(match.tournament_id, everything=False):
        proposal = _to_answer(match, team, proposal_id, actor, Answer.AGREED)
        if proposal is None:
            return
        if _has_passed(match, proposal.starts_at):
            raise Problem("That day has passed. Propose another.")
        if proposal.device == actor.device and not _coaches_both(match, actor):
            raise Problem("This phone made the proposal, so the other coach must agree on their own.")
        _move(match, proposal, actor, f"the coach of {team} agreed to move it to {_said(match, proposal)}")


def decline(*, match: Match, team: Team, proposal_id: int, actor: Actor) -> None:
    with changing(match.tournament_id, everything=False) as change:
        proposal = _to_answer(match, team, proposal_id, actor, Answer.DECLINED)
        if proposal is None:
            return
        Proposal.objects.filter(pk=proposal.pk).update(answer=Answer.DECLINED)
        _tell(change, match, actor, f"the coach of {team} declined {_said(match, proposal)}")


def withdraw(*, match: Match, team: Team, proposal_id: int, actor: Actor) -> None:
    """It also clears away one that was declined."""
    with changing(match.tournament_id, everything=False) as change:
        _check_speaks_for(match, team, actor)
        proposal = Proposal.objects.filter(pk=proposal_id, match=match).first()
        if proposal is None:
            return
        if proposal.by_id != team.pk:
            raise Problem("Only the coach who made a proposal can withdraw it.")
        if proposal.answer == Answer.AGREED:
            raise Problem("The other coach has agreed already, so the game has moved. Propose another time.")
        proposal.delete()
        change.topics.add(changes.match(match.pk))
        if not proposal.answer:
            _tell(change, match, actor, f"the coach of {team} withdrew {_said(match, proposal)}")


def _to_answer(match: Match, team: Team, proposal_id: int, actor: Actor, answer: str) -> Proposal | None:
    """None if it has that answer already, as after a double tap."""
    _check_speaks_for(match, team, actor)
    proposal = Proposal.objects.filter(pk=proposal_id, match=match).first()
    if proposal is None:
        raise Problem("That proposal has been withdrawn or replaced, so nothing was saved.")
    if proposal.by_id == team.pk:
        raise Problem("This is your own proposal, so it is for the other coach to answer.")
    if proposal.answer == answer:
        return None
    if proposal.answer:
        raise Problem(f"You have {proposal.answer} already. To change that, propose a time yourself.")
    if why := why_not(match):
        raise Problem(why)
    if proposal.instead_of != _fixture(match):
        raise Problem("The game's teams, time or place have changed, so that proposal no longer stands.")
    return proposal


def _move(match: Match, proposal: Proposal, actor: Actor, how: str) -> None:
    Proposal.objects.filter(pk=proposal.pk).update(answer=Answer.AGREED)
    # A change of its own, since more pages show a game's time than show a proposal.
    with changing(match.tournament_id) as change:
        game = Match.objects.filter(pk=match.pk)
        game.update(
            starts_at=proposal.starts_at, played_on=None, place=proposal.place, moved_by=Match.Mover.COACHES
        )
        _tell(change, match, actor, how)


def _check_may_move(match: Match, team: Team, actor: Actor) -> None:
    _check_speaks_for(match, team, actor)
    if why := why_not(match):
        raise Problem(why)


def _check_speaks_for(match: Match, team: Team, actor: Actor) -> None:
    match.refresh_from_db()
    if team.pk not in map(match.id_of, actor.passes):
        raise Problem(f"Only the pass of a team in {match.named} can do that.")


def _coaches_both(match: Match, actor: Actor) -> bool:
    """As in signing, it takes both passes."""
    home, away = match.teams
    return home.coach_id is not None and home.coach_id == away.coach_id and len(actor.passes) == 2


def _has_passed(match: Match, moment: datetime) -> bool:
    local = match.tournament.local
    return local(moment).date() < local(timezone.now()).date()


def _overtaken(match: Match, team: Team, earlier: Proposal | None) -> str:
    if earlier and earlier.by_id != team.pk:
        return (
            f"Nothing was sent: the other coach has just proposed {_said(match, earlier)}. "
            "Answer that on your pass, or send yours again in its place."
        )
    return "Nothing was sent: the game has changed since you opened this page. Check it, and send again."


def _fixture(match: Match) -> str:
    starts_at = match.starts_at.timestamp() if match.starts_at else None
    return digest(repr((match.home_id, match.away_id, starts_at, match.played_on, match.place)))


def _said(match: Match, proposal: Proposal) -> str:
    return a_time_and_place(match.tournament.local(proposal.starts_at), proposal.place)


def _tell(change: Change, match: Match, actor: Actor, what: str) -> None:
    change.note(actor, f"{match}: {what}.")
    change.topics.add(changes.match(match.pk))
