"""Getting a message to WhatsApp: its templates, its rate, and all that can go wrong."""

import pytest
import requests

from flows.rooms import alerts
from tests.support.rig import NAMES, callback_path, menu
from tests.support.whatsapp import IN_THE_SANDBOX, ON_WHATSAPP, Chats


@pytest.fixture
def seated(make_rig):
    def make(count=4, fields=(), **settings):
        chats = Chats(make_rig(**ON_WHATSAPP | settings))
        chats.rig.open_room(**dict(fields))
        chats.join(*NAMES[:count])
        return chats

    return make


def hands(texts):
    return [text for text in texts if menu(text.body)]


def are_lists(texts):
    return {"ContentSid" in text.form for text in hands(texts)}


def warnings(rig):
    return rig.peek(lambda session: " ".join(map(session.context.writer, alerts.for_host(session))))


def test_a_template_is_made_once_even_across_restarts(seated):
    chats = seated()
    assert are_lists(chats.send("Ana", "DEAL")) == {True}
    assert chats.calls == ["GET", "POST"]
    chats.rig.restart()
    [hand] = chats.send(chats.rig.waiting()[0], "HAND")
    assert ("ContentSid" in hand.form, "Body" in hand.form) == (True, False)
    assert chats.calls == ["GET", "POST", "GET"]


def test_a_menu_of_more_than_ten_is_plain_text(seated):
    chats = seated(12)
    chats.send("Ana", "DEAL")
    for name in chats.rig.waiting():
        sent = chats.send(name, "1")
    [ballot] = hands(sent)
    assert (len(menu(ballot.body)), "ContentSid" in ballot.form) == (11, False)


def refuse_to_connect():
    raise requests.ConnectionError


@pytest.mark.parametrize(
    "answer",
    [
        lambda: (500, {}, "{}"),
        lambda: (401, {}, "{}"),
        lambda: (404, {}, "{}"),
        lambda: (400, {}, '{"code": 20001}'),
        lambda: (200, {}, "<html>"),
        lambda: (200, {}, "{}"),
        lambda: (200, {}, '{"contents": [null], "sid": 3}'),
        refuse_to_connect,
    ],
)
def test_any_failure_of_the_content_api_sends_plain_text_until_it_mends(seated, answer):
    chats = seated(fields={"timer": 0})
    chats.answer = answer
    sent = chats.send("Ana", "DEAL")
    assert (len(hands(sent)), are_lists(sent)) == (3, {False})
    assert len(chats.calls) <= 2
    chats.answer = None
    chats.rig.wait(301)
    assert are_lists(chats.send(chats.rig.waiting()[0], "HAND")) == {True}


@pytest.mark.parametrize(("status", "code"), [(400, 21656), (404, 20404)])
def test_a_list_that_twilio_will_not_take_goes_plain_at_once(seated, status, code):
    chats = seated()
    chats.rig.fault = lambda form: "ContentSid" in form and (status, {"code": code})
    sent = chats.send("Ana", "DEAL")
    assert (len(hands(sent)), are_lists(sent)) == (3, {False})


@pytest.mark.parametrize("wait", ["template", "refusal"])
def test_a_guest_who_opts_out_while_their_list_waits_gets_only_the_confirmation(seated, wait):
    chats = seated()
    rig, before = chats.rig, len(chats.got("Ben"))

    def stop():
        rig.sending = False
        chats.send("Ben", "STOP")
        rig.sending = True

    def refuse(form):
        if "ContentSid" in form and form["To"] == chats.address("Ben"):
            stop()
            return 400, {"code": 21656}
        return None

    if wait == "template":
        chats.answer = lambda: stop() or (500, {}, "{}")
    else:
        rig.fault = refuse
    chats.send("Ana", "DEAL")
    rig.wait(5)
    [confirmation] = chats.got("Ben")[before:]
    assert "opted out" in confirmation.body


def test_a_list_that_fails_later_is_sent_again_plain_and_so_are_the_next(seated):
    chats = seated()
    first = hands(chats.send("Ana", "DEAL"))[0]
    [again] = chats.report(first, "failed", 63021)
    assert (again.to, again.body, "ContentSid" in again.form) == (first.to, first.body, False)
    name = chats.rig.name_of(first.to.removeprefix("whatsapp:"))
    assert are_lists(chats.send(name, "HAND")) == {False}
    assert "refused a list" in warnings(chats.rig)
    chats.send(name, "2")
    assert name not in chats.rig.waiting()


def test_whatsapp_goes_by_no_messaging_service(seated):
    chats = seated(1, twilio_messaging_service_sid="MG1")
    assert "MessagingServiceSid" not in chats.got("Ana")[0].form


def test_the_sandbox_sends_one_in_three_seconds_and_holds_up_no_text(seated):
    chats = seated(4, **IN_THE_SANDBOX, partyline_send_rate=1)
    rig = chats.rig
    assert len(rig.sent) == 1
    assert [text.to for text in rig.text("Eli", rig.code)] == [rig.phone("Eli")]
    assert [len(rig.wait(seconds)) for seconds in (2.9, 0.2, 3, 3)] == [0, 1, 1, 1]


def test_a_sender_of_ones_own_is_not_held_to_the_rate_of_texts(seated):
    assert len(seated(6, partyline_send_rate=1).rig.sent) == 6


def test_read_counts_as_delivered_whatever_comes_after(seated):
    chats = seated()
    [welcome] = chats.got("Ben")
    chats.report(welcome, "read")
    chats.report(welcome, "undelivered", 63016)
    assert not chats.rig.seat("Ben")["notice"]


def test_a_block_is_an_opt_out(seated):
    chats = seated()
    chats.report(chats.got("Ben")[0], "failed", 63014)
    assert chats.address("Ben") not in [text.to for text in chats.send("Ana", "DEAL")]
    assert chats.rig.seat("Ben")["away"]


@pytest.mark.parametrize(("code", "remedy"), [(63016, "any message"), (63015, "join phrase")])
def test_a_guest_whom_whatsapp_shuts_out_gets_their_hand_when_they_write(seated, code, remedy):
    chats = seated()
    hand = hands(chats.send("Ana", "DEAL"))[0]
    name = chats.rig.name_of(hand.to.removeprefix("whatsapp:"))
    assert chats.report(hand, "failed", code) == []
    assert remedy in chats.rig.seat(name)["notice"]
    assert ("PARTYLINE_WHATSAPP_JOIN" in warnings(chats.rig)) == (code == 63015)
    [again] = chats.send(name, "👍")
    assert (menu(again.body), chats.rig.seat(name)["notice"]) == (menu(hand.body), "")


def test_nothing_is_sent_a_day_after_a_guest_last_wrote(seated):
    chats = seated(fields={"timer": 0})
    chats.rig.now += 23 * 3600
    for name in ("Ana", "Cy", "Dee"):
        chats.send(name, "SCORE")
    chats.rig.now += 3601
    chats.send("Ana", "FIRST Ana")
    sent = chats.send("Ana", "DEAL")
    assert {text.to for text in hands(sent)} == {chats.address("Cy"), chats.address("Dee")}
    assert "any message" in chats.rig.seat("Ben")["notice"]
    assert hands(chats.send("Ben", "hello"))


def test_a_report_on_a_text_that_went_by_rcs_is_heard(rig):
    rig.open_room()
    [welcome] = rig.text("Ana", rig.code + " Ana")
    form = {"MessageSid": "SM1", "To": f"rcs:{welcome.to}", "MessageStatus": "failed"}
    rig.webhook(callback_path(welcome.form), form)
    assert rig.seat("Ana")["unreached"]
