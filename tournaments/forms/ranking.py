"""How a tournament's teams are ranked."""

from decimal import Decimal
from typing import Any

import msgspec
from django import forms

from tournaments.forms.fields import CountField
from tournaments.ranking.scheme import ZERO, Band, Scheme, plain
from tournaments.ranking.tiebreakers import TIEBREAKERS

MOST_BANDS, SPARE_BANDS = 12, 4
MOST_SCORED = 999


def points_field(label: str, least: int = -999, **options: Any) -> forms.DecimalField:
    return forms.DecimalField(label=label, min_value=least, max_value=999, decimal_places=3, **options)


class SchemeForm(forms.Form):
    win = points_field("A win")
    tie = points_field("A tie")
    loss = points_field("A loss")
    per_point = points_field("A point scored")
    per_touchdown = points_field("A touchdown")
    quality_win = points_field(
        "Points for a quality win", least=0, required=False, help_text="On top of the win, once an opponent."
    )
    quality_percentage = forms.DecimalField(
        label="Over a team whose winning percentage is at least",
        min_value=0,
        max_value=1,
        decimal_places=3,
        required=False,
        help_text="From 0 to 1, such as 0.5. It is the opponent's record as it now stands.",
    )
    by_percentage = forms.BooleanField(label="Rank by winning percentage instead", required=False)
    tap_out_earns_nothing = forms.BooleanField(label="A tap-out earns nothing", required=False)
    counted_games = CountField(1, 99, "Only a team's first games count: how many", required=False)
    counted_meetings = CountField(1, 99, "Games that count against one opponent", required=False)

    def __init__(self, data: Any, scheme: Scheme) -> None:
        initial = msgspec.structs.asdict(scheme)
        points = {name: plain(value) for name, value in initial.items() if isinstance(value, Decimal)}
        super().__init__(data, initial=initial | points | as_fields(scheme))
        choices = {"": "–"} | {key: rule.name.capitalize() for key, rule in TIEBREAKERS.items()}
        self.order = [f"tiebreaker_{n}" for n in range(max(6, len(scheme.tiebreakers)))]
        for n, name in enumerate(self.order, 1):
            self.fields[name] = forms.ChoiceField(label=f"Tie-breaker {n}", choices=choices, required=False)
        rows = min(MOST_BANDS, len(scheme.bands) + SPARE_BANDS)
        self.bands = [(f"band_{n}_scored", f"band_{n}_points") for n in range(rows)]
        for n, (scored, earns) in enumerate(self.bands, 1):
            self.fields[scored] = CountField(0, MOST_SCORED, f"Band {n} starts at", required=False)
            self.fields[earns] = points_field(f"Band {n} earns", least=0, required=False)

    @property
    def has_bonuses(self) -> bool:
        """If not, their fields are folded away."""
        names = ["quality_win", *(name for band in self.bands for name in band)]
        in_use = any(self[name].value() not in (None, "", "0") for name in names)
        return in_use or "quality_percentage" in self.errors

    def clean(self) -> dict[str, Any]:
        data, starts = self.cleaned_data, set()
        for scored, earns in self.bands:
            if scored not in data or earns not in data:  # it has an error already
                continue
            if (data[scored] is None) != (data[earns] is None):
                self.add_error(scored, "A band needs both the score that it starts at and its points.")
            elif data[scored] in starts:
                self.add_error(scored, f"Another band starts at {data[scored]}.")
            elif data[scored] is not None:
                starts.add(data[scored])
        return data

    def scheme(self) -> Scheme:
        data = dict(self.cleaned_data)
        order = [data.pop(name) for name in self.order]
        rows = [(data.pop(scored), data.pop(earns)) for scored, earns in self.bands]
        bands = [Band(*row) for row in sorted(row for row in rows if None not in row)]
        data["quality_win"] = data["quality_win"] or ZERO
        if data["quality_percentage"] is None:
            del data["quality_percentage"]
        return Scheme(**data, bands=tuple(bands), tiebreakers=tuple(dict.fromkeys(filter(None, order))))


def as_fields(scheme: Scheme) -> dict[str, Any]:
    """Its lists, as the form's numbered fields."""
    fields: dict[str, Any] = {f"tiebreaker_{n}": name for n, name in enumerate(scheme.tiebreakers)}
    for n, band in enumerate(scheme.bands):
        fields |= {f"band_{n}_scored": band.scored, f"band_{n}_points": plain(band.points)}
    return fields
