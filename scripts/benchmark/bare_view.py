"""The write baseline: a signed-in view that inserts a row, updates one and renders a small template."""

from uuid import uuid4

from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpResponse
from django.template import Context, Engine
from django.urls import path

from cpc.models import Token
from tournaments.models import Coach
from tournaments.web.access import SignedIn

TEMPLATE = Engine().from_string("<p>{{ user }} saved {{ text }} as row {{ row.pk }}.</p>")


@login_required
def write(request: SignedIn) -> HttpResponse:
    with transaction.atomic():
        row = Token.objects.create(user=request.user, digest=uuid4().hex)
        Coach.objects.filter(pk=1).update(name=row.digest[:20])
    return HttpResponse(
        TEMPLATE.render(Context({"user": request.user, "text": request.POST["text"], "row": row}))
    )


urlpatterns = [path("", write)]
