from decimal import Decimal

from tournaments.models import Match, Player, Team, Tournament
from tournaments.models.team import label
from tournaments.selectors import fixtures, standings
from tournaments.selectors.eligibility import grams
from tournaments.sheets.writing import Sheet
from tournaments.support.billing import billing

STANDINGS = (
    "pool",
    "rank",
    "team",
    "coach",
    "played",
    "wins",
    "losses",
    "ties",
    "points_for",
    "points_against",
    "difference",
    "points",
    "decided_by",
    "status",
)
RESULTS = (
    "home",
    "away",
    "home_score",
    "away_score",
    "pool",
    "date",
    "game",
    "title",
    "winner",
    "ending",
    "counts",
    "home_touchdowns",
    "away_touchdowns",
    "home_yards",
    "away_yards",
    "provisional",
)
ROSTER = ("number", "name", "position", "weight")


def standings_sheet(tournament: Tournament) -> Sheet:
    tables, rows = standings.tables(tournament, fixtures.entrants(tournament)), []
    for table in tables:
        pool = table.pool
        if len(tables) > 1 and (table.names_its_stage or not table.pool):
            pool = table.title
        decider = "the bracket" if table.stage and table.stage.is_knockout else "points"
        for rank, team, r, points, reason, provisional in table.rows:
            record = (r.played, r.wins, r.losses, r.ties, r.points_for, r.points_against, r.difference)
            why = reason or (decider if r.played else "")
            if provisional:
                why += " (provisional)"
            rows.append((pool, rank, team.name, team.coach or "", *record, Decimal(points), why, team.status))
    return Sheet(STANDINGS, rows)


def results_sheet(tournament: Tournament) -> Sheet:
    finals, rows = fixtures.listed(tournament).filter(status=Match.Status.FINAL), []
    for m, home, away in fixtures.with_entrants(finals, fixtures.entrants(tournament)):
        day = m.played_on or (m.starts_at and tournament.local(m.starts_at).date())
        winner = {"home": home.label, "away": away.label}.get(m.winner, "")
        rows.append(
            (
                home.label,
                away.label,
                m.home_score,
                m.away_score,
                m.pool,
                day.isoformat() if day else "",
                m.number,
                m.title,
                winner,
                m.ending,
                "yes" if m.counts else "no",
                m.home_touchdowns,
                m.away_touchdowns,
                m.home_yards,
                m.away_yards,
                "yes" if m.provisional else "",
            )
        )
    return Sheet(RESULTS, rows)


def roster_sheet(tournament: Tournament, team: Team | None = None) -> Sheet:
    """One team's, or with a first column for the team, everyone's."""
    players = team.players.all() if team else Player.objects.filter(team__tournament=tournament)
    rows = [
        (label(name, coach_tag), number, player, position, weight and Decimal(grams(weight)))
        for name, coach_tag, number, player, position, weight in players.order_by("team", "pk").values_list(
            "team__name", "team__coach_tag", *ROSTER
        )
    ]
    return Sheet(ROSTER, [row[1:] for row in rows]) if team else Sheet(("team", *ROSTER), rows)


def forum_table(tables: list[standings.Table]) -> str:
    """Columns of plain text, in the [code] tags that forums keep aligned."""
    lines = []
    for table in tables:
        # A name must not be able to close the tag.
        names = [billing(row.team).replace("[", "(").replace("]", ")") for row in table.rows]
        width = max(map(len, [*names, "Team"]))
        lines += [table.title.replace("[", "("), f" #  {'Team':{width}}   W   L   T   For  Agst    Pts"]
        for name, (rank, team, r, points, _, provisional) in zip(names, table.rows, strict=True):
            line = f"{rank:2}  {name:{width}} {r.wins:3} {r.losses:3} {r.ties:3}"
            line += f" {r.points_for:5} {r.points_against:5} {points:>6}"
            if provisional:
                line += " provisional"
            if team.left:
                line += f" {team.status}"
            lines.append(line)
        lines.append("")
    return "[code]\n{}\n[/code]".format("\n".join(lines).strip("\n"))
