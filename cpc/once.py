"""A form is acted on once, however often it is sent."""

import secrets

from django.http import HttpRequest
from django.template.backends.utils import csrf_input
from django.utils.functional import lazy
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournaments.pages import FORM_ID


def guard_inputs(request: HttpRequest) -> dict[str, object]:
    """A context processor. Lazy, since a page that has no form must set no cookie."""
    return {"guard_inputs": _lazy_inputs(request)}


def _inputs(request: HttpRequest) -> SafeString:
    form_id = secrets.token_hex(16)
    return format_html('{}<input type="hidden" name="{}" value="{}">', csrf_input(request), FORM_ID, form_id)


_lazy_inputs = lazy(_inputs, SafeString, str)
