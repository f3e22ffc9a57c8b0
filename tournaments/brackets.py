"""A stage's bracket, in the units of its SVG."""

from typing import NamedTuple

from tournaments import selectors
from tournaments.draws import knockout, layout
from tournaments.models import Match, Stage
from tournaments.selectors import Entrants, Fixture

WIDTH, HEIGHT = 224, 76
ACROSS, DOWN, TOP = 252, 90, 30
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


def drawings(stage: Stage, teams: Entrants) -> list[Drawing]:
    matches = list(stage.matches.order_by("pk"))
    games = {game.match.key: game for game in selectors.fixtures(matches, teams)}
    void = {match.key for match in matches if match.status == Match.Status.VOID}
    found = []
    for section, cells in layout.sections([match.as_drawn for match in matches], void).items():
        boxes = {
            cell.key: Box(games[cell.key], cell.column * ACROSS, TOP + cell.row * DOWN) for cell in cells
        }
        found.append(
            Drawing(
                section,
                NAMES[section] if stage.format == Stage.Format.DOUBLE else "",
                max(box.x for box in boxes.values()) + WIDTH,
                max(box.y for box in boxes.values()) + HEIGHT,
                {box.x: box.game.match.title for box in boxes.values()},
                sorted(boxes.values(), key=lambda box: (box.x, box.y)),
                "".join(_line(boxes[feeder], boxes[cell.key]) for cell in cells for feeder in cell.feeders),
            )
        )
    widest = max((drawing.width for drawing in found), default=0)  # so that all shrink to a screen alike
    return [drawing._replace(width=widest) for drawing in found]


def _line(start: Box, end: Box) -> str:
    middle, bend = HEIGHT / 2 + 10, end.x - (ACROSS - WIDTH) / 2
    return f"M{start.x + WIDTH:g} {start.y + middle:g}H{bend:g}V{end.y + middle:g}H{end.x:g}"
