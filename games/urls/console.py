"""Keeping a game."""

from django.urls import path

from games.console import clock, coaches, editing, history, reviewing, signatures
from games.console import views as console
from games.table_top import views as table_top

urlpatterns = [
    path("t/<slug:slug>/games/<int:match_id>/score/", console.console, name="console"),
    path("t/<slug:slug>/games/<int:match_id>/undo/", console.undo, name="undo"),
    path("t/<slug:slug>/games/<int:match_id>/players/", console.name_player, name="name-player"),
    path("t/<slug:slug>/games/<int:match_id>/clock/", clock.change, name="game-clock"),
    path("t/<slug:slug>/games/<int:match_id>/sign/", signatures.sign, name="sign"),
    path("t/<slug:slug>/games/<int:match_id>/dispute/", signatures.dispute, name="dispute"),
    path("t/<slug:slug>/games/<int:match_id>/confirm/", signatures.confirm, name="confirm"),
    path("t/<slug:slug>/games/<int:match_id>/take-back/", signatures.take_back, name="take-back"),
    path("t/<slug:slug>/games/<int:match_id>/call/", signatures.call, name="call"),
    path("t/<slug:slug>/games/<int:match_id>/end-call/", signatures.end_call, name="end-call"),
    path("t/<slug:slug>/games/<int:match_id>/history/", history.history, name="history"),
    path("t/<slug:slug>/games/<int:match_id>/edit/", editing.edit, name="edit"),
    path("t/<slug:slug>/games/<int:match_id>/edit/review/", reviewing.review, name="review"),
    path("t/<slug:slug>/games/<int:match_id>/report/", coaches.report, name="report"),
    path("t/<slug:slug>/games/<int:match_id>/code/", coaches.code, name="code"),
    path("t/<slug:slug>/games/<int:match_id>/lock/", console.lock, name="lock"),
    path("k/<int:match_id>/<slug:side>/<slug:code>/", table_top.join, name="join-game"),
    path("k/<int:match_id>/<slug:side>/move/<slug:code>/", table_top.move, name="move-seat"),
    path("chart/", table_top.chart, name="chart"),
]
