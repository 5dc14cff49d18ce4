"""`partyline doctor`."""

import sqlite3
import time
from contextlib import closing

import pytest

from flows.rooms import alerts, delivery_faults
from tests.host.commands.console import ANY_PAGE, NEIGHBOUR, SECOND, tonight
from tests.support.live import Live
from tests.support.postgres import free_port
from tests.support.rig import ACCOUNT, LINE, PUBLIC_URL, WITH_TWILIO
from tests.support.whatsapp import IN_THE_SANDBOX, ON_WHATSAPP, SENDER

NO_TWILIO = dict.fromkeys(WITH_TWILIO, "")


def failure(console, **settings):
    result = console.run("doctor", **settings)
    assert result.exit_code == 1, result.output
    return result.stderr


def test_a_sound_set_up_passes_and_is_left_untouched(ready, rig):
    def dump():
        with closing(sqlite3.connect(rig.runtime.database.path)) as db:
            return list(db.iterdump())

    before, result = dump(), ready.run("doctor")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "warn" not in result.stdout
    for words in ("credentials", "reaches this server", "Signed", "texts and calls", "approved"):
        assert words in result.stdout
    assert (dump(), ready.changes, rig.sent) == (before, [], [])


@pytest.mark.parametrize(
    ("record", "field", "value", "remedy"),
    [
        ("account", "type", "Trial", "Upgrade"),
        ("account", "status", "suspended", "billing"),
        ("number", "capabilities", {"sms": False}, "Buy a number"),
        ("number", "sms_url", f"{PUBLIC_URL}/sms", "partyline connect"),
        ("number", "voice_url", None, "partyline connect"),
        ("number", "status_callback_method", "GET", "partyline connect"),
        ("number", "sms_application_sid", "AP1", "partyline connect"),
        ("number", "trunk_sid", "TK1", "partyline connect"),
        ("service", "use_inbound_webhook_on_number", False, "partyline connect"),
    ],
)
def test_each_fault_at_twilio_fails_alone_with_its_remedy(ready, record, field, value, remedy):
    records = {"account": ready.account, "number": ready.number(), "service": ready.services["MG1"]}
    records[record][field] = value
    said = failure(ready)
    assert remedy in said
    assert "1 check failed" in said


def test_a_wrong_token_is_found_even_beside_a_good_api_key(ready):
    ready.logins["SK1"] = "secret"
    key = {"twilio_api_key": "SK1", "twilio_api_secret": "secret"}
    assert ready.run("doctor", **key).exit_code == 0
    assert "TWILIO_API_SECRET" in failure(ready, **key | {"twilio_api_secret": "wrong"})
    assert "rejected the credentials" in failure(ready, **key, twilio_auth_token="wrong")


def test_a_server_running_with_another_token_fails_the_signature(ready):
    ready.logins[ACCOUNT] = "rotated"
    assert "Restart the server" in failure(ready, twilio_auth_token="rotated")


def test_a_number_outside_the_configured_service_fails(ready):
    ready.service("MG2", NEIGHBOUR)
    assert "Sender Pool" in failure(ready, twilio_messaging_service_sid="MG2")


def test_a_pending_campaign_fails_and_a_missing_one_warns(ready):
    ready.lists["MG1/Compliance/Usa2p"]["compliance"][0]["campaign_status"] = "IN_PROGRESS"
    assert "IN_PROGRESS" in failure(ready)
    ready.answers["/v1/"] = (404, "")
    result = ready.run("doctor")
    assert (result.exit_code, "no 10DLC campaign" in result.stdout) == (0, True)


def test_a_toll_free_number_needs_its_verification(ready):
    ready.settings["twilio_phone_number"] = ready.buy("+18885550100")["phone_number"]
    ready.run("connect")
    ready.lists["Tollfree/Verifications"] = {"verifications": [{"status": "TWILIO_REJECTED"}]}
    assert "toll-free verification is TWILIO_REJECTED" in failure(ready)


def test_a_stored_account_fault_is_shown(ready, rig):
    rig.runtime.run(
        lambda context: delivery_faults.note_fault(
            context.db, delivery_faults.SENDING, "Register it.", LINE
        )
    )
    assert "Register it." in failure(ready)


def test_failing_signatures_and_blocked_texts_are_shown(ready, rig):
    rig.now = time.time()
    rig.runtime.run(lambda context: alerts.note_blocked(context, "Check your cards."))
    assert "warn  Check your cards." in ready.run("doctor").stdout
    for _ in range(3):
        rig.client.post("/sms", headers={"X-Twilio-Signature": "by a shared key"})
    assert "shared key" in failure(ready)


def test_a_canadian_number_needs_no_campaign(ready):
    toronto = ready.buy("+14165550100")["phone_number"]
    ready.run("connect", twilio_phone_number=toronto)
    said = ready.run("doctor", twilio_phone_number=toronto).output
    assert ("10DLC only to text US phones" in said, "Found no" in said) == (True, False)


def test_a_partyline_on_another_database_is_not_this_server(ready, tmp_path):
    other = f"sqlite:///{tmp_path}/other.db"
    ready.run("migrate", database_url=other)
    assert "another database" in failure(ready, database_url=other)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "does not answer"),
        ({"body": "ok"}, "does not reach Partyline"),
        ({"json": []}, "does not reach Partyline"),
        ({"status": 502}, "HTTP 502"),
        ({"status": 302, "headers": {"Location": "/login"}}, "redirects"),
    ],
)
def test_a_public_url_that_leads_elsewhere_fails(console, twilio, answer, cause):
    console.run("connect")
    if answer:
        twilio.get(ANY_PAGE, **answer)
    said = failure(console)
    assert cause in said
    assert "PARTYLINE_PUBLIC_URL" in said


def test_a_database_that_is_away_fails_without_its_password_and_the_rest_is_checked(console):
    url = f"postgresql://party:hunter2@127.0.0.1:{free_port()}/party"
    result = console.run("doctor", database_url=url)
    assert "DATABASE_URL" in result.stderr
    assert "hunter2" not in result.output
    assert "accepts the credentials" in result.stdout


def test_without_twilio_it_says_what_works_and_makes_no_database(console, tmp_path):
    result = console.run("doctor", **NO_TWILIO, database_url=f"sqlite:///{tmp_path}/new/p.db")
    assert (result.exit_code, "browser phones" in result.stdout) == (0, True)
    assert not (tmp_path / "new").exists()


@pytest.mark.server
def test_it_works_beside_a_running_server(console, twilio, tmp_path):
    server = Live(tmp_path, **console.settings)
    server.env["PARTYLINE_PUBLIC_URL"] = console.settings["partyline_public_url"] = server.url
    twilio.add_passthru(server.url)
    with server:
        console.run("connect")
        result = console.run("doctor")
    assert (result.exit_code, "Signed webhooks are accepted" in result.stdout) == (0, True)


def ways(console, **settings):
    found = tonight(console.run("doctor", **settings))
    assert list(found) == ["browser", "calls", "WhatsApp", "texts"]
    return " ".join(found.values())


def test_it_ends_by_saying_what_works_tonight(ready):
    assert ways(ready) == "yes yes no yes"
    assert ways(ready, **NO_TWILIO) == "yes no no no"
    assert ways(ready, twilio_auth_token="wrong") == "yes no no no"
    assert ways(ready, partyline_public_url="") == "yes maybe no maybe"
    ready.number()["voice_url"] = "https://old.example"
    assert ways(ready) == "yes no no yes"
    ready.answers["/"] = (503, "")
    assert ways(ready) == "yes maybe no maybe"


def test_an_unregistered_number_takes_calls_but_no_texts(ready):
    ready.services.clear()
    result = ready.run("doctor")
    assert tonight(result) == {"browser": "yes", "calls": "yes", "WhatsApp": "no", "texts": "no"}
    assert result.output.endswith(f"no: {LINE} has no approved 10DLC campaign.\n")


def test_one_registered_number_of_two_is_enough(ready):
    ready.buy(SECOND)
    both = {"twilio_phone_number": f"{SECOND},{LINE}"}
    ready.run("connect", **both)
    assert ready.run("doctor", **both).stdout.endswith(f"yes, at {LINE}.\n")


def test_the_sandboxs_webhook_cannot_be_seen_so_it_says_what_to_paste(ready):
    said = ready.run("doctor", **IN_THE_SANDBOX | {"partyline_whatsapp_join": ""}).stdout
    assert f"must be {PUBLIC_URL}/sms\n" in said
    assert "PARTYLINE_WHATSAPP_JOIN" in said
    assert ways(ready, **IN_THE_SANDBOX, twilio_phone_number="") == "yes no maybe no"
    assert "Sandbox settings" in ready.run("connect", **IN_THE_SANDBOX).stdout


def test_a_whatsapp_sender_of_ones_own_is_checked_and_connected(ready):
    assert "not a WhatsApp sender" in failure(ready, **ON_WHATSAPP)
    sender = ready.sender(SENDER, "PENDING_VERIFICATION")
    assert "PENDING_VERIFICATION" in failure(ready, **ON_WHATSAPP)
    sender["status"] = "ONLINE"
    assert ways(ready, **ON_WHATSAPP) == "yes yes no yes"
    ready.run("connect", **ON_WHATSAPP)
    assert sender["webhook"]["fallback_url"] == "https://old.example"
    assert ways(ready, **ON_WHATSAPP) == "yes yes yes yes"
