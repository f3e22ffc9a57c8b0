from django.urls import include, path

from tournaments.views import desk, public, staff, teams

desk_urls = [
    path("", desk.desk, name="desk"),
    path("publish/", desk.publish, name="publish"),
    path("games/", desk.schedule, name="schedule"),
    path("games/round-robin/", desk.round_robin, name="round-robin"),
    path("games/<int:match_id>/remove/", desk.remove_match, name="remove-match"),
    path("officials/", staff.officials, name="officials"),
    path("teams/", teams.entries, name="entries"),
    path("teams/new/", teams.enter, name="enter"),
    path("teams/<int:team_id>/", teams.edit, name="edit-team"),
    path("teams/<int:team_id>/remove/", teams.remove, name="remove-team"),
    path("teams/<int:team_id>/roster/", teams.roster, name="roster"),
    path("teams/<int:team_id>/override/", teams.override, name="override"),
]

urlpatterns = [
    path("", public.index, name="index"),
    path("t/<slug:slug>/", public.home, name="home"),
    path("t/<slug:slug>/games/", public.games, name="games"),
    path("t/<slug:slug>/standings/", public.standings, name="standings"),
    path("t/<slug:slug>/standings.csv", public.standings_csv, name="standings-csv"),
    path("t/<slug:slug>/teams/<int:team_id>/", public.team, name="team"),
    path("t/<slug:slug>/desk/", include(desk_urls)),
    path("new/", desk.new, name="new-tournament"),
    path("directors/", staff.directors, name="directors"),
    path("join/<slug:secret>/", staff.join, name="join"),
]
