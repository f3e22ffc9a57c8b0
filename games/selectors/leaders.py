"""A tournament's best teams and players, from the figures of its finished games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.rules.core.values import SIDES, other
from games.selectors import figures as stored
from tournaments.models import IN_EARNEST, Match, Tournament
from tournaments.ranking.scheme import ratio
from tournaments.selectors.fixtures import Entrant, Entrants

SHOWN = 5
OF_PLAYERS = {
    "passing_yards": "Passing yards",
    "rushing_yards": "Rushing yards",
    "receiving_yards": "Receiving yards",
    "touchdowns": "Touchdowns scored",
    "field_goals": "Field goals",
    "interceptions": "Interceptions",
    "sacks": "Sacks",
    "tackles": "Tackles",
}
OF_MATCHES = {
    "points": "Points a game",
    "allowed": "Fewest points allowed a game",
    "yards": "Total yards a game",
}
OF_TEAMS = {"rushing_yards": "Rushing yards a game", "net_passing_yards": "Passing yards a game"}
TRIES = {"rushing_yards": "rushes", "net_passing_yards": "passes"}  # a paper with neither did not keep them


class Leader(NamedTuple):
    figure: float
    team: Entrant
    games: int
    number: str = ""  # a player's


class Board(NamedTuple):
    title: str
    leaders: list[tuple[int, Leader]]  # with their ranks
    more: int  # who are level with the last one shown


def team_boards(tournament: Tournament, teams: Entrants) -> list[Board]:
    """Each average is over the games that were played out and have that figure."""
    played = tournament.matches.filter(IN_EARNEST, status=Match.Status.FINAL, ending="")
    # For each measure, a team's figure in each of its games.
    figures: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for side in SIDES:
        columns = (f"{side}_score", f"{other(side)}_score", f"{side}_yards")
        for team, *game in played.values_list(side, *columns):
            for measure, figure in zip(OF_MATCHES, game, strict=True):
                if figure is not None:
                    figures[measure][team].append(figure)
    logged, on_paper = stored.lines_of(played).of_teams()
    for measure, tries in TRIES.items():
        written_down = on_paper.exclude(**{measure: 0, tries: 0})
        for team, figure in (
            *logged.values_list("team", measure),
            *written_down.values_list("team", measure),
        ):
            figures[measure][team].append(figure)

    def averages(measure: str) -> Iterator[Leader]:
        for pk, each in figures[measure].items():
            if pk in teams:
                yield Leader(float(ratio(sum(each), len(each), 1)), teams[pk], len(each))

    boards = [
        _board(title, averages(measure), fewest=measure == "allowed")
        for measure, title in (OF_MATCHES | OF_TEAMS).items()
    ]
    return [board for board in boards if board.leaders]


def player_boards(tournament: Tournament, teams: Entrants) -> list[Board]:
    totals = stored.lines_of(tournament.matches.filter(IN_EARNEST)).of_players().added_up(OF_PLAYERS)

    def having(measure: str) -> Iterator[Leader]:
        for (team, number), sums in totals.items():
            if team in teams and sums[measure] > 0:
                yield Leader(sums[measure], teams[team], sums["games"], number)

    boards = [_board(title, having(measure)) for measure, title in OF_PLAYERS.items()]
    return [board for board in boards if board.leaders]


def player_names(boards: list[Board]) -> dict[tuple[int, str], str]:
    """By team and number, for the teams that these boards show."""
    return stored.player_names({leader.team.pk for board in boards for _, leader in board.leaders})


def _board(title: str, everyone: Iterable[Leader], *, fewest: bool = False) -> Board:
    order = sorted(
        everyone, key=lambda one: (one.figure if fewest else -one.figure, one.team.label, one.number)
    )
    figures = [one.figure for one in order[:SHOWN]]
    ranked = [(figures.index(one.figure) + 1, one) for one in order[:SHOWN]]
    return Board(title, ranked, sum(one.figure == figures[-1] for one in order[SHOWN:]))
