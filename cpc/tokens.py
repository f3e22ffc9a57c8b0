from django.contrib.auth.models import User
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from cpc.models import Token
from tournaments.secrets import digest, new_secret


def issue_token(user: User) -> str:
    secret, kept = new_secret()
    Token.objects.create(user=user, digest=kept)
    return secret


def revoke_tokens(user: User) -> int:
    return Token.objects.filter(user=user).delete()[0]


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        try:
            return User.objects.get(tokens__digest=digest(key), is_active=True), None
        except User.DoesNotExist:
            raise AuthenticationFailed("That token is unknown, or has been revoked.") from None
