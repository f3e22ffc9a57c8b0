"""Watching one."""

from django.urls import path

from games.watch import careers, displays, leaders, server_time, views

urlpatterns = [
    path("t/<slug:slug>/games/<int:match_id>/", views.game, name="game"),
    path("t/<slug:slug>/games/<int:match_id>/box/", views.game, {"template": "watch/box.html"}, name="box"),
    path(
        "t/<slug:slug>/games/<int:match_id>/book/", views.game, {"template": "watch/book.html"}, name="book"
    ),
    path("t/<slug:slug>/games/<int:match_id>/card.png", views.card, name="card"),
    path("t/<slug:slug>/games/<int:match_id>/overlay/", displays.overlay, name="overlay"),
    path("t/<slug:slug>/boards/<int:number>/", displays.board, name="board"),
    path(
        "t/<slug:slug>/boards/<int:number>/overlay/",
        displays.board,
        {"template": "watch/overlay.html"},
        name="board-overlay",
    ),
    path("t/<slug:slug>/leaders/", leaders.leaders, name="leaders"),
    path("t/<slug:slug>/leaders/<slug:table>/", leaders.table, name="leaders-table"),
    path("t/<slug:slug>/teams/<int:team_id>/statistics/", leaders.of_team, name="team-figures"),
    path("time/", server_time.now, name="time"),
    path("coaches/", careers.coaches, name="coaches"),
    path("coaches/<int:coach_id>/", careers.coach, name="coach"),
]
