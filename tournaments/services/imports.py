"""Bringing in teams or a roster: wholly or not at all, and adding nothing the second time.

Each import gives a line for everything that it changed, which is also its preview.
"""

from tournaments.actor import COMMAND, Actor
from tournaments.changes import changing
from tournaments.errors import Problem
from tournaments.forms.teams import PlayerForm
from tournaments.limits import MOST_TEAMS
from tournaments.models import Player, Team, Tournament, Weighing, name_key
from tournaments.selectors.eligibility import grams
from tournaments.services import rosters, teams
from tournaments.sheets import rows
from tournaments.sheets.reading import BadRows, read_rows


def import_teams(
    *, tournament: Tournament, file: bytes, pasted: bool = False, actor: Actor = COMMAND
) -> list[str]:
    """A team that is already entered takes whatever the row adds or changes."""
    faults: rows.Faults = []
    sheet = read_rows(file, rows.TEAMS, ("team", "coach"), pasted=pasted)
    entries = {n: row.cleaned_data for n, row in rows.checked(sheet, rows.TeamRow, faults).items()}
    for column in ("team", "coach"):
        faults += rows.repeats(((n, name_key(row[column])) for n, row in entries.items()), f"This {column}")
    if len(entries) > MOST_TEAMS:
        raise Problem(f"That is {len(entries):,} teams. A tournament takes at most {MOST_TEAMS}.")
    done, repeated = [], {number for number, _ in faults}
    with changing(tournament.pk):
        entered = {team.key: team for team in tournament.teams.select_related("coach")}
        rows.spell_pools_alike(entries.values(), (team.pool for team in entered.values()))
        for number, row in entries.items():
            try:
                if number not in repeated:
                    done += _enter(tournament, entered.get(name_key(row["team"])), actor, **row)
            except Problem as problem:
                faults.append((number, str(problem)))
        if faults:
            raise BadRows(faults)
    return done


def import_roster(*, team: Team, file: bytes, pasted: bool = False, actor: Actor = COMMAND) -> list[str]:
    """Players are matched by number. An empty cell leaves what is known, and a weight taken here stands."""
    faults: rows.Faults = []
    sheet = read_rows(file, rows.ROSTER, ("number",), pasted=pasted)
    named = {name_key(row.cells.get("team", "")) for row in sheet} - {""}
    if len(named) > 1:
        if team.key not in named:
            raise Problem(f"The file has the players of several teams, and none of {team}.")
        sheet = [row for row in sheet if name_key(row.cells["team"]) in (team.key, "")]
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


def _enter(
    tournament: Tournament,
    entered: Team | None,
    actor: Actor,
    team: str,
    coach: str,
    seed: int | None,
    pool: str,
) -> list[str]:
    parts = [team]
    if coach:
        parts.append(coach)
    if seed:
        parts.append(f"seed {seed}")
    if pool:
        parts.append(f"pool {pool}")
    said = ", ".join(parts)
    if entered is None:
        teams.enter_team(tournament=tournament, name=team, coach=coach, seed=seed, pool=pool, actor=actor)
        return [f"Enter {said}"]
    old_coach = entered.coach.name if entered.coach else ""
    coach = coach or old_coach
    seed = seed or entered.seed
    pool = pool or entered.pool
    if (name_key(coach), seed, pool) == (name_key(old_coach), entered.seed, entered.pool):
        return []
    teams.update_team(team=entered, name=entered.name, coach=coach, seed=seed, pool=pool, actor=actor)
    return [f"Update {said}"]


def _changed(was: str | None, player: Player, tournament: Tournament) -> str:
    line = f"Change {was} → {_said(player)}" if was else f"Add {_said(player)}"
    if player.weight and player.weight > tournament.weight_limit:
        return f"{line}, which is over the limit"
    return line


def _said(player: Player) -> str:
    weight = f"{grams(player.weight)} g" if player.weight else ""
    return " ".join(filter(None, (str(player), player.name, player.position, weight)))
