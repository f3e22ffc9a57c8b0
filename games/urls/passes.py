"""The coach's pass."""

from django.urls import path

from games.passes import door, views

urlpatterns = [
    path("k/pass/<int:team_id>/<slug:code>/", door.open_pass, name="open-pass"),
    path("t/<slug:slug>/pass/<int:team_id>/", views.show, name="pass"),
]
