"""The log's own types, as OpenAPI components."""

from typing import Any

import msgspec

from games.rules.engine import Event
from games.rules.log import Header
from games.rules.state import PUBLIC_KEYS, State


def add_log_types(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    ref = "#/components/schemas/{name}"
    (event, *_others), types = msgspec.json.schema_components([Event, Header, State], ref_template=ref)
    header, keys = types.pop("Header"), types["State"]["properties"] | {"period": {"type": "string"}}
    events = {"type": "array", "items": {"$ref": ref.format(name="Event")}}
    del types["Call"]
    result["components"]["schemas"] |= types | {
        "Event": event,
        "State": {"type": "object", "properties": {k: keys[k] for k in PUBLIC_KEYS}, "required": PUBLIC_KEYS},
        "Log": {
            "type": "object",
            "properties": header["properties"] | {"events": events},
            "required": [*header["required"], "events"],
        },
    }
    return result
