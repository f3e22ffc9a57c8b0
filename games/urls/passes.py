"""The coach's pass."""

from django.urls import include, path

from games.passes import buttons, desk, door, move_page, team_page, views

OF_A_PASS = [
    path("", views.show, name="pass"),
    path("claim/", buttons.claim, name="pass-claim"),
    path("forget/", buttons.forget, name="pass-forget"),
    path("presence/", buttons.say_where, name="pass-presence"),
    path("challenge/", buttons.challenge, name="pass-challenge"),
    path("accept/", buttons.accept, name="pass-accept"),
    path("decline/", buttons.decline, name="pass-decline"),
    path("withdraw/", buttons.withdraw, name="pass-withdraw"),
    path("games/<int:match_id>/call-off/", buttons.call_off, name="pass-call-off"),
    path("games/<int:match_id>/score/", buttons.keep_score, name="pass-score"),
    path("games/<int:match_id>/report/", buttons.report_score, name="pass-report"),
    path("games/<int:match_id>/move/", move_page.show, name="pass-move"),
    path("games/<int:match_id>/move/propose/", move_page.propose, name="pass-propose"),
    path("games/<int:match_id>/move/agree/", move_page.agree, name="pass-agree"),
    path("games/<int:match_id>/move/decline/", move_page.decline, name="pass-decline-move"),
    path("games/<int:match_id>/move/withdraw/", move_page.withdraw, name="pass-withdraw-move"),
    path("games/<int:match_id>/sign/", buttons.sign, name="pass-sign"),
    path("games/<int:match_id>/dispute/", buttons.dispute, name="pass-dispute"),
    path("team/", team_page.show, name="pass-team"),
    path("team/save/", team_page.save, name="pass-save-team"),
    path("team/more-rows/", team_page.more_rows, name="pass-more-rows"),
]

urlpatterns = [
    path("k/pass/<int:team_id>/<slug:code>/", door.open_pass, name="open-pass"),
    path("t/<slug:slug>/pass/<int:team_id>/", include(OF_A_PASS)),
    path("t/<slug:slug>/desk/passes/", desk.show, name="passes"),
    path("t/<slug:slug>/desk/passes/revoke/", desk.revoke, name="revoke-pass"),
    path("t/<slug:slug>/desk/passes/badges/", desk.badges, name="badges"),
]
