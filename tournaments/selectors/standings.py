"""The tables of a tournament: one for each pool or stage, and one for games that belong to none."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from tournaments.draws.advance import Meeting, places
from tournaments.draws.pools import division_title, pool_title
from tournaments.models import UNDECIDED, Match, Stage, Tournament
from tournaments.ranking.records import Played, Record, records
from tournaments.ranking.scheme import Scheme, plain, ratio
from tournaments.ranking.table import Level, Ranking, Row, ranked, table
from tournaments.ranking.wording import total_in_words
from tournaments.scores import EXPULSION
from tournaments.selectors.berths import Berth, berths
from tournaments.selectors.divisions import Divisions, divisions_of
from tournaments.selectors.fixtures import Entrant, Entrants
from tournaments.support import sql

SCORE_COLUMNS = Played.__struct_fields__[2:]
EVERY_DIVISION = "\n"  # in place of a pool, none of which has such a name
Members = dict[str, list[int]]  # ids of teams, by pool or division


class Standing(NamedTuple):
    rank: int
    team: Entrant
    record: Record
    points: str
    reason: str
    provisional: bool  # one of its results is

    def total_in_words(self, scheme: Scheme) -> str:
        return total_in_words(self.record.earnings(scheme))


class Table(NamedTuple):
    stage: Stage | None
    pool: str  # or division
    title: str
    rows: list[Standing]
    names_its_stage: bool = False  # in its title
    berths: Mapping[int, Berth] = {}  # by team, in a league that has a playoff

    @property
    def lacks_touchdowns(self) -> bool:
        return any(outing.touchdowns is None for row in self.rows for outing in row.record.outings)


class _Results:
    """A tournament's finished games, by the stage and pool that they count in."""

    def __init__(self, tournament: Tournament, teams: Entrants, divisions: Divisions | None) -> None:
        self.games: dict[int | None, dict[str, list[Played]]] = defaultdict(lambda: defaultdict(list))
        self.unsigned: dict[tuple[int | None, str], set[int]] = defaultdict(set)  # ids of teams
        self.championships: list[Played] = []
        labels = {pk: team.label for pk, team in teams.items()}
        for row in sql.finished_games(tournament.pk):
            _, match_id, stage_id, pool, counts, provisional, home, away = row[:8]
            # A team that was entered between two queries is shown by the render that its entry sets off.
            if home not in labels or (away and away not in labels):
                continue
            game = Played(labels[home], labels.get(away), *row[8:])
            if divisions and not stage_id and divisions.have(match_id, pool, home, away):
                pool = EVERY_DIVISION
            if counts:
                self.games[stage_id][pool].append(game)
                if provisional:
                    self.unsigned[stage_id, pool] |= {home, away}
            elif not provisional:
                self.championships.append(game)


def tables(tournament: Tournament, teams: Entrants) -> list[Table]:
    """A knockout has a table, of its places, once it is over."""
    scheme = tournament.scheme
    stages = list(tournament.stages.all())
    divisions = divisions_of(tournament, stages)
    results = _Results(tournament, teams, divisions)
    seated = _seated(tournament, teams) if stages else {}

    found: list[Table] = []
    if divisions:
        found += _undrawn_divisions(divisions, scheme, teams, results)
    for stage in stages:
        if stage.is_league:
            found += _league(stage, stages, scheme, teams, seated[stage.pk], results)
        else:
            found += _stage(stage, stages, scheme, teams, seated[stage.pk], results)

    loose, has_others = results.games[None], bool(stages or divisions)
    loose.pop(EVERY_DIVISION, None)
    for pool, names in sorted(_loose_pools(teams, loose, everyone=not has_others).items()):
        levels = table(names, loose[pool], scheme)
        title = pool_title(pool)
        if not pool and (has_others or len(loose) > 1):
            title = "Other games"
        found.append(
            Table(None, pool, title, _standings(levels, teams, scheme, results.unsigned[None, pool]))
        )
    return [table for table in found if table.rows]


def _stage(
    stage: Stage, stages: list[Stage], scheme: Scheme, teams: Entrants, pools: Members, results: _Results
) -> Iterator[Table]:
    deciders = results.championships if stage == title_stage(stages) else []
    for pool in sorted(pools, key=lambda pool: (len(pool), pool)):
        levels = levels_in(stage, scheme, teams, pools[pool], results.games[stage.pk][pool], deciders)
        rows = _standings(levels, teams, scheme, results.unsigned[stage.pk, pool])
        yield _titled(Table(stage, pool, pool_title(pool), rows), stage, stages)


def _league(
    stage: Stage, stages: list[Stage], scheme: Scheme, teams: Entrants, members: Members, results: _Results
) -> Iterator[Table]:
    deciders = results.championships if stage == title_stage(stages) else []
    ranking, orders = divisions_in(stage, scheme, teams, members, results.games[stage.pk][""], deciders)
    held = berths(stage, stages, scheme, teams, ranking, orders)
    for division, levels in sorted(orders.items()):
        rows = _standings(levels, teams, scheme, results.unsigned[stage.pk, ""])
        yield _titled(Table(stage, division, division_title(division), rows, berths=held), stage, stages)


def _titled(table: Table, stage: Stage, stages: list[Stage]) -> Table:
    if not table.pool:
        return table._replace(title=stage.name, names_its_stage=True)
    if sum(other.format == stage.format for other in stages) > 1:
        return table._replace(title=f"{stage}: {table.title}", names_its_stage=True)
    return table


def _undrawn_divisions(
    divisions: Divisions, scheme: Scheme, teams: Entrants, results: _Results
) -> Iterator[Table]:
    division_of = {team.label: divisions.of_team.get(pk, "") for pk, team in teams.items()}
    everyone = records(division_of, results.games[None][EVERY_DIVISION], scheme, division_of)
    ranking = Ranking(everyone, scheme)
    for division in sorted(set(division_of.values()), key=lambda name: (not name, name)):
        levels = ranking.order(name for name in division_of if division_of[name] == division)
        rows = _standings(levels, teams, scheme, results.unsigned[None, EVERY_DIVISION])
        yield Table(None, division, division_title(division) or "No division", rows)


def divisions_in(
    stage: Stage,
    scheme: Scheme,
    teams: Entrants,
    members: Members,
    games: list[Played],
    championships: Sequence[Played] = (),
) -> tuple[Ranking, dict[str, list[Level]]]:
    """The order of each division of a league, by all of its teams' games."""
    names = {division: [teams[team].label for team in seated] for division, seated in members.items()}
    division_of = {name: division for division in names for name in names[division]}
    everyone = records(division_of.keys() | _names_in(games), games, scheme, division_of)
    ranking = Ranking(everyone, scheme, decisions_of(stage, teams), championships)
    return ranking, {division: ranking.order(names[division]) for division in names}


def played(teams: Entrants, home: int | None, away: int | None, score: Iterable[Any]) -> Played | None:
    # A team that was entered between two queries is shown by the render that its entry sets off.
    if home not in teams or (away and away not in teams):
        return None
    return Played(teams[home].label, teams[away].label if away else None, *score)


def levels_in(
    stage: Stage,
    scheme: Scheme,
    teams: Entrants,
    members: list[int],
    games: list[Played],
    championships: Sequence[Played] = (),
) -> list[Level]:
    """One pool's order, or one stage's if it has no pools."""
    names = {teams[team].label for team in members} | _names_in(games)
    if stage.is_knockout:
        return _places(stage, teams, members, records(names, games, Scheme()), scheme)
    if stage.format == Stage.Format.CHALLENGE:
        scheme = replace(
            scheme,
            counted_games=stage.counted_games or scheme.counted_games,
            counted_meetings=stage.most_meetings or scheme.counted_meetings,
        )
    return table(names, games, scheme, decisions_of(stage, teams), championships)


def decisions_of(stage: Stage, teams: Entrants) -> list[list[str]]:
    return [[teams[team].label for team in order if team in teams] for order in stage.decisions]


def is_over(stage: Stage) -> bool:
    if stage.matches.filter(UNDECIDED).exists() or stage.seats.filter(team=None, vacant=False).exists():
        return False
    if stage.is_knockout:
        return not stage.matches.filter(status=Match.Status.FINAL, through="").exists()
    if stage.format in (Stage.Format.POOLS, Stage.Format.LEAGUE):
        return True
    return stage.closed or (bool(stage.rounds) and stage.matches.filter(round=stage.rounds).exists())


def title_stage(stages: list[Stage]) -> Stage | None:
    """The last that is neither a consolation nor fed by one."""
    main: list[Stage] = []
    for stage in stages:
        if not stage.skips and stage.source_id in (None, *(earlier.pk for earlier in main)):
            main.append(stage)
    return main[-1] if main else None


def champion(stages: list[Stage], found: list[Table]) -> Entrant | None:
    top = at_the_top(stages, found)
    return top[0] if len(top) == 1 else None


def at_the_top(stages: list[Stage], found: list[Table]) -> list[Entrant]:
    """Who is first once the stage for the title is over: the champion, or the teams that are level."""
    last = title_stage(stages)
    deciding = [table.rows for table in found if table.stage == last]
    if last is None or len(deciding) != 1 or not (last.is_knockout or is_over(last)):
        return []
    return [row.team for row in deciding[0] if row.rank == 1]


def _places(
    stage: Stage, teams: Entrants, members: list[int], by_name: dict[str, Record], scheme: Scheme
) -> list[Level]:
    games = list(stage.matches.order_by("pk").values_list("key", "home", "away", "through", "status"))
    if any(status != Match.Status.VOID and not through for *_, through, status in games):
        return []
    meetings = {key: Meeting(home, away, through) for key, home, away, through, _ in games}  # type: ignore[arg-type]
    levels = []
    for sharing in places(meetings):
        placed = [teams[team] for team in members if team in sharing]
        kept = [by_name[team.label] for team in placed if team.left != EXPULSION]
        if kept:
            levels.append([Row(record, record.points(scheme)) for record in kept])
    return ranked(levels)


def _seated(tournament: Tournament, teams: Entrants) -> dict[int, Members]:
    """The ids of the teams, by stage and then by pool."""
    seated: dict[int, Members] = defaultdict(lambda: defaultdict(list))
    for stage_id, pool, team in sql.seats_by_table(tournament.pk):
        if team in teams:
            seated[stage_id][pool].append(team)
    return seated


def _loose_pools(teams: Entrants, games: dict[str, list[Played]], *, everyone: bool) -> dict[str, set[str]]:
    pools = defaultdict(set, {pool: _names_in(results) for pool, results in games.items()})
    placed = set[str]().union(*pools.values())
    for team in teams.values():
        if everyone and team.label not in placed:
            pools[team.pool if team.pool in games else ""].add(team.label)
    return pools


def _names_in(games: list[Played]) -> set[str]:
    return {game.home for game in games} | {game.away for game in games if game.away}


def _standings(levels: list[Level], teams: Entrants, scheme: Scheme, unsigned: set[int]) -> list[Standing]:
    by_name = {team.label: team for team in teams.values()}
    return [
        Standing(
            row.rank,
            by_name[row.record.team],
            row.record,
            str(ratio(row.points, 1, 3)) if scheme.by_percentage else plain(row.points),
            row.reason,
            by_name[row.record.team].pk in unsigned,
        )
        for level in levels
        for row in level
    ]
