"""Bringing a log file into a tournament, wholly or not at all."""

from decimal import Decimal
from typing import NamedTuple
from uuid import uuid4

import msgspec
from django.db.models import Q

from games.log_files import read_log_file
from games.models import Game, Play, encode
from games.rules.core.events import Forfeit
from games.rules.core.state import State
from games.rules.log import Header, Step, TeamHeader, replay
from games.selectors import game_log
from games.services import storing
from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change, changing
from tournaments.coaches import known
from tournaments.coaches.labels import Directory, only
from tournaments.coaches.names import alike
from tournaments.errors import Problem
from tournaments.forms.teams import Roster
from tournaments.models import Match, Stage, Team, Tournament, Weighing
from tournaments.selectors.eligibility import check_may_play
from tournaments.services import matches, rosters, teams, tournaments


class Imported(NamedTuple):
    match: Match
    new: bool


def import_game(
    *, tournament: Tournament, file: bytes, create: bool = False, actor: Actor = COMMAND
) -> Imported:
    """Raises Malformed, BadEvent or a Problem. With `create`, teams that are missing are entered."""
    header, events = read_log_file(file)
    steps = list(replay(header, events))
    with changing(tournament.pk) as change:
        entered = set(tournament.teams.values_list("pk", flat=True))
        if create and not entered:  # a new tournament is of its first log's game
            tournaments.update_tournament(tournament=tournament, game=header.rules.preset, actor=actor)
        tournament.refresh_from_db()
        home = _team(tournament, header.home, create, actor)
        away = _team(tournament, header.away, create, actor)
        if home == away:
            raise Problem(f"{home} cannot play itself. Two teams of one name each need a coach.")
        home.refresh_from_db()  # its label changes if the away team has just taken the same name
        if same := _already_imported(home, away, steps):
            return Imported(same, new=False)
        _check_same_game(tournament, header)
        state = steps[-1].after if steps else header.opening()
        match = _fixture(tournament, home, away, header, state)
        if steps and not isinstance(steps[0].event, Forfeit):
            for team in (home, away):
                if team.pk in entered:  # one that this log enters has had no weigh-in here
                    check_may_play(team, match)
        store_log(match, header, steps, change, actor)
        change.note(actor, f"Imported a log as {match.named}.")
    return Imported(match, new=True)


def doubts(*, tournament: Tournament, file: bytes, actor: Actor = COMMAND) -> list[str]:
    """The near matches among the coaches whom importing this log with `create` would enter."""
    header, _ = read_log_file(file)
    lines = []
    for named in (header.home, header.away):
        if named.coach and not (_entered(tournament, named, create=True) or known.called(named.coach, actor)):
            near = known.likenesses(known.visible(actor)).like(named.coach)
            lines += known.taken_as_new(named.coach, near, actor)
    return lines


def store_log(
    match: Match, header: Header, steps: list[Step], change: Change, actor: Actor = COMMAND
) -> None:
    """A whole log at once, for a game that has none."""
    game, _ = Game.objects.update_or_create(match=match, defaults={"header": encode(header)})
    Play.objects.bulk_create(
        storing.new_play(match.pk, step, number=n, revision=game.revision + n, client_id=uuid4(), actor=actor)
        for n, step in enumerate(steps, 1)
    )
    state = steps[-1].after if steps else header.opening()
    now = game_log.Position(game.revision + len(steps), len(steps), state)
    storing.store(match.pk, now, change, actor)


def _check_same_game(tournament: Tournament, header: Header) -> None:
    if header.rules.preset != tournament.game:
        logged, played = Tournament.Variant(header.rules.preset), Tournament.Variant(tournament.game)
        raise Problem(f"This is a log of {logged.label}, but {tournament} plays {played.label}.")


def _entered(tournament: Tournament, named: TeamHeader, create: bool) -> Team | None:
    """The coach picks among teams of one name. With `create`, a different coach's is a different team."""
    fitting = Directory(tournament.teams.select_related("coach")).fitting(named.name)
    if not named.coach:
        return only(fitting, named.name)
    theirs = [team for team in fitting if team.coach and known.goes_by(team.coach, named.coach)]
    if create:
        fitting = [team for team in fitting if not team.coach or alike(team.coach.name, named.coach)]
    return only(theirs or fitting, named.name)


def _team(tournament: Tournament, named: TeamHeader, create: bool, actor: Actor) -> Team:
    if team := _entered(tournament, named, create):
        return team
    if not create:
        raise Problem(
            f"“{named.name}” is not entered in {tournament}. Enter it, or let the import create it."
        )
    team = teams.enter_team(
        tournament=tournament, name=named.name, coach=named.coach, passing=named.passing, actor=actor
    )
    roster = Roster((p.number, p.name, p.position, _plain(p.weight)) for p in named.roster)
    if (players := roster.players()) is None:
        raise Problem(f"The roster of {named.name} is wrong. {' '.join(roster.errors())}")
    rosters.save_roster(team=team, players=players, seen=team.roster_revision, source=Weighing.Source.SHEET)
    return team


def _plain(weight: Decimal | None) -> str:
    return "" if weight is None else str(weight)


def _already_imported(home: Team, away: Team, steps: list[Step]) -> Match | None:
    """A log with no play and no result could as well be a rematch, so it is always new."""
    if not steps or not (steps[-1].after.plays or steps[-1].after.result):
        return None
    events = [step.event for step in steps]
    for match in Match.objects.filter(home=home, away=away, game__length=len(steps)):
        _, stored = game_log.tail(match, game_log.position(match))
        if [step.event for step in stored] == events:
            return match
    return None


def _fixture(tournament: Tournament, home: Team, away: Team, header: Header, state: State) -> Match:
    """The game that these two were due to play, or else a new one."""
    details = {"rules": msgspec.to_builtins(header.rules)}
    theirs = tournament.matches.filter(Q(home=home, away=away) | Q(home=away, away=home))
    due = theirs.filter(Q(game=None) | Q(game__header=""), status=Match.Status.SCHEDULED)
    # The log says who was at home and whether it could end tied, but a fixture that agrees is likelier.
    match = min(
        due, key=lambda m: (m.championship != header.championship, m.home != home, m.number), default=None
    )
    if match is None:
        for typed in theirs.filter(typed__isnull=False, logged__isnull=True):
            if {(typed.home, typed.home_score), (typed.away, typed.away_score)} == {
                (home, state.score.home),
                (away, state.score.away),
            }:
                raise Problem(
                    f"That score was typed in for {typed.named}. Clear it, and import the log again."
                )
        match = matches.add_match(
            tournament=tournament, home=home, away=away, championship=header.championship, **details
        )
        if match.stage and match.stage.format != Stage.Format.CHALLENGE:
            raise Problem(
                f"{home} and {away} have no game due in {match.stage}. Add one, and import the log again."
            )
        return match
    if match.home != home:
        details |= {"home_source": match.away_source, "away_source": match.home_source}
    Match.objects.filter(pk=match.pk).update(home=home, away=away, **details)
    match.refresh_from_db()
    return match
