"""The desk's pages that know of logs or rules."""

from django.urls import path

from games.desk import files, rule_sets
from games.paper import views as paper

urlpatterns = [
    path("t/<slug:slug>/<slug:what>.<slug:format>", files.download, name="download"),
    path("t/<slug:slug>/desk/files/", files.files, name="files"),
    path("t/<slug:slug>/desk/score-sheet/", files.score_sheet, name="score-sheet"),
    path("t/<slug:slug>/desk/rules/", rule_sets.of_tournament, name="rules"),
    path("t/<slug:slug>/desk/games/<int:match_id>/rules/", rule_sets.of_match, name="match-rules"),
    path("t/<slug:slug>/desk/games/<int:match_id>/paper/", paper.paper, name="paper"),
    path("rule-sets/", rule_sets.named, name="rule-sets"),
    path("rule-sets/remove/", rule_sets.remove, name="remove-rule-set"),
]
