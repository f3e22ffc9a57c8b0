"""The server's time, by which every screen runs a game clock. The pages themselves are shared and kept."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.clock.reading import MILLISECOND, NEVER


@require_safe
@never_cache
def now(request: HttpRequest) -> HttpResponse:
    return HttpResponse(str((timezone.now() - NEVER) // MILLISECOND), content_type="text/plain")
