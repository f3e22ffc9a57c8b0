from django import forms

from tournaments.forms.fields import CountField, LineField
from tournaments.models import NAME_LENGTH
from tournaments.models.team import COLOUR


class LooksForm(forms.Form):
    name = LineField(label="Team name", max_length=NAME_LENGTH, required=False)
    colour = forms.CharField(label="Main colour", validators=[COLOUR], widget=forms.ColorInput)
    trim = forms.CharField(label="Second colour", validators=[COLOUR], widget=forms.ColorInput)


class DeclarationForm(forms.Form):
    """What goes with the rows of a roster."""

    seen = CountField(0, 10**9, widget=forms.HiddenInput)
