"""Bringing in games. A result goes to the game that its teams were due to play, or else makes one."""

from datetime import date, datetime
from typing import Any

from django.db import connections
from django.db.models import prefetch_related_objects

from tournaments import scores
from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change
from tournaments.coaches.labels import Directory
from tournaments.draws.pools import pool_title
from tournaments.errors import Problem
from tournaments.models import NAME_LENGTH, Match, Stage, Team, Tournament, name_key
from tournaments.selectors import fixtures
from tournaments.services import bulk, matches, results
from tournaments.services.importing import Import
from tournaments.services.settling import settle_after
from tournaments.services.team_batches import Batch, Ready, check_room
from tournaments.sheets import kinds, rows
from tournaments.sheets.findings import Finding, Question, quoted, rows_at, some
from tournaments.sheets.matching import Matching, Pairs
from tournaments.sheets.reading import Choices, Place, read
from tournaments.sheets.results import Game, read_game
from tournaments.support import sql

EDITED = (*results.TYPED_FIELDS, "played_on", "starts_at", "place", "moved_by")
FIELDS = [field for field in Match._meta.concrete_fields if field.name in EDITED]
MOST_GUESSES = 50  # at which team a name was meant for
NOT_ENTERED = "No such team is entered. Enter it first, or let the import add any team that is missing."
NOT_DUE = "These teams have no game due. To correct a score, open that game."
CHANGED = {"correct": "Correct the scores", "keep": "Keep the scores that are here"}


def import_results(
    *, tournament: Tournament, file: bytes, create: bool = False, pasted: bool = False, actor: Actor = COMMAND
) -> list[str]:
    """In one step, with nobody to ask."""
    return ResultsImport(tournament, file, Choices(), create=create, pasted=pasted, actor=actor).save()


class ResultsImport(Import):
    def __init__(
        self,
        tournament: Tournament,
        file: bytes,
        choices: Choices,
        *,
        create: bool = False,
        pasted: bool = False,
        actor: Actor = COMMAND,
    ) -> None:
        self.create = create
        super().__init__(tournament, read(file, kinds.RESULTS, choices, pasted=pasted), rows.games, actor)

    def _plan(self, sheet: rows.Checked) -> None:
        matches.check_room(len(sheet))
        self.new_teams: list[Team] = []
        self.edited: list[Match] = []
        self.corrections: list[str] = []
        self.said: list[str] = []  # besides a line for each new result or game
        here = list(fixtures.listed(self.tournament).order_by("number"))
        games = self._games(sheet, here)
        if all(game.day for game in games):
            games.sort(key=lambda game: game.day or date.min)  # a pair's games fall due in that order
        matching = Matching(self.tournament, here, games)
        filled = self._match(matching)
        self.left = matching.left
        new = {game.at for game in self.left} | {game.at for game, _ in filled}
        self.new = [game for game in games if game.at in new]
        self.values = _values(self.edited)
        self.stages = list(self.tournament.stages.all())
        self.added = self._additions(here)

    def _write(self, change: Change) -> list[str]:
        self._enter_teams(change)
        edited, values = self.edited, self.values
        while edited:  # for as long as results bring new games due, as in a bracket
            sql.update_matches([field.attname for field in FIELDS], values)
            settle_after(self.tournament, edited)
            edited = self._fill_games_now_due()
            values = _values(edited)
        added = []
        for game in self.left:
            match = self.added[game.at]
            if isinstance(match, Finding):
                self.findings.faults.append(match)
            else:
                vars(match).update(home_id=game.home.pk, away_id=game.away.pk)  # a new team has its id now
                added.append(match)
        self._refuse_if_need_be()
        if added:
            matches.add_matches(self.tournament, added)
        if self.new or self.edited:
            played = sum(1 for game in self.new if game.score)
            change.note(self.actor, f"Imported {played} results." if played else "Imported a file of games.")
        if self.corrections:
            change.note(self.actor, f"An import corrected {'; '.join(self.corrections)}.")
        return self.said + [f"{'Record' if game.score else 'Schedule'} {game}" for game in self.new]

    def _games(self, sheet: rows.Checked, here: list[Match]) -> list[Game]:
        entered = Directory(self.tournament.teams.select_related("coach").prefetch_related("players"))
        pools = [team.pool for team in entered.teams] + [match.pool for match in here]
        rows.spell_alike(sheet.values(), "pool", dict.fromkeys(pools), pool_title)
        names = dict.fromkeys(row[side] for row in sheet.values() for side in ("home", "away"))
        missing = [name for name in names if not entered.fitting(name)]
        same = rows.respellings(missing, (team.label for team in entered.teams), self.findings)
        guessed_at = missing[:MOST_GUESSES]
        teams = {name: self._team(same.get(name, name), entered, guess=name in guessed_at) for name in names}
        prefetch_related_objects(self.new_teams, "players")  # each result asks who may play
        games, zone = [], self.tournament.zone
        for at, row in sheet.items():
            home, away = teams[row["home"]], teams[row["away"]]
            if isinstance(home, Team) and isinstance(away, Team):
                try:
                    games.append(read_game(at, row, home, away, zone))
                except Problem as problem:
                    self.findings.faults.append(Finding(at, str(problem)))
            self.findings.faults += [Finding(at, *why) for why in (home, away) if isinstance(why, tuple)]
        return games

    def _team(self, name: str, entered: Directory, *, guess: bool) -> Team | tuple[str, str]:
        """Or else what is wrong, and with what."""
        try:
            if team := entered.find(name):
                return team
        except Problem as problem:
            return str(problem), ""
        if not self.create:
            near = entered.nearest(name) if guess else None
            return (f"“{name}” is not entered. Is it {near}?", "") if near else (NOT_ENTERED, quoted(name))
        if len(name) > NAME_LENGTH:
            return f"A team's name has at most {NAME_LENGTH} characters.", quoted(name)
        check_room(len(entered.teams) + 1)
        # Until it is saved, it has an id that no row has.
        team = Team(pk=-1 - len(self.new_teams), tournament=self.tournament, name=name, key=name_key(name))
        entered.add(team)
        self.new_teams.append(team)
        self.said.append(f"Enter {name}")
        return team

    def _enter_teams(self, change: Change) -> None:
        if self.new_teams:
            batch = Batch(self.tournament, change, self.actor)
            for team in self.new_teams:
                team.pk = None
                batch.add(Ready(team))
            batch.save()

    def _match(self, matching: Matching) -> Pairs:
        """Gives the results that fill a game."""
        recorded, listed = matching.recorded(), matching.listed()
        filled = matching.due_that_day()
        self._correct(matching.corrected())
        filled += matching.due()
        moved = matching.moved(is_a_new_version=bool(recorded or listed))
        for game, match in recorded:
            if matching.is_still_due(game) and not (game.day and game.day == match.played_on):
                doubt = f"is taken to be {match.named}, which has that score. If not, type it in."
                self.said.append(f"{rows_at([game.at])} {doubt}")
        for game, match in recorded + listed + moved:
            if (game.score or not match.begun) and self._date(match, game):
                self.edited.append(match)
                self.said.append(f"Set {match.named}, {game.home} v {game.away}, for {game.when_and_where}")
        self.edited += [self._fill(match, game) for game, match in filled]
        return filled

    def _correct(self, changed: Pairs) -> None:
        if not changed:
            return
        lines = []
        for game, match in changed:
            _seat(match, game)
            lines.append(f"{match.named}: {results.described(match, match.on_the_field)} → {game}")
        asked = f"The file has another score for the same teams and date, in {some(lines)}. Which is right?"
        if self.findings.ask(Question("changed", asked, CHANGED)) == "correct":
            self.edited += [self._fill(match, game) for game, match in changed]
            self.said += [f"Correct {line}" for line in lines]
            self.corrections = lines

    def _fill_games_now_due(self) -> list[Match]:
        if not (self.left and any(stage.is_knockout or stage.source_id for stage in self.stages)):
            return []
        due = self.tournament.matches.filter(status=Match.Status.SCHEDULED).exclude(stage=None)
        matching = Matching(self.tournament, due.order_by("number"), self.left)
        filled = [self._fill(match, game) for game, match in matching.due()]
        self.left = matching.left
        return filled

    def _additions(self, here: list[Match]) -> dict[Place, Match | Finding]:
        """For each row that is left, its new game or why it can have none."""
        is_open = any(stage.format == Stage.Format.CHALLENGE and not stage.closed for stage in self.stages)
        in_the_way = {match.pair: match for match in here if _is_unsettled(match)}
        added: dict[Place, Match | Finding] = {}
        for game in self.left:
            if game.score and (other := in_the_way.get(game.pair)):
                why = f"Their {other.named} is under way, or was forfeited. Type this score there."
                added[game.at] = Finding(game.at, why)
            elif self.stages and not is_open and game.counts:
                added[game.at] = Finding(game.at, NOT_DUE, f"{game.home} v {game.away}")
            else:
                match = bulk.new_match(pool=game.pool, counts=game.counts)
                match.tournament, match.home, match.away = self.tournament, game.home, game.away
                added[game.at] = self._fill(match, game)
                match.stand(game.score or scores.UNPLAYED)  # or settling would write each game again
        return added

    def _fill(self, match: Match, game: Game) -> Match:
        self._date(match, game)
        if game.score:
            _seat(match, game)
            try:
                results.put_typed(match, game.score if match.home == game.home else scores.turned(game.score))
            except Problem as problem:
                self.findings.faults.append(Finding(game.at, str(problem)))
        return match

    def _date(self, match: Match, game: Game) -> bool:
        """Gives whether the row changes when or where the game is. An empty cell changes nothing."""
        was = (match.played_on, match.starts_at, match.place)
        match.place = game.place or match.place
        if game.score:
            match.played_on = game.day or match.played_on
            match.starts_at = match.starts_at or game.starts_at
        elif game.starts_at:
            match.played_on, match.starts_at = None, game.starts_at
        elif game.day and match.starts_at:
            match.starts_at = datetime.combine(game.day, self.tournament.local(match.starts_at).timetz())
        elif game.day:
            match.played_on = game.day
        is_changed = was != (match.played_on, match.starts_at, match.place)
        if is_changed and match.pk and not game.score:
            match.moved_by = Match.Mover.DIRECTOR
        return is_changed


def _seat(match: Match, game: Game) -> None:
    """With the teams that are loaded already, so that nothing is asked for each game."""
    same_way_round = match.home_id == game.home.pk
    match.home, match.away = (game.home, game.away) if same_way_round else (game.away, game.home)


def _is_unsettled(match: Match) -> bool:
    return match.status == Match.Status.LIVE or (match.ending in scores.AWARDED and not match.begun)


def _values(edited: list[Match]) -> list[tuple[Any, ...]]:
    """For `sql.update_matches`."""
    database = connections["default"]
    return [
        (*(field.get_db_prep_save(vars(match)[field.attname], database) for field in FIELDS), match.pk)
        for match in edited
    ]
