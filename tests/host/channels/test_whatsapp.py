"""Guests on WhatsApp: who they are, what they are sent, and what they send back."""

import pytest

from flows import forgetting
from flows.channels.whatsapp import WHATSAPP
from models import spending
from tests.support.caller import Caller
from tests.support.rig import LINE, menu
from tests.support.whatsapp import IN_THE_SANDBOX, ON_WHATSAPP, SENDER, Chats

HIDDEN = "whatsapp:BR.1349120865530274191"


@pytest.fixture
def open_chats(make_rig):
    def make(fields=(), **settings):
        rig = make_rig(**ON_WHATSAPP | settings)
        rig.open_room(**dict(fields))
        return Chats(rig)

    return make


@pytest.fixture
def chats(open_chats):
    return open_chats()


def names(rig):
    return [seat["name"] for seat in rig.table()["seats"]]


def deal(chats):
    chats.join("Ana", "Ben", "Cy", "Dee")
    chats.rig.table(watch=True)
    chats.send("Ana", "DEAL")
    return chats.rig.waiting()


def finish_round(chats):
    rig, number = chats.rig, chats.rig.table()["round"]
    while rig.table(watch=True)["round"] == number:
        name = rig.waiting()[0]
        chats.tap(name, chats.rows(name)[0])


def test_the_welcome_names_the_guest_and_says_how_to_opt_out(chats):
    [welcome] = chats.send("Ana", chats.rig.code, ProfileName="Lucía Fernández de Soto")
    assert (welcome.to, welcome.form["From"]) == (chats.address("Ana"), f"whatsapp:{SENDER}")
    assert welcome.body.startswith("Partyline: you're the host, Lucía Fernández.")
    assert welcome.body.endswith("STOP to opt out.")
    assert "rates" not in welcome.body


@pytest.mark.parametrize(
    ("body", "profile", "name"),
    [("{} Bea", "Beatriz", "Bea"), ("{}", "Zoë 🎉", "Zoë 🎉"), ("{}", ".", "Guest 1")],
)
def test_a_typed_name_wins_and_an_unusable_profile_is_asked_about(chats, body, profile, name):
    [welcome] = chats.send("Ana", body.format(chats.rig.code), ProfileName=profile)
    assert names(chats.rig) == [name]
    assert ("What's your name?" in welcome.body) == (name == "Guest 1")


def test_accents_and_emoji_arrive_as_written_but_links_do_not(chats):
    chats.send("Ana", chats.rig.code, ProfileName="Íñigo 🎉")
    chats.send("Ben", chats.rig.code, ProfileName="evil.com")
    chats.join("Cy", "Dee")
    chats.send("Ana", "DEAL")
    [scores] = chats.send("Cy", "SCORE")
    assert "Íñigo 🎉" in scores.body
    assert "evil com" in scores.body


def test_it_works_with_no_sms_number(open_chats):
    chats = open_chats(twilio_phone_number="")
    assert len(deal(chats)) == 3
    assert chats.rig.text("Eli", chats.rig.code) == []
    assert "PIN" not in chats.send("Ben", "MENU")[0].body
    assert "no calls" in chats.send("Ben", "PIN")[0].body


def test_it_is_ignored_until_it_is_turned_on(rig):
    rig.open_room()
    assert rig.text("Ana", rig.code, From="whatsapp:+15555550101") == []
    assert names(rig) == []


@pytest.mark.parametrize(
    ("countries", "sender", "is_served"),
    [
        ("", "whatsapp:+447400123456", True),
        ("", HIDDEN, True),
        ("US", "whatsapp:+447400123456", False),
        ("US", HIDDEN, False),
        ("BR", HIDDEN, True),
        ("MX", "whatsapp:+5215512345678", True),
        ("", f"whatsapp:{SENDER}", False),
        ("", "whatsapp:", False),
        ("", "whatsapp:web:abc", False),
        ("BR", "BR.123", False),
    ],
)
def test_every_country_is_served_unless_the_owner_says(open_chats, countries, sender, is_served):
    chats = open_chats(partyline_countries=countries)
    sent = chats.send("Ana", chats.rig.code, From=sender)
    assert [text.to for text in sent] == [sender] * is_served


def test_a_hand_is_a_list_with_each_cards_quip(chats):
    name = deal(chats)[0]
    hand, rows = menu(chats.got(name)[-1].body), chats.rows(name)
    assert len(rows) == len(hand) == 7
    quips = chats.rig.peek(
        lambda s: [
            o.description.text for o in s.game.ask(s.room.seat_at(chats.address(name)).id).options
        ]
    )
    for (number, card), row, quip in zip(hand.items(), rows, quips, strict=True):
        assert f"{number} {card}".startswith(row["item"].removesuffix("…"))
        assert quip.startswith(row["description"].removesuffix("…"))


@pytest.mark.parametrize("field", ["ListId", "ButtonPayload", "Body", None])
def test_a_tap_plays_and_so_does_a_typed_number(chats, field):
    first, *others = deal(chats)
    card = menu(chats.got(first)[-1].body)[3]
    chats.send(first, "3", **{field: chats.rows(first)[2]["id"]} if field else {})
    for name in others:
        chats.send(name, "1")
    assert card in chats.rig.table()["ballot"]


def test_a_tap_on_an_old_list_never_plays_in_a_new_round(chats):
    old = {name: chats.rows(name) for name in deal(chats)}
    finish_round(chats)
    waiting = chats.rig.waiting()
    name = next(each for each in waiting if each in old)
    [reply] = chats.tap(name, old[name][1])
    assert chats.rig.waiting() == waiting
    assert reply.body.startswith("That list was for an earlier turn")
    chats.tap(name, chats.rows(name)[1])
    assert name not in chats.rig.waiting()


def test_another_guests_row_plays_nothing(chats):
    first, second, _ = deal(chats)
    chats.tap(first, chats.rows(second)[0])
    assert len(chats.rig.waiting()) == 3


def test_a_round_costs_one_message_a_player_at_its_own_price(open_chats):
    chats = open_chats(partyline_price_whatsapp_out=0.5, partyline_price_whatsapp_in=0.25)
    rig = chats.rig
    deal(chats)

    def totals():
        return rig.runtime.look(lambda context: spending.totals(context.db, rig.code))

    before, count = totals(), len(rig.sent)
    finish_round(chats)
    assert len(rig.sent) - count == 4
    spent = {kind: total.cost - before[kind].cost for kind, total in totals().items()}
    assert spent == {"whatsapp_out": 4 * 500_000, "whatsapp_in": 4 * 250_000}


def test_its_messages_reach_the_budget(open_chats):
    chats = open_chats(partyline_room_budget=0.03)
    deal(chats)
    assert chats.rig.table()["pause_reason"] == "budget"


def test_a_first_hand_in_apres_and_its_lesson_are_one_message(open_chats):
    chats = open_chats({"game": "apres"})
    chats.join("Ana", "Ben")
    [hand] = [text for text in chats.send("Ana", "DEAL") if text.to == chats.address("Ben")]
    assert "RULES ALL" in hand.body
    assert menu(hand.body)


def test_stop_is_confirmed_once_and_start_brings_the_hand_back(chats):
    name = next(each for each in deal(chats) if each != "Ana")
    [farewell] = chats.send(name, "STOP")
    assert "opted out" in farewell.body
    assert chats.send(name, "HAND") == chats.send(name, "STOP") == []
    assert chats.rig.seat(name)["away"]
    chats.send(name, "START")
    assert not chats.rig.seat(name)["away"]


def test_a_stop_that_twilio_has_answered_is_not_confirmed_again(chats):
    chats.join("Ana")
    assert chats.send("Ana", "STOP", OptOutType="STOP") == []


def test_one_phone_is_one_guest_by_text_and_on_whatsapp(chats):
    rig = chats.rig
    rig.text("Ana", f"{rig.code} Ana")
    [welcome] = chats.send("Ana", rig.code, ProfileName="Ana Lima")
    assert (names(rig), rig.channel("Ana")) == (["Ana"], WHATSAPP)
    assert "STOP" in welcome.body
    [menu_] = rig.text("Ana", "MENU")
    assert (menu_.to, menu_.form["From"]) == (rig.phone("Ana"), LINE)


def test_opting_out_of_texts_leaves_whatsapp_open(chats):
    rig = chats.rig
    chats.join("Ana")
    rig.text("Ana", rig.code)
    rig.text("Ana", "MENU")
    rig.text("Ana", "STOP")
    assert {text.to for text in chats.send("Ana", "MENU")} == {chats.address("Ana")}
    assert rig.text("Ana", "MENU") == []


def test_a_removed_texter_cannot_come_back_on_whatsapp(chats):
    chats.rig.join(2)
    chats.rig.text("Ana", "KICK Ben")
    [refusal] = chats.send("Ben", chats.rig.code)
    assert "removed you" in refusal.body


def test_an_owner_opens_a_room_from_whatsapp(make_rig):
    chats = Chats(make_rig(**ON_WHATSAPP, partyline_owner_phones="+15555550101"))
    [opened] = chats.send("Ana", "NEW")
    assert "room open" in opened.body
    assert "call" not in opened.body


@pytest.mark.parametrize("sender", ["whatsapp:+15555550101", HIDDEN])
def test_forget_erases_a_guest_by_number_or_by_id(chats, sender):
    rig, phone = chats.rig, sender.removeprefix("whatsapp:")
    chats.send("Ana", rig.code, From=sender)
    assert rig.runtime.run(lambda context: forgetting.forget(context, phone))
    assert not rig.runtime.run(lambda context: forgetting.forget(context, phone))
    assert phone not in rig.peek(lambda session: session.room.model_dump_json())


def test_the_sandboxs_phrase_is_never_taken_for_a_name(open_chats):
    chats = open_chats(**IN_THE_SANDBOX)
    [next_step] = chats.send("Ana", "join wise-owl")
    assert "4-letter code" in next_step.body
    chats.send("Ana", chats.rig.code, ProfileName="")
    chats.send("Ana", "Join wise-owl")
    assert names(chats.rig) == ["Guest 1"]


def test_a_text_by_rcs_is_the_same_guest_as_by_sms(rig):
    rig.open_room()
    rig.text("Ana", f"{rig.code} Ana")
    by_rcs = {"From": f"rcs:{rig.phone('Ana')}", "To": "rcs:party_agent"}
    [reply] = rig.text("Ana", "NAME Bea", **by_rcs)
    assert (names(rig), reply.to, reply.form["From"]) == (["Bea"], rig.phone("Ana"), LINE)
    rig.text("Ana", "STOP", **by_rcs)
    assert rig.text("Ana", "MENU") == []


def test_all_four_kinds_of_guest_play_one_game(open_chats):
    chats = open_chats({"target": 2, "timer": 0})
    rig, page = chats.rig, chats.rig.app.test_client()
    rig.text("Ana", f"{rig.code} Ana")
    chats.join("Ben")
    page.post(f"/play/{rig.code}/messages", json={"body": "Cy"})
    rose = Caller(rig, "Rose").join()

    def in_the_browser():
        thread = page.get(f"/play/{rig.code}/messages").json["messages"]
        options = next(filter(None, (menu(each["body"]) for each in reversed(thread))))
        page.post(f"/play/{rig.code}/messages", json={"body": str(min(options))})
        rig.settle()

    moves = {
        "Ana": lambda: rig.text("Ana", str(min(rig.menu_of("Ana")))),
        "Ben": lambda: chats.tap("Ben", chats.rows("Ben")[0]),
        "Cy": in_the_browser,
        "Rose": lambda: rose.press(min(rose.listen_for_menu())),
    }
    rig.text("Ana", "DEAL")
    moved = []
    while rig.table()["phase"] == "playing":
        moved.append(rig.waiting()[0])
        moves[moved[-1]]()
        assert len(moved) < 40
    assert set(moved) == set(moves)
    assert "Game over" in chats.got("Ben")[-1].body


def test_a_guest_on_whatsapp_moves_their_seat_to_a_call_with_a_pin(chats):
    chats.join("Ana")
    [told] = chats.send("Ana", "PIN")
    rig, pin = chats.rig, chats.rig.peek(lambda session: session.room.seats[0].pin)
    assert pin in told.body
    caller = Caller(rig, "Landline").dial()
    caller.press(rig.opened["dial_code"])
    caller.choose("PIN|seat|already")
    caller.press(pin)
    assert (names(rig), rig.channel("Ana").spoken) == (["Ana"], True)


@pytest.mark.parametrize(
    ("profile", "name"), [("+1 555 555 0101", "Guest 1"), ("Dr. Katherine Alexandra", "Katherine")]
)
def test_a_profile_gives_neither_a_number_nor_just_a_title(chats, profile, name):
    chats.send("Ana", chats.rig.code, ProfileName=profile)
    assert names(chats.rig) == [name]


def test_in_the_sandbox_the_join_phrase_undoes_a_stop(open_chats):
    chats = open_chats(**IN_THE_SANDBOX)
    name = next(each for each in deal(chats) if each != "Ana")
    [farewell] = chats.send(name, "stop")
    assert farewell.body.endswith("Send join wise-owl to return.")
    assert chats.rig.seat(name)["notice"] == "Send join wise-owl to return."
    assert "join wise-owl" in chats.rig.client.get("/terms").text
    assert chats.send(name, "join other-words") == []
    assert menu(chats.send(name, "Join wise-owl")[-1].body)
    assert not chats.rig.seat(name)["away"]


@pytest.mark.parametrize("phrase", ["wise-owl", ""])
def test_a_stranger_who_rejoins_the_sandbox_can_then_send_a_code(open_chats, phrase):
    chats = open_chats(**IN_THE_SANDBOX | {"partyline_whatsapp_join": phrase})
    assert "START" not in chats.send("Ana", "stop")[0].body
    assert "4-letter code" in chats.send("Ana", "join wise-owl")[0].body
    assert "you're the host" in chats.send("Ana", chats.rig.code)[0].body


def test_the_sandbox_is_sent_no_lists(open_chats):
    chats = open_chats(**IN_THE_SANDBOX)
    assert menu(chats.got(deal(chats)[0])[-1].form["Body"])
    assert chats.calls == []


def test_a_guests_words_are_neither_formatted_nor_a_variable_nor_refused(chats):
    chats.send("Ana", chats.rig.code, ProfileName="*O'B*_~`{{3}}")
    chats.join("Ben", "Cy", "Dee")
    chats.send("Ana", "DEAL")
    hand = chats.got("Ben")[-1]
    assert "ContentSid" in hand.form
    assert "∗O’B∗＿∼ˋ｛｛3｝｝" in hand.body


@pytest.mark.parametrize(
    "media",
    [
        {"NumMedia": "1", "MediaContentType0": "audio/ogg"},
        {"NumMedia": "1", "MediaContentType0": "image/webp"},
        {"NumMedia": "0", "Latitude": "51.5"},
    ],
)
def test_a_voice_note_or_a_sticker_gets_one_hint_for_each_turn(chats, media):
    name, other, _ = deal(chats)
    [hint] = chats.send(name, "", **media)
    assert hint.body.startswith("I can't open pictures or recordings. Text just one number")
    assert chats.send(name, "", **media) == []
    assert chats.send("Ana", "", **media) == []
    chats.send(other, "1", **media)
    assert other not in chats.rig.waiting()
    finish_round(chats)
    name = name if name in chats.rig.waiting() else other
    assert len(chats.send(name, "", **media)) == 1


def test_a_voice_note_in_place_of_a_name_gets_one_hint(chats):
    chats.send("Ana", chats.rig.code, ProfileName="")
    assert "What's your name?" in chats.send("Ana", "", NumMedia="1")[0].body
    assert chats.send("Ana", "", NumMedia="1") == []
