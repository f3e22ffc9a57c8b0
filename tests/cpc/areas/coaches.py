from tests.cpc.writes import write
from tournaments.models import Coach

OF_THE_SITE = {
    # The role test's coach plays only for its director. test_merging.py has one who plays for two.
    "edit-coach": {"GET": "director"},
    "rename-coach": {"POST": "director"},
    "duplicate-coaches": {"GET": "admin"},
    "merge-coach": {"POST": "admin"},
}


@write
def rename_a_coach(hall):
    return hall.confirm(f"/coaches/{hall.team.coach_id}/edit/", "Preview the new name", name="Coach Ace")


@write
def merge_coaches(hall):
    twin = Coach.objects.create(name="Coach A.", key="coacha")
    return hall.confirm(f"/coaches/{twin.pk}/edit/", "Preview the merge", into=hall.team.coach_id)
