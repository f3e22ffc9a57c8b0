"""The manual, served from the files of docs/, so that a hall without internet has it too."""

from functools import cache

import markdown
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from markupsafe import Markup

from tournaments import changes
from tournaments.web.pages import following


@require_safe
def view(request: HttpRequest, name: str) -> HttpResponse:
    title, html = _page(name)
    return following(request, render(request, "manual.html", {"title": title, "html": html}), changes.SITE)


@require_safe
def picture(request: HttpRequest, picture: str) -> HttpResponse:
    try:
        content = (settings.ASSETS / "docs" / "images" / f"{picture}.png").read_bytes()
    except OSError as error:
        raise Http404 from error
    return HttpResponse(content, content_type="image/png")


@cache
def _page(name: str) -> tuple[str, Markup]:
    try:
        text = (settings.ASSETS / "docs" / f"{name}.md").read_text(encoding="utf-8")
    except OSError as error:
        raise Http404 from error
    # A column's alignment would otherwise be an inline style, which the content security policy refuses.
    tables = {"tables": {"use_align_attribute": True}}
    html = markdown.markdown(text, extensions=["fenced_code", "tables", "toc"], extension_configs=tables)
    return text.partition("\n")[0].lstrip("# "), Markup(html)
