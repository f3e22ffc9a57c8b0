"""What the serializers of answers share."""

from collections.abc import Iterable
from typing import Any

from rest_framework import serializers


class Answer(serializers.Serializer[Any]):
    pass


class ModelAnswer(serializers.ModelSerializer[Any]):
    def get_extra_kwargs(self) -> dict[str, Any]:
        """A column with a default is optional to DRF, but an answer always has it."""
        return {name: {"required": True} for name in self.Meta.fields if name != "id"}


class TeamNameSerializer(Answer):
    id = serializers.IntegerField(source="pk")
    name = serializers.CharField()


class SideSerializer(TeamNameSerializer):
    coach = serializers.CharField(allow_null=True, help_text="Two coaches may field teams of one name.")


def one_of(*choices: str, **options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(choices, error_messages={"invalid_choice": choose(choices)}, **options)


def choose(choices: Iterable[object]) -> str:
    return f"Choose one of: {', '.join(filter(None, map(str, choices)))}."


def component(name: str) -> dict[str, str]:
    """A schema that is not a serializer's."""
    return {"$ref": f"#/components/schemas/{name}"}
