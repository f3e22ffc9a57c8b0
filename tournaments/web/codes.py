"""A game's code: a signed link with which its coaches keep that game, and no other, without an account."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.models import Match
from tournaments.support.secrets import digest, new_secret
from tournaments.web.reach import link_for_phones

HELD = "codes"  # in the session: a game's id, and the code that was scanned for it
PHONE = "phone"
ACCOUNTS = "accounts"  # the ids of those who have signed out of this browser
PASSES = "passes"
OF_THE_BROWSER = (HELD, PHONE, ACCOUNTS, PASSES)  # signing out keeps these
MOST_HELD = 100
SALT = "tournaments.codes"  # printed cards depend on it


def code_of(match: Match, side: str = "") -> str:
    """With a `side`, that of one coach's own link."""
    return _code(match, side, len(match.tournament.shut_out))


def link(request: HttpRequest, match: Match, side: str = "") -> str:
    parts = filter(None, (match.pk, side, code_of(match, side)))
    return link_for_phones(request, reverse("join-game" if side else "scan", args=list(parts)))


def is_right(match: Match, code: str, side: str = "") -> bool:
    return constant_time_compare(code, code_of(match, side))


def admit(match_id: int, code: str, side: str = "") -> Match:
    match = Match.objects.select_related("tournament").filter(pk=match_id).first()
    if match is None or not is_right(match, code, side):
        raise PermissionDenied("This code has been revoked, or was misread. Ask an official for the game's.")
    if match.signed:
        raise PermissionDenied("This game has been signed, so its code no longer works.")
    if not (match.home_id and match.away_id):
        raise PermissionDenied("This game does not know its teams yet. Scan its code again once it does.")
    return match


def phone(request: HttpRequest, *, new: bool = False) -> str:
    """A secret that tells this browser from any other."""
    if new and PHONE not in request.session:
        request.session[PHONE] = _first_secret(request)
    return str(request.session.get(PHONE, ""))


def device(request: HttpRequest) -> str:
    """What is stored of that secret beside a signature. Asking for it writes nothing."""
    return digest(phone(request) or _first_secret(request))


def hold(request: HttpRequest, match: Match) -> None:
    phone(request, new=True)
    held = [pair for pair in request.session.get(HELD, ()) if pair[0] != match.pk]
    request.session[HELD] = [*held, (match.pk, code_of(match))][-MOST_HELD:]


def held(request: HttpRequest, match_id: int) -> str:
    """The code that this browser scanned for the game, right or wrong."""
    return str(dict(request.session.get(HELD, ())).get(match_id, ""))


def lets_in(request: HttpRequest, match: Match) -> bool:
    """A code that changed because someone left the staff still works in a browser that they never used."""
    shut_out = match.tournament.shut_out
    for renewals in range(len(shut_out), -1, -1):
        if constant_time_compare(held(request, match.pk), _code(match, "", renewals)):
            return _accounts(request).isdisjoint(shut_out[renewals:])
    return False


def note_account(request: HttpRequest) -> None:
    """Before signing out."""
    if request.user.is_authenticated:
        request.session[ACCOUNTS] = list(_accounts(request))


def _first_secret(request: HttpRequest) -> str:
    """Made from the session's key where there is one, so that both halves of a double tap make the same."""
    seed = request.session.session_key or new_secret()[0]
    return salted_hmac(PHONE, seed, algorithm="sha256").hexdigest()


def _accounts(request: HttpRequest) -> set[int]:
    """All that have been signed in here."""
    earlier = set(request.session.get(ACCOUNTS, ()))
    return earlier | {request.user.pk} if request.user.is_authenticated else earlier


def _code(match: Match, side: str, renewals: int) -> str:
    signed = f"{match.pk}:{match.codes_revoked}{side}"
    if renewals:
        signed += f":{renewals}"
    return salted_hmac(SALT, signed, algorithm="sha256").hexdigest()[:24]
