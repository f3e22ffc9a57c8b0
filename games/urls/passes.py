"""The coach's pass."""

from django.urls import URLPattern

urlpatterns: list[URLPattern] = []
