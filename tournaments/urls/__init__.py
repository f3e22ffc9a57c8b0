from tournaments.urls import coaches, desk, public, site

urlpatterns = [*public.urlpatterns, *desk.urlpatterns, *coaches.urlpatterns, *site.urlpatterns]
