"""Bringing in results: wholly or not at all, and adding nothing the second time."""

from collections import defaultdict
from datetime import date
from difflib import get_close_matches
from typing import NamedTuple

from django.db.models import Q, prefetch_related_objects

from tournaments import scores
from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.models import BEGUN, Match, Stage, Team, Tournament, name_key
from tournaments.selectors import fixtures
from tournaments.services import matches, results, teams
from tournaments.services.settling import settle_after
from tournaments.sheets import rows
from tournaments.sheets.reading import BadRows, read_rows


class Result(NamedTuple):
    row: int
    home: Team
    away: Team
    score: scores.Score
    pool: str
    day: date | None
    counts: bool

    def __str__(self) -> str:
        how = f" ({self.score.progress.lower()})" if self.score.ending else ""
        return f"{self.home} {self.score.home_score}, {self.away} {self.score.away_score}{how}"

    @property
    def pair(self) -> frozenset[int | None]:
        return frozenset((self.home.pk, self.away.pk))


def import_results(
    *, tournament: Tournament, file: bytes, create: bool = False, pasted: bool = False, actor: Actor = COMMAND
) -> list[str]:
    """A result goes to the game that its teams were due to play, or else makes a game of its own.

    Gives a line for everything that it changed, which is also its preview.
    """
    faults: rows.Faults = []
    sheet = read_rows(file, rows.RESULTS, ("home", "away"), pasted=pasted)
    if missing := [column for column in list(rows.RESULTS)[:4] if column not in sheet[0].cells]:
        raise Problem(f"The header has no column for {' or '.join(missing)}.")
    matches.check_room(len(sheet))
    good = rows.checked(sheet, rows.ResultRow, faults)
    days = rows.dates({number: row.cleaned_data["date"] for number, row in good.items()}, faults)
    with changing(tournament.pk) as change:
        entered, done, found = {team.key: team for team in tournament.teams.all()}, list[str](), []
        known = (
            *(team.pool for team in entered.values()),
            *tournament.matches.values_list("pool", flat=True).distinct(),
        )
        rows.spell_pools_alike((row.cleaned_data for row in good.values()), known)
        for number, row in good.items():
            try:
                pair = [
                    _team(tournament, row.cleaned_data[side], entered, done if create else None, actor)
                    for side in ("home", "away")
                ]
                found.append(_result(number, row, pair[0], pair[1], days.get(number)))
            except Problem as problem:
                faults.append((number, str(problem)))
        prefetch_related_objects(list(entered.values()), "players")  # each result asks who may play
        if all(result.day for result in found):
            found.sort(key=lambda result: result.day or date.min)  # a pair's games fall due in that order
        new = _not_yet_recorded(tournament, found, done)
        _add_games(tournament, _fill_due_games(tournament, new, faults), faults)
        if faults:
            raise BadRows(faults)
        if new:
            change.note(actor, f"Imported {len(new)} results.")
    return done + [f"Record {result}" for result in new]


def _team(
    tournament: Tournament, name: str, entered: dict[str, Team], done: list[str] | None, actor: Actor
) -> Team:
    """Enters a team that is missing only if there is a list to say so in."""
    key = name_key(name)
    if key not in entered:
        if done is None:
            guess = "".join(f" Is it {entered[near]}?" for near in get_close_matches(key, entered, 1, 0.75))
            raise Problem(f"“{name}” is not entered.{guess}")
        entered[key] = teams.enter_team(tournament=tournament, name=name, actor=actor)
        done.append(f"Enter {name}")
    return entered[key]


def _result(number: int, row: rows.ResultRow, home: Team, away: Team, day: date | None) -> Result:
    data = row.cleaned_data
    if home == away:
        raise Problem(f"{home} cannot play itself.")
    ending = data["ending"].lower().replace("-", "_").replace(" ", "_")
    winner = {home.key: "home", away.key: "away", "home": "home", "away": "away"}.get(
        name_key(data["winner"]), ""
    )
    if ending not in scores.FINALS or ending == scores.BYE or (ending and data["winner"] and not winner):
        raise Problem(
            "An ending is forfeit, tap_out or disqualification, and its winner is one of the two teams."
        )
    if ending and not winner and data["home_score"] != data["away_score"]:
        raise Problem("Say who was awarded this game, in a column called winner.")
    score = row.score(winner, "forfeit" if ending in scores.AWARDED else ending) if ending else row.score()
    if winner and winner != score.winner:
        raise Problem(
            "The winner does not match the score. If it was a forfeit, say so in a column called ending."
        )
    pool = data["pool"] or (home.pool if home.pool == away.pool else "")
    return Result(
        number, home, away, score, pool, day, data["counts"].lower() not in ("no", "false", "0", "n")
    )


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
    winner = getattr(result, result.score.winner).pk if result.score.winner else None
    return (
        (not match.played_on or result.day in (None, match.played_on))
        and bool(match.stage_id or not match.pool or result.pool in ("", match.pool))
        and (match.ending in scores.AWARDED or winner == match.id_of(match.winner))
    )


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
            games.remove(match := min(games, key=lambda match: match.home_id != result.home.pk))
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
            games.append(
                Match(tournament=tournament, home=home, away=away, pool=pool, played_on=day, counts=counts)
            )
            _put(games[-1], score, row, faults)
        else:
            faults.append((row, f"{home} and {away} have no game due. To correct a score, open that game."))
    if games and not faults:
        matches.add_matches(tournament, games)


def _put(match: Match, score: scores.Score, row: int, faults: rows.Faults) -> None:
    try:
        results.put_typed(match, score)
    except Problem as problem:
        faults.append((row, str(problem)))
