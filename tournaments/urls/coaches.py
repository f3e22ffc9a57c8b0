"""Coaches, across all tournaments."""

from django.urls import path

from tournaments.views import (
    sanctions,
)

urlpatterns = [
    path("sanctions/", sanctions.sanctions, name="sanctions"),
    path("sanctions/impose/", sanctions.impose, name="impose-sanction"),
    path("sanctions/lift/", sanctions.lift, name="lift-sanction"),
]
