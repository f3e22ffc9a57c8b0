"""Where a coach stands on the conduct ladder (V), and who may take an expelled team's place."""

from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from tournaments.models import BEGUN, Coach, Match, Sanction, Team
from tournaments.scores import EXPULSION

SUSPENSION_DAYS = 60


def last_beaten(team: Team) -> Match | None:
    """The knockout game whose loser may be reinstated in an expelled coach's place, if it is not too late."""
    games = Match.objects.filter(Q(home=team) | Q(away=team), BEGUN).exclude(key="")
    last = games.select_related("home", "away").order_by("pk").last()
    if team.left != EXPULSION or last is None or last.id_of(last.through) != team.pk:
        return None
    fed = Q(home_source__in=last.feeds) | Q(away_source__in=last.feeds)
    later = list(Match.objects.filter(fed, stage=last.stage_id))
    return last if later and not any(match.begun for match in later) else None


def sanctions_in_force() -> QuerySet[Sanction]:
    current = Q(ends_on=None) | Q(ends_on__gte=timezone.localdate())
    return Sanction.objects.filter(current, lifted=False)


def sanction_on(coach: Coach) -> Sanction | None:
    """The one that lasts longest, since a merge may leave a coach with several."""
    return sanctions_in_force().filter(coach=coach).order_by(F("ends_on").desc(nulls_first=True)).first()


def next_sanction(coach: Coach, reason: str = "") -> Sanction:
    """Sixty days for a first offence, and a ban for a second. Not yet saved."""
    today, second = timezone.localdate(), coach.sanctions.filter(lifted=False).exists()
    ends_on = None if second else today + timedelta(days=SUSPENSION_DAYS - 1)
    return Sanction(coach=coach, starts_on=today, ends_on=ends_on, reason=reason)
