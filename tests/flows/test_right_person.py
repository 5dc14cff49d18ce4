"""One phone is one guest, a shared phone is not, and a text counts for what its sender saw."""

import pytest

from flows import forgetting
from models import phones
from tests.flows.calls.party import ask_of, deal_to_a_caller
from tests.flows.crowd.guests import crowd, to_the_ballot, watching
from tests.host.delivery.post import THROTTLED
from tests.support.caller import Caller
from tests.support.rig import menu
from tests.support.whatsapp import ON_WHATSAPP, Chats

# As a text spells each, and as WhatsApp does.
SPELLINGS = [
    ("+525555550123", "+5215555550123"),
    ("+541155550123", "+5491155550123"),
    ("+5511985550123", "+551185550123"),
]
in_each_country = pytest.mark.parametrize(("texted", "chatted"), SPELLINGS)


@pytest.fixture
def abroad(make_rig):
    def make(texted, chatted, **settings):
        rig = make_rig(partyline_countries="US,MX,AR,BR", **ON_WHATSAPP, **settings)
        rig.phones |= {"Lu": texted, "Lu by chat": chatted}
        return rig, Chats(rig)

    return make


def names(rig):
    return [seat["name"] for seat in rig.table()["seats"]]


@pytest.mark.parametrize("phone", ["+551135550123", "+15555550123", "+52155555501", "MX.12345"])
def test_any_other_number_has_one_spelling(phone):
    assert phones.spellings(phone) == {phone}


@in_each_country
def test_both_spellings_hold_one_seat_and_are_answered_as_they_came(abroad, texted, chatted):
    rig, chats = abroad(texted, chatted)
    rig.open_room()
    rig.text("Lu", f"{rig.code} Lu")
    assert {each.to for each in chats.send("Lu by chat", rig.code)} == {f"whatsapp:{chatted}"}
    assert {each.to for each in rig.text("Lu", "menu")} == {texted}
    assert names(rig) == ["Lu"]


@in_each_country
def test_a_ban_holds_for_the_other_spelling(abroad, texted, chatted):
    rig, chats = abroad(texted, chatted)
    rig.open_room()
    rig.join(1)
    rig.text("Lu", f"{rig.code} Lu")
    rig.text("Ana", "KICK Lu")
    assert "removed you" in chats.send("Lu by chat", rig.code)[0].body
    assert names(rig) == ["Ana"]


@in_each_country
def test_an_owner_is_known_by_either_spelling(abroad, texted, chatted):
    _, chats = abroad(texted, chatted, partyline_owner_phones=texted)
    assert "room open" in chats.send("Lu by chat", "NEW")[0].body


@in_each_country
def test_forget_takes_either_spelling(abroad, texted, chatted):
    rig, chats = abroad(texted, chatted)
    for joined, forgotten in (("Lu by chat", texted), ("Lu", chatted)):
        chats.send(joined, f"{rig.open_room()} Lu")
        assert names(rig) == ["Lu"]
        assert rig.runtime.run(lambda context, phone=forgotten: forgetting.forget(context, phone))
        assert names(rig) == []


@pytest.mark.both_databases
def test_a_texters_move_by_whatsapp_is_their_move(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    chats = Chats(rig)
    rig.open_room(timer=0, receipts="on")
    rig.join(3)
    rig.text("Ana", "deal")
    replies = chats.send("Ben", "3")
    assert ask_of(rig, "Ben").chosen.number == 3
    assert {each.to for each in replies} == {chats.address("Ben")}
    assert (rig.waiting(), names(rig)) == (["Cy"], ["Ana", "Ben", "Cy"])


@pytest.mark.both_databases
def test_a_hand_that_comes_by_whatsapp_after_a_move_to_texts_can_be_answered_by_text(make_rig):
    rig = make_rig(**ON_WHATSAPP)
    chats = Chats(rig)
    rig.open_room(timer=0)
    rig.join(3)
    chats.send("Ben", "score")
    held_up = {rig.phone("Ben"), chats.address("Ben")}
    rig.fault = lambda form: THROTTLED if form["To"] in held_up else None
    rig.text("Ana", "deal")
    # The reply to this is held up too, so the copy of the hand behind it is never tried.
    rig.text("Ben", "rules")
    held_up.remove(chats.address("Ben"))
    rig.wait(30)
    assert len(menu(chats.got("Ben")[-1].body)) == 7
    rig.text("Ben", "3")
    assert rig.waiting() == ["Cy"]


@pytest.mark.parametrize("keys_the_code", [False, True])
def test_someone_else_on_a_callers_landline_gets_a_seat_of_their_own(rig, keys_the_code):
    rose, _ = deal_to_a_caller(rig, timer=0)
    hand = rose.menu
    rose.hang_up()
    walt = Caller(rig, "Walt", rig.phone("Rose")).dial()
    if keys_the_code:
        walt.press(rig.opened["dial_code"])
    assert "If this is Rose, press 1. If you're someone else, press 2." in walt.words
    walt.press("2")
    if "new player" in walt.words:
        walt.press("1")
    walt.say("Walt.")
    assert names(rig) == ["Ana", "Ben", "Rose", "Walt"]
    assert not any(card in walt.heard() for card in hand.values())
    assert rig.seat("Rose")["away"]


def test_silence_does_not_take_a_callers_seat(rig):
    rose, _ = deal_to_a_caller(rig, timer=0)
    rose.hang_up()
    assert "back in your seat" not in rose.dial().listen(400)
    assert rig.seat("Rose")["away"]


def throttle(rig, name):
    rig.fault = lambda form: THROTTLED if form["To"] == rig.phone(name) else None


@pytest.mark.both_databases
def test_a_ballot_that_is_still_queued_is_dropped_when_its_round_ends(rig):
    watching(rig, timer=0)
    to_the_ballot(rig)
    throttle(rig, "Vic")
    rig.text("Vic", "?")
    rig.text("Ana", "1")
    rig.wait(60)
    assert rig.table()["round"] == 2
    rig.fault = lambda form: None
    assert [each for each in rig.wait(600) if each.to == rig.phone("Vic") and menu(each.body)] == []


def test_a_vote_sent_before_its_ballot_could_be_read_does_not_count(rig):
    watching(rig, timer=0)
    to_the_ballot(rig)
    throttle(rig, "Vic")
    rig.text("Vic", "?")
    rig.text("Vic", "2")
    assert crowd(rig)["voted"] == 0
    rig.fault = lambda form: None
    assert any(menu(each.body) for each in rig.wait(60))
    rig.text("Vic", "2")
    assert crowd(rig)["voted"] == 1

    rig.text("Ana", "1")
    rig.wait(60)
    to_the_ballot(rig)
    [told] = rig.text("Vic", "2")
    assert ("didn't count" in told.body, len(menu(told.body)), crowd(rig)["voted"]) == (True, 3, 0)


@pytest.mark.parametrize(("card", "is_paused"), [("Finish", True), ("Resume", False)])
def test_in_a_pause_only_resume_outranks_a_card(rig, card, is_paused):
    watching(rig, timer=0, house_rules=["write_in"])
    rig.text("Ana", "deal")
    rig.text("Ben", f"WRITE {card}")
    to_the_ballot(rig)
    rig.text("Ana", "pause")
    rig.text("Ana", card)
    assert (rig.table()["phase"], rig.table()["paused"]) == ("playing", is_paused)


@pytest.mark.parametrize("card", ["Finish", "Pause", "Leave", "Skip", "Scores", "Seat"])
def test_a_card_on_offer_is_never_a_command(rig, card):
    watching(rig, timer=0, house_rules=["write_in"])
    rig.text("Ana", "deal")
    rig.text("Ben", f"WRITE {card}")
    to_the_ballot(rig)
    rig.text("Vic", card)
    assert (crowd(rig)["size"], crowd(rig)["voted"]) == (2, 1)
    rig.text("Ana", card)
    rig.wait(60)
    assert (rig.table()["phase"], rig.table()["last_winner"]) == ("playing", "Ben")
