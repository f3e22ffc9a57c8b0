"""What templates may call. They are Jinja's, which compiles them to Python and has macros."""

from collections.abc import Callable, Hashable, Iterable, MutableMapping
from datetime import date, datetime
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

import jinja2
import segno
from django.contrib.messages import get_messages
from django.templatetags.static import static
from django.urls import reverse
from markupsafe import Markup

from cpc.web.logs import is_a_key
from games.clock.finding import clock_of, clocks_of
from games.clock.reading import this_period_and_the_next
from games.console.pad import lay_out
from games.reports import box_score, narration
from games.rules import prompts
from games.rules.core import count, scoring
from games.rules.core.roles import side_of
from games.rules.core.state import period_name
from games.rules.core.values import SIDES
from games.rules.variant import phrases
from games.rules.variants import variant_of
from games.watch import drawing
from tournaments.draws.pools import pool_title
from tournaments.models import Role, is_season
from tournaments.ranking.wording import in_words
from tournaments.selectors.eligibility import grams
from tournaments.sheets.exports import forum_table
from tournaments.support.billing import billing, byline, person_first
from tournaments.support.lettering import lettering, word_length

T = TypeVar("T")


@lru_cache(maxsize=20_000)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


@lru_cache(maxsize=256)
def qr_code(text: str) -> Markup:
    svg = segno.make(text).svg_inline(
        omitsize=True, dark="#000", light="#fff", svgclass="qr", title="QR code"
    )
    return Markup(svg)


@lru_cache(maxsize=4_000)
def remembered(macro: Callable[..., str], *args: Hashable, **named: Hashable) -> str:
    """What an imported macro gives. It sees nothing of the request, so its arguments decide that."""
    return macro(*args, **named)


def day(when: date) -> str:
    return f"{when:%B} {when.day}, {when.year}"


def clock(when: datetime, tag: str = "time") -> Markup:
    """With its day, as pages are shared and kept: times.js suits it to the reader. SVG takes a tspan."""
    its_day = f"{when:%a %b} {when.day}"
    if when.year != datetime.now(when.tzinfo).year:
        its_day += f", {when.year}"
    half = "AM" if when.hour < 12 else "PM"
    time = f"{when.hour % 12 or 12}:{when:%M} {half}"
    element = Markup('<{tag} datetime="{stamp}" data-day="{day}">{day}, {time}</{tag}>')
    return element.format(tag=tag, stamp=when.isoformat(timespec="minutes"), day=its_day, time=time)


def span(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    if not hours:
        return f"{minutes} min"
    return f"{hours} h {minutes} min" if minutes else f"{hours} h"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def runs(items: Iterable[T], attribute: str) -> list[tuple[object, list[T]]]:
    """Neighbours that agree on an attribute. Jinja's own `groupby` would sort them first."""
    return [(value, list(run)) for value, run in groupby(items, attrgetter(attribute))]


class Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is walked in Python at every import of a macro."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> jinja2.Environment:
    env = Environment(trim_blocks=True, lstrip_blocks=True, **options)
    env.globals |= {
        "url": url,
        "static": cache(static),
        "get_messages": get_messages,
        "qr_code": qr_code,
        "remembered": remembered,
        "lay_out": lay_out,
        "day": day,
        "pool_title": pool_title,
        "clock": clock,
        "span": span,
        "byline": byline,
        "billing": billing,
        "person_first": person_first,
        "lettering": lettering,
        "word_length": word_length,
        "is_a_key": is_a_key,
        "forum_table": forum_table,
        "scheme_in_words": in_words,
        "sentence": sentence,
        "runs": runs,
        "Role": Role,
        "SIDES": SIDES,
        "phrases": phrases,
        "drawing": drawing,
        "box_score": box_score,
        "line_score": scoring.line_score,
        "period_name": period_name,
        "timeouts_allowed": count.timeouts_allowed,
        "clock_of": clock_of,
        "clocks_of": clocks_of,
        "is_season": is_season,
        "this_period_and_the_next": this_period_and_the_next,
        "ends_are_changed": count.ends_are_changed,
        "kind": narration.kind,
        "variant_of": variant_of,
        "side_of": side_of,
        "SET_UP_SECONDS": prompts.SET_UP_SECONDS,
        "HALF_MINUTES": prompts.HALF_MINUTES,
        "some": phrases.some,
        "grams": grams,
    }
    return env
