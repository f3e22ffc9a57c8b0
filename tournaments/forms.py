import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import slugify

from tournaments.eligibility import grams
from tournaments.errors import Problem
from tournaments.models import NAME_LENGTH, Player, Role, Team, Tournament
from tournaments.services.teams import MOST_ROSTER_ROWS


@contextmanager
def problems_on(form: forms.BaseForm) -> Iterator[None]:
    """Shows a service's objection at the field that it concerns."""
    try:
        yield
    except Problem as problem:
        form.add_error(problem.field if problem.field in form.fields else None, str(problem))


class LineField(forms.CharField):
    """One line of text, without the control characters that pasting can bring."""

    def to_python(self, value: Any) -> str:
        return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", super().to_python(value) or "").split())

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
            min_value=Decimal("0.1"),
            max_digits=5,
            decimal_places=3,
            widget=forms.TextInput({"inputmode": "decimal"}),
            error_messages=dict.fromkeys(
                ("invalid", "min_value", "max_digits", "max_whole_digits"),
                "A weight is in grams, such as 3.95.",
            ),
            **options,
        )

    def to_python(self, value: Any) -> Any:
        return super().to_python(re.sub(r"(?i)\s*g(rams?)?\.?\s*$", "", str(value or "")).replace(",", "."))


class TournamentForm(forms.Form):
    name = LineField(max_length=100)
    venue = LineField(max_length=100, required=False)
    starts_on = forms.DateField(
        label="First day", required=False, widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )
    weight_limit = GramsField(
        label="Weight limit in grams", initial="4.0", help_text="Figure and base together."
    )


class NewTournamentForm(TournamentForm):
    slug = forms.SlugField(
        label="Web address",
        max_length=50,
        required=False,
        help_text="The last part of its link, such as winter-classic. Left empty, it is made from the name.",
    )

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower() or slugify(self.cleaned_data.get("name", ""))[:50]
        if not slug and "name" in self.cleaned_data:
            raise forms.ValidationError("Give an address in plain letters and digits.")
        return slug


class TeamForm(forms.ModelForm[Team]):
    coach = LineField(max_length=NAME_LENGTH, required=False)
    field_order = ["name", "coach"]

    class Meta:
        model = Team
        fields = ["name", "short_name", "contact", "passing", "colour", "trim"]
        field_classes = {"name": LineField, "short_name": LineField, "contact": LineField}
        widgets = {"colour": forms.ColorInput, "trim": forms.ColorInput}
        labels = {"contact": "Coach's phone or e-mail"}
        help_texts = {
            "short_name": "For the play-by-play, as in “the Jets 31”. Left empty, a long name's last word.",
            "contact": "Only this tournament's directors see it.",
        }


class CheckForm(forms.Form):
    seen = forms.IntegerField(min_value=0, max_value=10**9, widget=forms.HiddenInput)
    spare_bases = forms.IntegerField(min_value=0, max_value=99)
    equipment = forms.ChoiceField(
        label="Equipment check",
        choices=Team.Equipment.choices,
        help_text="No boiled bases, no visible weights.",
    )


class PlayerForm(forms.Form):
    number = JerseyField()
    name = LineField(max_length=NAME_LENGTH, required=False)
    position = LineField(max_length=20, required=False)
    weight = GramsField(required=False)


class Roster:
    """The rows of the roster grid. A row that is left or made empty is no player."""

    def __init__(self, rows: Iterable[Sequence[str]]) -> None:
        self.rows = [
            PlayerForm(dict(zip(PlayerForm.base_fields, row, strict=True)) if "".join(row).strip() else None)
            for row in rows
        ]

    @classmethod
    def of(cls, players: list[Player]) -> "Roster":
        return cls((p.number, p.name, p.position, grams(p.weight) if p.weight else "") for p in players)

    @classmethod
    def posted(cls, data: QueryDict) -> "Roster":
        return cls(zip(*(data.getlist(column) for column in PlayerForm.base_fields), strict=False))

    def with_room_for(self, more: int) -> "Roster":
        self.rows += [PlayerForm() for _ in range(min(more, MOST_ROSTER_ROWS - len(self.rows)))]
        return self

    def players(self) -> list[Player] | None:
        """None if any row is wrong; each such row then has its error."""
        rows_with = defaultdict(list)
        for n, row in enumerate(self.rows, 1):
            if row.is_bound and "number" not in row.errors:
                rows_with[row.cleaned_data["number"]].append(n)
        for number, rows in rows_with.items():
            for n in rows if len(rows) > 1 else ():
                self.rows[n - 1].add_error(
                    "number", f"Rows {' and '.join(map(str, rows))} are both #{number}."
                )
        if any(row.errors for row in self.rows):
            return None
        return [Player(**row.cleaned_data) for row in self.rows if row.is_bound]

    def errors(self) -> list[str]:
        return [
            f"Row {n}, {column}: {why}"
            for n, row in enumerate(self.rows, 1)
            for column, whys in row.errors.items()
            for why in whys
        ]


class OverrideForm(forms.Form):
    reason = LineField(label="Why may this team play?", max_length=200, help_text="Only staff see this.")


class MatchForm(forms.Form):
    home = forms.ModelChoiceField(Team.objects.none(), empty_label="Choose a team")
    away = forms.ModelChoiceField(Team.objects.none(), empty_label="Choose a team")
    kind = forms.ChoiceField(
        label="Kind of game",
        choices={"regular": "Regular", "championship": "Championship", "exhibition": "Exhibition"},
        help_text="Only regular games count in the standings. A Championship cannot end in a tie.",
    )

    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data)
        for side in ("home", "away"):
            self.fields[side].queryset = tournament.teams.order_by("key")  # type: ignore[attr-defined]

    def clean(self) -> dict[str, Any]:
        kind = self.cleaned_data.pop("kind", None)
        return {**self.cleaned_data, "championship": kind == "championship", "counts": kind == "regular"}


class InvitationForm(forms.Form):
    note = LineField(label="Who is it for?", max_length=NAME_LENGTH, required=False)


class StaffInvitationForm(InvitationForm):
    role = forms.TypedChoiceField(
        choices={role.value: role.label for role in (Role.OFFICIAL, Role.DIRECTOR)},
        help_text="An official scores games and weighs teams. A director runs everything.",
        coerce=lambda role: Role(int(role)),
    )
