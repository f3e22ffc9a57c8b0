"""Giving all the rounds of a stage their dates."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import NamedTuple

from django.db.models import Max
from django.utils import timezone

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import STARTED, Dating, Match, Stage
from tournaments.seasons import days
from tournaments.seasons.wording import a_day, a_time, a_time_and_place, some_games
from tournaments.selectors import fixtures

LAST_YEAR = 2200


class Round(NamedTuple):
    number: int
    starts_at: datetime
    games: list[Match]  # those that take its time
    started: list[Match]  # played, or under way


class Dated(NamedTuple):
    """What dating did. Each game is as it was before."""

    rounds: list[Round]
    kept: list[Match]  # moved, and left where they were moved to
    put_back: list[Match]  # moved, and now with their round again
    needless: list[date]  # left out, though no round would have fallen in their run of days


def has_rounds(stage: Stage) -> bool:
    return stage.format != Stage.Format.CHALLENGE


def date_rounds(
    *,
    stage: Stage,
    first_day: date,
    time: time,
    every_days: int = 7,
    left_out: Collection[date] = (),
    place: str = "",
    first_round: int = 1,
    put_back: bool = False,
    actor: Actor = COMMAND,
) -> Dated:
    """It never moves a game that has begun. One that was moved stays there, unless it is to be `put_back`."""
    with changing(stage.tournament_id) as change:
        games = _by_round(stage)
        last_round = max([stage.rounds or 0, *games])
        if not (has_rounds(stage) and last_round):
            raise Problem(f"{stage} has no rounds. Give its games their times one by one.")
        if first_round > last_round:
            raise Problem(f"The last round of {stage} is round {last_round}.", "first_round")
        if first_day in left_out:
            raise Problem("The first date is among the dates left out.", "left_out")
        asked = {
            "first_round": first_round,
            "first_day": first_day,
            "time": time,
            "every_days": every_days,
            "left_out": sorted({day.isoformat() for day in left_out}),
            "place": place,
        }
        dating, _ = Dating.objects.update_or_create(stage=stage, defaults=asked)
        times = _times(dating, last_round)
        if times[last_round].year > LAST_YEAR:
            raise Problem(f"The last round would fall in {times[last_round].year}. Check the dates.")

        dated = Dated([], [], [], _needless(dating, times[last_round]))
        for number, starts_at in times.items():
            dated.rounds.append(_sort_out(Round(number, starts_at, [], []), games[number], dated, put_back))
        for one in dated.rounds:
            _give_time(one, place)
        first = a_time(stage.tournament.local(times[first_round]))
        change.note(actor, f"Dated the rounds of {stage}, from round {first_round} on {first}.")
    return dated


def date_new_games(stage: Stage) -> None:
    """Those drawn since the stage was dated, such as a Swiss round's. The caller holds the lock."""
    dating = Dating.objects.filter(stage=stage).first()
    if dating is None:
        return
    games = _by_round(stage)
    for number, starts_at in _times(dating, max(games, default=0)).items():
        new = [game.pk for game in games[number] if not (game.starts_at or game.moved_by)]
        if new:
            stage.matches.filter(pk__in=new).exclude(STARTED).update(starts_at=starts_at, place=dating.place)


def undate(*, stage: Stage, actor: Actor = COMMAND) -> int:
    """Games that have begun, or were moved, keep their times. Gives how many lose theirs."""
    with changing(stage.tournament_id) as change:
        removed, _ = Dating.objects.filter(stage=stage).delete()
        if not removed:
            raise Problem(f"The rounds of {stage} have no dates to remove.")
        games = stage.matches.filter(moved_by="").exclude(STARTED).exclude(starts_at=None)
        listed = games.exclude(number=None).count()
        games.update(starts_at=None, place="")
        change.note(actor, f"Removed the dates of {stage}.")
    return listed


def as_it_stands(stage: Stage) -> dict[str, object]:
    """What was last asked for. For a stage with no dates yet, to carry on from the stage before."""
    datings = Dating.objects.filter(stage__tournament=stage.tournament_id, stage__order__lte=stage.order)
    dating = datings.order_by("stage__order").last()
    if dating is None:
        return {"first_day": stage.tournament.starts_on}
    asked = {"time": dating.time, "every_days": dating.every_days, "place": dating.place}
    if dating.stage_id == stage.pk:
        own = {"first_round": dating.first_round, "first_day": dating.first_day}
        return asked | own | {"left_out": sorted(_left_out(dating))}
    last = dating.stage.matches.filter(moved_by="").aggregate(last=Max("starts_at"))["last"]
    if last is None:
        return asked
    return asked | {"first_day": stage.tournament.local(last).date() + timedelta(days=dating.every_days)}


def in_words(stage: Stage, dated: Dated) -> list[str]:
    """The lines of a preview, with what is least expected first."""
    tournament = stage.tournament
    teams = fixtures.entrants(tournament)

    def moved(match: Match) -> str:
        ((_, home, away),) = fixtures.with_entrants([match], teams)
        to = (
            a_time_and_place(tournament.local(match.starts_at), match.place) if match.starts_at else "no date"
        )
        return f"{match}, {home.label} v {away.label}, was moved by {match.get_moved_by_display()} to {to}."

    lines = [f"{moved(match)} It goes back to its round." for match in dated.put_back]
    lines += [f"{moved(match)} It stays there." for match in dated.kept]
    lines += [f"No round falls on {a_day(day)}, so leaving it out changes nothing." for day in dated.needless]
    place = Dating.objects.get(stage=stage).place
    for one in dated.rounds:
        when = a_time_and_place(tournament.local(one.starts_at), place)
        lines.append(f"Round {one.number}: {when}. {_what_of(one)}")
    return lines


def _what_of(one: Round) -> str:
    listed = [game for game in one.games if game.number]
    moving = [game for game in listed if game.starts_at not in (None, one.starts_at)]
    said = []
    if moving:
        said.append(f"It moves {some_games(len(moving))}.")
    elif listed:
        said.append(f"It has {some_games(len(listed))} to play.")
    if one.started:
        said.append(f"It does not move {some_games(len(one.started))} already played or begun.")
    return " ".join(said)


def _by_round(stage: Stage) -> dict[int, list[Match]]:
    """A game that was added by hand is in no round."""
    games = list(stage.matches.order_by("pk"))
    in_bracket = days.bracket_rounds(game.as_drawn for game in games if game.key)
    found = defaultdict(list)
    for game in games:
        if number := game.round or in_bracket.get(game.key):
            found[number].append(game)
    return found


def _times(dating: Dating, last_round: int) -> dict[int, datetime]:
    zone = dating.stage.tournament.zone
    numbers = range(dating.first_round, last_round + 1)
    playing = islice(days.playing_days(dating.first_day, dating.every_days, _left_out(dating)), len(numbers))
    return {number: days.moment(day, dating.time, zone) for number, day in zip(numbers, playing, strict=True)}


def _sort_out(one: Round, games: Iterable[Match], dated: Dated, put_back: bool) -> Round:
    for game in games:
        if game.begun or game.board:
            one.started.append(game)
        elif game.moved_by and not put_back:
            dated.kept.append(game)
        else:
            one.games.append(game)
            if game.moved_by:
                dated.put_back.append(game)
    return one


def _give_time(one: Round, place: str) -> None:
    due = Match.objects.filter(pk__in=[game.pk for game in one.games])
    due.update(starts_at=one.starts_at, played_on=None, place=place, moved_by="")
    # A season that is dated late has results with no date at all. They belong to their round's week.
    dateless = [game.pk for game in one.started if not (game.starts_at or game.played_on)]
    if dateless and one.starts_at < timezone.now():
        Match.objects.filter(pk__in=dateless).update(starts_at=one.starts_at)


def _left_out(dating: Dating) -> set[date]:
    return set(map(date.fromisoformat, dating.left_out))


def _needless(dating: Dating, last: datetime) -> list[date]:
    """Likely slips, such as the holiday itself in place of that week's night."""
    last_day = dating.stage.tournament.local(last).date()
    usual = set(days.days_from(dating.first_day, last_day)[:: dating.every_days])
    runs = days.runs_of(_left_out(dating))
    return [first for first, end in runs if usual.isdisjoint(days.days_from(first, end))]
