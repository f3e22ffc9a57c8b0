"""Series of tournaments."""

from django.urls import include, path

from tournaments.series import views

# Not `slug`, which everywhere else is a tournament's, and takes that tournament's lock.
of_a_series = [
    path("", views.table, name="series"),
    path("forum/", views.forum, name="series-forum"),
    path("table.<slug:format>", views.download, name="download-series"),
    path("manage/", views.manage, name="manage-series"),
    path("manage/edit/", views.edit, name="edit-series"),
    path("manage/delete/", views.delete, name="delete-series"),
    path("manage/offer/", views.offer, name="offer-leg"),
    path("manage/accept/", views.accept, name="accept-leg"),
    path("manage/remove/", views.remove, name="remove-leg"),
    path("manage/seed/", views.seed, name="seed-by-series"),
]

urlpatterns = [
    path("series/", views.every_series, name="every-series"),
    path("new-series/", views.new, name="new-series"),
    path("series/<slug:series_slug>/", include(of_a_series)),
]
