"""JSON in, JSON out."""

from collections.abc import Iterable
from typing import IO, Any

import msgspec
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

DEEPEST = 20


class JSONParser(BaseParser):
    """DRF's own answers deep nesting with a 500, and lets lone surrogates through."""

    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            body = msgspec.json.decode(stream.read())
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise ParseError(f"The body is not JSON that can be read: {error}.") from error
        # What only just fits on the stack here would overflow it in a validator.
        level = [body]
        for _ in range(DEEPEST):
            level = [inner for outer in level for inner in _inside(outer)]
        if level:
            raise ParseError(f"The body is nested more than {DEEPEST} deep.")
        return body


class AlwaysJSON(DefaultContentNegotiation):
    """The front layer shows one rendering to every stranger and stream, so `Accept` must not shape it."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        (renderer,) = renderers
        return renderer, renderer.media_type


def _inside(value: object) -> Iterable[object]:
    if isinstance(value, dict):
        return value.values()
    if isinstance(value, list):
        return value
    return ()
