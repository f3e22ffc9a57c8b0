from django.urls import path

from games import api, views
from games.console import views as console

urlpatterns = [
    path("t/<slug:slug>/games/<int:match_id>/score/", console.console, name="console"),
    path("t/<slug:slug>/games/<int:match_id>/", views.game, name="game"),
    path("t/<slug:slug>/games/<int:match_id>/undo/", console.undo, name="undo"),
    path("t/<slug:slug>/games/<int:match_id>/history/", console.history, name="history"),
    path("api/v1/games/<int:id>/", api.GameView.as_view(), name="api-game"),
    path("api/v1/games/<int:id>/log/", api.LogView.as_view(), name="api-log"),
    path("api/v1/games/<int:id>/events/", api.EventsView.as_view(), name="api-events"),
]
