import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from flows.channels.browser import BROWSER
from flows.channels.sms import SMS
from tests.support.rig import LINE, PUBLIC_URL, WITH_TWILIO, menu, signed


def joining(rig, **form):
    body = f"{rig.code} Ana"
    return {"MessageSid": "SM1", "From": rig.phone("Ana"), "To": LINE, "Body": body} | form


@pytest.mark.parametrize("fault", ["missing", "empty", "other url", "other body", "not ascii"])
def test_a_webhook_without_the_right_signature_gets_403_and_changes_nothing(rig, fault):
    rig.open_room()
    before, form = rig.table(), joining(rig)
    headers = {
        "missing": {},
        "empty": {"X-Twilio-Signature": ""},
        "other url": signed("http://localhost/sms", form),
        "other body": signed(f"{PUBLIC_URL}/sms", form | {"Body": "3"}),
        "not ascii": {"X-Twilio-Signature": "é" * 28},
    }[fault]
    assert rig.client.post("/sms", data=form, headers=headers).status_code == 403
    assert (rig.table(), rig.settle()) == (before, [])
    assert rig.webhook("/sms", form).text.endswith("<Response/>")
    assert rig.seat("Ana")


def test_the_signature_covers_the_query_as_it_was_sent(rig):
    rig.open_room()
    assert rig.webhook("/sms?from=Apr%C3%A8s%2C", joining(rig)).status_code == 200


def test_without_twilio_even_a_signature_made_with_no_key_is_refused(make_rig):
    from twilio.request_validator import RequestValidator

    rig = make_rig(**{name: "" for name in WITH_TWILIO if name.startswith("twilio")})
    rig.open_room()
    form = joining(rig)
    signature = RequestValidator("").compute_signature(f"{PUBLIC_URL}/sms", form)
    response = rig.client.post("/sms", data=form, headers={"X-Twilio-Signature": signature})
    assert response.status_code == 403


@pytest.mark.parametrize(
    ("countries", "sender", "is_answered"),
    [
        ("", "+12025550123", True),
        ("", "+15555550123", True),
        ("", "+14165550123", True),
        ("", "+17875550123", True),
        ("", "+13406420123", True),
        ("", "+16713000123", True),
        ("US", "+14165550123", False),
        ("", "+18765550123", False),
        ("", "+442079460123", False),
        ("", "whatsapp:+12025550123", False),
        ("", "12345", False),
        ("", "web:abc", False),
        ("", LINE, False),
        ("gb, us", "+442079460123", True),
        ("GB", "+12025550123", False),
    ],
)
def test_only_senders_in_our_countries_are_answered(make_rig, countries, sender, is_answered):
    rig = make_rig(partyline_countries=countries)
    rig.open_room()
    assert bool(rig.text("Ana", rig.code, From=sender)) == is_answered
    assert len(rig.table()["seats"]) == is_answered


def test_each_player_is_answered_from_the_number_that_they_texted(make_rig):
    rig = make_rig(twilio_phone_number=f"{LINE}, +1 555 555-0199")
    rig.open_room(game="apres")
    rig.text("Ana", f"{rig.code} Ana")
    rig.text("Ben", f"{rig.code} Ben", To="+15555550199")
    hands = {text.to: text.form["From"] for text in rig.text("Ana", "deal")}
    assert hands == {rig.phone("Ana"): LINE, rig.phone("Ben"): "+15555550199"}


def test_a_browser_phone_shares_a_room_and_reads_the_same_hand(rig):
    rig.open_room(receipts="off")
    rig.join(2)
    path, other = f"/play/{rig.code}/messages", rig.app.test_client()
    rig.client.post(path, json={"body": "Web Wendy"})
    [hand] = rig.text("Ana", "deal")
    welcome, web_hand = [m["body"] for m in rig.client.get(path).json["messages"][1:]]
    assert welcome == "Partyline: you're in, Web Wendy. Cards come soon. MENU lists commands."
    assert web_hand.splitlines()[0] == hand.body.splitlines()[0]
    assert other.get(path).json["messages"] == []


def test_chatter_is_limited_but_an_awaited_move_never_is(rig):
    rig.open_room(receipts="off")
    rig.join(3)
    rig.text("Ana", "deal")
    assert sum(len(rig.text("Ben", "score")) for _ in range(40)) == 29
    rig.text("Ben", "1")
    assert rig.waiting() == ["Cy"]


def test_guessing_codes_is_limited_for_a_while(rig):
    rig.open_room()
    for guess in range(10):
        rig.text("Ana", f"00000{guess}")
    assert rig.text("Ana", rig.code) == []
    rig.wait(901)
    assert rig.text("Ana", rig.code)


_PIECES = st.sampled_from(
    [
        *("name", "red", "green", "set", "kick", "rules", "judge", "points", "rename", "game"),
        *(
            "veto",
            "off piste",
            "decks",
            "target",
            "bet",
            "#1",
            "Ben",
            "-1",
            "3",
            "²",
            "٣",
            "9" * 30,
        ),
        *("\x00", "\n", "%", "'", ":", ",", "=", "\u202e", "🎉", "{x}", "ß"),
    ]
)


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(words=st.lists(_PIECES | st.text(max_size=6), max_size=4), is_playing=st.booleans())
def test_no_text_is_a_server_error(rig, words, is_playing):
    rig.now += 3600
    rig.open_room(bots=2, game="apres" if len(words) % 2 else "apples")
    name = f"Guest{rig.now}"
    rig.text(name, f"{rig.code} Ben")
    if is_playing:
        rig.text(name, "deal")
    for text in rig.text(name, " ".join(words)):
        assert 0 < len(text.body) <= 1600


def test_a_texter_whom_texts_do_not_reach_moves_their_seat_to_a_browser(rig):
    rig.open_room(receipts="off")
    rig.join(4)
    filtered = (400, {"code": 30007, "message": "Filtered", "status": 400})
    rig.fault = lambda form: filtered if form["To"] == rig.phone("Ben") else None
    rig.text("Ana", "deal")
    path = f"/play/{rig.code}/messages"
    advice = rig.client.post(path, json={"body": "Ben"}).json["messages"][-1]["body"]
    move = re.search(r"MOVE \d{4}", advice)[0]

    assert "send PIN" in rig.text("Cy", "MOVE 0000")[0].body
    assert rig.text("Ben", move) == []
    thread = rig.client.get(path).json
    assert (thread["name"], len(menu(thread["messages"][-1]["body"]))) == ("Ben", 7)
    rig.client.post(path, json={"body": "1"})
    assert [(seat["name"], seat["notice"]) for seat in rig.table()["seats"]] == [
        (name, "") for name in ("Ana", "Ben", "Cy", "Dee")
    ]
    assert rig.waiting() == ["Cy", "Dee"]


def test_guessing_a_browsers_pin_is_limited(rig):
    rig.open_room()
    rig.join(1)
    for body in ("Wendy", "PIN"):
        thread = rig.client.post(f"/play/{rig.code}/messages", json={"body": body}).json
    for guess in range(5):
        rig.text("Ana", f"MOVE 000{guess}")
    rig.text("Ana", re.search(r"MOVE \d{4}", thread["messages"][-1]["body"])[0])
    assert [rig.channel(seat["name"]) for seat in rig.table()["seats"]] == [SMS, BROWSER]


def test_a_browser_cannot_fill_the_database(rig):
    path = f"/play/{rig.open_room()}/messages"
    rig.client.post(path, json={"body": "Wendy"})
    statuses = [rig.client.post(f"{path}?after=999", json={"body": "!"}) for _ in range(301)]
    assert [each.status_code for each in statuses[-3:]] == [200, 429, 429]


def test_a_phone_taken_for_a_landline_is_tried_again_if_it_texts_an_hour_later(rig):
    rig.open_room()
    rig.fault = lambda form: (400, {"code": 21614, "message": "Not a mobile", "status": 400})
    rig.join(1)
    rig.fault = lambda form: None
    assert rig.text("Ana", "score") == []
    rig.wait(3601)
    assert len(rig.text("Ana", "score")) == 1
