from tournaments.urls import coaches, desk, public, series, site

urlpatterns = [
    *public.urlpatterns,
    *desk.urlpatterns,
    *coaches.urlpatterns,
    *series.urlpatterns,
    *site.urlpatterns,
]
