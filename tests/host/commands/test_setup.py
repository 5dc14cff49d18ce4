"""`partyline setup`."""

import stat
from pathlib import Path

import pytest
from dotenv import dotenv_values

from host.settings import SANDBOX, Settings
from tests.host.commands.console import SECOND, tonight
from tests.support.rig import ACCOUNT, LINE, TOKEN

ENV = Path(".env")
LOGIN = ("--account-sid", ACCOUNT, "--auth-token", TOKEN)


@pytest.fixture
def fresh(console):
    """Nothing is set but where Twilio is."""
    console.settings = {"twilio_api_base_url": console.settings["twilio_api_base_url"]}
    return console


def test_it_asks_lists_the_numbers_and_says_what_works(fresh):
    fresh.buy(SECOND)
    result = fresh.run("setup", typed=f" {ACCOUNT} \n{TOKEN}\n7\n2, 3\nJoin Wise-Owl\n")
    assert result.exit_code == 0, result.output
    assert f"1  {SECOND}" in result.stdout
    assert "from 1 to 3" in result.output
    settings = Settings.load()
    assert (settings.twilio_phone_number, settings.twilio_whatsapp_number) == ((LINE,), SANDBOX)
    assert settings.partyline_whatsapp_join == "join wise-owl"
    assert settings.twilio_auth_token.get_secret_value() == TOKEN
    password = settings.partyline_password.get_secret_value()
    assert len(password) > 15
    assert password not in result.output
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600
    assert tonight(result) == {"browser": "yes", "calls": "yes", "WhatsApp": "maybe", "texts": "no"}
    assert fresh.changes == []


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_other_lines_stay_and_an_open_file_is_closed_to_others(fresh, start, line_end):
    lines = ["TWILIO_AUTH_TOKEN=old", "# Mine", "PARTYLINE_PASSWORD='après ski'", "PORT=9"]
    ENV.write_bytes((start + line_end.join(lines)).encode())
    ENV.chmod(0o644)
    assert fresh.run("setup", *LOGIN).exit_code == 0
    kept = ENV.read_text("utf-8-sig").splitlines()
    assert kept[:4] == [f"TWILIO_AUTH_TOKEN={TOKEN}", *lines[1:]]
    assert dotenv_values(ENV)["TWILIO_PHONE_NUMBER"] == LINE
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600


def test_a_script_gives_everything_as_flags_and_the_token_on_the_input(fresh):
    fresh.buy(SECOND)
    flags = ("--account-sid", ACCOUNT, "--auth-token", "-", "--whatsapp-number", "sandbox")
    fresh.run("setup", *flags, "--number", "+1 (555) 555-0199", "--number", LINE, typed=TOKEN)
    kept = dotenv_values(ENV)
    assert kept["TWILIO_PHONE_NUMBER"] == f"{SECOND},{LINE}"
    assert kept["TWILIO_WHATSAPP_NUMBER"] == SANDBOX


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        (("--auth-token", "wrong"), "rejected the credentials"),
        (("--auth-token", "a\nPORT=1"), "no auth token"),
        (("--account-sid", "SK123"), "starts with AC"),
        (("--number", "+15555550123"), "not a number of this Twilio account"),
        (("--number", "555"), "country code"),
        (("--whatsapp-number", "+15555550123"), "not a WhatsApp sender"),
        (("--number", LINE, "--whatsapp-join", "join a #b"), "join wise-owl"),
        ((), "Give --number"),
    ],
)
def test_a_mistake_gets_its_remedy_and_nothing_is_kept(fresh, flags, remedy):
    fresh.buy(SECOND)
    result = fresh.run("setup", *LOGIN, *flags)
    assert (result.exit_code, remedy in result.stderr) == (1, True), result.output
    assert not ENV.exists()


def test_it_says_when_the_environment_would_win(fresh):
    said = fresh.run("setup", *LOGIN, twilio_phone_number=SECOND).stdout
    assert "also sets TWILIO_PHONE_NUMBER" in said
