"""A game on a page of plain text."""

from collections.abc import Iterator, Sequence

from games.reports import box_score
from games.reports.narration import narrate
from games.reports.summary import summarise
from games.rules.core import scoring
from games.rules.core.values import SIDES
from games.rules.log import Header, Step
from games.rules.offers import offers
from games.rules.variant import phrases


def game_page(header: Header, steps: list[Step]) -> Iterator[str]:
    state = steps[-1].after if steps else header.opening()
    names, summary = header.names, summarise(steps)
    line = scoring.line_score(state)
    yield from _table(
        ["", *phrases.line_headings(state, len(line))[: len(line)], "Total"],
        *([names[side], *(period[side] for period in line), state.score[side]] for side in SIDES),
    )
    yield f"{phrases.progress(state)}; {phrases.some(state.plays, 'play')} run."

    if summary.scores:
        yield "\nScoring"
    for _, step, _ in summary.scores:
        score = f"{step.after.score.home}-{step.after.score.away}"
        yield f"{step.before.period:4}{score:>6}  {narrate(step, names)}"

    if summary.has_yards:
        yield f"\n{phrases.PARTIAL}" if summary.partial else ""
        yield from _table(["", *names.values()], *box_score.team_rows(summary))
    for side in SIDES:
        for title, headings, rows in box_score.player_tables(summary, header, side):
            yield ""
            yield from _table(
                [f"{names[side]} {title.lower()}", *headings], *([who, *row] for who, row in rows)
            )

    if steps:
        yield "\nPlay by play"
    for step in steps:
        yield f"{step.before.period:4}{phrases.situation(step.before, names)}: {narrate(step, names)}"

    if possible := offers(state, names):
        yield f"\nNext: {phrases.situation(state, names)}"
        yield f"Allowed: {', '.join(dict.fromkeys(str(offer.event['type']) for offer in possible))}"


def _table(*rows: Sequence[object]) -> Iterator[str]:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for label, *cells in rows:
        figures = (f"{cell!s:>{max(3, width)}}" for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join((f"{label!s:{widths[0]}}", *figures))
