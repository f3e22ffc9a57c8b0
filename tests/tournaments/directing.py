"""A tournament whose teams are letters, run through the services."""

from string import ascii_uppercase

from tournaments import scores
from tournaments.models import Match
from tournaments.selectors import fixtures, floor, standings
from tournaments.services import results, stages, teams


class Event:
    def __init__(self, tournament, size):
        self.tournament = tournament
        self.team = {}
        for name in ascii_uppercase[:size]:
            self.enter(name)

    def enter(self, name):
        self.team[name] = teams.enter_team(tournament=self.tournament, name=name, coach=f"Coach {name}")
        return self.team[name]

    def stage(self, format, **options):
        source = self.tournament.stages.last()
        return stages.add_stage(tournament=self.tournament, format=format, **{"source": source, **options})

    def game(self, pair):
        """The latest game between the two."""
        games = self.tournament.matches.filter(home__name__in=pair, away__name__in=pair)
        return games.exclude(status="void").latest("pk")

    def score(self, text, **how):
        """`A 14-7 B`, whoever is at home."""
        first, figures, second = text.split()
        match, score = self.game(first + second), scores.final(*map(int, figures.split("-")), **how)
        results.type_score(match=match, score=score if match.home.name == first else scores.turned(score))

    def clear(self, pair):
        results.type_score(match=self.game(pair), score=None)

    def play(self, stage):
        """The earlier letter wins, and by more the earlier it is."""
        while match := stage.matches.filter(status=Match.Status.SCHEDULED).order_by("number").first():
            winner = min(team.name for team in match.teams)
            results.type_score(
                match=match,
                score=scores.final(*(100 - ord(t.name) if t.name == winner else 0 for t in match.teams)),
            )

    def slots(self, stage):
        games = fixtures.listed(self.tournament).filter(stage=stage)
        return [
            f"{home.name} v {away.name}" for _, home, away in fixtures.with_entrants(games, self.entrants())
        ]

    def entrants(self):
        return fixtures.entrants(self.tournament)

    def tables(self):
        self.tournament.refresh_from_db()
        return standings.tables(self.tournament, self.entrants())

    def ranks(self):
        return {
            table.title: " ".join(f"{row.rank}{row.team.name}" for row in table.rows)
            for table in self.tables()
        }

    def records(self):
        return {r.team.name: (r.record.wins, r.record.losses, r.record.ties) for r in self.tables()[0].rows}

    def champion(self):
        champion = standings.champion(list(self.tournament.stages.all()), self.tables())
        return champion and champion.name

    def floor(self):
        return floor.floor(self.tournament, self.entrants(), list(self.tournament.stages.all()))

    def decisions(self):
        return [decision.what for decision in self.floor().decisions]

    def everything(self):
        return list(self.tournament.matches.order_by("pk").values()), self.ranks()
