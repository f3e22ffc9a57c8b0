from typing import Any

import msgspec
from django import forms

from tournaments import scores
from tournaments.forms.fields import CountField
from tournaments.models import Match

SIDES = ("home", "away")
ZERO_IN_A_FORFEIT = ("home_score", "away_score", "home_touchdowns", "away_touchdowns")
TOTALS = ("home_touchdowns", "away_touchdowns", "home_yards", "away_yards")


class ScoreFields(forms.Form):
    home_score = CountField(0, 999)
    away_score = CountField(0, 999)
    home_touchdowns = CountField(0, 166, required=False)
    away_touchdowns = CountField(0, 166, required=False)
    home_yards = CountField(-999, 9999, required=False)
    away_yards = CountField(-999, 9999, required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for side in SIDES:
            if 6 * (data.get(f"{side}_touchdowns") or 0) > data.get(f"{side}_score", 999):
                self.add_error(f"{side}_touchdowns", "That is more touchdowns than the score allows.")
        return data

    def score(self, winner: str = "", ending: str = "") -> scores.Score:
        data = self.cleaned_data
        totals = {name: data[name] for name in TOTALS}
        return scores.final(data["home_score"], data["away_score"], winner=winner, ending=ending, **totals)


class ScoreForm(ScoreFields):
    how = forms.ChoiceField(label="How it ended", required=False)

    def __init__(self, data: Any, match: Match) -> None:
        now = match.on_the_field
        initial = msgspec.structs.asdict(now) | {"how": now.ending and f"{now.ending}:{now.winner}"}
        super().__init__(data, initial=initial if match.begun else None)
        self.fields["home_score"].widget.attrs["autofocus"] = not match.begun
        choices = {"": "Played to the end"}
        for side, team, winner in zip(SIDES, match.teams, reversed(SIDES), strict=True):
            self.fields[f"{side}_score"].label = team.label
            self.fields[f"{side}_touchdowns"].label = f"{team.label} touchdowns"
            self.fields[f"{side}_touchdowns"].required = bool(match.tournament.scheme.per_touchdown)
            self.fields[f"{side}_yards"].label = f"{team.label} yards"
            endings = {"forfeit": "forfeited", "tap_out": "tapped out", "disqualification": "disqualified"}
            choices |= {f"{ending}:{winner}": f"{team.label} {said}" for ending, said in endings.items()}
        self.fields["how"].choices = choices | {"forfeit:": "Both forfeited"}  # type: ignore[attr-defined]
        if self.data.get("how"):  # a forfeit may have had no score
            sent = {name: self.data.get(name) for name in self.fields}
            for name in ZERO_IN_A_FORFEIT:
                sent[name] = sent[name] or "0"
            self.data = sent

    def typed(self) -> scores.Score:
        ending, _, winner = self.cleaned_data["how"].partition(":")
        return self.score(winner, ending)


class ReportForm(ScoreForm):
    """A coach's, who cannot award a forfeit."""

    side = forms.ChoiceField(label="You are the coach of", widget=forms.RadioSelect)

    def __init__(self, data: Any, match: Match, sides: tuple[str, ...]) -> None:
        super().__init__(data, match)
        del self.fields["how"]
        teams = dict(zip(SIDES, match.teams, strict=True))
        self.fields["side"].choices = [(side, teams[side]) for side in sides]  # type: ignore[attr-defined]
        if len(sides) == 1:
            self.fields["side"].initial = sides[0]
