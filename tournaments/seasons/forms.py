import re
from datetime import date, datetime, time
from typing import Any

from django import forms

from tournaments.forms.fields import CountField, LineField
from tournaments.forms.tournament import WallClockField
from tournaments.models import PLACE_LENGTH, Match
from tournaments.seasons import days
from tournaments.seasons.dating import LAST_YEAR

FIRST_YEAR = 2000
MOST_LEFT_OUT = 400
HOSTED = "Left empty, the home coach hosts. Anyone who can see the games sees it."


class DayField(forms.DateField):
    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"), **options)

    def validate(self, value: date | None) -> None:
        super().validate(value)
        if value and not FIRST_YEAR <= value.year <= LAST_YEAR:
            raise forms.ValidationError("Check the year.")


class DaysField(forms.Field):
    """A day on each line, or a run of them, as in `2030-12-20 to 2031-01-03`."""

    widget = forms.Textarea({"rows": 3})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        runs = days.runs_of(value)
        return "\n".join(str(first) if first == last else f"{first} to {last}" for first, last in runs)

    def to_python(self, value: Any) -> list[date]:
        found: set[date] = set()
        # A comma parts two dates only after a whole year: "December 25, 2030" has one of its own.
        for line in re.split(r"[\n;]|(?<=\d{4}),|(?<=-\d\d),", value or ""):
            if line.strip():
                found.update(self._run(line.strip()))
            if len(found) > MOST_LEFT_OUT:
                raise forms.ValidationError(f"At most {MOST_LEFT_OUT} days can be left out.")
        return sorted(found)

    def _run(self, line: str) -> list[date]:
        try:
            ends = [DayField().clean(end) for end in re.split(r"\s+(?:to|-|–)\s+", line, maxsplit=1)]
        except forms.ValidationError as error:
            why = f"“{line[:40]}” is not a date. Write one on each line, such as 2030-12-25 or 12/25/2030."
            raise forms.ValidationError(why) from error
        if ends[0] > ends[-1]:
            raise forms.ValidationError(f"“{line}” ends before it begins.")
        return days.days_from(ends[0], ends[-1])


class DatingForm(forms.Form):
    first_day = DayField(label="First date")
    time = forms.TimeField(
        label="Games start at", initial=time(19), widget=forms.TimeInput({"type": "time"}, format="%H:%M")
    )
    every_days = CountField(1, 365, "Days from one round to the next", initial=7)
    left_out = DaysField(
        label="Dates left out",
        required=False,
        help_text="One on each line: 2030-11-28, or 2030-12-20 to 2031-01-03. The later rounds move back.",
    )
    place = LineField(max_length=PLACE_LENGTH, required=False, help_text=HOSTED)
    first_round = CountField(
        1, 9999, "The round on the first date", initial=1, help_text="Earlier rounds are left as they are."
    )
    put_back = forms.BooleanField(label="Put games that were moved back with their rounds", required=False)


class TimeAndPlaceForm(forms.Form):
    starts_at = WallClockField(label="Starts at", required=False)
    place = LineField(max_length=PLACE_LENGTH, required=False, help_text=HOSTED)

    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data, initial={"place": match.place})
        self.zone = match.tournament.zone
        if match.starts_at:
            self.initial["starts_at"] = match.tournament.local(match.starts_at).replace(tzinfo=None)

    def clean_starts_at(self) -> datetime | None:
        moment: datetime | None = self.cleaned_data["starts_at"]
        return days.moment(moment.date(), moment.time(), self.zone) if moment else None


class ProposalForm(TimeAndPlaceForm):
    starts_at = WallClockField(label="New date and time")
