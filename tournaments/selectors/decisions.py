"""What the floor asks the director to decide."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F, Q

from tournaments.models import OPEN, STARTED, UNDECIDED, Match, Seat, Stage, Tournament
from tournaments.scores import EXPULSION
from tournaments.selectors import fixtures, qualifiers, standings
from tournaments.selectors.challenges import Ladder
from tournaments.selectors.conduct import last_beaten
from tournaments.selectors.fixtures import Entrant, Entrants, Fixture
from tournaments.selectors.stages import why_no_champion, why_not_pair
from tournaments.support.billing import billing


class Decision(NamedTuple):
    what: str
    view: str  # where to make it
    pk: int
    urgent: bool = False
    result: Fixture | None = None  # a provisional one, which can be confirmed on the spot


def decisions(tournament: Tournament, teams: Entrants, stages: list[Stage], now: datetime) -> list[Decision]:
    found = [*_from_the_boards(tournament, teams, now), *_about_games(tournament, teams)]
    for stage in stages:
        found += _about_a_stage(stage, teams)
    found += _about_the_title(tournament, teams, stages)
    found += _about_seats(tournament, teams, stages)
    found += _about_expulsions(tournament)
    return found


def ties_before(stage: Stage, teams: Entrants) -> list[list[Entrant]]:
    """Groups in the stage's source that are level on everything, and hold up its seats."""
    places = [seat.place for seat in stage.seats.filter(team=None, vacant=False) if seat.place]
    finish = qualifiers.finish(stage, teams) if places else None
    if finish is None:
        return []
    groups = {tuple(finish.by_place[place]) for place in places}
    return [list(group) for group in sorted(groups) if len(group) > 1]


def tie_for_the_title(stage: Stage, teams: Entrants, stages: list[Stage]) -> list[Entrant]:
    """The teams that are level at the top, if this is the stage for the title and it is over."""
    if stage != standings.title_stage(stages) or stage.is_knockout or not standings.is_over(stage):
        return []
    top = standings.at_the_top(stages, standings.tables(stage.tournament, teams))
    return top if len(top) > 1 else []


def championship_between(tournament: Tournament, level: list[Entrant]) -> Match | None:
    """One that is still to be decided."""
    ids = [team.pk for team in level]
    games = tournament.matches.filter(UNDECIDED, championship=True, counts=False)
    return games.filter(home__in=ids, away__in=ids).first()


def _from_the_boards(tournament: Tournament, teams: Entrants, now: datetime) -> Iterator[Decision]:
    """Calls first, the longest waiting at the top."""
    wanting = tournament.matches.filter(Q(called_at__isnull=False) | Q(provisional=True))
    order = (F("called_at").asc(nulls_last=True), "-disputed_by", "number")
    for match, home, away in fixtures.with_entrants(wanting.order_by(*order), teams):
        where = f"board {match.board}" if match.board else f"game {match.number}"
        game = f"{billing(home)} v {billing(away)}, {where}"
        if match.called_at:
            waited = (now - match.called_at) // timedelta(minutes=1)
            yield Decision(f"{game}: an official is wanted ({waited} min).", "console", match.pk, urgent=True)
        if match.provisional:
            what = f"{game}: {_about_a_result(match, home, away)}"
            result = Fixture(match, home, away)
            yield Decision(what, "console", match.pk, urgent=bool(match.disputed_by), result=result)


def _about_a_result(match: Match, home: Entrant, away: Entrant) -> str:
    score = f"{match.home_score}-{match.away_score}"
    if match.ending:  # the score alone may not say who won
        winner = {"home": home.label, "away": away.label}.get(match.winner, "neither")
        score += f" ({match.progress.lower()}, to {winner})"
    if match.disputed_by:
        who = _in_words([(home if side == "home" else away).label for side in match.disputers])
        return f"{who} dispute the result. It stands at {score}."
    if match.signed_by == "both":
        return f"{score} is not confirmed yet. Both signed on one device."
    return f"{score} is not confirmed yet."


def _about_games(tournament: Tournament, teams: Entrants) -> Iterator[Decision]:
    reopened = tournament.matches.filter(status__in=OPEN, left_board__isnull=False)
    for match, home, away in fixtures.with_entrants(reopened.order_by("number"), teams):
        game = f"{billing(home)} v {billing(away)}, game {match.number}"
        what = (
            f"{game}: it is open again, but could not go back to board {match.left_board}. Give it a board."
        )
        yield Decision(what, "match", match.pk)
    tied = tournament.matches.filter(status=Match.Status.FINAL, through="", provisional=False).exclude(key="")
    for match, home, away in fixtures.with_entrants(tied, teams):
        yield Decision(
            f"{billing(home)} and {billing(away)} tied in {match.named}. Who advances?", "match", match.pk
        )


def _about_a_stage(stage: Stage, teams: Entrants) -> Iterator[Decision]:
    for group in ties_before(stage, teams):
        names = _in_words([billing(team) for team in group])
        yield Decision(f"{names} are level on everything, and {stage} waits.", "stage", stage.pk)
    if stage.format == Stage.Format.SWISS and not why_not_pair(stage):
        yield Decision(f"{stage} is ready for its next round.", "stage", stage.pk)
    if stage.format == Stage.Format.CHALLENGE and (question := _whether_to_close(stage, teams)):
        yield Decision(question, "stage", stage.pk)


def _whether_to_close(stage: Stage, teams: Entrants) -> str:
    if stage.closed or not stage.matches.exists() or stage.matches.filter(status__in=OPEN).exists():
        return ""
    ladder = Ladder(stage)
    if not ladder.has_run_out:
        return ""
    short = [team for team in ladder.short if team in teams]
    if not (stage.counted_games and short):
        return f"Nobody in {stage} has a counted game left to play. Close it?"
    counts = [
        f"{billing(teams[team])} has played {ladder.played[team]} of {stage.counted_games}" for team in short
    ]
    if any(ladder.rivals(team, ladder.seated) for team in short):
        return f"In {stage}, {_in_words(counts)}. Call the games that are left, or close it."
    return f"In {stage}, {_in_words(counts)}, with nobody left to meet. Close it?"


def _about_the_title(tournament: Tournament, teams: Entrants, stages: list[Stage]) -> Iterator[Decision]:
    for stage in stages:
        if (why := why_no_champion(stage, stages)) and standings.is_over(stage):
            yield Decision(why, "stage", stage.pk)
        level = tie_for_the_title(stage, teams, stages)
        if level and not championship_between(tournament, level):
            names = _in_words([billing(team) for team in level])
            yield Decision(
                f"{names} are level at the top of {stage}. Who is the champion?", "stage", stage.pk
            )


def _about_seats(tournament: Tournament, teams: Entrants, stages: list[Stage]) -> Iterator[Decision]:
    seats = Seat.objects.filter(stage__tournament=tournament).select_related("stage")
    earned = seats.filter(given=False, stage__source__isnull=False).exclude(team=None)
    for seat in earned.exclude(team__left=""):
        if seat.team_id in teams and _may_be_replaced(seat):
            gone = billing(teams[seat.team_id])
            yield Decision(
                f"{gone} qualified for {seat.stage} and has left. Replace it?", "stage", seat.stage_id
            )
    if stages:
        seated = set(seats.values_list("team", flat=True))
        if late := [billing(team) for pk, team in teams.items() if pk not in seated and not team.left]:
            yield Decision(f"Not in the draw: {', '.join(late)}.", "stage", stages[0].pk)
    for seat in seats.filter(vacant=True):
        if not seat.stage.matches.filter(STARTED).exists():
            yield Decision(
                f"Nobody is left to be seed {seat.seed} of {seat.stage}: a bye, unless you fill it.",
                "stage",
                seat.stage_id,
            )


def _about_expulsions(tournament: Tournament) -> Iterator[Decision]:
    for expelled in tournament.teams.filter(left=EXPULSION).select_related("coach"):
        if beaten := last_beaten(expelled):
            yield Decision(
                f"{billing(expelled)} was expelled. Reinstate the loser of {beaten.named}?",
                "conduct",
                expelled.pk,
            )


def _may_be_replaced(seat: Seat) -> bool:
    """Neither its team nor any that its forfeits sent on has played since."""
    games = list(seat.stage.matches.all())
    own = [match for match in games if seat.team_id in (match.home_id, match.away_id)]
    fed = {source for match in own for source in match.feeds}
    later = [match for match in games if fed & {match.home_source, match.away_source}]
    return not any(match.begun for match in own + later)


def _in_words(items: list[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last
