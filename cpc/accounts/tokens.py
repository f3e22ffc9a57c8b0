from django.contrib.auth.models import User
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from cpc.models import Token
from tournaments.support.prepared import Blank, Select
from tournaments.support.secrets import digest, new_secret

MOST_TOKENS = 50
_HOLDER = Select(User.objects.filter(tokens__digest=Blank("digest"), is_active=True))


def issue_token(user: User, name: str = "", secret: str = "") -> str:
    secret = secret or new_secret()[0]
    Token.objects.create(user=user, name=name, digest=digest(secret))
    return secret


def revoke_tokens(user: User) -> int:
    return Token.objects.filter(user=user).delete()[0]


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        """To pass over a mistyped header would answer as if a private tournament did not exist."""
        scheme = request.headers.get("Authorization", "").partition(" ")[0].lower()
        if scheme not in ("", "bearer", "basic"):  # the last is a proxy's business
            raise AuthenticationFailed("Send a token as `Authorization: Bearer TOKEN`.")
        return super().authenticate(request)

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        user = _HOLDER.first(digest=digest(key))
        if user is None:
            raise AuthenticationFailed("That token is unknown, or has been revoked.")
        return user, None
