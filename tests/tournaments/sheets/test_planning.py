"""An import is worked out without the lock, and written in a few queries."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.tournaments.coaches.test_identifying import ban
from tests.tournaments.sheets.files import games_of, results_from, teams_from, teams_of
from tournaments.errors import Problem
from tournaments.models import Coach, Team, Tournament
from tournaments.services import teams
from tournaments.services.team_batches import Batch
from tournaments.services.tournaments import create_tournament


@pytest.fixture
def spring(director):
    return create_tournament(director=director, slug="spring", name="Spring")


def queries(action):
    with CaptureQueriesContext(connection) as asked:
        action()
    return [query["sql"] for query in asked]


def test_planning_writes_nothing(tournament, bears):
    asked = queries(lambda: teams_from(tournament, "Owls, Al Moss\nBears, Coach Bruin, 3"))
    asked += queries(lambda: results_from(tournament, "Bears,Elks,7,0"))
    assert {sql.lstrip("(").split()[0] for sql in asked} == {"SELECT"}


def test_more_teams_take_no_more_queries_under_the_lock(tournament):
    counts = []
    for numbers in (range(4), range(4, 24)):
        job = teams_from(tournament, "\n".join(f"Club {n // 2}, Coach {n}" for n in numbers))
        counts.append(len(queries(job.save)))
    assert counts[0] == counts[1]


def test_a_batch_enters_teams_as_they_are_entered_one_by_one(tournament, bears, jets, spring, monkeypatch):
    bears.players.create(number="7", name="Al", weight=4)
    teams.enter_team(tournament=spring, name="Cowboys", coach="Coach Dial")
    text = f"Owls, Al Moss, 2, A\n{bears.coach}\nCowboys, Bo Reed\nGreen Bay"
    text += f"\nElks (old), Cy\nOwls, {jets.coach}\nDi Park"

    def outcome():
        with transaction.atomic():
            lines = teams_from(spring, text).save()
            entered = list(spring.teams.order_by("pk"))
            stored = [
                {**vars(team), "id": 0, "_state": 0, "coach_id": team.coach and team.coach.key}
                for team in entered
            ]
            players = [list(team.players.values_list("number", "name", "weight")) for team in entered]
            notes = spring.notes.count()
            transaction.set_rollback(True)
        return lines, stored, players, notes

    in_batches = outcome()
    monkeypatch.setattr(Batch, "can_take", lambda batch, team: False)
    assert in_batches == outcome()


def test_a_team_that_is_entered_meanwhile_is_not_entered_again(tournament):
    jobs = teams_from(tournament, "Owls, Al Moss"), results_from(tournament, "Owls,Elks,7,0")
    teams.enter_team(tournament=tournament, name="Owls")
    assert [job.save() for job in jobs] == [["Update Owls, Al Moss"], ["Enter Elks", "Record Owls 7, Elks 0"]]
    assert teams_of(tournament) == ["Owls|Al Moss", "Elks"]


def test_a_team_that_is_removed_meanwhile_refuses_the_import(tournament, bears, jets):
    job = results_from(tournament, "Bears,Jets,7,0", create=False)
    teams.remove_team(team=jets)
    with pytest.raises(Problem, match=r"“Jets”\. No such team is entered"):
        job.save()
    assert games_of(tournament) == []


def test_a_coach_who_is_made_or_banned_elsewhere_meanwhile_is_noticed(tournament, bears, spring):
    job = teams_from(spring, "Owls, Al Moss")
    teams.enter_team(tournament=tournament, name="Elks", coach="Al Moss")
    job.save()
    assert Coach.objects.filter(name="Al Moss").count() == 1
    job = teams_from(spring, "Cubs, Coach Bruin")
    ban(bears.coach)
    with pytest.raises(Problem, match="banned"):
        job.save()


LISTS_AFTER = {
    "renames": (", Coach {n}", "Club {n}, Coach {n}"),
    "renames to one name": (", Coach {n}", "Cowboys, Coach {n}"),
    "first coaches": ("Club {n},", "Club {n}, Coach {n}"),
    "new seeds": ("Club {n}, Coach {n}", "Club {n}, Coach {n}, 1{n}"),
    "namesakes": ("Club {n}, Coach {n}", "Other {n}, Coach {n} (Tulsa)"),
    "brackets": ("Club {n},", "Club {n} (old), Coach {n}"),
    "second teams": ("Club {n}, Coach {n}", "Other {n}, COACH {n}"),
}


def saved(tournament, lists, many):
    """How many queries the second list takes, and all that it leaves behind."""
    first, second = ("team,coach,seed\n" + "\n".join(line.format(n=n) for n in range(many)) for line in lists)
    with transaction.atomic():
        teams_from(tournament, first).save()
        tournament.teams.update(presence=Team.Presence.values[-1])
        job, lines = teams_from(tournament, second), []
        count = len(queries(lambda: lines.extend(job.save())))
        stored = [
            {**vars(team), "id": 0, "_state": 0, "coach_id": team.coach and team.coach.in_full}
            for team in tournament.teams.order_by("pk")
        ]
        notes = tournament.notes.count()
        transaction.set_rollback(True)
    return count, (lines, stored, notes)


@pytest.mark.parametrize("lists", LISTS_AFTER.values(), ids=LISTS_AFTER)
def test_a_second_list_is_batched_too_and_saved_as_it_is_one_by_one(tournament, lists, monkeypatch):
    Tournament.objects.update(several_teams=True)
    count, in_batches = saved(tournament, lists, 3)
    assert saved(tournament, lists, 9)[0] == count
    monkeypatch.setattr(Batch, "can_take", lambda batch, ready: False)
    assert saved(tournament, lists, 3)[1] == in_batches


def test_two_coaches_may_bring_the_name_of_a_team_that_has_none(tournament):
    teams.enter_team(tournament=tournament, name="Owls")
    teams_from(tournament, "Owls, Al Moss\nOwls, Bo Reed").save()
    assert teams_of(tournament) == ["Owls|Al Moss", "Owls|Bo Reed"]
