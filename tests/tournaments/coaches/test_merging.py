import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse

from tests.forms import Page, submit
from tests.tournaments.coaches.test_identifying import ban, enter, labels
from tournaments import scores
from tournaments.coaches import known, merging
from tournaments.coaches.identifying import Claim
from tournaments.errors import Problem
from tournaments.models import Coach
from tournaments.services import results, tournaments


def test_a_rename_is_previewed_and_reaches_labels_and_a_team_named_after_the_coach(
    tournament, spring, director, signed_in
):
    coach = enter(tournament, "Cowboys", "Coach Prong").coach
    enter(tournament, "Cowboys", "Coach Dial")
    enter(spring, coach="Coach Prong")
    client = signed_in(director)
    shown = submit(client, reverse("edit-coach", args=[coach.pk]), "Preview the new name", name="Pat Prong")
    assert "Entry in Spring Open: Coach Prong → Pat Prong" in shown.text
    assert labels(spring) == ["Coach Prong"]
    client.post(*Page(shown).press("Confirm"))
    assert labels(tournament) + labels(spring) == ["Cowboys (Pat Prong)", "Cowboys (Coach Dial)", "Pat Prong"]
    assert spring.teams.get().coach_id == coach.pk


def test_a_director_renames_nobody_who_plays_elsewhere_and_nobody_past_a_ban(bears, jets, secret, directing):
    ban(bears.coach)
    with pytest.raises(PermissionDenied):
        merging.rename(coach=bears.coach, name="Coach Clean", hometown="", actor=directing)
    with pytest.raises(Problem, match="may be a coach who is banned"):
        merging.rename(coach=jets.coach, name="Coach Bruin.", hometown="", actor=directing)
    enter(secret, "Moles", jets.coach.name)
    with pytest.raises(PermissionDenied):
        merging.rename(coach=jets.coach, name="Coach Other", hometown="", actor=directing)


def test_a_ban_follows_a_rename_under_both_names(bears, spring):
    ban(bears.coach)
    merging.rename(coach=bears.coach, name="Ann Lee", hometown="")
    for name in ("Ann Lee", "Coach Bruin"):
        with pytest.raises(Problem, match="banned"):
            enter(spring, coach=name)


def test_the_admin_merges_a_likely_duplicate_and_everything_follows(bears, spring, secret, admin, signed_in):
    twin = enter(spring, coach="Coach Brun").coach
    ban(twin)
    client = signed_in(admin)
    assert "1 likely duplicate" in client.get(reverse("sanctions")).text
    shown = submit(client, reverse("duplicate-coaches"), "Keep this one: Coach Bruin")
    assert "Sanction: banned. It moves." in shown.text
    assert Coach.objects.count() == 2
    client.post(*Page(shown).press("Confirm"))
    assert client.get(reverse("coach", args=[twin.pk])).url == reverse("coach", args=[bears.coach_id])
    assert (Coach.objects.get(), labels(spring)) == (bears.coach, ["Coach Bruin"])
    assert spring.notes.filter(text="Merged the coach Coach Brun into Coach Bruin.").exists()
    with pytest.raises(Problem, match="Coach Bruin is banned"):
        enter(secret, coach="Coach Brun")


def test_two_in_one_tournament_are_merged_only_if_it_allows_several_teams(tournament, match, bears, jets):
    results.type_score(match=match, score=scores.final(7, 0))
    with pytest.raises(
        Problem, match=r"They have played each other\. The tournament allows one team a coach"
    ):
        merging.merge(coach=jets.coach, into=bears.coach)
    tournaments.update_tournament(tournament=tournament, several_teams=True)
    lines = merging.merge(coach=jets.coach, into=bears.coach)
    assert "Games that join the record of Coach Bruin: 1" in lines
    assert bears.coach.teams.count() == 2


def test_namesakes_with_their_own_hometowns_are_not_duplicates(bears, spring):
    twin = enter(spring, "Cubs", "Coach Bruin", claim=Claim(new=True, hometown="Tulsa")).coach
    assert known.likely_duplicates() == [(bears.coach_id, twin.pk)]
    merging.rename(coach=bears.coach, name="Coach Bruin", hometown="Ames")
    assert known.likely_duplicates() == []
