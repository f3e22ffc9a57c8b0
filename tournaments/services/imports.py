"""Bringing in teams or a roster: wholly or not at all, and adding nothing the second time.

Each import gives a line for everything that it changed, which is also its preview.
"""

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.coaches.labels import Directory
from tournaments.coaches.names import coach_key
from tournaments.errors import Problem
from tournaments.forms.teams import PlayerForm
from tournaments.limits import MOST_TEAMS
from tournaments.models import Player, Team, Tournament, Weighing, name_key
from tournaments.selectors.eligibility import grams
from tournaments.services import rosters
from tournaments.services.team_imports import Entering, Entry
from tournaments.sheets import rows
from tournaments.sheets.reading import BadRows, Row, read_rows


def import_teams(
    *, tournament: Tournament, file: bytes, pasted: bool = False, actor: Actor = COMMAND
) -> list[str]:
    """A team that is already entered takes whatever the row adds or changes."""
    faults: rows.Faults = []
    sheet = read_rows(file, rows.TEAMS, ("team", "coach"), pasted=pasted)
    good = {n: row.cleaned_data for n, row in rows.checked(sheet, rows.TeamRow, faults).items()}
    if len(good) > MOST_TEAMS:
        raise Problem(f"That is {len(good):,} teams. A tournament takes at most {MOST_TEAMS}.")
    unheaded = {row.number: row.unheaded for row in sheet}
    done = []
    with changing(tournament.pk):
        entering = Entering(tournament, actor)
        rows.spell_pools_alike(good.values(), (team.pool for team in entering.entered.teams))
        entries = {number: entering.read(row, unheaded[number]) for number, row in good.items()}
        faults += _repeats(entries)
        repeated = {number for number, _ in faults}
        for number, entry in entries.items():
            try:
                if number not in repeated:
                    done += entering.take(entry)
            except Problem as problem:
                faults.append((number, str(problem)))
        if faults:
            raise BadRows(faults)
    return done


def import_roster(*, team: Team, file: bytes, pasted: bool = False, actor: Actor = COMMAND) -> list[str]:
    """Players are matched by number. An empty cell leaves what is known, and a weight taken here stands."""
    faults: rows.Faults = []
    sheet = read_rows(file, rows.ROSTER, ("number",), pasted=pasted)
    sheet = _rows_of(team, sheet)
    entries = {n: row.cleaned_data for n, row in rows.checked(sheet, PlayerForm, faults).items()}
    faults += rows.repeats(((n, row["number"]) for n, row in entries.items()), "#{}")
    if faults:
        raise BadRows(faults)
    with changing(team.tournament_id):
        team.refresh_from_db()
        players = {player.number: player for player in team.players.all()}
        fixed = rosters.weights_that_stand(team, Weighing.Source.SHEET)
        done, kept = [], []
        for row in entries.values():
            was = _said(players[row["number"]]) if row["number"] in players else None
            player = players.setdefault(row["number"], Player())
            vars(player).update({column: value for column, value in row.items() if value})
            if weight := fixed.get(player.number):
                player.weight = weight
                if row["weight"] not in (None, weight):
                    theirs = f"the sheet's {grams(row['weight'])} g"
                    kept.append(f"Keep {player} at {grams(weight)} g, as weighed here, and not {theirs}")
            if _said(player) != was:
                done.append(_changed(was, player, team.tournament))
        if done:
            rosters.save_roster(
                team=team,
                players=list(players.values()),
                seen=team.roster_revision,
                source=Weighing.Source.SHEET,
                actor=actor,
            )
    return kept + done


def _repeats(entries: dict[int, Entry]) -> rows.Faults:
    """Rows may share a team's name if each has a coach of its own."""
    without_a_coach = {name_key(entry.team) for entry in entries.values() if not entry.coach}
    teams, coaches = [], []
    for number, entry in entries.items():
        team, coach = name_key(entry.team), coach_key(entry.coach)
        if not team:
            coaches.append((number, coach))
        elif team in without_a_coach:
            teams.append((number, team))
        else:
            teams.append((number, f"{team}\n{coach}"))
    return rows.repeats(teams, "This team") + rows.repeats(coaches, "This coach")


def _rows_of(team: Team, sheet: list[Row]) -> list[Row]:
    named = {name_key(row.cells.get("team", "")) for row in sheet} - {""}
    if len(named) < 2:
        return sheet
    entered = Directory(team.tournament.teams.select_related("coach"))
    own = set()
    for row in sheet:
        if (text := row.cells["team"]) and team in entered.fitting(text):
            entered.find(text)  # which refuses a name that fits another team too
            own.add(text)
    if not own:
        raise Problem(f"The file has the players of several teams, and none of {team}.")
    return [row for row in sheet if row.cells["team"] in own or not row.cells["team"]]


def _changed(was: str | None, player: Player, tournament: Tournament) -> str:
    line = f"Change {was} → {_said(player)}" if was else f"Add {_said(player)}"
    if player.weight and player.weight > tournament.weight_limit:
        return f"{line}, which is over the limit"
    return line


def _said(player: Player) -> str:
    weight = f"{grams(player.weight)} g" if player.weight else ""
    return " ".join(filter(None, (str(player), player.name, player.position, weight)))
