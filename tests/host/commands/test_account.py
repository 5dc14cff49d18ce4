"""What `doctor` and `setup` say of a new Twilio account."""

import time

import pytest

from tests.host.commands.console import ANY_PAGE, BUSINESS, INDIVIDUAL, tonight
from tests.support.rig import ACCOUNT, LINE, TOKEN
from tests.support.stand_in import NO_FUNDS, NO_PROFILE
from tests.support.whatsapp import IN_THE_SANDBOX, ON_WHATSAPP, SENDER, Chats

SETUP = ("setup", "--account-sid", ACCOUNT, "--auth-token", TOKEN)


@pytest.mark.parametrize("command", [("doctor",), (*SETUP, "--number", LINE)])
@pytest.mark.parametrize(
    ("profiles", "most"),
    [
        ({}, 2),
        ({BUSINESS: "in-review"}, 2),
        ({INDIVIDUAL: "twilio-approved", BUSINESS: "draft"}, 3),
    ],
)
def test_the_cap_on_calls_is_stated_with_the_way_to_lift_it(ready, command, profiles, most):
    ready.profiles = [{"policy_sid": sid, "status": status} for sid, status in profiles.items()]
    result = ready.run(*command)
    assert result.exit_code == 0
    assert f"yes, at {LINE}, but only {most} at once" in result.stdout
    assert "get a Business profile approved" in result.stdout
    assert ("may refuse its messages" in result.stdout) == (most == 2)


def test_a_profile_or_a_balance_that_cannot_be_read_shuts_no_way_in(ready):
    ready.answers = dict.fromkeys(("CustomerProfiles", "Balance"), (401, {"code": 20003}))
    result = ready.run("doctor")
    assert (result.exit_code, tonight(result)["calls"]) == (0, "yes")
    assert "perhaps only 2 or 3 at once" in result.stdout
    assert "did not show the balance" in result.stdout


def test_a_subaccount_is_not_taken_to_lack_its_parents_profile(ready):
    ready.account["owner_account_sid"], ready.profiles = "AC1", []
    assert "no approved compliance profile" not in ready.run("doctor").stdout


@pytest.mark.parametrize(("fate", "remedy"), [(NO_FUNDS, "Add funds"), (NO_PROFILE, "Trust Hub")])
@pytest.mark.parametrize("command", [("doctor",), ("connect",), SETUP])
def test_error_20003_is_given_its_own_cause(ready, command, fate, remedy):
    ready.answers["/"] = fate.answer()
    result = ready.run(*command)
    assert (result.exit_code, remedy in result.stderr) == (1, True)
    assert "TWILIO_AUTH_TOKEN" not in result.stderr


def test_where_twilio_gives_no_cause_each_is_named(ready):
    said = ready.run("doctor", twilio_auth_token="wrong").stderr
    assert all(each in said for each in ("TWILIO_AUTH_TOKEN", "empty balance", "profile"))


@pytest.mark.parametrize(
    ("balance", "currency", "budget", "line"),
    [
        ("80.004", "USD", 50, "ok    The balance is 80.00 USD."),
        ("19.5", "USD", 50, "warn  The balance is 19.50 USD, which is less than a day's budget"),
        ("19.5", "USD", 10, "ok    The balance is 19.50 USD."),
        ("-0.2", "USD", 0, "warn  The balance is -0.20 USD."),
        ("3000", "JPY", 50, "ok    The balance is 3,000.00 JPY. Compare that"),
    ],
)
def test_the_balance_is_shown_beside_a_days_budget(ready, balance, currency, budget, line):
    ready.balance = {"balance": balance, "currency": currency}
    assert line in ready.run("doctor", partyline_daily_budget=budget).stdout


@pytest.mark.parametrize("command", [("doctor",), (*SETUP, "--whatsapp-number", "sandbox")])
def test_a_trial_is_told_to_upgrade_before_it_invites_anyone_to_whatsapp(ready, command):
    ready.account["type"] = "Trial"
    result = ready.run(*command, **IN_THE_SANDBOX, twilio_phone_number="")
    assert tonight(result)["WhatsApp"] == "no"
    assert "21654). Upgrade it" in result.stderr
    assert "Brazil and Indonesia" in result.stdout


def test_a_locked_sender_is_shown_with_its_code_and_leaves_texts_alone(ready, rig):
    ready.sender(SENDER)
    ready.run("connect", **ON_WHATSAPP)
    rig.settings |= ON_WHATSAPP
    rig.now = time.time()
    rig.restart()
    chats = Chats(rig)
    chats.report(chats.send("Ana", rig.open_room())[0], "failed", 63051)
    result = ready.run("doctor", **ON_WHATSAPP)
    assert f"WhatsApp message from {SENDER} failed. Meta has locked" in result.stderr
    assert "63051" in result.stderr
    assert (tonight(result)["WhatsApp"], tonight(result)["texts"]) == ("no", "yes")


def test_ngroks_monthly_limit_is_named_before_and_after_it_is_reached(console, twilio):
    said = console.run("doctor", partyline_public_url="https://party.ngrok-free.dev").stdout
    assert "warn  Free ngrok allows 20,000" in said
    twilio.get(ANY_PAGE, status=403, headers={"Ngrok-Error-Code": "ERR_NGROK_727"})
    assert "this month's requests (ERR_NGROK_727)" in console.run("doctor").stderr
