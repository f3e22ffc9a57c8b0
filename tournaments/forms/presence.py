from django import forms

from tournaments.models import Team


class PresenceForm(forms.Form):
    presence = forms.ChoiceField(choices=Team.Presence.choices)
