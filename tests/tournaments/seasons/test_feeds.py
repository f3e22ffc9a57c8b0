import re
from datetime import date, timedelta

from icalendar import Calendar

from tests.games.passes.holding import Coach
from tests.tournaments.seasons.playing import LATER, move
from tournaments.actor import COMMAND
from tournaments.models import Match, Team
from tournaments.services import matches, passes, tournaments
from tournaments.web.passes import code_of


def events(client, team):
    reply = client.get(f"/t/cup/teams/{team.pk}/games.ics")
    assert reply["Content-Type"] == "text/calendar; charset=utf-8"
    return {str(event["uid"]): event for event in Calendar.from_ical(reply.content).events}


def test_a_moved_game_is_the_same_event_and_a_removed_one_goes(event, season, client):
    team = event.team["A"]
    before = events(client, team)
    assert len(before) == 4
    assert all(str(one["location"]).startswith("Hosted by Coach") for one in before.values())

    move(event.game("AB"), LATER, "The garage")
    matches.remove_match(match=event.game("AC"))
    event.score("A 21-7 D")
    after = events(client, team)
    assert len(before.keys() - after.keys()) == 1
    assert after.keys() < before.keys()
    ((uid, moved),) = [(uid, one) for uid, one in after.items() if one["location"] == "The garage"]
    assert (moved.start, moved.end) == (LATER, LATER + timedelta(hours=2))
    assert moved["sequence"] > before[uid]["sequence"]
    assert {"A 21, D 7", "D 7, A 21"} & {str(one["summary"]) for one in after.values()}


def test_a_game_with_only_a_day_lasts_all_day_and_one_with_no_date_is_left_out(event, stage, client):
    Match.objects.filter(pk=event.game("AB").pk).update(played_on=date(2030, 5, 4))
    (only,) = events(client, event.team["A"]).values()
    assert only.start == date(2030, 5, 4)


def test_what_users_type_stays_text(event, season, client):
    nasty = "Ünïcode; a, b\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\nURL:x " + "é" * 30
    Match.objects.update(place=nasty)
    Team.objects.filter(name="A").update(name=nasty[:60])
    found = events(client, event.team["A"])
    assert len(found) == 4
    assert {str(one["location"]) for one in found.values()} == {nasty.replace("\r", "")}
    assert all("/t/cup/games/" in one["url"] for one in found.values())


def test_a_private_feed_opens_by_a_key_that_opens_nothing_else(event, season, client):
    team, other = event.team["A"], event.team["B"]
    public = f"/t/cup/teams/{team.pk}/games.ics"
    assert f"webcal://testserver{public}" in client.get(f"/t/cup/teams/{team.pk}/").text
    assert public in Coach(team).sees()

    tournaments.publish(tournament=event.tournament, published=False)
    path, key = re.search(r"(/k/calendar/\d+/(\w+)/games.ics)", Coach(team).sees()).groups()
    reply = client.get(path)
    assert (reply.status_code, reply["Cache-Control"], reply.cookies) == (200, "private, no-store", {})
    assert client.get(public).status_code == 404
    assert client.get(f"/k/pass/{team.pk}/{key}/").status_code == 403
    assert client.get(path.replace(key, code_of(team))).status_code == 404
    assert client.get(f"/k/calendar/{other.pk}/{key}/games.ics").status_code == 404
    passes.revoke(team=team, actor=COMMAND)
    assert client.get(path).status_code == 404
