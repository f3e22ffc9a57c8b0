"""The log's own types and the box score's figures, as OpenAPI components."""

from collections.abc import Iterable
from typing import Any

import msgspec

from cpc.api.answers import component
from games.reports.box_score import PLAYER_FIGURES, TEAM_FIGURES
from games.reports.drives import Drive
from games.rules.core.state import PUBLIC_KEYS, State
from games.rules.core.values import SIDES
from games.rules.log import EVENTS, Header

Schema = dict[str, Any]


def add_log_types(result: Schema, **_: Any) -> Schema:
    ours = [Header, State, Drive, *EVENTS.values()]
    schemas, types = msgspec.json.schema_components(ours, ref_template=component("{name}")["$ref"])
    by_preset = {f"{preset.title()}Event": schema for preset, schema in zip(EVENTS, schemas[3:], strict=True)}
    header, keys = types.pop("Header"), types["State"]["properties"] | {"period": {"type": "string"}}
    del types["Call"]
    types |= by_preset | _box_score()
    types["Event"] = {
        "description": f"A game takes only those of its own rule set: {', '.join(by_preset)}.",
        "anyOf": [component(name) for name in by_preset],
        "examples": [{"type": "toss", "winner": "home", "choice": "receive"}],
    }
    types["State"] = _object(**{key: keys[key] for key in PUBLIC_KEYS})
    types["State"]["properties"]["possessions_left"] = {
        "type": "integer",
        "description": "Only in a game of possessions: those of both sides, with the one under way.",
    }
    in_words = {"type": "string", "description": "The ending in words. Empty while the drive goes on."}
    types["Drive"] = _object(**types["Drive"]["properties"], result=in_words)
    types["Log"] = _object(**header["properties"], events=_list(component("Event")))
    if clash := types.keys() & result["components"]["schemas"].keys():
        raise ValueError(f"A serializer has the name of one of the log's types: {clash}")
    result["components"]["schemas"] |= types
    return result


def _box_score() -> dict[str, Schema]:
    teams = _object(**dict.fromkeys(SIDES, component("TeamFigures")))
    number = {"type": ["string", "null"], "description": "Null for what nobody was named for."}
    return {
        "TeamFigures": _object(**_counts(TEAM_FIGURES)),
        "PlayerFigures": _object(side={"enum": list(SIDES)}, number=number, **_counts(PLAYER_FIGURES)),
        "ScoringPlay": _object(period={"type": "string"}, **_counts(("event", *SIDES))),
        "BoxScore": _object(
            partial={"type": "boolean", "description": "Some plays were only tallied."},
            teams={"oneOf": [teams, {"type": "null"}], "description": "Null until there is a snap."},
            players=_list(component("PlayerFigures")),
            drives=_list(component("Drive")),
            scores=_list(component("ScoringPlay")),
        ),
    }


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _counts(names: Iterable[str]) -> dict[str, Schema]:
    return {name: {"type": "integer"} for name in names}
