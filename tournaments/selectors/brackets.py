"""A stage's bracket, in the units of its SVG."""

from typing import NamedTuple

from tournaments.draws import knockout, layout
from tournaments.models import Match, Stage
from tournaments.selectors import fixtures
from tournaments.selectors.fixtures import Entrants, Fixture

WIDTH, HEIGHT = 256, 100
ACROSS, DOWN, TOP = 282, 108, 30
NAMES = {knockout.WINNERS: "Winners' bracket", knockout.LOSERS: "Losers' bracket", knockout.THIRD_PLACE: ""}


class Box(NamedTuple):
    game: Fixture
    x: float
    y: float


class Drawing(NamedTuple):
    section: str
    name: str
    width: float
    height: float
    headings: dict[float, str]
    boxes: list[Box]
    lines: str
    seeds: dict[int, int]  # by team


def drawings(stage: Stage, teams: Entrants) -> list[Drawing]:
    games, sections = _laid_out(stage, teams)
    seeds = _seeds(stage)
    found = [_drawing(stage, section, cells, games, seeds) for section, cells in sections.items()]
    widest = max((drawing.width for drawing in found), default=0)  # so that all shrink to a screen alike
    return [drawing._replace(width=widest) for drawing in found]


def close_ups(stage: Stage, teams: Entrants, rounds: int) -> list[Drawing]:
    """The rounds that are being played, in small pieces."""
    games, sections = _laid_out(stage, teams)
    seeds = _seeds(stage)
    undecided = {key for key, game in games.items() if not game.match.through}
    return [
        _drawing(stage, section, piece, games, seeds)
        for section, cells in sections.items()
        for piece in layout.close_ups(cells, undecided, rounds)
        if any(games[cell.key].home.pk or games[cell.key].away.pk for cell in piece)
    ]


def _laid_out(stage: Stage, teams: Entrants) -> tuple[dict[str, Fixture], dict[str, list[layout.Cell]]]:
    matches = list(stage.matches.defer("logged", "typed", "rules").order_by("pk"))
    void = {match.key for match in matches if match.status == Match.Status.VOID}
    games = {game.match.key: game for game in fixtures.with_entrants(matches, teams)}
    return games, layout.sections([match.as_drawn for match in matches], void)


def _seeds(stage: Stage) -> dict[int, int]:
    return {team: seed for team, seed in stage.seats.values_list("team", "seed") if team}


def _drawing(
    stage: Stage, section: str, cells: list[layout.Cell], games: dict[str, Fixture], seeds: dict[int, int]
) -> Drawing:
    boxes = {cell.key: Box(games[cell.key], cell.column * ACROSS, TOP + cell.row * DOWN) for cell in cells}
    return Drawing(
        section,
        NAMES[section] if stage.format == Stage.Format.DOUBLE else "",
        max(box.x for box in boxes.values()) + WIDTH,
        max(box.y for box in boxes.values()) + HEIGHT,
        {box.x: box.game.match.title for box in boxes.values()},
        sorted(boxes.values(), key=lambda box: (box.x, box.y)),
        "".join(_line(boxes[feeder], boxes[cell.key]) for cell in cells for feeder in cell.feeders),
        seeds,
    )


def _line(start: Box, end: Box) -> str:
    middle, bend = HEIGHT / 2 + 10, end.x - (ACROSS - WIDTH) / 2
    return f"M{start.x + WIDTH:g} {start.y + middle:g}H{bend:g}V{end.y + middle:g}H{end.x:g}"
