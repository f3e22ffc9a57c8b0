"""Bringing in results: wholly or not at all, and adding nothing the second time."""

from collections import defaultdict
from datetime import date

from django.db.models import Q, prefetch_related_objects

from tournaments import scores
from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.coaches.labels import Directory
from tournaments.errors import Problem
from tournaments.models import BEGUN, Match, Stage, Team, Tournament
from tournaments.selectors import fixtures
from tournaments.services import matches, results, teams
from tournaments.services.settling import settle_after
from tournaments.sheets import rows
from tournaments.sheets.reading import BadRows, read_rows
from tournaments.sheets.results import Result, read_result

REQUIRED = ("home", "away", "home_score", "away_score")


def import_results(
    *, tournament: Tournament, file: bytes, create: bool = False, pasted: bool = False, actor: Actor = COMMAND
) -> list[str]:
    """A result goes to the game that its teams were due to play, or else makes a game of its own.

    Gives a line for everything that it changed, which is also its preview.
    """
    faults: rows.Faults = []
    sheet = read_rows(file, rows.RESULTS, ("home", "away"), pasted=pasted)
    if missing := [column for column in REQUIRED if column not in sheet[0].cells]:
        raise Problem(f"The header has no column for {' or '.join(missing)}.")
    matches.check_room(len(sheet))
    good = rows.checked(sheet, rows.ResultRow, faults)
    days = rows.dates({number: row.cleaned_data["date"] for number, row in good.items()}, faults)
    with changing(tournament.pk) as change:
        entered = Directory(tournament.teams.select_related("coach"))
        known_pools = [team.pool for team in entered.teams]
        known_pools += tournament.matches.values_list("pool", flat=True).distinct()
        rows.spell_pools_alike((row.cleaned_data for row in good.values()), known_pools)
        done: list[str] = []

        def team_named(name: str) -> Team:
            if team := entered.find(name):
                return team
            if not create:
                raise _not_entered(name, entered)
            team = teams.enter_team(tournament=tournament, name=name, actor=actor)
            entered.add(team)
            done.append(f"Enter {name}")
            return team

        found = []
        for number, row in good.items():
            try:
                home = team_named(row.cleaned_data["home"])
                away = team_named(row.cleaned_data["away"])
                found.append(read_result(number, row, home, away, days.get(number)))
            except Problem as problem:
                faults.append((number, str(problem)))
        prefetch_related_objects(entered.teams, "players")  # each result asks who may play
        if all(result.day for result in found):
            found.sort(key=lambda result: result.day or date.min)  # a pair's games fall due in that order
        new = _not_yet_recorded(tournament, found, done)
        _add_games(tournament, _fill_due_games(tournament, new, faults), faults)
        if faults:
            raise BadRows(faults)
        if new:
            change.note(actor, f"Imported {len(new)} results.")
    return done + [f"Record {result}" for result in new]


def _not_entered(name: str, entered: Directory) -> Problem:
    why = f"“{name}” is not entered."
    if near := entered.nearest(name):
        why += f" Is it {near}?"
    return Problem(why)


def _not_yet_recorded(tournament: Tournament, found: list[Result], said: list[str]) -> list[Result]:
    """Each finished game accounts for one row, so two identical rows are two games."""
    recorded, due = defaultdict(list), set()
    for match in fixtures.listed(tournament).defer("logged", "typed", "rules"):
        if match.status == Match.Status.FINAL:
            result_of = frozenset(((match.home_id, match.home_score), (match.away_id, match.away_score)))
            recorded[result_of].append(match)
        elif match.status == Match.Status.SCHEDULED:
            due.add(match.pair)
    new, known = [], []
    for result in found:
        home, away, score = result.home.pk, result.away.pk, result.score
        games = recorded[frozenset(((home, score.home_score), (away, score.away_score)))]
        if same := next((match for match in games if _is_same_game(result, match)), None):
            games.remove(same)
            known.append((result, same))
        else:
            new.append(result)
    due -= {result.pair for result in new}
    said += [
        f"Row {result.row} is taken to be {match.named}, which has that score. If not, type it in."
        for result, match in known
        if result.pair in due
    ]
    return new


def _is_same_game(result: Result, match: Match) -> bool:
    """The teams and the score agree already."""
    if match.played_on and result.day not in (None, match.played_on):
        return False
    if not match.stage_id and match.pool and result.pool not in ("", match.pool):
        return False
    return match.ending in scores.AWARDED or result.winner_id == match.id_of(match.winner)


def _fill_due_games(tournament: Tournament, new: list[Result], faults: rows.Faults) -> list[Result]:
    """Goes round again for as long as results bring new games due, as in a bracket. Gives what is left."""
    while new:
        due = defaultdict(list)
        for match in tournament.matches.filter(status=Match.Status.SCHEDULED).order_by("number"):
            due[match.pair, match.counts or match.championship].append(match)
        filled, left = [], []
        for result in new:
            games = due[result.pair, result.counts]
            if not games:
                left.append(result)
                continue
            same_way_round = [game for game in games if game.home_id == result.home.pk]
            match = same_way_round[0] if same_way_round else games[0]
            games.remove(match)
            if match.home_id == result.home.pk:
                match.home, match.away, score = result.home, result.away, result.score
            else:
                match.home, match.away, score = result.away, result.home, scores.turned(result.score)
            _put(match, score, result.row, faults)
            match.played_on = result.day
            match.save(update_fields=[*results.TYPED_FIELDS, "played_on"])
            filled.append(match)
        if not filled:
            break
        settle_after(tournament, filled)
        new = left
    return new


def _add_games(tournament: Tournament, extra: list[Result], faults: rows.Faults) -> None:
    stages = list(tournament.stages.all())
    takes_any = not stages or any(
        stage.format == Stage.Format.CHALLENGE and not stage.closed for stage in stages
    )
    unsettled = Q(status=Match.Status.LIVE) | (Q(ending__in=scores.AWARDED) & ~BEGUN)
    in_the_way = {m.pair: m for m in tournament.matches.filter(unsettled)}
    games = []
    for row, home, away, score, pool, day, counts in extra:
        if other := in_the_way.get(frozenset((home.pk, away.pk))):
            faults.append(
                (row, f"Their {other.named} is under way, or was forfeited. Type this score there.")
            )
        elif takes_any or not counts:
            match = Match(
                tournament=tournament, home=home, away=away, pool=pool, played_on=day, counts=counts
            )
            _put(match, score, row, faults)
            games.append(match)
        else:
            faults.append((row, f"{home} and {away} have no game due. To correct a score, open that game."))
    if games and not faults:
        matches.add_matches(tournament, games)


def _put(match: Match, score: scores.Score, row: int, faults: rows.Faults) -> None:
    try:
        results.put_typed(match, score)
    except Problem as problem:
        faults.append((row, str(problem)))
