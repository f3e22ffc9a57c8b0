from django import forms

from tournaments.forms.fields import CountField, ReasonForm


class OverrideForm(ReasonForm):
    seen = CountField(0, 10**9, required=False, widget=forms.HiddenInput)
