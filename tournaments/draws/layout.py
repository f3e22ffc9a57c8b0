"""Where each game of a bracket is drawn: a column for its round, and a row between the games that feed it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tournaments.draws.knockout import GRAND_FINAL, WINNERS, Game, section_and_round


class Cell(NamedTuple):
    key: str
    column: int
    row: float
    feeders: tuple[str, ...]


def sections(games: Sequence[Game], void: Collection[str]) -> dict[str, list[Cell]]:
    """Byes are left out. The grand final is drawn at the end of the winners' bracket."""
    by_section: dict[str, dict[str, Game]] = {}
    for game in games:
        by_section.setdefault(game.key[0].replace(GRAND_FINAL, WINNERS), {})[game.key] = game
    laid_out = {section: _tree(members, void) for section, members in by_section.items()}
    return {section: cells for section, cells in laid_out.items() if cells}


def _tree(games: dict[str, Game], void: Collection[str]) -> list[Cell]:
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
        leaves += not feeders
        cells[key] = Cell(key, rounds.index(section_and_round(key)), row, tuple(feeders))
        return [key]

    place(next(reversed(games)))
    return list(cells.values())
