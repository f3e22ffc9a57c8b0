"""The part of a page that is live, cut out as messages for htmx to swap in.

A template marks it `<!--live-->…<!--/live-->`, and may mark `<!--part-->`s inside it that can be sent alone.
Each holds one element, whose first attribute is its id. Users' text is escaped, so it cannot forge a mark.
"""

import re
from typing import NamedTuple

LIVE = re.compile(rb"<!--live-->(.*)<!--/live-->", re.DOTALL)
PART = re.compile(rb"<!--part-->(.*?)<!--/part-->", re.DOTALL)
ID = re.compile(rb'id="([^"]+)"')


class Region(NamedTuple):
    snapshot: bytes  # the message that carries all of it
    frame: list[bytes]  # all that is not a part, and the parts' ids
    parts: list[bytes]

    def since(self, old: "Region") -> bytes:
        """The message that takes a page from `old` to this; empty if they are alike."""
        if self.frame != old.frame:
            return self.snapshot
        changed = [part for part, was in zip(self.parts, old.parts, strict=True) if part != was]
        return _message(changed) if changed else b""


def region_of(body: bytes) -> Region | None:
    if not (found := LIVE.search(body)):
        return None
    pieces = PART.split(found[1])
    parts = pieces[1::2]
    return Region(_message([b"".join(pieces)]), [*pieces[::2], *map(_id, parts)], parts)


def whole_of(json: bytes) -> Region:
    """An answer of the API is sent whole, whenever it differs."""
    return Region(json, [json], [])


def _id(element: bytes) -> bytes:
    found = ID.search(element)
    assert found is not None
    return found[1]


def _message(elements: list[bytes]) -> bytes:
    return b"".join(
        b'<hx-partial id="%s" hx-swap="outerMorph">%s</hx-partial>' % (_id(e), e.strip()) for e in elements
    )
