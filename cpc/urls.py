from django.contrib.auth import views as auth
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, reverse_lazy

from cpc.accounts import views as accounts
from cpc.backups import views as backups
from cpc.demo import sign_in
from cpc.web import front, manual, phones, robots, worker
from tournaments.models import Tournament
from tournaments.web.pages import PASSWORDS


def healthz(request: HttpRequest) -> HttpResponse:
    Tournament.objects.exists()
    return HttpResponse("ok", content_type="text/plain")


change_password = auth.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("index")
)
reset_password = auth.PasswordResetConfirmView.as_view(
    template_name="accounts/reset.html",
    success_url=reverse_lazy("index"),
    post_reset_login=True,
    post_reset_login_backend=PASSWORDS,
)

urlpatterns = [
    path("", front.index, name="index"),
    path("", include("games.urls")),
    path("", include("tournaments.urls")),
    path("login/", auth.LoginView.as_view(template_name="accounts/login.html"), name="login"),
    path("logout/", accounts.sign_out, name="logout"),
    path("password/", change_password, name="password"),
    path("reset/<slug:uidb64>/<slug:token>/", reset_password, name="reset"),
    path("accounts/", accounts.accounts, name="accounts"),
    path("accounts/<int:user_id>/reset/", accounts.reset_account, name="reset-account"),
    path("accounts/<int:user_id>/close/", accounts.close_account, name="close-account"),
    path("accounts/<int:user_id>/open/", accounts.open_account, name="open-account"),
    path("backups/", backups.backups, name="backups"),
    path("backups/download/", backups.download_new, name="download-new-backup"),
    path("backups/<slug:name>.sqlite3", backups.download_kept, name="download-backup"),
    path("tokens/", accounts.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", accounts.revoke_token, name="revoke-token"),
    path("demo/<str:ticket>/", sign_in.view, name="demo-sign-in"),
    path("api/v1/", include("cpc.api.urls")),
    path("manual/<slug:name>.md", manual.view, name="manual"),
    path("manual/images/<slug:picture>.png", manual.picture, name="manual-picture"),
    path("t/<slug:slug>/desk/phones/", phones.view, name="phones"),
    path("robots.txt", robots.view, name="robots"),
    path("console-worker.js", worker.view, name="console-worker"),
    path("healthz", healthz, name="healthz"),
]

handler400 = "cpc.web.errors.bad_request"
handler403 = "cpc.web.errors.forbidden"
handler404 = "cpc.web.errors.not_found"
handler500 = "cpc.web.errors.server_error"
