"""The console's service worker, which serves only addresses below its own, so is not under /static/."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe


@require_safe
@cache_control(no_cache=True)
def view(request: HttpRequest) -> HttpResponse:
    script = (settings.ASSETS / "static/console/worker.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
