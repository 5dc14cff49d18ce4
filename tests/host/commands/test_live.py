"""`partyline doctor --live`, with an injected clock and an owner who does as it asks."""

import re
from types import SimpleNamespace

import click
import pytest

from flows.limits import ledger
from host.live_check import steps
from host.onboarding import connecting, local_checks
from models.spending import Payer
from tests.host.delivery.post import NO_CONNECTION, fault, queue, refusal, report
from tests.support.caller import Caller
from tests.support.rig import ACCOUNT, LINE, PASSWORD, PUBLIC_URL
from tests.support.stand_in import NO_FUNDS, TRIAL_ON_WHATSAPP
from tests.support.whatsapp import IN_THE_SANDBOX, Chats

ABROAD = "+447400123456"
FORGED = {"X-Twilio-Signature": "wrong"}


class Owner:
    """`text`, `call` and `chat` are what they do when asked, and a test may replace any."""

    def __init__(self, console, rig, monkeypatch):
        self.console, self.rig, self._asked = console, rig, []
        clock = SimpleNamespace(time=rig.clock, sleep=self._wait)
        monkeypatch.setattr(steps, "time", clock)
        monkeypatch.setattr(local_checks, "time", clock)
        show = click.secho
        monkeypatch.setattr(
            click, "secho", lambda words, **style: self._asked.append(words) or show(words, **style)
        )

    def text(self, word, status="delivered", code="", **form):
        for each in self.rig.text("Owner", word, **form):
            report(self.rig, each.form, status, code)

    def call(self, keys="7"):
        self.caller = Caller(self.rig, "Owner").dial()
        if self.caller.on_the_line:
            self.caller.press(keys)
            self.caller.listen(10)

    def chat(self, word):
        Owner.text(self, word, From=f"whatsapp:{self.rig.phone('Owner')}")

    def run(self, **options):
        self.result = self.console.run("doctor", "--live", **options)
        _, _, self.summary = self.result.stdout.partition("safe to paste")
        for private in ("555", "447", ACCOUNT, PASSWORD, "party.example", "MG1", ".db"):
            assert private not in self.summary
        return dict(re.findall(r"^  (\w+) \(.*\): (.*)$", self.summary, re.MULTILINE))

    def _wait(self, seconds):
        self.rig.wait(5)
        if self._asked:
            words = self._asked.pop()
            word = re.search(r"CHECK\d+|$", words)[0]
            (self.chat if "WhatsApp" in words else self.text)(word) if word else self.call()


@pytest.fixture
def owner(ready, rig, monkeypatch):
    return Owner(ready, rig, monkeypatch)


@pytest.fixture
def sandbox(owner):
    owner.console.settings |= IN_THE_SANDBOX
    owner.rig.settings |= IN_THE_SANDBOX
    owner.rig.restart()
    Chats(owner.rig)
    return owner


@pytest.mark.both_databases
def test_every_way_passes_step_by_step(sandbox, rig):
    assert sandbox.run() == dict.fromkeys(("texts", "calls", "WhatsApp"), "passed")
    assert sandbox.result.exit_code == 0
    said = sandbox.result.stdout
    for step in ("The webhook came", "The signature held"):
        assert said.count(f"ok    {step}.") == 3
    for step in ("The reply was accepted", "The carrier delivered it"):
        assert said.count(f"ok    {step}.") == 2
    assert "send join wise-owl to" in said
    assert "heard your key" in sandbox.caller.transcript()
    phone = rig.phone("Owner")
    assert [each.to for each in rig.sent] == [phone, f"whatsapp:{phone}"]
    assert rig.sent[0].body.endswith("STOP to opt out.")


def test_it_answers_only_the_first_phone_to_send_its_word_and_only_while_it_runs(owner, rig):
    words = []

    def text(word):
        words.append(word)
        wrong = f"CHECK{(int(word[5:]) + 1) % 10_000:04}"
        assert "got through" not in rig.text("Guesser", wrong)[0].body
        Owner.text(owner, f" {word[:5].title()} {word[5:]}.")
        assert rig.text("Second", word) == []

    owner.text = text
    assert owner.run()["texts"] == "passed"
    assert "got through" not in rig.text("Late", words[0])[0].body
    caller = Caller(rig, "Late").dial()
    caller.press("7")
    assert "heard your key" not in caller.listen(10) + caller.words


def test_a_party_goes_on_beside_it(owner, rig):
    rig.open_room()
    rig.text("Owner", f"{rig.code}", ProfileName="")
    owner.call = lambda: (Caller(rig, "Rose").join(), Owner.call(owner))
    assert owner.run() == {"texts": "passed", "calls": "passed"}
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Guest 1", "Rose"]


def refused(answer):
    def text(owner, word):
        def respond(form):
            if isinstance(answer, Exception):
                raise answer
            return answer

        owner.rig.fault = respond
        owner.rig.text("Owner", word)

    return text


def unsigned(headers):
    return lambda owner, word: owner.rig.client.post("/sms", data={"Body": word}, headers=headers)


def unreported(message):
    def text(owner, word):
        owner.console.answers["/Messages/SM"] = 200, message
        owner.rig.text("Owner", word)

    return text


def never_sent(owner, word):
    owner.rig.sending = False
    owner.rig.text("Owner", word)


def spend_the_day(rig):
    rig.runtime.run(lambda c: ledger.charge(c.db, c.policy, c.now, "out", {Payer(None): 10_000}))


CAME, SIGNED = "the webhook came", "the signature held"
ACCEPTED, DELIVERED = "the reply was accepted", "the carrier delivered it"
SHARED_KEY = FORGED | {"X-Twilio-Webhooks-Signature-Settings": "key"}
TEXTS = {
    "nothing": (lambda owner, word: None, CAME, "partyline connect"),
    "logged": (
        lambda owner, word: owner.console.alerts.append(11200),
        CAME,
        "11200. Twilio could not",
    ),
    "wrong app": (Owner.chat, CAME, "Restart it"),
    "wrong signature": (unsigned(FORGED), SIGNED, "primary token"),
    "shared key": (unsigned(SHARED_KEY), SIGNED, "remove the Webhook Rule"),
    "no signature": (unsigned({}), SIGNED, "X-Twilio-Signature"),
    "abroad": (lambda o, word: Owner.text(o, word, From=ABROAD), ACCEPTED, "PARTYLINE_COUNTRIES"),
    "opted out": (lambda o, word: [Owner.text(o, w) for w in ("STOP", word)], ACCEPTED, "START"),
    "budget": (lambda o, word: (spend_the_day(o.rig), Owner.text(o, word)), ACCEPTED, "BUDGET"),
    "no funds": (refused(NO_FUNDS.answer()), ACCEPTED, "balance is empty"),
    "trial": (refused(TRIAL_ON_WHATSAPP.answer()), ACCEPTED, "Upgrade"),
    "unknown code": (refused(refusal(29999)), ACCEPTED, "errors/29999"),
    "throttled": (refused(refusal(20429, 429)), ACCEPTED, "Wait a few minutes"),
    "outage": (refused(refusal(None, 503)), ACCEPTED, "status.twilio.com"),
    "offline": (refused(NO_CONNECTION), ACCEPTED, "internet connection"),
    "stuck": (never_sent, ACCEPTED, "server's log"),
    "unregistered": (lambda o, w: Owner.text(o, w, "undelivered", 30034), DELIVERED, "10DLC"),
    "phone off": (lambda o, w: Owner.text(o, w, "undelivered", 30003), DELIVERED, "signal"),
    "held": (lambda o, w: Owner.text(o, w, "scheduled"), DELIVERED, "quiet hours"),
    "no callback": (unreported({"status": "delivered"}), DELIVERED, "POST /sms/status"),
    "lost failure": (unreported({"status": "failed", "error_code": 30007}), DELIVERED, "as spam"),
    "no receipt": (unreported({"status": "sent"}), DELIVERED, "some carriers send none"),
}


@pytest.mark.parametrize("case", TEXTS)
def test_a_text_that_fails_is_given_its_step_and_its_remedy(owner, case):
    act, step, remedy = TEXTS[case]
    owner.text = lambda word: act(owner, word)
    assert owner.run()["texts"].startswith(f'FAILED at "{step}"')
    assert (owner.result.exit_code, remedy in owner.result.stderr) == (1, True)


def rings(owner, **form):
    form = {"CallSid": "CA1", "From": "+15555550101", "To": LINE} | form
    return owner.rig.webhook("/voice", form)


def keyed_with_no_end(owner):
    rings(owner)
    owner.rig.webhook("/voice/next?turn=1&lap=0", {"CallSid": "CA1", "Digits": "77"})


GREETED = "the greeting was accepted"
CALLS = {
    "cap": (lambda owner: owner.console.alerts.append(10004), CAME, "Business profile"),
    "forged": (
        lambda o: o.rig.client.post("/voice", data={"To": LINE}, headers=FORGED),
        SIGNED,
        "token",
    ),
    "abroad": (lambda owner: rings(owner, From=ABROAD), GREETED, "PARTYLINE_COUNTRIES"),
    "budget": (lambda owner: (spend_the_day(owner.rig), rings(owner)), GREETED, "BUDGET"),
    "unread": (lambda o: (rings(o), o.console.alerts.append(12300)), GREETED, "could not read"),
    "other key": (lambda owner: Owner.call(owner, "5"), "the key was heard", "The key 7"),
    "no end": (keyed_with_no_end, "the call's end was reported", "call status webhook"),
}


@pytest.mark.parametrize("case", CALLS)
def test_a_call_that_fails_is_given_its_step_and_its_remedy(owner, case):
    act, step, remedy = CALLS[case]
    owner.call = lambda: act(owner)
    found = owner.run()
    assert (found["texts"], found["calls"].partition(":")[0]) == ("passed", f'FAILED at "{step}"')
    assert remedy in owner.result.stderr


def test_a_silent_sandbox_is_told_of_its_phrase_and_its_webhook(sandbox):
    sandbox.chat = lambda word: None
    assert sandbox.run()["WhatsApp"].startswith("FAILED")
    assert "join phrase" in sandbox.result.stderr
    assert f"must be {PUBLIC_URL}/sms" in sandbox.result.stderr


def test_no_one_waits_a_minute_for_a_way_that_cannot_work(owner, rig):
    owner.console.services["MG1"]["use_inbound_webhook_on_number"] = False
    owner.console.number()["voice_url"] = "https://old.example"
    assert owner.run() == {
        "texts": "not tried, since Messaging Service takes them elsewhere",
        "calls": "not tried, since the number's webhook leads elsewhere",
    }
    assert "Now text" not in owner.result.stdout


def test_it_clears_a_fault_that_has_been_mended(owner, rig):
    queue(rig, "Ana")
    report(rig, rig.settle()[0].form, "undelivered", 30034)
    assert owner.run()["texts"] == "passed"
    assert (owner.result.exit_code, fault(rig)) == (0, None)


def test_a_fault_that_no_phone_can_show_still_fails(owner):
    owner.console.number()["sms_url"] = f"{PUBLIC_URL}/sms"
    assert set(owner.run().values()) == {"passed"}
    assert owner.result.exit_code == 1


def test_at_a_terminal_a_failure_can_be_tried_again(owner, monkeypatch):
    monkeypatch.setattr(connecting, "has_terminal", lambda: True)
    owner.text = lambda word: delattr(owner, "text")
    assert owner.run(typed="\ny\n") == {"texts": "passed", "calls": "passed"}


def test_ctrl_c_still_ends_with_the_summary(sandbox):
    def interrupt():
        raise KeyboardInterrupt

    sandbox.call = interrupt
    assert sandbox.run() == {"texts": "passed", "calls": "not finished", "WhatsApp": "not tried"}
    assert sandbox.result.exit_code == 1


def test_with_no_twilio_it_points_to_setup(console):
    nothing = {name: "" for name in console.settings if name.startswith("twilio")}
    assert "partyline setup" in console.run("doctor", "--live", **nothing).stderr


def test_it_opens_no_tunnel_unless_the_owner_agrees(console):
    result = console.run("doctor", "--live", typed="n\n", partyline_public_url="")
    assert "another terminal" in result.stderr
    assert console.changes == []


def test_a_server_with_no_public_address_must_be_stopped_first(console, rig):
    with rig.runtime.database.alone(""):
        assert "Stop it" in console.run("doctor", "--live", partyline_public_url="").stderr
