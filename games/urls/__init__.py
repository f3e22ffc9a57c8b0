from games.urls import console, desk, passes, watch

urlpatterns = [*console.urlpatterns, *watch.urlpatterns, *desk.urlpatterns, *passes.urlpatterns]
