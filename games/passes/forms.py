from django import forms

from tournaments.forms.fields import CountField, LineField
from tournaments.models import NAME_LENGTH
from tournaments.models.team import COLOUR


class OwnTeamForm(forms.Form):
    """What goes with the rows of a roster, which have a `name` of their own."""

    team_name = LineField(label="Team name", max_length=NAME_LENGTH, required=False)
    colour = forms.CharField(label="Main colour", validators=[COLOUR], widget=forms.ColorInput)
    trim = forms.CharField(label="Second colour", validators=[COLOUR], widget=forms.ColorInput)
    revision = CountField(0, 10**9, widget=forms.HiddenInput)
