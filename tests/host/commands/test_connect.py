"""`partyline connect`. `responses` refuses any call that does not go to TWILIO_API_BASE_URL."""

import subprocess
import sys

import pytest

from tests.host.commands.console import NEIGHBOUR, SECOND
from tests.support.rig import LINE, PUBLIC_URL, WITH_TWILIO

RETRIES = "#rc=2&rt=4000&rp=ct,rt,5xx"


def test_it_shows_the_old_and_sets_three_webhooks_with_retries(console):
    result = console.run("connect")
    assert result.exit_code == 0
    assert f"https://old.example/sms -> {PUBLIC_URL}/sms{RETRIES}" in result.stdout
    [(_, form)] = console.changes
    assert form == {
        "SmsUrl": f"{PUBLIC_URL}/sms{RETRIES}",
        "VoiceUrl": f"{PUBLIC_URL}/voice{RETRIES}",
        "StatusCallback": f"{PUBLIC_URL}/voice/status{RETRIES}",
        "SmsMethod": "POST",
        "VoiceMethod": "POST",
        "StatusCallbackMethod": "POST",
    }


def test_every_webhook_that_it_sets_is_a_route_that_wants_a_signature(console, rig):
    console.run("connect")
    for name in ("sms_url", "voice_url", "status_callback"):
        path = console.number()[name].removeprefix(PUBLIC_URL).removesuffix(RETRIES)
        assert rig.client.post(path).status_code == 403


def test_a_second_run_changes_nothing(console):
    console.service("MG1", LINE)
    console.run("connect")
    console.changes.clear()
    assert "Already connected" in console.run("connect").stdout
    assert console.changes == []


def test_a_dry_run_only_shows(console):
    result = console.run("connect", "--dry-run")
    assert (result.exit_code, console.changes) == (0, [])
    assert f"{PUBLIC_URL}/voice" in result.stdout


@pytest.mark.parametrize(
    ("args", "typed", "changes"),
    [((), "n\n", 0), ((), "\n", 0), ((), "y\n", 1), (["--yes"], "", 1)],
)
def test_on_a_terminal_it_asks_first(console, monkeypatch, args, typed, changes):
    monkeypatch.setattr("host.onboarding.connecting.has_terminal", lambda: True)
    result = console.run("connect", *args, typed=typed)
    assert (len(console.changes), result.exit_code) == (changes, 1 - changes)


def test_each_of_several_numbers_is_connected_and_a_lookalike_is_not(console):
    console.buy(SECOND)
    console.buy(LINE + "1")
    console.run("connect", twilio_phone_number=f"{LINE},{SECOND}")
    assert [sid for sid, _ in console.changes] == [f"PN{LINE[1:]}", f"PN{SECOND[1:]}"]


def test_one_unknown_number_stops_it_before_any_change(console):
    result = console.run("connect", twilio_phone_number=f"{LINE},{SECOND}")
    assert (result.exit_code, console.changes) == (1, [])
    assert f"{SECOND} is not a number of this Twilio account" in result.stderr


@pytest.mark.parametrize("field", ["sms_application_sid", "voice_application_sid", "trunk_sid"])
def test_an_application_or_trunk_is_named_and_detached(console, field):
    console.number()[field] = "XX123"
    assert "XX123 -> none" in console.run("connect").stdout
    assert console.number()[field] is None


def test_a_trunk_that_twilio_keeps_is_not_called_connected(console):
    console.answers["POST"] = (200, console.buy(LINE, trunk_sid="TK1"))
    result = console.run("connect")
    assert (result.exit_code, "SIP trunk" in result.stderr) == (1, True)


def test_a_number_without_voice_gets_only_the_sms_webhook(console):
    console.number()["capabilities"] = {"SMS": True, "voice": False}
    console.run("connect")
    assert set(console.changes[0][1]) == {"SmsUrl", "SmsMethod"}


@pytest.mark.parametrize("configured", ["", "MG2"])
def test_the_numbers_service_is_made_to_defer_and_no_other_is_touched(console, configured):
    console.service("MG1", NEIGHBOUR)
    console.service("MG2", LINE)
    assert console.run("connect", twilio_messaging_service_sid=configured).exit_code == 0
    assert console.changes[1:] == [("MG2", {"UseInboundWebhookOnNumber": "true"})]


@pytest.mark.parametrize("other", [NEIGHBOUR, "54321"])
def test_a_service_with_other_senders_is_left_alone_and_they_are_named(console, other):
    if other == NEIGHBOUR:
        console.service("MG1", LINE, other)
    else:
        console.service("MG1", LINE)
        console.lists["MG1/ShortCodes"] = {"short_codes": [{"short_code": other}]}
    result = console.run("connect", "--yes")
    assert (result.exit_code, console.changes) == (1, [])
    assert other in result.stderr
    assert "Defer to sender's webhook" in result.stderr


def test_a_shared_service_that_already_defers_is_no_obstacle(console):
    console.service("MG1", LINE, NEIGHBOUR)["use_inbound_webhook_on_number"] = True
    assert (console.run("connect").exit_code, len(console.changes)) == (0, 1)


@pytest.mark.parametrize("answer", [(404, "Not Found"), (200, {})])
@pytest.mark.parametrize("configured", ["", "MG1"])
def test_missing_or_sparse_optional_answers_are_tolerated(console, answer, configured):
    console.answers["/v1/"] = answer
    console.numbers = {"PN1": {"sid": "PN1", "phone_number": LINE}}
    result = console.run("connect", twilio_messaging_service_sid=configured)
    assert (result.exit_code, len(console.changes)) == (0, 1)


@pytest.mark.parametrize(
    ("answers", "settings", "remedy"),
    [
        ({}, {"twilio_auth_token": "wrong"}, "TWILIO_AUTH_TOKEN"),
        ({}, {"twilio_auth_token": "“curly”"}, "TWILIO_AUTH_TOKEN"),
        ({}, {"twilio_api_key": "SK1", "twilio_api_secret": "x"}, "TWILIO_API_SECRET"),
        ({}, {"twilio_api_base_url": "http://127.0.0.1:8"}, "Cannot reach Twilio"),
        ({}, {"twilio_messaging_service_sid": "MG9"}, "TWILIO_MESSAGING_SERVICE_SID"),
        ({}, dict.fromkeys(WITH_TWILIO, ""), "TWILIO_ACCOUNT_SID"),
        ({"/v1/": (502, "<html>")}, {}, "Try again"),
        ({"GET": (200, "<html>")}, {}, "was not Twilio's"),
        ({"POST": (400, {"code": 21402, "message": "Invalid Url."})}, {}, "errors/21402"),
    ],
)
def test_a_failure_gives_its_remedy_and_changes_nothing(console, answers, settings, remedy):
    console.answers = answers
    result = console.run("connect", **settings)
    assert (result.exit_code, console.changes) == (1, [])
    assert remedy in result.stderr


def test_the_command_line_starts_without_loading_twilio_or_flask():
    check = "import host.cli, sys; assert not {'twilio', 'flask', 'requests'} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0
