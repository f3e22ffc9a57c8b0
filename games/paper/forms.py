"""A box for each period, and a line of text for each player."""

from typing import Any

from django import forms

from games.paper import wording
from games.paper.lines import BadLine, Line
from games.paper.reading import OVERTIME, Written, period_names
from games.rules.core.values import SIDES, Side
from games.selectors import rosters
from tournaments.forms.fields import NOT_TEXT, CountField
from tournaments.models import Match

MOST_TEXT = 10_000
TYPING = {"rows": 6, "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}


class PaperForm(forms.Form):
    def __init__(self, data: Any, match: Match, now: Written) -> None:
        super().__init__(data)
        self.periods = period_names(match)
        self.rosters = rosters.read(match)[1]
        stored = {period.name: period for period in now.periods}
        for side, team in zip(SIDES, match.teams, strict=True):
            for period in self.periods:
                box = forms.TextInput({"inputmode": "numeric", "aria-label": f"{team.label}, {period}"})
                points = getattr(stored[period], side) if period in stored else None
                self.fields[f"{side}_{period}"] = CountField(
                    0, 999, required=False, widget=box, initial=points
                )
            self.fields[side] = forms.CharField(
                label=team.label,
                required=False,
                strip=False,
                max_length=MOST_TEXT,
                widget=forms.Textarea(TYPING),
                initial="\n".join(map(wording.write, now.lines[side])),
            )

    def clean_home(self) -> list[Line]:
        return self._lines("home")

    def clean_away(self) -> list[Line]:
        return self._lines("away")

    def points(self) -> list[tuple[int, int]]:
        """Once any box is filled, an empty one is a nought. Overtime that is left empty was not played."""
        typed = {name: [self.cleaned_data[f"{side}_{name}"] for side in SIDES] for name in self.periods}
        if all(pair == [None, None] for pair in typed.values()):
            return []
        if typed[OVERTIME] == [None, None]:
            del typed[OVERTIME]
        return [(home or 0, away or 0) for home, away in typed.values()]

    def _lines(self, side: Side) -> list[Line]:
        text = "\n".join(NOT_TEXT.sub(" ", line) for line in self.cleaned_data[side].splitlines())
        try:
            return wording.read(text, self.rosters[side])
        except BadLine as error:
            raise forms.ValidationError(str(error)) from error
