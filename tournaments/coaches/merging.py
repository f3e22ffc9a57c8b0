"""Renaming a coach, and making two into one. Each gives a line for what it changed, which is its preview."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.core.exceptions import PermissionDenied
from django.db.models import Q

from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change, changing, locked
from tournaments.coaches import known, labels
from tournaments.coaches.identifying import barred_like, hold_coaches
from tournaments.coaches.names import coach_key
from tournaments.errors import Problem
from tournaments.models import BEGUN, NAME_LENGTH, Coach, FormerName, Match, Note, Role, Team, name_key
from tournaments.selectors.conduct import sanction_on

NOT_YOURS = "Only the site's admin may edit a coach who has a sanction, or an entry that you do not direct."


def rename(*, coach: Coach, name: str, hometown: str, actor: Actor = COMMAND) -> list[str]:
    name, hometown = " ".join(name.split()), " ".join(hometown.split())
    if not name or max(len(name), len(hometown)) > NAME_LENGTH:
        raise Problem(f"A coach needs a name, and a name has at most {NAME_LENGTH} characters.", "name")
    with _holding(coach) as (changes, [was]):
        if not known.may_edit(was, actor):
            raise PermissionDenied(NOT_YOURS)
        now = Coach(pk=was.pk, name=name, key=coach_key(name), hometown=hometown)
        if now.in_full == was.in_full:
            return []
        lines = [f"Coach: {was.in_full} → {now.in_full}"]
        if now.key != was.key:
            lines += _about_namesakes(now, actor)
            FormerName.objects.create(coach=was, name=was.name, key=was.key)
        now.save()
        lines += _move_entries(was, now)
        lines += [f"Sanction: {sanction}. It stays." for sanction in now.sanctions.filter(lifted=False)]
        _record(changes, actor, f"Renamed the coach {was.in_full} to {now.in_full}.")
    return lines


def merge(*, coach: Coach, into: Coach, actor: Actor = COMMAND) -> list[str]:
    """`coach` is no more, and all that was theirs is `into`'s. Their name and their id now lead there."""
    if actor.role < Role.ADMIN:
        raise PermissionDenied("Only the site's admin may merge coaches.")
    if coach == into:
        raise Problem("Choose two different coaches.")
    with _holding(coach, into) as (changes, [gone, kept]):
        lines = [f"Coach: {gone.in_full} becomes {kept.in_full}"]
        lines += _where_both_entered(gone, kept)
        if gone.hometown and not kept.hometown:
            kept.hometown = gone.hometown
            kept.save()
            _move_entries(kept, kept)  # a label may have the hometown in it
            lines.append(f"Hometown: {gone.hometown}")
        theirs = Match.objects.filter(Q(home__coach=gone) | Q(away__coach=gone), BEGUN).count()
        lines.append(f"Games that join the record of {kept}: {theirs}")
        lines += _move_entries(gone, kept)
        lines += [f"Sanction: {sanction}. It moves." for sanction in gone.sanctions.filter(lifted=False)]
        gone.sanctions.update(coach=kept)
        if barred := sanction_on(kept):
            lines.append(f"{kept} will be {barred}. Entries already made stay.")
        gone.former_names.update(coach=kept)
        FormerName.objects.create(coach=kept, name=gone.name, key=gone.key, former_id=gone.pk)
        _record(changes, actor, f"Merged the coach {gone.in_full} into {kept.in_full}.")
        gone.delete()
    return lines


@contextmanager
def _holding(*coaches: Coach) -> Iterator[tuple[list[Change], list[Coach]]]:
    """Locks every tournament that they have entered, and reads them afresh."""
    entered = Team.objects.filter(coach__in=coaches).values_list("tournament", flat=True)
    with locked(None), ExitStack() as stack:
        held = sorted(set(entered.all()))
        changes = [stack.enter_context(changing(tournament_id)) for tournament_id in held]
        hold_coaches()
        fresh = Coach.objects.in_bulk([coach.pk for coach in coaches])
        if len(fresh) < len(coaches) or set(entered.all()) - set(held):
            raise Problem("Someone else has just changed this coach, so nothing was saved. Look again.")
        yield changes, [fresh[coach.pk] for coach in coaches]


def _record(changes: list[Change], actor: Actor, text: str) -> None:
    Note.objects.create(by=actor.user, text=text)
    for change in changes:
        change.note(actor, text)


def _about_namesakes(coach: Coach, actor: Actor) -> list[str]:
    if actor.role < Role.ADMIN and (barred := barred_like(coach.name)):
        why = f"{coach} may be a coach who is {sanction_on(barred[0])}."
        raise Problem(f"{why} Only the site's admin may give someone that name.", "name")
    namesakes = known.visible(actor).filter(key=coach.key).exclude(pk=coach.pk)
    return [
        f"Namesake: {one}. They stay two people, unless the admin merges them."
        for one in known.described(namesakes, actor)
    ]


def _move_entries(was: Coach, now: Coach) -> list[str]:
    """A team that is named after its coach takes the new name too."""
    teams = list(was.teams.select_related("tournament").order_by("pk"))
    before = {team.pk: team.label for team in teams}
    names: dict[int, set[str]] = defaultdict(set)
    for team in teams:
        names[team.tournament_id].add(team.name)
        if name_key(team.name) == name_key(was.name):
            team.name = now.name
        names[team.tournament_id].add(team.name)
        team.coach, team.key = now, labels.unlabelled(team)
        team.save(update_fields=["name", "coach", "key"])
    for tournament_id, changed in names.items():
        labels.relabel(tournament_id, changed)
    lines = []
    for team in now.teams.filter(pk__in=before).select_related("tournament").order_by("pk"):
        said = team.label if team.label == before[team.pk] else f"{before[team.pk]} → {team}"
        lines.append(f"Entry in {team.tournament}: {said}")
    return lines


def _where_both_entered(gone: Coach, kept: Coach) -> list[str]:
    lines = []
    for team in gone.teams.select_related("tournament").order_by("pk"):
        for other in kept.teams.filter(tournament=team.tournament).order_by("pk"):
            both = f"Both entered {team.tournament}, as {team} and {other}."
            met = Match.objects.filter(Q(home=team, away=other) | Q(home=other, away=team), BEGUN).exists()
            if met:
                both += " They have played each other."
            if not team.tournament.several_teams:
                raise Problem(
                    f"{both} The tournament allows one team a coach. If they are one person,"
                    " remove an entry, or let its coaches enter several teams, and merge them then."
                )
            if name_key(team.name) == name_key(other.name):
                raise Problem(f"{both} Give one of those teams another name first.")
            if _boards_of(team, other) > 1:
                raise Problem(f"{both} Each is at a board now. Merge them once one of those games is over.")
            lines.append(f"{both} One coach will have both teams.")
    return lines


def _boards_of(*teams: Team) -> int:
    return Match.objects.filter(Q(home__in=teams) | Q(away__in=teams)).exclude(board=None).count()
