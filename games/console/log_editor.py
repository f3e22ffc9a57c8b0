"""A game's log with a draft's edits made to it. The draft is kept in the page's address until it is saved."""

from functools import cached_property
from urllib.parse import urlencode

import msgspec
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.urls import reverse

from games.rules import amending
from games.rules.amending import MOST_EDITS, Draft, Edit
from games.rules.core.errors import Refused
from games.rules.core.state import State
from games.rules.engine import Event
from games.rules.log import EVENTS
from games.selectors import game_log
from games.selectors.trail import officials_places
from games.services import scorekeeping
from games.services.rights import LogRights
from tournaments.web.access import Scorer
from tournaments.web.confirming import seal
from tournaments.web.pages import as_id

Edits = list[Edit[Event]]
_DECODERS = {preset: msgspec.json.Decoder(list[Edit[events]]) for preset, events in EVENTS.items()}  # type: ignore[valid-type]


def base_of(plays: list[int]) -> str:
    """Names the log that a draft was begun on."""
    return f"{len(plays)}-{seal(plays)}"


class LogEditor:
    """Every `at` is a place in the draft, counting from 0."""

    def __init__(self, scorer: Scorer, query: QueryDict) -> None:
        self.match, self.actor = scorer
        self.now = game_log.position(self.match)
        self.names = game_log.names(self.match)
        self.plays, self.old = game_log.tail(self.match, self.now)
        self.base = query.get("base") or base_of(self.plays)
        self.edits = _read_edits(query.get("edits", "[]"), self.now.state)
        self.rights = LogRights(self.actor, self.old, officials_places(self.match))

    @property
    def is_overtaken(self) -> bool:
        """Plays that were only added at the log's end meanwhile do no harm."""
        length, _, _ = self.base.partition("-")
        return self.base != base_of(self.plays[: as_id(length)])

    @cached_property
    def draft(self) -> Draft:
        return self.draft_of(self.edits)

    def draft_of(self, edits: Edits) -> Draft:
        return amending.draft(game_log.before_all(self.now.state), [step.event for step in self.old], edits)

    def state_before(self, at: int) -> State:
        if at < len(self.draft.steps):
            return self.draft.steps[at].before
        return self.draft.state

    def ways(self, at: int) -> list[str]:
        return self.rights.ways(self.draft, at)

    def save(self, edits: Edits) -> None:
        scorekeeping.amend(match=self.match, edits=edits, revision=self.now.revision, actor=self.actor)

    def edit_url(self, at: int, way: str) -> str:
        return self._url("edit", self.edits, at=str(at + 1), do=way)

    def review_url(self) -> str:
        return self._url("review", self.edits)

    def review_url_with(self, edit: Edit[Event]) -> str:
        if len(self.edits) >= MOST_EDITS:
            raise Refused(f"One amendment holds at most {MOST_EDITS} edits")
        return self._url("review", [*self.edits, edit])

    def _url(self, route: str, edits: Edits, **more: str) -> str:
        query = {"base": self.base, "edits": msgspec.json.encode(edits).decode(), **more}
        return f"{reverse(route, args=[self.match.tournament.slug, self.match.pk])}?{urlencode(query)}"


def _read_edits(text: str, state: State) -> Edits:
    try:
        edits: Edits = _DECODERS[state.rules.preset].decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise BadRequest("That is no draft.") from error
    if len(edits) > MOST_EDITS:
        raise BadRequest("That draft is too long.")
    return edits
