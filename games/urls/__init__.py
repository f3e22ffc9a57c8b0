from games.urls import console, desk, friendlies, passes, watch

urlpatterns = [
    *console.urlpatterns,
    *friendlies.urlpatterns,
    *watch.urlpatterns,
    *desk.urlpatterns,
    *passes.urlpatterns,
]
