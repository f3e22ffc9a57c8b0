from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.text import slugify

from tournaments.forms.fields import CountField, LineField
from tournaments.models import NAME_LENGTH, Match, Role, Team, Tournament

MOST_BOARDS = 200


@cache
def time_zones() -> list[tuple[str, str]]:
    places = sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return [(zone, zone.replace("_", " ")) for zone in ("UTC", *places)]


class BoardsForm(forms.Form):
    boards = CountField(1, MOST_BOARDS)
    minutes_a_game = CountField(5, 480)


class DetailsForm(forms.Form):
    name = LineField(max_length=100)
    game = forms.ChoiceField(choices=Tournament.Variant, required=False)
    venue = LineField(max_length=100, required=False)
    starts_on = forms.DateField(
        label="First day", required=False, widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d")
    )
    time_zone = forms.ChoiceField(label="Venue's time zone", choices=time_zones)

    def clean_game(self) -> str:
        return str(self.cleaned_data["game"] or self.initial.get("game", Tournament.Variant.CPC))


class EntriesForm(forms.Form):
    several_teams = forms.BooleanField(label="A coach may enter several teams", required=False)


class TournamentForm(EntriesForm, BoardsForm, DetailsForm):
    pass


class NewTournamentForm(DetailsForm):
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
        help_text="An official scores games and checks teams in. A director runs everything.",
        coerce=lambda role: Role(int(role)),
    )


class WallClockField(forms.DateTimeField):
    """A time by the venue's clock, left without a zone for the caller to give it one."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"), **options
        )

    def to_python(self, value: Any) -> Any:
        moment = super().to_python(value)
        if moment and not 2000 <= moment.year <= 2200:
            raise forms.ValidationError("Check the year.")
        return moment and moment.replace(tzinfo=None)


class TimetableForm(forms.Form):
    first = WallClockField(label="First game starts")
    sessions_a_day = CountField(1, 48, "Games a board each day", initial=5)


class BoardForm(forms.Form):
    """It offers the free boards. Whether one is still free is for the service to say."""

    board = CountField(1, MOST_BOARDS, required=False, widget=forms.Select)

    def __init__(self, data: Any, match: Match) -> None:
        super().__init__(data, initial={"board": match.board})
        tournament = match.tournament
        taken = set(tournament.matches.exclude(board=None).values_list("board", flat=True))
        offered = set(range(1, tournament.boards + 1)) - taken
        if match.board:
            offered.add(match.board)
        self.fields["board"].widget.choices = [("", "None"), *((n, n) for n in sorted(offered))]
