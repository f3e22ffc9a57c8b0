from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# A game has a page for each play, a stream never ends, and each download is worked out afresh.
RULES = """\
User-agent: *
Disallow: /*?play=
Disallow: /live/
Disallow: /api/
Disallow: /login/
Disallow: /*.csv$
Disallow: /*.json$
Disallow: /*.xlsx$
"""


@require_safe
def view(request: HttpRequest) -> HttpResponse:
    return HttpResponse(RULES, content_type="text/plain")
