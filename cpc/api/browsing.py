"""The schema, and a page for browsing it that needs no internet."""

from functools import cache
from importlib.resources import files

from csp.constants import SELF
from csp.decorators import csp_update
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from drf_spectacular.settings import spectacular_settings

from tournaments.web.pages import following

RELEASE = "release"  # a topic that nobody announces: these change only with the program
SWAGGER = "static/drf_spectacular_sidecar/swagger-ui-dist"


@require_safe
def schema(request: HttpRequest) -> HttpResponse:
    return following(request, HttpResponse(_schema(), content_type="application/json"), RELEASE)


@csp_update({"img-src": [SELF, "data:"]})  # Swagger UI's icons are in its stylesheet
@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return following(request, render(request, "api/docs.html"), RELEASE)


@require_safe
def swagger(request: HttpRequest, file: str, content_type: str) -> HttpResponse:
    """As static files, they would be hashed and compressed before the server was ready."""
    content = files("drf_spectacular_sidecar").joinpath(f"{SWAGGER}/{file}").read_bytes()
    return following(request, HttpResponse(content, content_type=f"{content_type}; charset=utf-8"), RELEASE)


@csrf_exempt
def nothing(request: HttpRequest, rest: str) -> HttpResponse:
    """A write is not redirected to its slash: most clients would follow with a GET, and call that done."""
    if rest.endswith("/"):
        return JsonResponse({"detail": "Not found."}, status=404)
    if request.method in ("GET", "HEAD") and "text/event-stream" not in request.headers.get("Accept", ""):
        return redirect(request.get_full_path(force_append_slash=True))
    return JsonResponse({"detail": "Nothing was done: an address here ends with a slash."}, status=404)


@cache
def _schema() -> bytes:
    return JsonResponse(spectacular_settings.DEFAULT_GENERATOR_CLASS().get_schema(public=True)).content
