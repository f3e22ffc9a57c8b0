"""Two names, and what to play."""

from typing import Any, NamedTuple

from django import forms

from tournaments.forms.fields import LineField
from tournaments.forms.tournament import time_zones
from tournaments.models import NAME_LENGTH, RuleSet, Tournament

CPC, TTF = Tournament.Variant.CPC.value, Tournament.Variant.TTF.value


class Terms(NamedTuple):
    name: str
    game: str
    rules: dict[str, Any]


def on_offer() -> dict[str, Terms]:
    """By the word that a form or a program sends."""
    offered = {CPC: Terms("CPC rules", CPC, {}), TTF: Terms("Table Top Football", TTF, {})}
    for rule_set in RuleSet.objects.order_by("name"):
        offered.setdefault(rule_set.name, Terms(rule_set.name, CPC, rule_set.rules))
    return offered


def _name(label: str) -> LineField:
    typing = {"autocapitalize": "words", "autocorrect": "off", "placeholder": "Name"}
    return LineField(label=label, max_length=NAME_LENGTH, widget=forms.TextInput(typing))


class FriendlyForm(forms.Form):
    home = _name("Home")
    away = _name("Away")
    rules = forms.CharField(required=False, help_text="`cpc` unless given, `ttf`, or the name of a rule set.")
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput, help_text="UTC unless it is known.")

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.offered = on_offer()
        choices = {word: terms.name for word, terms in self.offered.items()}
        self.fields["rules"] = forms.ChoiceField(label="Rules", choices=choices, required=False)

    def chosen(self) -> dict[str, Any]:
        data = self.cleaned_data
        terms = self.offered[data["rules"] or CPC]
        # It is the browser's guess, which nobody can see or put right.
        time_zone = data["time_zone"] if data["time_zone"] in dict(time_zones()) else "UTC"
        sides = {"home": data["home"], "away": data["away"]}
        return {**sides, "game": terms.game, "rules": terms.rules, "time_zone": time_zone}
