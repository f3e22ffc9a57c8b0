"""A friendly's key stands where a tournament's address would, and has a shape of its own.

These come after the console's routes, which a friendly shares, and before all others, which it has not.
"""

from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import StringConverter

from games.friendlies import views, watching
from tournaments.models import FRIENDLY_SLUG


class KeyConverter(StringConverter):
    regex = FRIENDLY_SLUG


register_converter(KeyConverter, "friendly")

OF_ITS_GAME = [
    path("", watching.game, name="friendly-game"),
    path("box/", watching.game, {"template": "watch/box.html"}, name="friendly-box"),
    path("book/", watching.game, {"template": "watch/book.html"}, name="friendly-book"),
    path("card.png", watching.card, name="friendly-card"),
    path("overlay/", watching.overlay, name="friendly-overlay"),
]

OF_A_FRIENDLY: list[URLPattern | URLResolver] = [
    path("", watching.game, name="friendly"),
    path("rematch/", views.rematch, name="rematch"),
    path("delete/", views.delete, name="delete-friendly"),
    path("clear/", views.clear_score, name="clear-friendly-score"),
    path("games/<int:match_id>/", include(OF_ITS_GAME)),
    path("desk/games/<int:match_id>/", views.type_score, name="type-friendly-score"),
    path("<path:rest>", watching.anything_else, name="nothing-in-a-friendly"),
]

urlpatterns = [
    path("friendlies/", views.own, name="friendlies"),
    path("t/<friendly:key>/", include(OF_A_FRIENDLY)),
]
