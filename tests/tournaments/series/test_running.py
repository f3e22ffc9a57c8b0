"""Consent, privacy, seeding and exports."""

import json

import pytest
from django.core.exceptions import PermissionDenied

from cpc.cli import parser
from cpc.commands import exports
from tests.forms import Page, submit
from tests.tournaments.series.touring import API, MANAGE, TABLE
from tournaments.coaches import merging
from tournaments.errors import Problem
from tournaments.models import Coach, Leg, Role, Series, Staff, Team, Tournament
from tournaments.series import services
from tournaments.series.rights import actor_of
from tournaments.services import teams, tournaments
from tournaments.services.deleting import delete_tournament
from tournaments.web.pages import FOLLOWS


def test_a_leg_needs_both_consents_and_its_director_can_take_theirs_back(tour, outsider, signed_in, client):
    theirs = tour.event("theirs", "AB", director=outsider)
    theirs.play(theirs.stage("single"))
    organiser, visitor = signed_in(tour.organiser), signed_in(outsider)
    with pytest.raises(PermissionDenied):
        services.offer_leg(series=tour.series, tournament=theirs.tournament, actor=tour.actor)

    submit(visitor, MANAGE, "Offer as a leg", tournament=theirs.tournament.pk)
    with pytest.raises(PermissionDenied):
        services.accept_leg(leg=Leg.objects.get(), actor=actor_of(outsider))
    assert (tour.totals(), client.get(TABLE).status_code) == ("", 404)

    submit(organiser, MANAGE, "Accept")
    assert (tour.totals(), client.get(TABLE).status_code) == ("A10 B6", 200)

    submit(visitor, MANAGE, "Take it out")
    assert (tour.totals(), client.get(TABLE).status_code) == ("", 404)
    assert theirs.tournament.notes.filter(text__contains="The Tour").count() == 3


def test_an_official_cannot_offer_or_withdraw_a_tournament(tour, outsider):
    leg, other = tour.leg("spring", "").tournament, tour.event("autumn", "").tournament
    for tournament in (leg, other):
        Staff.objects.create(tournament=tournament, user=outsider, role=Role.OFFICIAL)
    with pytest.raises(PermissionDenied):
        services.offer_leg(series=tour.series, tournament=other, actor=actor_of(outsider))
    with pytest.raises(PermissionDenied):
        services.remove_leg(leg=leg.legs.get(), actor=actor_of(outsider))


def test_an_offer_that_was_withdrawn_meanwhile_cannot_be_accepted(tour, outsider):
    leg = services.offer_leg(
        series=tour.series, tournament=Tournament.objects.get(), actor=actor_of(outsider)
    )
    services.remove_leg(leg=leg, actor=actor_of(outsider))
    with pytest.raises(Problem, match="withdrawn"):
        services.accept_leg(leg=leg, actor=tour.actor)


def test_a_friendly_a_repeat_and_one_leg_too_many_are_refused(tour, monkeypatch):
    friendly = tour.event("tonight", "", published=False).tournament
    friendly.friendly = True
    spring, autumn = tour.leg("spring", "").tournament, tour.event("autumn", "").tournament
    monkeypatch.setattr(services, "MOST_LEGS", 1)
    for tournament, why in ((friendly, "friendly"), (spring, "already"), (autumn, "at most")):
        with pytest.raises(Problem, match=why):
            services.offer_leg(series=tour.series, tournament=tournament)


def test_a_private_leg_changes_nothing_that_others_see(tour, outsider, signed_in, client):
    tour.edit(berths="winners")
    coach = tour.finished("spring", "BC").team["B"].coach
    secret = tour.event("secret", "AB", director=outsider, published=False)
    secret.play(secret.stage("single"))
    organiser = signed_in(tour.organiser)
    pages = (TABLE, f"{TABLE}forum/", f"{TABLE}table.json", f"{API}table/", f"/coaches/{coach.pk}/")

    def seen():
        return [(reply.content, reply[FOLLOWS]) for reply in map(client.get, pages)]

    before = seen()
    leg = services.offer_leg(series=tour.series, tournament=secret.tournament, actor=actor_of(outsider))
    services.accept_leg(leg=leg, actor=tour.actor)
    assert seen() == before
    for page in (*pages, MANAGE, f"{API}legs/"):
        assert "secret" not in organiser.get(page).text.lower()
    assert client.get("/api/v1/series/?tournament=secret").json()["count"] == 0


def test_a_deleted_leg_just_goes_and_a_deleted_series_leaves_its_tournaments(tour):
    tour.finished("spring", "AB")
    mistake = tour.finished("mistake", "BC").tournament
    delete_tournament(tournament=mistake, name="Mistake", actor=tour.actor)
    assert [leg.tournament.slug for leg in tour.table().legs] == ["spring"]
    services.delete_series(series=tour.series, actor=tour.actor)
    assert (Leg.objects.count(), Team.objects.count()) == (0, 2)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"place_points": "10, six"}, "Give whole numbers"),
        ({"place_points": "1,000 500"}, "Give whole numbers"),
        ({"place_points": "9" * 5000}, "Give whole numbers"),
        ({"place_points": ""}, "at least first place"),
        ({"place_points": "5 6"}, "cannot earn more than a higher"),
        ({"place_points": "4", "other_points": "5"}, "cannot earn more than the last"),
        ({"best_of": "0"}, "from 1 to 40"),
        ({"seen": "older"}, "Someone else changed"),
    ],
)
def test_bad_details_are_named_and_nothing_is_saved(tour, signed_in, typed, why):
    before = list(Series.objects.values())
    assert why in submit(signed_in(tour.organiser), MANAGE, "Save details", name="New", **typed).text
    assert list(Series.objects.values()) == before


def test_an_address_is_one_series(tour, signed_in):
    page = submit(signed_in(tour.organiser), "/new-series/", "Create series", name="Tour", place_points="3")
    assert "Another series has the address" in page.text


def test_a_series_shows_on_its_legs_and_coaches_pages_and_nowhere_else(tour, client):
    def mentions(event):
        pages = (f"/t/{event.tournament.slug}/", f"/coaches/{event.tournament.teams.first().coach_id}/")
        return [TABLE in client.get(page).text for page in pages]

    apart = tour.event("apart", "YZ")
    assert "/series/" not in client.get("/").text
    assert mentions(tour.finished("spring", "AB")) == [True, True]
    assert mentions(apart) == [False, False]
    assert "/series/" in client.get("/").text


def test_the_page_shows_each_sum_tells_namesakes_apart_and_finds_a_name(tour, client):
    tour.edit(best_of=1)
    tour.finished("spring", "BC")
    autumn = tour.finished("autumn", "AB")
    merging.rename(coach=autumn.team["A"].coach, name="Coach C", hometown="Tin Harbor")
    page = client.get(TABLE).text
    assert "10\N{NO-BREAK SPACE}+ (6)" in page
    assert "<small>Tin Harbor</small>" in page
    assert client.get(TABLE, {"name": "coach b."}).text.count('scope="row"') == 1


def test_what_users_type_stays_text(tour, signed_in):
    nasty = '"><x><!--/live-->[/code]'
    leg = tour.finished("spring", "AB")
    tour.edit(name=nasty, berths="winners")
    tournaments.update_tournament(tournament=leg.tournament, name=nasty)
    Coach.objects.update(name=nasty, hometown=nasty)
    desk = signed_in(tour.organiser)
    for page in (TABLE, MANAGE, "/series/", "/t/spring/", f"/coaches/{leg.team['A'].coach_id}/"):
        text = desk.get(page, {"name": nasty}).text
        assert ("&lt;x&gt;" in text, "<x>" in text) == (True, False)
    assert desk.get(f"{TABLE}forum/").text.partition("<textarea")[2].count("[/code]") == 1


def test_a_draw_is_seeded_by_berths_then_the_table_then_the_seeds_that_it_had(tour, signed_in):
    tour.edit(berths="winners")
    for slug, coaches in (("first", "AB"), ("second", "AB"), ("third", "CD")):
        tour.finished(slug, coaches)
    assert tour.totals() == "A20* B12 C10* D6"
    final = tour.event("final", "YZDBCA", several_teams=True)
    Team.objects.filter(pk=final.team["Z"].pk).update(seed=1)
    teams.enter_team(tournament=final.tournament, name="X", coach="Coach A")

    desk = signed_in(tour.organiser)
    preview = submit(desk, MANAGE, "See the seeds")
    assert "Seed 2: C (Coach C)" in preview.text
    assert final.tournament.teams.exclude(seed=None).count() == 1
    assert desk.post(*Page(preview).press("Confirm")).url == "/t/final/desk/draw/"
    assert "".join(seat.team.name for seat in final.stage("single").seats.all()) == "ACBDZYX"

    with pytest.raises(Problem, match="has been made"):
        services.seed_teams(series=tour.series, tournament=final.tournament)
    with pytest.raises(Problem, match="No coach"):
        services.seed_teams(series=tour.series, tournament=tour.event("strangers", "PQ").tournament)


def test_the_page_and_the_command_export_the_same_table(tour, client, tmp_path):
    def export(*words):
        exports.run(parser().parse_args(["export", *words, "--output", str(tmp_path / "table")]))
        return (tmp_path / "table").read_bytes()

    tour.edit(best_of=1, berths="winners")
    tour.finished("spring", "BC")
    tour.finished("autumn", "AB")
    for format in ("csv", "json"):
        file = export("series", "--series", "tour", "--format", format)
        assert file == client.get(f"{TABLE}table.{format}").content
    assert json.loads(file)[0] == {
        "rank": 1,
        "coach": "Coach B",
        "points": 10,
        "legs": 2,
        "berth": "Spring",
        "spring_place": 1,
        "spring_points": 10,
        "spring_counted": "yes",
        "autumn_place": 2,
        "autumn_points": 6,
        "autumn_counted": "no",
    }
    assert client.get(f"{TABLE}table.xlsx").content.startswith(b"PK")
    assert b"1  Coach B     10    (6)     10  berth" in export(
        "series", "--series", "tour", "--format", "forum"
    )
    for words, why in (
        (("series", "--series", "tuor"), "There are: tour"),
        (("series", "--tournament", "spring"), "--series goes with series"),
        (("standings", "--series", "tour"), "--series goes with series"),
    ):
        with pytest.raises(Problem, match=why):
            export(*words)
