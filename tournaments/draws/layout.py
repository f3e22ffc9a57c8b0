"""Where each game of a bracket is drawn: a column for its round, and a row between the games that feed it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tournaments.draws.knockout import GRAND_FINAL, WINNERS, Pairing, section_and_round


class Cell(NamedTuple):
    key: str
    column: int
    row: float
    feeders: tuple[str, ...]


def sections(games: Sequence[Pairing], void: Collection[str]) -> dict[str, list[Cell]]:
    """Byes are left out. The grand final is drawn at the end of the winners' bracket."""
    by_section: dict[str, dict[str, Pairing]] = {}
    for game in games:
        section, _ = section_and_round(game.key)
        if section == GRAND_FINAL:
            section = WINNERS
        by_section.setdefault(section, {})[game.key] = game
    laid_out = {section: _tree(members, void) for section, members in by_section.items()}
    return {section: cells for section, cells in laid_out.items() if cells}


def close_ups(cells: list[Cell], undecided: Collection[str], rounds: int) -> list[list[Cell]]:
    """So many rounds from the first that is not over, drawn again in pieces without gaps."""
    last = max(cell.column for cell in cells)
    first = min((cell.column for cell in cells if cell.key in undecided), default=last)
    first = max(0, min(first, last - rounds + 1))
    shown = {cell.key: cell for cell in cells if first <= cell.column < first + rounds}
    fed = {feeder for cell in shown.values() for feeder in cell.feeders}

    def redrawn(key: str, top: int) -> list[Cell]:
        """The game comes last, after all that leads to it."""
        feeders = tuple(feeder for feeder in shown[key].feeders if feeder in shown)
        tree: list[Cell] = []
        rows = []
        for feeder in feeders:
            tree += redrawn(feeder, top + _height(tree))
            rows.append(tree[-1].row)
        row = sum(rows) / len(rows) if rows else top
        return [*tree, Cell(key, shown[key].column - first, row, feeders)]

    pieces: list[list[Cell]] = [[]]
    for root in sorted(shown.keys() - fed, key=lambda key: shown[key].row):
        if _height(pieces[-1]) + _height(redrawn(root, 0)) > 2 ** (rounds - 1):
            pieces.append([])
        pieces[-1] += redrawn(root, _height(pieces[-1]))
    return pieces


def _height(cells: list[Cell]) -> int:
    return sum(not cell.feeders for cell in cells)


def _tree(games: dict[str, Pairing], void: Collection[str]) -> list[Cell]:
    rounds = list(dict.fromkeys(section_and_round(key) for key in games if key not in void))
    cells: dict[str, Cell] = {}
    leaves = 0

    def place(key: str) -> list[str]:
        """Lays out all that leads to this game. Gives the game, or if it is a bye, what passes through it."""
        nonlocal leaves
        sources = (source.removeprefix("winner:") for source in (games[key].home, games[key].away))
        feeders = [shown for source in sources if source in games for shown in place(source)]
        if key in void:
            return feeders
        row = sum(cells[feeder].row for feeder in feeders) / len(feeders) if feeders else leaves
        if not feeders:
            leaves += 1
        cells[key] = Cell(key, rounds.index(section_and_round(key)), row, tuple(feeders))
        return [key]

    place(next(reversed(games)))
    return list(cells.values())
