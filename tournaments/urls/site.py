"""Getting in, and starting a tournament."""

from django.urls import path

from tournaments.views import (
    coaches,
    staff,
    tournament,
)

urlpatterns = [
    path("k/<int:match_id>/<slug:code>/", coaches.scan, name="scan"),
    path("new/", tournament.new, name="new-tournament"),
    path("directors/", staff.directors, name="directors"),
    path(
        "invitations/<int:invitation_id>/withdraw/",
        staff.withdraw_director_invitation,
        name="withdraw-director-invitation",
    ),
    path("join/<slug:secret>/", staff.join, name="join"),
]
