"""What drf-spectacular cannot see for itself: the forms' limits, and the refusals that all views share."""

from typing import Any

from django import forms
from django.core.validators import RegexValidator
from drf_spectacular.extensions import OpenApiSerializerExtension, OpenApiSerializerFieldExtension
from drf_spectacular.generators import SchemaGenerator

from cpc.api.answers import component
from cpc.api.bodies import Body, Borrowed
from tournaments.models.team import COLOUR

Schema = dict[str, Any]
LIMITS = {"min_value": "minimum", "max_value": "maximum", "max_length": "maxLength"}
REFUSALS = {
    "Refusal": {"type": "object", "properties": {"detail": {"type": "string"}}, "required": ["detail"]},
    "Malformed": {
        "type": "object",
        "description": "What is wrong with each field; or `detail`, if the body is not JSON.",
        "properties": {"detail": {"type": ["string", "array"]}},
        "additionalProperties": {"type": ["array", "object"]},
    },
}


class Generator(SchemaGenerator):
    """The settings name it, so the extensions below are loaded only when a schema is wanted."""


class BorrowedSchema(OpenApiSerializerFieldExtension):  # type: ignore[no-untyped-call]
    target_class = Borrowed

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> Schema:
        field = self.target.original
        limits = {word: getattr(field, name, None) for name, word in LIMITS.items()}
        schema: Schema = {"type": self.target.type} | {k: v for k, v in limits.items() if v is not None}
        if isinstance(field, forms.DateField):
            schema["format"] = "date"
        if isinstance(field, forms.ChoiceField) and self.target.type == "string":
            choices: Any = field.choices
            schema["enum"] = [value for value, _ in choices]
            if self.target.allow_null:
                schema["enum"].append(None)
        if isinstance(field, forms.CharField) and field.required:
            schema["minLength"] = 1
        checks = [COLOUR] if isinstance(field.widget, forms.ColorInput) else field.validators
        for check in checks:
            if isinstance(check, RegexValidator):
                pattern: Any = check.regex
                schema["pattern"] = pattern.pattern.replace(r"\A", "^").replace(r"\Z", "$")
        return schema


class BodySchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class, match_subclasses = Body, True

    def map_serializer(self, auto_schema: Any, direction: Any) -> Schema:
        schema: Schema = auto_schema._map_serializer(self.target, direction, bypass_extensions=True)
        return schema | {"additionalProperties": False}


def add_refusals(result: Schema, **_: Any) -> Schema:
    result["components"]["schemas"] |= REFUSALS
    for methods in result["paths"].values():
        for method, operation in methods.items():
            operation["responses"] = dict(
                sorted((_refusals(method, operation) | operation["responses"]).items())
            )
    return result


def _refusals(method: str, operation: Schema) -> Schema:
    places = {parameter["in"] for parameter in operation.get("parameters", ())}
    found = {"401": _answer("No valid token.")}
    if places:
        found["404"] = _answer("There is no such thing or page, or it is private and not yours.")
    if "query" in places or "requestBody" in operation:
        found["400"] = _answer("The request is malformed.", "Malformed")
    if method != "get":
        found["403"] = _answer("Your role does not allow it.")
        found["422"] = _answer("Refused, and nothing was changed; `detail` says why.")
    if "requestBody" in operation:
        found["413"] = {"description": "The body is over 2 MB.", "content": {"text/plain": {}}}
        found["415"] = _answer("The body is not `application/json`.")
    return found


def _answer(description: str, name: str = "Refusal") -> Schema:
    return {"description": description, "content": {"application/json": {"schema": component(name)}}}
