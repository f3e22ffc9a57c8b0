"""What pages and exports read. No query count here grows with the tournament."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Case, F, IntegerField, Q, QuerySet, When
from django.db.models.functions import Coalesce

from tournaments.models import BEGUN, Match, Player, Team, Tournament, Weighing
from tournaments.models.team import label
from tournaments.scores import BYE, DEPARTED
from tournaments.selectors.eligibility import Eligibility, eligibility, eligibility_for, only_declared
from tournaments.support import sql

GAMES_A_PAGE = 240
# A playoff is numbered when it is drawn, before the Swiss rounds or challenges that lead to it. Games of no
# stage go with the first, but for a Championship.
_STAGE = Coalesce(
    "stage__order", Case(When(championship=True, then=None), default=1), output_field=IntegerField()
)
ORDER_OF_PLAY = (_STAGE.asc(nulls_last=True), F("number").asc())


class Entrant(NamedTuple):
    """As much of a team as a list shows, and far cheaper to load. With no `pk`, it is only awaited."""

    pk: int
    name: str
    colour: str = ""
    trim: str = ""
    coach: str | None = None
    short_name: str = ""
    pool: str = ""
    left: str = ""
    left_when: int = 0
    left_in: int = 0
    coach_id: int | None = None
    coach_tag: str = ""
    presence: str = ""

    @property
    def label(self) -> str:
        return label(self.name, self.coach_tag)

    @property
    def status(self) -> str:
        """How it left, as a table says it."""
        return DEPARTED.get(self.left, "")


class Fixture(NamedTuple):
    match: Match
    home: Entrant
    away: Entrant

    @property
    def place(self) -> str:
        """In a season, where the home coach supplies the board unless the game says otherwise."""
        return self.match.place or hosted_by(self.home)


def hosted_by(home: Entrant) -> str:
    return f"Hosted by {home.coach or home.label}" if home.pk else ""


Entrants = dict[int, Entrant]


def entrants(tournament: Tournament) -> Entrants:
    return {row[0]: Entrant(*row) for row in sql.entrants(tournament.pk)}


def sides_of(match: Match) -> dict[str, Entrant]:
    """Its teams with their coaches. A match is loaded without those, as logging a play needs none."""
    home, away = match.teams
    found = {row[0]: Entrant(*row) for row in sql.two_entrants(home.pk, away.pk)}
    # A team that was removed between two queries goes from the page at the render that this sets off.
    return {
        "home": found.get(home.pk, Entrant(0, home.name)),
        "away": found.get(away.pk, Entrant(0, away.name)),
    }


def departures(match: Match, teams: Entrants) -> list[tuple[str, str]]:
    """Which of its sides have left and how, the earlier first."""
    sides = (("home", match.home_id), ("away", match.away_id))
    gone = [(teams[pk].left_when, side, teams[pk].left) for side, pk in sides if pk and teams[pk].left]
    gone.sort()
    return [(side, how) for _, side, how in gone]


def listed(tournament: Tournament) -> QuerySet[Match]:
    """Its games, without the byes."""
    return tournament.matches.exclude(number=None).exclude(status=Match.Status.VOID).order_by(*ORDER_OF_PLAY)


def byes(tournament: Tournament, teams: Entrants) -> list[Fixture]:
    """Of its Swiss rounds. The team is at home."""
    found = tournament.matches.filter(status=Match.Status.FINAL, number=None, ending=BYE)
    return with_entrants(found.order_by("pk"), teams)


def with_byes(games: list[Fixture], byes: list[Fixture]) -> list[Fixture]:
    """Each bye follows the last game of its round."""
    last_of = {(game.match.stage_id, game.match.round): game.match.pk for game in games}
    after = defaultdict(list)
    for bye in byes:
        after[last_of.get((bye.match.stage_id, bye.match.round))].append(bye)
    return [line for game in games for line in (game, *after[game.match.pk])]


def just_played(tournament: Tournament) -> tuple[int, ...]:
    """The teams of the game that ended last."""
    ended = tournament.matches.filter(BEGUN, status=Match.Status.FINAL).exclude(touched_at=None)
    return ended.order_by("touched_at").values_list("home", "away").last() or ()


def page_of_games(tournament: Tournament, number: str | None) -> Page[Match]:
    return Paginator(listed(tournament), GAMES_A_PAGE).get_page(number)


def with_entrants(matches: Iterable[Match], teams: Entrants) -> list[Fixture]:
    def side(team: int | None, awaited: str) -> Entrant:
        # A team that was entered between two queries is shown by the render that its entry sets off.
        return teams[team] if team in teams else Entrant(0, awaited)

    return [Fixture(m, side(m.home_id, m.home_awaits), side(m.away_id, m.away_awaits)) for m in matches]


def soonest(game: Fixture) -> tuple[object, ...]:
    """Orders open games as they will be played."""
    match = game.match
    day = match.starts_at.date() if match.starts_at else match.played_on
    return (
        match.status != Match.Status.LIVE,
        not match.board,
        not day,
        day,
        not match.starts_at,
        match.starts_at,
        match.number,
    )


def matches_of(team: Team) -> QuerySet[Match]:
    return listed(team.tournament).filter(Q(home=team) | Q(away=team))


def eligibilities(tournament: Tournament) -> list[tuple[Team, int, Eligibility]]:
    """Each team, the size of its roster, and whether it may play."""
    rosters = defaultdict(list)
    for player in Player.objects.filter(team__tournament=tournament).only("team", "number", "weight"):
        rosters[player.team_id].append(player)
    declared = only_declared(Weighing.objects.filter(team__tournament=tournament))
    return [
        (
            team,
            len(rosters[team.pk]),
            eligibility(team, rosters[team.pk], tournament.limit, declared[team.pk]),
        )
        for team in tournament.teams.select_related("coach").order_by("key")
    ]


def barred(match: Match) -> list[tuple[Team, list[str]]]:
    """Whichever of its two teams may not start, and why."""
    verdicts = [(team, eligibility_for(team, match)) for team in match.teams]
    return [(team, verdict.faults) for team, verdict in verdicts if not verdict.may_play]
