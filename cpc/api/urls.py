from django.urls import include, path

from cpc.api import (
    browsing,
    coaches,
    events,
    games,
    matches,
    presence,
    results,
    rosters,
    rules,
    seeding,
    stages,
    standings,
    teams,
    tournaments,
)

SCRIPT = {"file": "swagger-ui-bundle.js", "content_type": "text/javascript"}
STYLES = {"file": "swagger-ui.css", "content_type": "text/css"}

of_a_tournament = [
    path("", tournaments.TournamentView.as_view(), name="api-tournament"),
    path("publish/", tournaments.PublishView.as_view(), name="api-publish"),
    path("ranking/", rules.RankingView.as_view(), name="api-ranking"),
    path("rules/", rules.RulesView.as_view(), name="api-rules"),
    path("teams/", teams.TeamsView.as_view(), name="api-teams"),
    path("teams/<int:team_id>/", teams.TeamView.as_view(), name="api-team"),
    path("teams/<int:team_id>/roster/", rosters.RosterView.as_view(), name="api-roster"),
    path("teams/<int:team_id>/presence/", presence.PresenceView.as_view(), name="api-presence"),
    path("teams/<int:team_id>/override/", rosters.OverrideView.as_view(), name="api-override"),
    path("teams/<int:team_id>/withdraw/", teams.WithdrawView.as_view(), name="api-withdraw"),
    path("teams/<int:team_id>/expel/", teams.ExpelView.as_view(), name="api-expel"),
    path("teams/<int:team_id>/readmit/", teams.ReadmitView.as_view(), name="api-readmit"),
    path("stages/", stages.StagesView.as_view(), name="api-stages"),
    path("stages/<int:stage_id>/", stages.StageView.as_view(), name="api-stage"),
    path("stages/<int:stage_id>/pairing/", stages.PairingView.as_view(), name="api-pairing"),
    path("stages/<int:stage_id>/close/", stages.CloseView.as_view(), name="api-close"),
    path("stages/<int:stage_id>/seats/", seeding.SeatsView.as_view(), name="api-seats"),
    path("stages/<int:stage_id>/swap/", seeding.SwapView.as_view(), name="api-swap"),
    path("stages/<int:stage_id>/ties/", seeding.TiesView.as_view(), name="api-ties"),
    path("matches/", matches.MatchesView.as_view(), name="api-matches"),
    path("matches/<int:match_id>/", matches.MatchView.as_view(), name="api-match"),
    path("matches/<int:match_id>/result/", results.ResultView.as_view(), name="api-result"),
    path("matches/<int:match_id>/confirm/", results.ConfirmView.as_view(), name="api-confirm"),
    path("matches/<int:match_id>/advance/", results.AdvanceView.as_view(), name="api-advance"),
    path("standings/", standings.StandingsView.as_view(), name="api-standings"),
    path("brackets/", standings.BracketsView.as_view(), name="api-brackets"),
    path("leaders/", standings.LeadersView.as_view(), name="api-leaders"),
]

urlpatterns = [
    path("coaches/", coaches.CoachesView.as_view(), name="api-coaches"),
    path("games/<int:id>/", games.GameView.as_view(), name="api-game"),
    path("games/<int:id>/events/", events.EventsView.as_view(), name="api-events"),
    path("games/<int:id>/undo/", events.UndoView.as_view(), name="api-undo"),
    path("games/<int:id>/amend/", events.AmendView.as_view(), name="api-amend"),
    path("games/<int:id>/log/", games.LogView.as_view(), name="api-log"),
    path("games/<int:id>/stats/", games.StatsView.as_view(), name="api-stats"),
    path("tournaments/", tournaments.TournamentsView.as_view(), name="api-tournaments"),
    path("tournaments/<slug:slug>/", include(of_a_tournament)),
    path("schema/", browsing.schema, name="api-schema"),
    path("docs/", browsing.docs, name="api-docs"),
    path("docs/swagger-ui.js", browsing.swagger, SCRIPT, name="api-docs-script"),
    path("docs/swagger-ui.css", browsing.swagger, STYLES, name="api-docs-styles"),
    path("<path:rest>", browsing.nothing, name="nothing-in-the-api"),
]
