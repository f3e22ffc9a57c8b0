from typing import Any

from django import forms

from tournaments.forms.fields import CountField, LineField
from tournaments.forms.tournament import BoardsForm, EntriesForm
from tournaments.limits import MOST_SEASON_GAMES, MOST_TEAMS
from tournaments.models import NAME_LENGTH, POOL_LENGTH, Stage, Tournament

Format = Stage.Format
OPTIONS: dict[str, tuple[str, ...]] = {
    Format.POOLS: ("pool_count", "twice"),
    Format.SWISS: ("rounds",),
    Format.LEAGUE: ("divisions", "season_games", "division_meetings"),
    Format.CHALLENGE: ("counted_games", "most_meetings"),
    Format.SINGLE: ("third_place", "no_ties"),
    Format.DOUBLE: ("no_ties",),
}


class FormatForm(forms.Form):
    format = forms.ChoiceField(choices=Format.choices)
    pool_count = CountField(
        1, MOST_TEAMS // 2, "Pools", required=False, help_text="Left empty, about four teams each."
    )
    twice = forms.BooleanField(label="Play each pool-mate twice", required=False)
    rounds = CountField(1, 30, required=False, help_text="Left empty, enough to leave one team unbeaten.")
    counted_games = CountField(1, 99, "Games that count for each team", required=False, initial=6)
    most_meetings = CountField(1, 99, "Most games against one opponent", required=False, initial=1)
    divisions = LineField(
        max_length=1000,
        required=False,
        help_text="Names with commas between, such as East, West. Left empty, the teams keep their own.",
    )
    season_games = CountField(
        1,
        MOST_SEASON_GAMES,
        "Games for each team",
        required=False,
        help_text="Left empty, enough to meet everyone.",
    )
    division_meetings = CountField(
        1,
        9,
        "Games against each division rival",
        required=False,
        help_text="Left empty, one. The rest of the season is played across the divisions.",
    )
    third_place = forms.BooleanField(label="Play for third place", required=False)
    no_ties = forms.BooleanField(label="Overtime until someone scores, in every game", required=False)

    def clean_divisions(self) -> list[str]:
        names = [name.strip() for name in self.cleaned_data["divisions"].split(",") if name.strip()]
        if any(len(name) > POOL_LENGTH for name in names):
            raise forms.ValidationError(
                f"A division's name has at most {POOL_LENGTH} characters. Put commas between the names."
            )
        if len(names) == 1 and names[0].isdigit():
            raise forms.ValidationError(
                "Give the divisions' names, such as East, West, and not their number."
            )
        return names

    def stage(self, format: str) -> dict[str, Any]:
        """What `add_stage` needs for that format."""
        return {"format": format, **{name: self.cleaned_data[name] for name in OPTIONS[format]}}


class SetUpForm(EntriesForm, BoardsForm, FormatForm):
    teams = forms.CharField(
        label="Coaches and teams",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "placeholder": "Hornets, Coach Ampere\nCoach Prong"}),
        help_text=(
            "A line each, best seed first: a coach alone, or the team, a comma and its coach."
            " Spreadsheet cells work too."
        ),
    )
    playoff = forms.ChoiceField(
        label="Then a playoff",
        required=False,
        initial=Format.SINGLE,
        choices={Format.SINGLE: Format.SINGLE.label, Format.DOUBLE: Format.DOUBLE.label, "": "None"},
    )
    takes = CountField(
        2, MOST_TEAMS, "Teams in the playoff", required=False, help_text="Left empty, about half."
    )


class StageForm(FormatForm):
    name = LineField(max_length=NAME_LENGTH, required=False)
    source = forms.ModelChoiceField(
        Stage.objects.none(), label="Fed by", required=False, empty_label="The entries"
    )
    takes = CountField(2, MOST_TEAMS, "Teams", required=False, help_text="Left empty, all of them.")
    skips = CountField(0, MOST_TEAMS, "Leave out the best", required=False, help_text="For a consolation.")

    def __init__(self, data: Any, tournament: Tournament) -> None:
        super().__init__(data, initial={"source": tournament.stages.last(), "format": Format.SINGLE})
        self.fields["source"].queryset = tournament.stages.all()  # type: ignore[attr-defined]

    def options(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = {name: data[name] for name in ("name", "source", "takes", "no_ties")}
        return self.stage(data["format"]) | chosen | {"skips": data["skips"] or 0}
