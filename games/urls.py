from django.urls import path

from games.console import coaches, editing, history, reviewing, signatures
from games.console import views as console
from games.desk import files, rule_sets
from games.table_top import views as table_top
from games.watch import displays, leaders, views

urlpatterns = [
    path("t/<slug:slug>/games/<int:match_id>/score/", console.console, name="console"),
    path("t/<slug:slug>/games/<int:match_id>/", views.game, name="game"),
    path("t/<slug:slug>/games/<int:match_id>/undo/", console.undo, name="undo"),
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
    path("t/<slug:slug>/<slug:what>.<slug:format>", files.download, name="download"),
    path("t/<slug:slug>/desk/files/", files.files, name="files"),
    path("t/<slug:slug>/desk/score-sheet/", files.score_sheet, name="score-sheet"),
    path("t/<slug:slug>/desk/rules/", rule_sets.of_tournament, name="rules"),
    path("t/<slug:slug>/desk/games/<int:match_id>/rules/", rule_sets.of_match, name="match-rules"),
    path("rule-sets/", rule_sets.named, name="rule-sets"),
    path("rule-sets/remove/", rule_sets.remove, name="remove-rule-set"),
]
