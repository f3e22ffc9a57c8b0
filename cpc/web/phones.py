"""The desk's page for getting phones on to a laptop's network."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.models import Role
from tournaments.web.access import SignedIn, find_tournament
from tournaments.web.pages import page
from tournaments.web.reach import lan, link_for_phones


@login_required
@require_safe
def view(request: SignedIn, slug: str) -> HttpResponse:
    tournament, actor = find_tournament(request.user, slug, Role.DIRECTOR)
    link = link_for_phones(request, reverse("index"))
    addresses = lan.addresses
    used = next((address for address in addresses if f"//{address.ip}:" in link), None)
    others = [address for address in addresses if address != used]
    return page(request, "laptop/phones.html", tournament, actor, link=link, used=used, others=others)
