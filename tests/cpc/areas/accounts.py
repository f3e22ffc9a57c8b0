"""Writes to accounts, invitations, sanctions and rule sets."""

from cpc.accounts.tokens import issue_token
from tests.cpc.writes import write
from tests.forms import submit
from tests.games.scoring import acting
from tests.served import PASSWORD
from tournaments.models import Role, RuleSet
from tournaments.services import conduct, staff

NEW_PASSWORD = {"new_password1": "three more words", "new_password2": "three more words"}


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
