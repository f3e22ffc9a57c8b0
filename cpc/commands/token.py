from argparse import Namespace

from django.contrib.auth.models import User

from cpc.accounts.tokens import issue_token, revoke_tokens
from tournaments.errors import Problem


def run(args: Namespace) -> None:
    user = User.objects.filter(username=args.username, is_active=True).first()
    if user is None:
        raise Problem(f"There is no user “{args.username}”.")
    if args.revoke:
        print(f"Tokens revoked: {revoke_tokens(user)}")
    else:
        print(issue_token(user))
