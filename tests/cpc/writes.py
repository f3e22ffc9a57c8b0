"""Something that a user would send to each route that takes a POST."""

from uuid import uuid4

from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from cpc.accounts.tokens import issue_token
from games.services import phones
from tests.events import TOSS, TOUCHBACK, event, run
from tests.forms import Page, fill, submit
from tests.games.scoring import acting, log_events
from tests.served import PASSWORD
from tests.tournaments.directing import Event
from tournaments.models import Role, RuleSet, Staff, Tournament
from tournaments.services import boards, conduct, matches, rosters, seeds, staff, stages, tournaments
from tournaments.web import codes

WRITES = []
NEW_PASSWORD = {"new_password1": "three more words", "new_password2": "three more words"}


class Hall:
    """An admin's tournament of four teams, with one game between A and B."""

    def __init__(self):
        self.admin = User.objects.create_superuser("admin", password=PASSWORD)
        self.ref = User.objects.create_user("ref", password=PASSWORD)
        self.tournament = tournaments.create_tournament(director=self.admin, slug="cup", name="Cup")
        Staff.objects.create(tournament=self.tournament, user=self.ref, role=Role.OFFICIAL)
        self.event = Event(self.tournament, 4)
        self.team = self.event.team["A"]
        self.match = matches.add_match(tournament=self.tournament, home=self.team, away=self.event.team["B"])
        self.client = Client()
        self.client.force_login(self.admin)

    def at(self, name, *ids):
        return reverse(name, args=["cup", *ids])

    def fill(self, address, label, **typed):
        return fill(self.client, address, label, **typed)

    def confirm(self, address, label, then="Confirm", **typed):
        return Page(self.client.post(*self.fill(address, label, **typed))).press(then)

    def as_a_stranger(self):
        self.client = Client()

    def as_a_coach(self, events=()):
        self.as_a_stranger()
        self.client.get(reverse("scan", args=[self.match.pk, codes.code_of(self.match)]))
        log_events(self.match, events, coach=True)
        return self.at("console", self.match.pk)

    def on_a_phone(self, side):
        self.as_a_stranger()
        return reverse("join-game", args=[self.match.pk, side, codes.code_of(self.match, side)])

    def with_coins(self):
        tournaments.update_tournament(tournament=self.tournament, game="ttf")
        self.tournament.refresh_from_db()

    def api(self, path, body):
        self.client = Client(headers={"Authorization": f"Bearer {issue_token(self.admin)}"})
        return path if path.startswith("/") else f"/api/v1/tournaments/cup/{path}", body


def write(prepare):
    """`prepare` sets the hall up, and gives the address and what to send there."""
    WRITES.append(prepare)
    return prepare


@write
def sign_in(hall):
    hall.as_a_stranger()
    return hall.fill("/login/", "Sign in", username="ref", password=PASSWORD)


@write
def sign_out(hall):
    return hall.fill("/", "Sign out")


@write
def create_an_account(hall):
    link = f"/join/{staff.invite(role=Role.OFFICIAL, tournament=hall.tournament, actor=acting(hall.admin))}/"
    hall.as_a_stranger()
    return hall.fill(link, "Create account", username="new", password1=PASSWORD, password2=PASSWORD)


@write
def change_a_password(hall):
    return hall.fill("/password/", "Change password", old_password=PASSWORD, **NEW_PASSWORD)


@write
def reset_a_password(hall):
    return hall.fill("/accounts/", "End the password")


@write
def choose_a_password(hall):
    page = submit(hall.client, "/accounts/", "End the password").text
    link = page.partition('id="reset" class="address">')[2].partition("<")[0]
    hall.as_a_stranger()
    return hall.fill(link, "Save it", **NEW_PASSWORD)


@write
def close_an_account(hall):
    return hall.fill("/accounts/", "Close the account")


@write
def open_an_account(hall):
    submit(hall.client, "/accounts/", "Close the account")
    return hall.fill("/accounts/", "Open again")


@write
def make_a_token(hall):
    return hall.fill("/tokens/", "Make a token", name="Stream deck")


@write
def revoke_a_token(hall):
    issue_token(hall.admin)
    return hall.fill("/tokens/", "Revoke")


@write
def invite_a_director(hall):
    return hall.fill("/directors/", "Make an invitation")


@write
def withdraw_a_directors_invitation(hall):
    staff.invite(role=Role.DIRECTOR, tournament=None, actor=acting(hall.admin))
    return hall.fill("/directors/", "Withdraw")


@write
def sanction_a_coach(hall):
    return hall.fill(f"/sanctions/?coach={hall.team.coach_id}", "Confirm", reason="Threw a base")


@write
def lift_a_sanction(hall):
    conduct.sanction(coach=hall.team.coach, reason="Threw a base")
    return hall.fill("/sanctions/", "Strike it")


@write
def save_a_rule_set(hall):
    return hall.fill("/rule-sets/", "Save rules", name="League")


@write
def remove_a_rule_set(hall):
    RuleSet.objects.create(name="League", rules={}, weight_limit=4)
    return hall.fill("/rule-sets/", "Remove League")


@write
def start_a_tournament(hall):
    return hall.fill("/new/", "Create tournament", name="Bowl")


@write
def save_the_details(hall):
    return hall.fill(hall.at("overview"), "Save details", venue="The hall")


@write
def publish(hall):
    return hall.fill(hall.at("overview"), "Publish")


@write
def invite_an_official(hall):
    return hall.fill(hall.at("officials"), "Make an invitation")


@write
def withdraw_an_officials_invitation(hall):
    staff.invite(role=Role.OFFICIAL, tournament=hall.tournament, actor=acting(hall.admin))
    return hall.fill(hall.at("officials"), "Withdraw")


@write
def dismiss_an_official(hall):
    return hall.fill(hall.at("officials"), "Remove ref")


@write
def say_that_the_cards_are_replaced(hall):
    Tournament.objects.update(cards_outdated=True)
    return hall.fill(hall.at("floor"), "Dismiss")


@write
def change_the_ranking(hall):
    return hall.confirm(hall.at("ranking"), "See what changes", win="3")


@write
def change_the_rules(hall):
    return hall.fill(hall.at("rules"), "Save rules", plays_per_quarter="15")


@write
def agree_a_games_rules(hall):
    return hall.fill(hall.at("match-rules", hall.match.pk), "Save rules", plays_per_quarter="15")


@write
def import_teams(hall):
    return hall.confirm(hall.at("files"), "Preview", what="teams", cells="Owls, Coach Hoot")


@write
def enter_a_team(hall):
    return hall.fill(hall.at("enter"), "Save, and enter another", name="Owls")


@write
def edit_a_team(hall):
    return hall.fill(hall.at("edit-team", hall.team.pk), "Save", name="Owls")


@write
def remove_a_team(hall):
    return hall.fill(hall.at("edit-team", hall.team.pk), "Remove it")


@write
def withdraw_a_team(hall):
    return hall.confirm(hall.at("conduct", hall.team.pk), "Withdraw", reason="Gone home")


@write
def expel_a_team(hall):
    return hall.confirm(hall.at("conduct", hall.team.pk), "Expel", reason="Threw a base")


@write
def readmit_a_team(hall):
    conduct.withdraw(team=hall.team)
    return hall.confirm(hall.at("conduct", hall.team.pk), "Reverse", reason="Came back")


@write
def save_a_roster(hall):
    return hall.fill(hall.at("roster", hall.team.pk), "Save roster", number=["12"])


@write
def weigh_a_figure(hall):
    return hall.fill(hall.at("scale", hall.team.pk), "Add", number="12", weight="3.9")


@write
def check_the_equipment(hall):
    return hall.fill(hall.at("scale", hall.team.pk), "Save the check", equipment="passed")


@write
def override_a_weight(hall):
    rosters.weigh(team=hall.team, number="12", weight=5)
    return hall.fill(hall.at("roster", hall.team.pk), "Override", reason="Agreed")


@write
def make_the_draw(hall):
    return hall.confirm(hall.at("draw"), "See what it takes", "Make this draw")


@write
def add_a_playoff(hall):
    hall.event.stage("pools")
    return hall.confirm(hall.at("draw"), "See what it takes", "Make this draw")


@write
def swap_seeds(hall):
    return hall.confirm(hall.at("stage", hall.event.stage("single").pk), "Swap them")


@write
def remove_a_stage(hall):
    return hall.confirm(hall.at("stage", hall.event.stage("single").pk), "Remove this stage")


@write
def replace_a_team(hall):
    bracket = hall.event.stage("single")
    hall.event.enter("E")
    return hall.confirm(hall.at("stage", bracket.pk), "Replace")


@write
def add_a_late_entry(hall):
    pools = hall.event.stage("pools")
    hall.event.enter("E")
    return hall.confirm(hall.at("stage", pools.pk), "Add to this stage")


def level_pools(hall):
    pools = hall.event.stage("pools")
    for pair in ("AB", "AC", "AD", "BC", "BD", "CD"):
        hall.event.score(f"{pair[0]} 7-7 {pair[1]}")
    return pools


@write
def break_a_tie_between_qualifiers(hall):
    level_pools(hall)
    return hall.confirm(hall.at("stage", hall.event.stage("single", takes=2).pk), "Record the decision")


@write
def break_a_tie_for_the_title(hall):
    return hall.confirm(hall.at("stage", level_pools(hall).pk), "Record the decision")


@write
def add_a_championship(hall):
    return hall.confirm(hall.at("stage", level_pools(hall).pk), "Add the game")


def seeded_playoff(hall):
    hall.event.play(hall.event.stage("pools"))
    return hall.event.stage("single", takes=2)


@write
def fix_the_seeds(hall):
    return hall.confirm(hall.at("stage", seeded_playoff(hall).pk), "Fix these seeds")


@write
def release_the_seeds(hall):
    playoff = seeded_playoff(hall)
    seeds.fix_seeds(stage=playoff, fixed=True)
    return hall.confirm(hall.at("stage", playoff.pk), "Let ")


@write
def pair_a_round(hall):
    swiss = hall.event.stage("swiss")
    hall.event.play(swiss)
    return hall.confirm(hall.at("stage", swiss.pk), "Pair the next round")


@write
def take_back_a_round(hall):
    swiss = hall.event.stage("swiss")
    hall.event.play(swiss)
    stages.pair_swiss_round(stage=swiss)
    return hall.confirm(hall.at("stage", swiss.pk), "Take back the last round")


@write
def close_a_stage(hall):
    return hall.confirm(hall.at("stage", hall.event.stage("challenge").pk), "Close it")


@write
def reopen_a_stage(hall):
    challenge = hall.event.stage("challenge")
    stages.close_stage(stage=challenge, closed=True)
    return hall.confirm(hall.at("stage", challenge.pk), "Reopen")


@write
def send_a_team_through(hall):
    hall.event.stage("single")
    hall.event.score("A 7-7 D")
    return hall.confirm(hall.at("match", hall.event.game("AD").pk), "A (Coach A), the higher seed")


@write
def reinstate_a_beaten_team(hall):
    hall.event.stage("single")
    hall.event.score("A 7-0 D")
    conduct.expel(team=hall.team, reason="Threw a base")
    return hall.confirm(hall.at("conduct", hall.team.pk), "Reinstate D")


@write
def withdraw_an_override(hall):
    hall.client.post(*override_a_weight(hall))
    return hall.fill(hall.at("roster", hall.team.pk), "Withdraw the override")


@write
def add_a_game(hall):
    return hall.fill(hall.at("schedule"), "Add game", home=hall.team.pk, away=hall.event.team["C"].pk)


@write
def add_a_round_robin(hall):
    return hall.fill(hall.at("schedule"), "Add round robin")


@write
def set_the_times(hall):
    return hall.fill(hall.at("schedule"), "Set the times", first="2030-01-19T09:00")


@write
def call_a_game_to_a_board(hall):
    return hall.fill(hall.at("floor"), "Call to board 1")


@write
def take_a_game_off_its_board(hall):
    boards.call_to_board(match=hall.match, board=1)
    return hall.fill(hall.at("floor"), "Take off")


@write
def type_a_score(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Save the score", home_score=7, away_score=0)


@write
def clear_a_score(hall):
    hall.event.score("A 7-0 B")
    return hall.confirm(hall.at("match", hall.match.pk), "Clear the typed score")


@write
def set_a_games_board(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Set the board", board=2)


@write
def set_a_games_time(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Set the time", starts_at="2030-01-19T09:00")


@write
def remove_a_game(hall):
    return hall.fill(hall.at("match", hall.match.pk), "Remove game")


@write
def revoke_a_code(hall):
    return hall.fill(hall.at("code", hall.match.pk), "Shut out")


@write
def log_a_play(hall):
    return hall.fill(hall.as_a_coach([TOSS, TOUCHBACK]), "Run", picked="H30")


@write
def undo_a_play(hall):
    return hall.fill(hall.as_a_coach([TOSS, TOUCHBACK]), "Undo")


@write
def delete_a_play(hall):
    log_events(hall.match, [TOSS, TOUCHBACK, run("H25"), run("H28")])
    return hall.fill(hall.at("edit", hall.match.pk) + "?at=3&do=delete", "Save the change")


@write
def name_a_runner(hall):
    log_events(hall.match, [TOSS, TOUCHBACK, run("H25")])
    return hall.fill(hall.at("edit", hall.match.pk) + "?at=3", "Done", **{"who.player": "22"})


@write
def reopen_a_game(hall):
    log_events(hall.match, [TOSS, event("forfeit", side="away")])
    return hall.fill(hall.at("edit", hall.match.pk) + "?at=2&do=cut", "Save the change")


@write
def report_a_score(hall):
    hall.as_a_coach()
    return hall.fill(hall.at("report", hall.match.pk), "Report it", home_score=7, away_score=0, side="home")


def reported(hall):
    address, data = report_a_score(hall)
    hall.client.post(address, data)
    return hall.at("console", hall.match.pk)


@write
def sign_for_a_result(hall):
    return hall.fill(reported(hall), "Sign for B")


@write
def dispute_a_result(hall):
    return hall.fill(reported(hall), "Dispute for B")


@write
def take_a_report_back(hall):
    return hall.fill(reported(hall), "Take the report back")


@write
def confirm_a_result(hall):
    official, console = hall.client, reported(hall)
    hall.client = official
    return hall.fill(console, "Confirm the result")


@write
def call_an_official(hall):
    return hall.fill(hall.as_a_coach(), "Call an official")


@write
def cancel_the_call(hall):
    console = hall.as_a_coach()
    submit(hall.client, console, "Call an official")
    return hall.fill(console, "Cancel")


@write
def move_a_seat(hall):
    address, data = take_a_seat(hall)
    hall.client.post(address, data)
    hall.as_a_stranger()
    link = reverse("move-seat", args=[hall.match.pk, "home", phones.move_code(hall.match, "home")])
    return hall.fill(link, "Play here")


@write
def take_a_seat(hall):
    hall.with_coins()
    return hall.fill(hall.on_a_phone("home"), "Join as")


@write
def lock_a_call(hall):
    hall.with_coins()
    log_events(hall.match, [TOSS, event("kickoff", "touchback")])
    for side in ("home", "away"):
        link = hall.on_a_phone(side)
        submit(hall.client, link, "Join as")
    return hall.fill(hall.at("console", hall.match.pk), "Lock")


@write
def api_start_a_tournament(hall):
    return hall.api("/api/v1/tournaments/", {"name": "Bowl"})


@write
def api_publish(hall):
    return hall.api("publish/", {"published": True})


@write
def api_enter_a_team(hall):
    return hall.api("teams/", {"name": "Owls"})


@write
def api_withdraw(hall):
    return hall.api(f"teams/{hall.team.pk}/withdraw/", {"reason": "Gone home"})


@write
def api_expel(hall):
    return hall.api(f"teams/{hall.team.pk}/expel/", {"reason": "Threw a base"})


@write
def api_readmit(hall):
    conduct.withdraw(team=hall.team)
    return hall.api(f"teams/{hall.team.pk}/readmit/", {"reason": "Came back"})


@write
def api_add_a_stage(hall):
    return hall.api("stages/", {"format": "single"})


@write
def api_pair_a_round(hall):
    swiss = hall.event.stage("swiss")
    hall.event.play(swiss)
    return hall.api(f"stages/{swiss.pk}/pairing/", {})


@write
def api_close_a_stage(hall):
    return hall.api(f"stages/{hall.event.stage('challenge').pk}/close/", {"closed": True})


@write
def api_seat_a_team(hall):
    pools = hall.event.stage("pools")
    return hall.api(f"stages/{pools.pk}/seats/", {"team": hall.event.enter("E").pk})


@write
def api_swap_seeds(hall):
    return hall.api(f"stages/{hall.event.stage('single').pk}/swap/", {"one": 1, "other": 3})


@write
def api_withdraw_the_tie_decisions(hall):
    return hall.api(f"stages/{hall.event.stage('pools').pk}/ties/", {"order": []})


@write
def api_add_a_game(hall):
    return hall.api("matches/", {"home": hall.team.pk, "away": hall.event.team["C"].pk})


@write
def api_confirm_a_result(hall):
    reported(hall)
    hall.match.refresh_from_db()
    return hall.api(f"matches/{hall.match.pk}/confirm/", {"seen": hall.match.seal})


@write
def api_send_a_team_through(hall):
    hall.event.stage("single")
    hall.event.score("A 7-7 D")
    return hall.api(f"matches/{hall.event.game('AD').pk}/advance/", {"team": hall.team.pk})


@write
def api_log_an_event(hall):
    body = {"id": str(uuid4()), "revision": 0, "event": TOSS}
    return hall.api(f"/api/v1/games/{hall.match.pk}/events/", body)


@write
def api_undo(hall):
    log_events(hall.match, [TOSS, TOUCHBACK])
    return hall.api(f"/api/v1/games/{hall.match.pk}/undo/", {"revision": 2})


@write
def api_amend(hall):
    log_events(hall.match, [TOSS, TOUCHBACK, run("H25")])
    body = {"revision": 3, "edits": [{"at": 2, "drop": 1, "put": run("H26")}]}
    return hall.api(f"/api/v1/games/{hall.match.pk}/amend/", body)
