import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms

from tournaments.errors import Problem

NOT_TEXT = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


@contextmanager
def problems_on(form: forms.BaseForm) -> Iterator[None]:
    """Shows a service's objection at the field that it concerns."""
    try:
        yield
    except Problem as problem:
        form.add_error(problem.field if problem.field in form.fields else None, str(problem))


class LineField(forms.CharField):
    """One line of text, without the control characters and non-characters that pasting can bring."""

    def to_python(self, value: Any) -> str:
        return " ".join(NOT_TEXT.sub(" ", super().to_python(value) or "").split())

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # `maxlength` would cut a pasted name short without a word


class JerseyField(forms.RegexField):
    def __init__(self) -> None:
        super().__init__(
            r"\A[0-9]{1,3}\Z",
            strip=True,
            error_messages={"invalid": "A number is one to three digits.", "required": "Give a number."},
        )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").removeprefix("#").strip()


class GramsField(forms.DecimalField):
    """Takes `3.95`, `3,95` and `3.95 g`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            min_value=1,  # beyond these, it is a slip of the decimal point
            max_value=20,
            max_digits=5,
            decimal_places=3,
            widget=forms.TextInput({"inputmode": "decimal"}),
            error_messages=dict.fromkeys(
                ("invalid", "min_value", "max_value", "max_digits", "max_whole_digits"),
                "A weight is in grams, such as 3.95.",
            ),
            **options,
        )

    def to_python(self, value: Any) -> Any:
        return super().to_python(re.sub(r"(?i)\s*g(rams?)?\.?\s*$", "", str(value or "")).replace(",", "."))


class CountField(forms.IntegerField):
    def __init__(self, least: int, most: int, label: str | None = None, **options: Any) -> None:
        why = f"Give a whole number from {least} to {most}."
        messages = dict.fromkeys(("invalid", "min_value", "max_value", "required"), why)
        super().__init__(min_value=least, max_value=most, label=label, error_messages=messages, **options)


class ReasonForm(forms.Form):
    reason = LineField(max_length=200, help_text="For the audit trail. Only staff see it.")
