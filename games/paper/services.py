"""Giving a game its line score and its players' lines."""

from collections.abc import Iterator, Mapping, Sequence

from games.models import FIGURES, Paper, PaperLine, Period
from games.paper import lines as player_lines
from games.paper.lines import BadLine, Line
from games.paper.reading import period_names, why_not
from games.reports.summary import NOBODY
from games.rules.core.values import SIDES, Side
from tournaments import changes
from tournaments.actor import Actor
from tournaments.errors import Problem
from tournaments.models import NAME_LENGTH, Match, Team

Points = Sequence[tuple[int, int]]  # home's and away's in each period, and then perhaps in overtime


def save_paper(*, match: Match, points: Points, lines: Mapping[Side, list[Line]], actor: Actor) -> None:
    """Replaces what the game had. With neither points nor lines, that takes its paper away."""
    actor.require_official()
    with changes.changing(match.tournament_id, everything=False) as change:
        now = Match.objects.select_related("tournament", "home", "away").filter(pk=match.pk).first()
        if now is None or (now.home_id, now.away_id) != (match.home_id, match.away_id):
            raise Problem(f"The teams in {match.named} have just changed, so nothing was saved. Look again.")
        Paper.objects.filter(match=now).delete()
        if points or any(lines.values()):
            _store(now, points, lines)
            change.note(actor, f"Saved the line score and player lines of {now.named}.")
        else:
            change.note(actor, f"Took away the line score and player lines of {now.named}.")
        event = now.tournament_id
        change.topics.update((changes.match(now.pk), changes.results(event), changes.scores(event)))


def _store(match: Match, points: Points, lines: Mapping[Side, list[Line]]) -> None:
    if why := why_not(match):
        raise Problem(why)
    home, away = match.teams
    paper = Paper.objects.create(match=match, home=home, away=away, periods=_periods(match, points))
    rows: list[PaperLine] = []
    for side, team in zip(SIDES, match.teams, strict=True):
        _check_lines(match, side, team, lines[side])
        rows += _rows(paper, team, lines[side], getattr(match, f"{side}_score"))
    PaperLine.objects.bulk_create(rows)


def _periods(match: Match, points: Points) -> list[Period]:
    if not points:
        return []
    names = period_names(match)
    regulation = len(names) - 1
    if not regulation <= len(points) <= len(names):
        raise Problem(f"This game's line score has {', '.join(names[:-1])}, and perhaps overtime.")
    home, away = zip(*points, strict=True)
    for team, own, score in zip(match.teams, (home, away), (match.home_score, match.away_score), strict=True):
        if sum(own) != score:
            raise Problem(f"The line score gives {team} {sum(own)}, but the final score gives them {score}.")
    if len(points) > regulation and sum(home[:regulation]) != sum(away[:regulation]):
        raise Problem("The line score has overtime, but the teams were not level before it.")
    return [Period(name, *pair) for name, pair in zip(names, points, strict=False)]


def _check_lines(match: Match, side: Side, team: Team, lines: list[Line]) -> None:
    points, typed = getattr(match, f"{side}_score"), getattr(match, f"{side}_touchdowns")
    try:
        player_lines.check(lines, points)
    except BadLine as error:
        raise Problem(f"{team}: {error}", side) from error
    if typed is not None and player_lines.of_the_team(lines, points)["touchdowns"] > typed:
        raise Problem(f"{team}: these lines have more touchdowns than the {typed} in the final score.", side)
    for line in lines:
        if len(line.name) > NAME_LENGTH:
            raise Problem(f"{team}: the name of #{line.number} has over {NAME_LENGTH} characters.", side)


def _rows(paper: Paper, team: Team, lines: list[Line], points: int) -> Iterator[PaperLine]:
    for line in lines:
        yield _row(paper, team, line, line.touchdowns)
    if lines:
        total = player_lines.of_the_team(lines, points)
        yield _row(paper, team, Line(NOBODY, "", total), total["touchdowns"])


def _row(paper: Paper, team: Team, line: Line, touchdowns: int) -> PaperLine:
    """A paper does not say what sacks lost, so its passing yards are also the net ones."""
    figures = {name: line.figures[name] for name in FIGURES}
    figures |= {"touchdowns": touchdowns, "net_passing_yards": line.figures["passing_yards"]}
    return PaperLine(paper=paper, team=team, player=line.number, name=line.name, **figures)
