"""Bringing in teams or a roster."""

import re
from functools import cache

from tournaments.actor import COMMAND, Actor
from tournaments.changes import Change
from tournaments.coaches.identifying import hold_coaches
from tournaments.coaches.labels import Directory
from tournaments.coaches.names import coach_key
from tournaments.draws.pools import division_title, pool_title
from tournaments.errors import Problem
from tournaments.models import Coach, FormerName, Player, Team, Tournament, Weighing, name_key
from tournaments.selectors.conduct import sanctions_in_force
from tournaments.selectors.eligibility import grams
from tournaments.services import rosters
from tournaments.services.importing import Import
from tournaments.services.team_batches import Batch, check_room
from tournaments.services.team_imports import Entering, Entry, Remark, Step
from tournaments.sheets import kinds, rows
from tournaments.sheets.findings import Finding, quoted
from tournaments.sheets.reading import Choices, IsOurs, Place, read

MOST_REFUSED = 20  # each row that a service refuses takes time under the lock


def import_teams(
    *, tournament: Tournament, file: bytes, pasted: bool = False, actor: Actor = COMMAND
) -> list[str]:
    """In one step, with nobody to ask."""
    return TeamsImport(tournament, file, Choices(), pasted=pasted, actor=actor).save_with_remarks()


def import_roster(*, team: Team, file: bytes, pasted: bool = False, actor: Actor = COMMAND) -> list[str]:
    """In one step, with nobody to ask."""
    return RosterImport(team, file, Choices(), pasted=pasted, actor=actor).save()


class TeamsImport(Import):
    """A team that is already entered takes whatever the row adds or changes."""

    def __init__(
        self,
        tournament: Tournament,
        file: bytes,
        choices: Choices,
        *,
        pasted: bool = False,
        actor: Actor = COMMAND,
    ) -> None:
        super().__init__(tournament, read(file, kinds.TEAMS, choices, pasted=pasted), rows.teams, actor)

    def save_with_remarks(self) -> list[str]:
        """Whatever is doubtful or not used is a `Remark`."""
        lines = self.save()
        return [*map(Remark, self.doubts() + self.not_used()), *lines]

    def _plan(self, sheet: rows.Checked) -> None:
        check_room(len(sheet))
        self.coaches_were = _coaches_now()
        self.entering = entering = Entering(self.tournament, self.actor)
        entered = entering.entered
        rows.spell_alike(sheet.values(), "pool", (team.pool for team in entered.teams), pool_title)
        rows.spell_alike(
            sheet.values(), "division", (team.division for team in entered.teams), division_title
        )
        entries = {at: entering.read(row) for at, row in sheet.items()}
        new = [entry.team for entry in entries.values() if entry.team and not entered.named(entry.team)]
        same = rows.respellings(new, (team.name for team in entered.teams), self.findings)
        entries = {at: entry._replace(team=same.get(entry.team, entry.team)) for at, entry in entries.items()}
        self.findings.faults += _repeats(entries)
        self.steps: dict[Place, Step] = {}
        for at, entry in entries.items():
            try:
                if step := entering.plan(entry):
                    self.steps[at] = step
            except Problem as problem:
                self.findings.faults.append(Finding(at, str(problem)))
        check_room(len(entered.teams) + sum(1 for step in self.steps.values() if not step.team))

    def _is_outdated(self) -> bool:
        hold_coaches()
        return self.coaches_were != _coaches_now()

    def _write(self, change: Change) -> list[str]:
        """Teams are entered in the list's order, so a row that needs care ends the batch before it."""
        batch, by_itself = None, {}
        for at, step in self.steps.items():
            if len(self.findings.faults) >= MOST_REFUSED:
                break
            if step.ready:
                batch = batch or Batch(self.tournament, change, self.actor)
                if batch.can_take(step.ready):
                    batch.add(step.ready)
                    continue
            if batch:
                batch.save()
                batch = None
            by_itself[at] = self._take(at, step)
        if batch:
            batch.save()
        lines = []
        for at, step in self.steps.items():
            lines += step.lines + by_itself.get(at, [])
            if step.ready and not step.team and at not in by_itself:
                lines += self.entering.about(step.ready.team, step.entry, step.ready.last)
        return lines

    def _take(self, at: Place, step: Step) -> list[str]:
        try:
            return self.entering.take(step)
        except Problem as problem:
            self.findings.faults.append(Finding(at, str(problem)))
            return []


class RosterImport(Import):
    """Players are matched by number. An empty cell leaves what is known, and a weight taken here stands."""

    def __init__(
        self, team: Team, file: bytes, choices: Choices, *, pasted: bool = False, actor: Actor = COMMAND
    ) -> None:
        self.team = team
        reading = read(file, kinds.ROSTER, choices, pasted=pasted, is_ours=names_of(team))
        super().__init__(team.tournament, reading, rows.players, actor)

    def _plan(self, sheet: rows.Checked) -> None:
        rosters.check_size(len(sheet))
        self.sheet = sheet
        if any(table.other_teams for table in self.reading.used):
            entered = Directory(self.tournament.teams.select_related("coach"))
            for name in {row.cells.get("team", "") for row in self.reading.rows()}:
                entered.find(name)  # which refuses a name that fits another team too

    def _write(self, change: Change) -> list[str]:
        team = self.team
        team.refresh_from_db()
        players = {player.number: player for player in team.players.all()}
        fixed = rosters.weights_that_stand(team, Weighing.Source.SHEET)
        done, kept = [], []
        for row in self.sheet.values():
            was = _said(players[row["number"]]) if row["number"] in players else None
            player = players.setdefault(row["number"], Player())
            vars(player).update({column: value for column, value in row.items() if value})
            if weight := fixed.get(player.number):
                player.weight = weight
                if row["weight"] not in (None, weight):
                    theirs = f"the sheet's {grams(row['weight'])} g"
                    kept.append(f"Keep {player} at {grams(weight)} g, as weighed here, and not {theirs}")
            if _said(player) != was:
                done.append(_changed(was, player, self.tournament))
        if done:
            rosters.save_roster(
                team=team,
                players=list(players.values()),
                seen=team.roster_revision,
                source=Weighing.Source.SHEET,
                actor=self.actor,
            )
        return kept + done


def names_of(team: Team) -> IsOurs:
    """Both "Chicago Bears" and "Bears roster" mean the Bears, unless another team fits better."""
    entered = Directory(team.tournament.teams.select_related("coach"))
    words_of = {other: _words(other.name) for other in entered.teams}

    @cache
    def is_ours(text: str) -> bool | None:
        fitting = entered.fitting(text)
        if not fitting and (words := _words(text)):
            within = [other for other, theirs in words_of.items() if theirs and f" {theirs} " in f" {words} "]
            longest = max((len(words_of[other]) for other in within), default=0)
            fitting = [other for other in within if len(words_of[other]) == longest > 2]
            fitting = fitting or [other for other, theirs in words_of.items() if theirs.endswith(f" {words}")]
        return team in fitting if fitting else None

    return is_ours


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", name_key(text[:200]).replace(".", "")))


def _coaches_now() -> list[list[object]]:
    """They are the whole site's, so no tournament's revision tells of a change to them."""
    return [
        list(Coach.objects.order_by("pk").values_list("pk", "name", "hometown")),
        list(FormerName.objects.order_by("pk").values_list("pk", "coach")),
        list(sanctions_in_force().order_by("pk").values_list("pk", "coach")),
    ]


def _repeats(entries: dict[Place, Entry]) -> list[Finding]:
    """Rows may share a team's name if each has a coach of its own."""
    without_a_coach = {name_key(entry.team) for entry in entries.values() if not entry.coach}
    teams, coaches = [], []
    for at, entry in entries.items():
        team, coach = name_key(entry.team), coach_key(entry.coach)
        if not team:
            coaches.append((at, coach, quoted(entry.coach)))
        else:
            teams.append((at, team if team in without_a_coach else f"{team}\n{coach}", quoted(entry.team)))
    return rows.repeats(teams, "A team is listed twice.") + rows.repeats(coaches, "A coach is listed twice.")


def _changed(was: str | None, player: Player, tournament: Tournament) -> str:
    line = f"Change {was} → {_said(player)}" if was else f"Add {_said(player)}"
    if player.weight and player.weight > tournament.weight_limit:
        return f"{line}, which is over the limit"
    return line


def _said(player: Player) -> str:
    weight = f"{grams(player.weight)} g" if player.weight else ""
    return " ".join(filter(None, (str(player), player.name, player.position, weight)))
