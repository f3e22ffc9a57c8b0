"""Coaches, across all tournaments."""

from django.urls import path

from tournaments.views import merging, sanctions

urlpatterns = [
    path("coaches/duplicates/", merging.duplicates, name="duplicate-coaches"),
    path("coaches/<int:coach_id>/edit/", merging.edit, name="edit-coach"),
    path("coaches/<int:coach_id>/rename/", merging.rename, name="rename-coach"),
    path("coaches/<int:coach_id>/merge/", merging.merge, name="merge-coach"),
    path("sanctions/", sanctions.sanctions, name="sanctions"),
    path("sanctions/impose/", sanctions.impose, name="impose-sanction"),
    path("sanctions/lift/", sanctions.lift, name="lift-sanction"),
]
