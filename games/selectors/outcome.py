"""What the tournament and its leaders take from a log."""

from msgspec.structs import replace

from games.models import FIGURES, StatLine
from games.reports.summary import NOBODY, Summary, summarise
from games.rules.core.state import Result, State
from games.rules.core.values import SIDES
from games.rules.variant import phrases
from games.selectors import game_log
from games.selectors.game_log import Position
from tournaments import scores
from tournaments.models import Match
from tournaments.scores import Score


def outcome(match_id: int, now: Position) -> tuple[Score, list[StatLine]]:
    """Only a finished log is read whole."""
    state = now.state
    if not now.length:
        return scores.UNPLAYED, []
    if state.result is None:
        return _live_score(state), []
    match = Match.objects.only("home", "away").get(pk=match_id)
    summary = summarise(game_log.tail(match, now)[1])
    return _final_score(state, state.result, summary), _stat_lines(match, summary)


def _live_score(state: State) -> Score:
    ball = state.offense if state.spot else ""
    return Score("live", state.score.home, state.score.away, progress=phrases.progress(state), ball=ball)


def _final_score(state: State, result: Result, summary: Summary) -> Score:
    home, away = summary.teams.values()
    ending = "" if result.by in ("regulation", "overtime") else result.by
    known = summary.whole or (bool(ending) and not summary.partial)  # some yards must not pass for all
    final = scores.final(
        state.score.home,
        state.score.away,
        winner=result.winner or "",
        ending=ending,
        home_touchdowns=home["touchdowns"],
        away_touchdowns=away["touchdowns"],
        home_yards=home["total_yards"] if known else None,
        away_yards=away["total_yards"] if known else None,
    )
    return replace(final, progress=phrases.progress(state))


def _stat_lines(match: Match, summary: Summary) -> list[StatLine]:
    """A team has a line only if every play was logged."""
    lines = []
    for side in SIDES:
        counted = {number: figures for number, figures in summary.players[side].items() if number != NOBODY}
        if summary.whole:
            counted[NOBODY] = summary.teams[side]
        for number, figures in counted.items():
            columns = {name: figures[name] for name in FIGURES}
            lines.append(StatLine(game_id=match.pk, team_id=match.id_of(side), player=number, **columns))
    return lines
