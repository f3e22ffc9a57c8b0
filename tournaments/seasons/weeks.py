"""A season's games, a week at a time. Games that have no date yet go by their rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from tournaments.models import OPEN, Match, Tournament
from tournaments.seasons import days, moving, wording
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Entrant, Entrants, Fixture


class Slot(NamedTuple):
    """As much of a game as says where it is listed."""

    pk: int
    stage_id: int | None
    round: int | None
    status: str
    home_id: int | None
    away_id: int | None
    starts_at: datetime | None
    played_on: date | None
    moved_by: str


class Bye(NamedTuple):
    round: int
    teams: list[Entrant]


class Week(NamedTuple):
    """Or a round that has no date."""

    key: str  # in an address
    title: str
    monday: date | None
    games: list[Slot]
    byes: list[Bye]


def today(tournament: Tournament) -> date:
    return tournament.local(timezone.now()).date()


def last_midnight(tournament: Tournament) -> datetime:
    return datetime.combine(today(tournament), datetime.min.time(), tournament.zone)


def is_overdue(match: Match, midnight: datetime) -> bool:
    """It was due before last `midnight`, and has been neither called nor begun."""
    if not moving.may_be_moved(match):
        return False
    if match.played_on:
        return match.played_on < midnight.date()
    return match.starts_at is not None and match.starts_at < midnight


def coming(tournament: Tournament, due: list[Fixture]) -> list[Fixture]:
    """Those that are overdue, only if there are no others."""
    midnight = last_midnight(tournament)
    return [game for game in due if not is_overdue(game.match, midnight)] or due


def played_in(tournament: Tournament, day: date) -> Q:
    """The games of the week that has that day."""
    monday = days.monday_of(day)
    week = (monday, monday + days.A_WEEK - days.A_DAY)
    start, end = (
        days.moment(edge, datetime.min.time(), tournament.zone) for edge in (monday, monday + days.A_WEEK)
    )
    return Q(played_on__range=week) | Q(played_on=None, starts_at__gte=start, starts_at__lt=end)


class Season:
    """Its weeks run from Monday to Sunday by the tournament's clock. Only those with a game are here."""

    def __init__(self, tournament: Tournament, teams: Entrants) -> None:
        self.tournament, self.today = tournament, today(tournament)
        self._stages = dict(tournament.stages.values_list("pk", "name"))
        self._weeks: dict[str, Week] = {}
        self._week_of: dict[int, Week] = {}
        games = [Slot(*row) for row in fixtures.listed(tournament).values_list(*Slot._fields)]
        for game in sorted(games, key=self._when):
            week = self._week_for(game)
            week.games.append(game)
            self._week_of[game.pk] = week
        self._add_byes(games, teams)
        self.weeks = list(self._weeks.values())

    def opening(self) -> Week | None:
        """This week, or else the nearest. With no dates at all, the round that is being played."""
        dated = {week.monday: week for week in self.weeks if week.monday}
        if dated:
            return dated[days.nearest_week(dated, self.today)]
        unfinished = [week for week in self.weeks if any(game.status in OPEN for game in week.games)]
        return next(iter(unfinished or self.weeks[-1:]), None)

    def find(self, key: str) -> Week | None:
        """A link to a week that has since lost its games leads to the nearest."""
        if key in self._weeks:
            return self._weeks[key]
        dated = {week.monday: week for week in self.weeks if week.monday}
        try:
            return dated[days.nearest_week(dated, date.fromisoformat(key))]
        except ValueError:
            return self.opening()

    def step(self, week: Week, by: int) -> Week | None:
        place = list(self._weeks).index(week.key) + by
        return self.weeks[place] if 0 <= place < len(self.weeks) else None

    def how_near(self, week: Week) -> str:
        return wording.how_near(week.monday, self.today) if week.monday else "No date yet"

    def has_today(self, week: Week) -> bool:
        return week.monday == days.monday_of(self.today)

    def overdue(self) -> list[Slot]:
        """Games of weeks gone by that could be played, and have no result."""
        past = [week for week in self.weeks if week.monday and week.monday < days.monday_of(self.today)]
        games = [game for week in past for game in week.games]
        return [game for game in games if game.status in OPEN and game.home_id and game.away_id]

    def _day(self, game: Slot) -> date | None:
        if game.played_on or not game.starts_at:
            return game.played_on
        return self.tournament.local(game.starts_at).date()

    def _when(self, game: Slot) -> tuple[date, float]:
        """Those with no date come last, and stay in their order of play."""
        return self._day(game) or date.max, game.starts_at.timestamp() if game.starts_at else 0

    def _week_for(self, game: Slot) -> Week:
        day = self._day(game)
        monday = days.monday_of(day) if day else None
        key = monday.isoformat() if monday else f"round-{game.stage_id or 0}-{game.round or 0}"
        if key not in self._weeks:
            title = wording.a_week(monday) if monday else self._round_title(game)
            self._weeks[key] = Week(key, title, monday, [], [])
        return self._weeks[key]

    def _round_title(self, game: Slot) -> str:
        stage = self._stages.get(game.stage_id or 0, "Other games")
        return f"{stage}, round {game.round}" if game.round else stage

    def _add_byes(self, games: Iterable[Slot], teams: Entrants) -> None:
        """A round's byes are in the week of most of its games that have not been moved."""
        rounds: dict[tuple[int | None, int], list[Slot]] = defaultdict(list)
        playing: dict[int | None, set[int | None]] = defaultdict(set)  # by stage
        for game in games:
            if game.round:
                rounds[game.stage_id, game.round].append(game)
                playing[game.stage_id] |= {game.home_id, game.away_id}
        for (stage, number), its_games in rounds.items():
            busy = {team for game in its_games for team in (game.home_id, game.away_id)}
            idle = [teams[pk] for pk in playing[stage] - busy if pk in teams and not teams[pk].left]
            if idle:
                unmoved = [game for game in its_games if not game.moved_by]
                keys = Counter(self._week_of[game.pk].key for game in unmoved or its_games)
                idle.sort(key=lambda team: team.label.casefold())
                self._weeks[keys.most_common(1)[0][0]].byes.append(Bye(number, idle))
