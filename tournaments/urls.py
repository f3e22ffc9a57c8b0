from django.urls import include, path

from tournaments.views import (
    coaches,
    conduct,
    desk,
    draw,
    floor,
    games,
    printing,
    public,
    rosters,
    schedule,
    staff,
    stages,
    teams,
)

desk_urls = [
    path("", desk.desk, name="desk"),
    path("floor/", floor.floor, name="floor"),
    path("publish/", desk.publish, name="publish"),
    path("ranking/", desk.ranking, name="ranking"),
    path("trail/", desk.trail, name="trail"),
    path("draw/", draw.draw, name="draw"),
    path("draw/<int:stage_id>/", stages.stage, name="stage"),
    path("games/", schedule.schedule, name="schedule"),
    path("games/round-robin/", schedule.round_robin, name="round-robin"),
    path("games/cards/", printing.board_cards, name="board-cards"),
    path("games/<int:match_id>/", games.game, name="match"),
    path("officials/", staff.officials, name="officials"),
    path("teams/", teams.entries, name="entries"),
    path("teams/new/", teams.enter, name="enter"),
    path("teams/cards/", printing.weigh_in_cards, name="weigh-in-cards"),
    path("teams/<int:team_id>/", teams.edit, name="edit-team"),
    path("teams/<int:team_id>/remove/", teams.remove, name="remove-team"),
    path("teams/<int:team_id>/conduct/", conduct.team, name="conduct"),
    path("teams/<int:team_id>/roster/", rosters.roster, name="roster"),
    path("teams/<int:team_id>/scale/", rosters.scale, name="scale"),
    path("teams/<int:team_id>/override/", rosters.override, name="override"),
]

urlpatterns = [
    path("", public.index, name="index"),
    path("t/<slug:slug>/", public.home, name="home"),
    path("t/<slug:slug>/games/", public.games, name="games"),
    path("t/<slug:slug>/games/print/", printing.schedule, name="print-schedule"),
    path("t/<slug:slug>/standings/", public.tables, name="standings"),
    path(
        "t/<slug:slug>/standings/forum/", public.tables, {"template": "tournaments/forum.html"}, name="forum"
    ),
    path("t/<slug:slug>/tv/", public.hall, name="hall"),
    path("t/<slug:slug>/displays/", public.displays, name="displays"),
    path("coaches/<int:coach_id>/", public.coach, name="coach"),
    path("t/<slug:slug>/bracket/", public.bracket, name="bracket"),
    path("t/<slug:slug>/teams/", public.teams, name="teams"),
    path("t/<slug:slug>/teams/<int:team_id>/", public.team, name="team"),
    path("t/<slug:slug>/desk/", include(desk_urls)),
    path("k/<int:match_id>/<slug:code>/", coaches.scan, name="scan"),
    path("new/", desk.new, name="new-tournament"),
    path("directors/", staff.directors, name="directors"),
    path("sanctions/", conduct.sanctions, name="sanctions"),
    path("join/<slug:secret>/", staff.join, name="join"),
]
