from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from tournaments.forms.fields import CountField, GramsField, JerseyField, LineField
from tournaments.limits import MOST_ROSTER_ROWS
from tournaments.models import NAME_LENGTH, Player, Team
from tournaments.selectors.eligibility import grams


class TeamForm(forms.ModelForm[Team]):
    coach = LineField(max_length=NAME_LENGTH, required=False)
    name = LineField(
        label="Team name",
        max_length=NAME_LENGTH,
        required=False,
        help_text="Left empty, the team is named after its coach.",
    )
    hometown = LineField(max_length=NAME_LENGTH, required=False, help_text="It tells namesakes apart.")
    namesake_reason = LineField(
        label="How do you know that this is not the coach who is barred?",
        max_length=200,
        required=False,
        help_text="It goes in the audit trail, and the site's admin sees it.",
    )

    class Meta:
        model = Team
        fields = ["short_name", "contact", "passing", "colour", "trim", "division"]
        field_classes = {"short_name": LineField, "contact": LineField, "division": LineField}
        widgets = {"colour": forms.ColorInput, "trim": forms.ColorInput}
        labels = {"contact": "Coach's phone or e-mail"}
        help_texts = {
            "short_name": "For the play-by-play, as in “the Jets 31”. Left empty, a long name's last word.",
            "contact": "Only this tournament's directors see it.",
            "division": "A team that is in a league already changes division by a swap of seeds, under Draw.",
        }

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("name") == "" and data.get("coach") == "" and not self.data.get("coach_id"):
            self.add_error("name", forms.ValidationError("Give a team's name, or a coach.", "required"))
        return data


class CheckForm(forms.Form):
    spare_bases = CountField(0, 99)
    equipment = forms.ChoiceField(
        label="Equipment check",
        choices=Team.Equipment.choices,
        help_text="No boiled bases, no visible weights.",
    )


class ScaleCheckForm(CheckForm):
    seen = forms.CharField(required=False, widget=forms.HiddenInput)


class RosterCheckForm(CheckForm):
    seen = CountField(0, 10**9, widget=forms.HiddenInput)


class WeighingForm(forms.Form):
    number = JerseyField()
    weight = GramsField()


class PlayerForm(forms.Form):
    number = JerseyField()
    name = LineField(max_length=NAME_LENGTH, required=False)
    position = LineField(max_length=20, required=False)
    weight = GramsField(required=False)


class Roster:
    """The rows of the roster grid. A row that is left or made empty is no player."""

    def __init__(self, rows: Iterable[Sequence[str]]) -> None:
        self.rows: list[PlayerForm] = []
        for row in rows:
            if "".join(row).strip():
                self.rows.append(PlayerForm(dict(zip(PlayerForm.base_fields, row, strict=True))))
            else:
                self.rows.append(PlayerForm())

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
            if len(rows) > 1:
                why = f"Rows {' and '.join(map(str, rows))} are both #{number}."
                for n in rows:
                    self.rows[n - 1].add_error("number", why)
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
