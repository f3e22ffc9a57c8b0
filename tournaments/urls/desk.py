"""A tournament's desk."""

from django.urls import URLPattern, URLResolver, include, path

from tournaments.views import (
    conduct,
    dates,
    deleting,
    door,
    draw,
    floor,
    games,
    printing,
    ranking,
    rosters,
    scale,
    schedule,
    staff,
    stage_actions,
    stages,
    teams,
    tournament,
)

stage_urls = [
    path("", stages.stage, name="stage"),
    path("swap/", stage_actions.swap_seeds, name="swap-seeds"),
    path("replace/", stage_actions.give_seat, name="give-seat"),
    path("late-entry/", stage_actions.add_late_entry, name="add-late-entry"),
    path("qualifying-tie/", stage_actions.break_qualifying_tie, name="break-qualifying-tie"),
    path("title-tie/", stage_actions.break_title_tie, name="break-title-tie"),
    path("championship/", stage_actions.add_championship, name="add-championship"),
    path("fix/", stage_actions.fix_seeds, name="fix-seeds"),
    path("release/", stage_actions.release_seeds, name="release-seeds"),
    path("pair/", stage_actions.pair_round, name="pair-round"),
    path("unpair/", stage_actions.unpair_round, name="unpair-round"),
    path("close/", stage_actions.close, name="close-stage"),
    path("reopen/", stage_actions.reopen, name="reopen-stage"),
    path("dates/", dates.show, name="dates"),
    path("dates/set/", dates.date_rounds, name="date-rounds"),
    path("dates/remove/", dates.undate, name="undate-rounds"),
    path("remove/", stage_actions.remove, name="remove-stage"),
]

match_urls = [
    path("", games.game, name="match"),
    path("score/", games.type_score, name="type-score"),
    path("clear/", games.clear_score, name="clear-score"),
    path("advance/", games.send_through, name="send-through"),
    path("board/", games.set_board, name="set-board"),
    path("time/", games.set_time, name="set-time"),
    path("remove/", games.remove, name="remove-game"),
]

team_urls = [
    path("", teams.edit, name="edit-team"),
    path("remove/", teams.remove, name="remove-team"),
    path("conduct/", conduct.team, name="conduct"),
    path("withdraw/", conduct.withdraw, name="withdraw-team"),
    path("expel/", conduct.expel, name="expel-team"),
    path("readmit/", conduct.readmit, name="readmit-team"),
    path("reinstate/", conduct.reinstate, name="reinstate-rival"),
    path("roster/", rosters.roster, name="roster"),
    path("roster/more/", rosters.more_rows, name="more-rows"),
    path("override/", rosters.override, name="override"),
    path("override/withdraw/", rosters.withdraw_override, name="withdraw-override"),
    path("scale/", scale.scale, name="scale"),
    path("scale/weigh/", scale.weigh, name="weigh"),
    path("scale/check/", scale.check_equipment, name="check-equipment"),
]

desk_urls: list[URLPattern | URLResolver] = [
    path("", tournament.overview, name="overview"),
    path("floor/", floor.show, name="floor"),
    path("floor/call/", floor.call_to_boards, name="call-to-boards"),
    path("floor/free/", floor.free_board, name="free-board"),
    path("floor/pair/", floor.pair_coaches, name="pair-coaches"),
    path("floor/confirm/", floor.confirm_results, name="confirm-results"),
    path("floor/check-in/", door.use_check_in, name="use-check-in"),
    path("publish/", tournament.publish, name="publish"),
    path("delete/", deleting.delete, name="delete-tournament"),
    path("ranking/", ranking.ranking, name="ranking"),
    path("trail/", tournament.trail, name="trail"),
    path("draw/", draw.draw, name="draw"),
    path("draw/set-up/", draw.set_up, name="set-up"),
    path("draw/add/", draw.add_stage, name="add-stage"),
    path("draw/<int:stage_id>/", include(stage_urls)),
    path("games/", schedule.schedule, name="schedule"),
    path("games/add/", schedule.add_game, name="add-game"),
    path("games/results/", schedule.type_results, name="type-results"),
    path("games/times/", schedule.set_times, name="set-times"),
    path("games/round-robin/", schedule.round_robin, name="round-robin"),
    path("games/cards/", printing.board_cards, name="board-cards"),
    path("games/<int:match_id>/", include(match_urls)),
    path("officials/", staff.officials, name="officials"),
    path("officials/<int:post_id>/remove/", staff.dismiss, name="dismiss"),
    path(
        "invitations/<int:invitation_id>/withdraw/",
        staff.withdraw_staff_invitation,
        name="withdraw-staff-invitation",
    ),
    path("games/cards/replaced/", staff.cards_replaced, name="cards-replaced"),
    path("teams/", teams.entries, name="entries"),
    path("teams/presence/", door.set_presence, name="set-presence"),
    path("teams/new/", teams.enter, name="enter"),
    path("teams/cards/", printing.weigh_in_cards, name="weigh-in-cards"),
    path("teams/<int:team_id>/", include(team_urls)),
]

urlpatterns = [
    path("t/<slug:slug>/desk/", include(desk_urls)),
]
