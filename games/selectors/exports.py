"""Every table that can be exported, by its name. The last three come from the logs, and from paper."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from games.models import FIGURES, PaperLine
from games.reports.box_score import PLAYER_FIGURES, TEAM_FIGURES
from games.reports.narration import narrate
from games.reports.summary import NOBODY, summarise
from games.rules.core.values import Names, Rostered, other
from games.rules.log import Step
from games.rules.variant import phrases
from games.selectors import game_log, rosters
from games.selectors.figures import lines_of
from tournaments.models import Match, Tournament
from tournaments.selectors import fixtures
from tournaments.sheets import exports
from tournaments.sheets.writing import Cell, Sheet

SITUATION = ("game", "home", "away", "event", "period", "ball", "situation")
EVENT_FIELDS = ("type", "result", "to", "player", "receiver", "defender", "returner")
COINS = ("offense", "defense", "flips")
PLAYS = (*SITUATION, *EVENT_FIELDS, "home_score", "away_score", "text", *COINS)
# A team's passing is net of sacks, so that rushing and passing make its total.
TEAM_COLUMNS = {
    "first_downs": "first_downs",
    "rushing_yards": "rushing_yards",
    "passing_yards": "net_passing_yards",
    "total_yards": "total_yards",
    **{name: name for name in TEAM_FIGURES if not name.endswith("passing_yards") and name != "touchdowns"},
}


def plays_sheet(tournament: Tournament) -> Sheet:
    """It holds one game at a time, however many there are."""
    return Sheet(PLAYS, _play_rows(tournament))


def _play_rows(tournament: Tournament) -> Iterator[tuple[Cell, ...]]:
    for match, names, steps in _logs(tournament):
        for n, step in enumerate(steps, 1):
            before, after, event = step.before, step.after, msgspec.to_builtins(step.event)
            where = (before.period, before.ball and names[before.ball], phrases.situation(before, names))
            what = (event.get(field) for field in EVENT_FIELDS)
            score = (after.score.home, after.score.away)
            coins = (event.get("offense"), event.get("defense"), " ".join(event.get("flips", ())))
            yield (match.number, *names.values(), n, *where, *what, *score, narrate(step, names), *coins)


def stats_sheet(tournament: Tournament) -> Sheet:
    """A row for each team in each game with figures. One with only a score has no row, and not noughts."""
    rows: list[tuple[Cell, ...]] = []
    on_paper = _paper_lines(tournament)
    for match, names, steps in _logs_but_for(on_paper, tournament):
        state, summary = steps[-1].after, summarise(steps)
        for side, team in summary.teams.items():
            game = (match.number, names[side], names[other(side)], "yes" if state.result else "no")
            figures = (team[name] if summary.has_yards else None for name in TEAM_COLUMNS.values())
            partial = "yes" if summary.partial else "no"
            rows.append((*game, state.score[side], team["touchdowns"], *figures, partial))
    rows += [_team_on_paper(line) for line in on_paper if line.player == NOBODY]
    return Sheet(
        ("game", "team", "opponent", "finished", "points", "touchdowns", *TEAM_COLUMNS, "partial"), rows
    )


def players_sheet(tournament: Tournament) -> Sheet:
    """A row for each player in each game, and one without a number for what a log named nobody for."""
    on_paper = _paper_lines(tournament)
    rows: list[tuple[Cell, ...]] = [
        (match.number, names[side], number, *(figures[name] for name in PLAYER_FIGURES))
        for match, names, steps in _logs_but_for(on_paper, tournament)
        for side, players in summarise(steps).players.items()
        for number, figures in players.items()
    ]
    for line in on_paper:
        if line.player != NOBODY:
            rows.append((line.paper.match.number, line.team.label, line.player, *_kept(line, PLAYER_FIGURES)))
    return Sheet(("game", "team", "number", *PLAYER_FIGURES), rows)


def _paper_lines(tournament: Tournament) -> list[PaperLine]:
    lines = lines_of(tournament.matches.all()).on_paper
    return list(
        lines.select_related("team", "paper__match", "paper__home", "paper__away").order_by("paper", "pk")
    )


def _team_on_paper(line: PaperLine) -> tuple[Cell, ...]:
    """It is marked as partial, since a paper may leave players out."""
    paper, match = line.paper, line.paper.match
    if line.team_id == paper.home_id:
        opponent, points, touchdowns = paper.away, match.home_score, match.home_touchdowns
    else:
        opponent, points, touchdowns = paper.home, match.away_score, match.away_touchdowns
    game = (match.number, line.team.label, opponent.label, "yes")
    return (*game, points, touchdowns or line.touchdowns, *_kept(line, TEAM_COLUMNS.values()), "yes")


def _kept(line: PaperLine, names: Iterable[str]) -> list[Cell]:
    """What no paper has is left empty."""
    return [getattr(line, name) if name in FIGURES else None for name in names]


def _logs_but_for(
    on_paper: list[PaperLine], tournament: Tournament
) -> Iterator[tuple[Match, Names, list[Step]]]:
    replaced = {line.paper_id for line in on_paper}
    return (log for log in _logs(tournament) if log[0].pk not in replaced)


def _logs(tournament: Tournament) -> Iterator[tuple[Match, Names, list[Step]]]:
    logged = fixtures.listed(tournament).filter(logged__isnull=False)
    games = {game.match.pk: game for game in fixtures.with_entrants(logged, fixtures.entrants(tournament))}
    players = rosters.of_every_game(tournament)
    for match_id, steps in game_log.logs(tournament.pk):
        if game := games.get(match_id):
            teams: Names = {"home": game.home.label, "away": game.away.label}
            coaches: Names = {"home": game.home.coach or "", "away": game.away.coach or ""}
            yield game.match, Rostered(teams, players.get(match_id, rosters.NOBODY), coaches), steps


SHEETS: dict[str, Callable[[Tournament], Sheet]] = {
    "standings": exports.standings_sheet,
    "results": exports.results_sheet,
    "roster": exports.roster_sheet,
    "plays": plays_sheet,
    "stats": stats_sheet,
    "players": players_sheet,
}
