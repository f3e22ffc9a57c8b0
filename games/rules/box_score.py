"""A game on a page of plain text."""

from collections.abc import Iterator

from games.rules import phrases, scoring
from games.rules.log import Header, Step
from games.rules.narration import narrate
from games.rules.offers import offers
from games.rules.state import period_name
from games.rules.words import SIDES


def box_score(header: Header, steps: list[Step]) -> Iterator[str]:
    state, names = steps[-1].after if steps else header.opening(), header.names
    line, width = scoring.line_score(state), max(map(len, names.values()))
    yield " " * width + "".join(f"{period_name(n + 1):>5}" for n in range(len(line))) + "  Total"
    for side in SIDES:
        yield (
            f"{names[side]:{width}}"
            + "".join(f"{period[side]:5}" for period in line)
            + f"{state.score[side]:7}"
        )
    yield f"{phrases.progress(state)}; {phrases.some(state.plays, 'play')} run."

    if scores := [step for step in steps if step.after.score != step.before.score]:
        yield "\nScoring"
    for step in scores:
        score = f"{step.after.score.home}-{step.after.score.away}"
        yield f"{step.before.period:4}{score:>6}  {narrate(step, names)}"

    if steps:
        yield "\nPlay by play"
    for step in steps:
        yield f"{step.before.period:4}{phrases.situation(step.before, names)}: {narrate(step, names)}"

    if possible := offers(state, names):
        yield f"\nNext: {phrases.situation(state, names)}"
        yield f"Allowed: {', '.join(dict.fromkeys(str(offer.event['type']) for offer in possible))}"
