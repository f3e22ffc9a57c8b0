import re
from typing import Any

from django import forms
from django.utils.text import slugify

from tournaments.forms.fields import CountField, LineField
from tournaments.limits import MOST_TEAMS
from tournaments.models import Series
from tournaments.series.services import MOST_LEGS

MOST_POINTS = 10_000
# Only somewhere to start: it is nobody's official formula.
STARTING_DETAILS = {
    "scoring": Series.Scoring.PLACES,
    "place_points": [25, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2],
    "other_points": 1,
    "berths": Series.Berths.NONE,
}


class PointsField(forms.Field):
    """Whole numbers, typed with commas or spaces between them, or given as a list."""

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[int]:
        words = (self.prepare_value(value) or "").replace(",", " ").split()
        if not all(re.fullmatch("0|[1-9][0-9]{0,4}", word) and int(word) <= MOST_POINTS for word in words):
            raise forms.ValidationError(f"Give whole numbers from 0 to {MOST_POINTS}, such as 10, 6, 4.")
        if len(words) > MOST_TEAMS:
            raise forms.ValidationError(f"A tournament has at most {MOST_TEAMS} places.")
        return [int(word) for word in words]


class SeriesForm(forms.Form):
    name = LineField(max_length=100)
    scoring = forms.ChoiceField(label="A leg earns", choices=Series.Scoring, widget=forms.RadioSelect)
    place_points = PointsField(
        label="Points for 1st, 2nd and so on",
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="No official formula is known, so choose your own.",
    )
    other_points = CountField(0, MOST_POINTS, "Points for any lower place")
    best_of = CountField(
        1,
        MOST_LEGS,
        "Legs that count",
        required=False,
        help_text="A coach's best so many. Left empty, all do.",
    )
    berths = forms.ChoiceField(label="Berths in a final", choices=Series.Berths, widget=forms.RadioSelect)


class NewSeriesForm(SeriesForm):
    slug = forms.SlugField(
        label="Web address",
        max_length=50,
        required=False,
        help_text="The last part of its link, such as spring-tour. Left empty, it is made from the name.",
    )

    def clean_slug(self) -> str:
        slug: str = self.cleaned_data["slug"].lower() or slugify(self.cleaned_data.get("name", ""))[:50]
        if not slug and "name" in self.cleaned_data:
            raise forms.ValidationError("Give an address in plain letters and digits.")
        return slug
