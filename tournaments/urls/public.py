"""What a spectator sees."""

from django.urls import path

from tournaments.views import calendars, games_page, printing, public

urlpatterns = [
    path("t/<slug:slug>/", public.home, name="home"),
    path("t/<slug:slug>/games/", games_page.games, name="games"),
    path("t/<slug:slug>/games/print/", printing.schedule, name="print-schedule"),
    path("t/<slug:slug>/standings/", public.tables, name="standings"),
    path(
        "t/<slug:slug>/standings/forum/", public.tables, {"template": "tournaments/forum.html"}, name="forum"
    ),
    path("t/<slug:slug>/tv/", public.hall, name="hall"),
    path("t/<slug:slug>/displays/", public.displays, name="displays"),
    path("t/<slug:slug>/bracket/", public.bracket, name="bracket"),
    path("t/<slug:slug>/teams/", public.teams, name="teams"),
    path("t/<slug:slug>/teams/<int:team_id>/", public.team, name="team"),
    path("t/<slug:slug>/teams/<int:team_id>/games.ics", calendars.public, name="calendar"),
    path("k/calendar/<int:team_id>/<slug:code>/games.ics", calendars.private, name="private-calendar"),
]
