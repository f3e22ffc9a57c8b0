"""One form edits the rules of a tournament, of one game by agreement, and of the admin's named sets."""

from decimal import Decimal
from typing import Any

from django import forms
from msgspec.structs import asdict

from games.rules.core.settings import EVERY_SETTING, FOULS, LENGTHS, MOST_YARDS, SETTINGS
from games.rules.variant.phrases import foul_name
from games.rules.variants import VARIANTS
from games.selectors.game_log import read_rules
from tournaments.forms.fields import CountField, GramsField, LineField
from tournaments.models import NAME_LENGTH, RuleSet
from tournaments.selectors.eligibility import grams


def setting_fields() -> dict[str, forms.Field]:
    """Those of every game: its length, the numbers, then what is on or off."""
    numbers: dict[str, forms.Field] = {}
    switches: dict[str, forms.Field] = {}
    for setting in EVERY_SETTING:
        if setting.bounds:
            least, most = setting.bounds
            numbers[setting.name] = CountField(least, most, setting.label)
        elif setting.name == "length":
            numbers[setting.name] = forms.ChoiceField(
                label=setting.label, choices=LENGTHS.items(), widget=forms.RadioSelect
            )
        else:
            switches[setting.name] = forms.BooleanField(label=setting.label, required=False)
    numbers["weight_limit"] = GramsField(label="Weight limit in grams")  # a tournament's, not the engine's
    return numbers | switches


class RulesForm(forms.Form):
    """It has only the fields that the game has. Without a `limit`, the game weighs nothing."""

    def __init__(self, data: Any, rules: dict[str, Any], limit: Decimal | None) -> None:
        full = asdict(read_rules(rules))
        initial = full | asdict(full["penalty_yards"])
        variant = VARIANTS[full["preset"]]
        self.fouls = (*variant.fouls, *FOULS)
        self.settings = (*SETTINGS, *variant.settings)
        wanted = set(self.settings)
        if limit:
            wanted.add("weight_limit")
            initial["weight_limit"] = grams(limit)
        super().__init__(data, initial=initial)
        for name, field in setting_fields().items():
            if name in wanted:
                self.fields[name] = field
        for foul in self.fouls:
            self.fields[foul] = CountField(0, MOST_YARDS, foul_name(foul).capitalize())

    def settings_of(self, length: str | None) -> list[forms.BoundField]:
        """Those that only a game of this length has. For none, those that every game has."""
        only_for = {setting.name: setting.length for setting in EVERY_SETTING}
        names = [name for name in self.fields if name not in ("name", "length", *self.fouls)]
        return [self[name] for name in names if only_for.get(name) == length]

    def chosen(self) -> dict[str, Any]:
        data = self.cleaned_data
        rules = {name: data[name] for name in self.settings}
        rules["penalty_yards"] = {foul: data[foul] for foul in self.fouls}
        if "weight_limit" in self.fields:
            return {"rules": rules, "weight_limit": data["weight_limit"]}
        return {"rules": rules}


class NamedRulesForm(RulesForm):
    name = LineField(max_length=NAME_LENGTH, help_text="Saving under an existing name replaces that set.")

    def __init__(self, data: Any, rule_set: RuleSet) -> None:
        super().__init__(data, rule_set.rules, rule_set.weight_limit)
        self.fields["name"].initial = rule_set.name
