"""Stopping and starting, as people really write it."""

from collections import Counter

import pytest

from flows.decks import library, packs
from flows.games.party import Card, Pack
from flows.texting.consent import word_in
from flows.wording.carrier_words import OPT_OUT
from tests.flows.crowd.guests import Page, crowd, watching
from tests.flows.texting.labelled import rows
from tests.host.console.hosts import Phone
from tests.host.delivery.post import Calls, refusal
from tests.support.whatsapp import ON_WHATSAPP, Chats

CONFIRMED = "Partyline: you've opted out, and will get no more texts. Text START to return."
STOPS = [
    *("STOP\nSent from my iPhone", "\n stop \n-Ben", "Stop. Many thanks", "STOP - Ben", "STOP 🛑"),
    *("stop please", "Please stop", "Stop, thanks!", "Thanks. Stop", "stop stop stop", "opt-out"),
    *("Stop texting me", "can you please stop sending me these messages", "Don’t text me again"),
    *("Who is this? Do not contact me", "unsubscribe me", "no more texts", "ARRÊT", "Stop."),
    *("take me off your list", "Quit\nBen Jones", "cancel please", "STOP sent from my phone"),
    *("Wrong number, stop texting me", "Wrong number. STOP", "Hi\nSTOP", "STOP Ben", "I said stop"),
    *("Stop texting me, I left", "I'd like to unsubscribe", "do not send me any more messages"),
    *("STOP IT", "please stop this", "stop txting me", "I opt out", "take me off this"),
    *(
        "Stop sending your texts",
        "Stop texting him, he passed away",
        "STOP. I meant to unsubscribe",
    ),
    *(
        "Stop please, you have the wrong one",
        "STOP wrong number",
        "no molestar",
        "no me manden mas",
    ),
]
OTHERS = [
    *("Stop Signs", "stop it lol", "don't stop", "Cancel. I meant 3", "end of the world", "3"),
    *(
        "Cancel - I meant 3",
        "No, cancel",
        "ok end",
        "don't stop texting me",
        "Text STOP to unsubscribe",
    ),
    *("Stop! I meant 4", "Ben stop texting and play", "¡Alto! Quise decir 4", "take me off mute"),
    *("Stop! I mean 4", "Stop, actually 4", "Ben, deja de molestar y juega"),
    *("wrong number", "Bus stop", "3\nText STOP to opt out", "thanks", ""),
]


@pytest.fixture
def seated(rig):
    rig.open_room(timer=0, receipts="off")
    rig.join(3)
    return rig


@pytest.mark.parametrize("body", STOPS)
def test_a_plain_request_is_honoured_and_confirmed_once(seated, body):
    assert [each.body for each in seated.text("Ben", body)] == [CONFIRMED]
    assert seated.seat("Ben")["away"]
    assert seated.text("Ben", body) + seated.text("Ben", "hand") == []


@pytest.mark.parametrize("body", ["ya basta", "no me molesten", "¡Basta!", "sáquenme de esto"])
def test_a_request_in_spanish_is_honoured_in_any_room(seated, body):
    assert len(seated.text("Ben", body)) == 1
    assert seated.text("Ben", "hand") == []


def test_how_many_of_the_labelled_texts_opt_out():
    read = Counter((label, word_in(body) in OPT_OUT) for label, body in rows("consent.tsv"))
    assert (read["out", True], read["stay", True]) == (291, 5)


def test_other_words_and_no_built_in_card_opt_anyone_out():
    cards = packs.builtin()[1]
    names = [card.name for card in (*cards.red, *cards.green)]
    assert [body for body in (*OTHERS, *names) if word_in(body)] == []


@pytest.mark.parametrize(("body", "form"), [(" stop ", {}), ("ALTO", {"OptOutType": "STOP"})])
def test_what_twilio_confirms_we_do_not(seated, body, form):
    assert seated.text("Ben", body, **form) == []
    assert seated.seat("Ben")["away"]


@pytest.mark.parametrize(
    ("body", "form"),
    [("START\n-Ben", {}), ("Start. Many thanks", {}), ("VOLVER", {"OptOutType": "START"})],
)
def test_a_start_is_heard_likewise(seated, body, form):
    seated.text("Ben", "STOP")
    assert seated.text("Ben", body, **form)
    assert not seated.seat("Ben")["away"]


@pytest.mark.both_databases
def test_a_guest_who_was_asked_their_name_is_not_named_stop(rig):
    rig.text("Ana", rig.open_room())
    assert [each.body for each in rig.text("Ana", "STOP\nAna Lima")] == [CONFIRMED]
    assert rig.seat("Guest 1")["away"]


def test_a_card_in_hand_is_played_whatever_it_is_called(rig):
    red = tuple(Card(f"Stop! Hammer Time {n}") for n in range(90))
    pack = Pack(red, packs.builtin()[1].green)
    rig.runtime.run(lambda context: library.add(context.db, "Hits", pack))
    rig.open_room(timer=0, decks=["Hits"])
    rig.join(3)
    rig.text("Ana", "deal")
    rig.text("Ben", rig.menu_of("Ben")[1])
    assert (rig.seat("Ben")["away"], rig.waiting()) == (False, ["Cy"])


def test_a_guests_own_card_may_say_anything(seated):
    assert "Added the red card" in seated.text("Ben", "RED Mom! Stop texting me")[0].body


def test_a_hosts_yes_does_not_deal(seated):
    seated.text("Ana", "Yes", OptOutType="START")
    assert seated.table()["phase"] == "lobby"


def test_a_confirmation_is_dropped_if_the_guest_is_back_first(seated):
    Calls(seated, Ben=[refusal(20429, 429)])
    seated.text("Ben", "Stop please")
    seated.text("Ben", "START")
    seated.wait(10)
    assert CONFIRMED not in seated.texts_to("Ben")


def test_stopping_and_starting_cannot_run_up_a_bill(rig):
    for _ in range(6):
        rig.text("Zed", "Stop please")
        rig.text("Zed", "start")
    assert rig.texts_to("Zed") == [CONFIRMED] * 3


def test_a_browser_is_heard_too(seated):
    assert "opted out" in Phone(seated, "Wendy").send("Stop. Many thanks")["messages"][-1]["body"]


def test_a_correction_that_starts_with_stop_changes_the_card(rig):
    rig.open_room(timer=0)
    rig.join(4)
    rig.text("Ana", "deal")
    rig.text("Ben", "3")
    [told] = rig.text("Ben", "Stop! I meant 4")
    assert rig.menu_of("Ben")[4] in told.body
    assert not rig.seat("Ben")["away"]


def to_a_ballot_with(rig, card):
    watching(rig, timer=0, house_rules=["write_in"])
    rig.text("Ana", "deal")
    rig.text("Ben", f"WRITE {card}")
    rig.text("Cy", "1")
    rig.text("Dee", "1")


@pytest.mark.parametrize("form", ["Laughed at “{}”", 'Haha "{}"', "😂 to “{}”"])
def test_a_reaction_to_a_card_that_reads_as_a_request_opts_no_one_out(rig, form):
    to_a_ballot_with(rig, "Leave me alone")
    rig.text("Ana", "Leave me alone")
    rig.wait(60)
    assert rig.seat("Ben")["score"] == 1
    reveal = next(text for text in reversed(rig.texts_to("Cy")) if "Leave me alone" in text)
    assert rig.text("Cy", form.format(reveal)) == []
    assert not rig.seat("Cy")["away"]


def test_the_crowd_votes_for_a_card_by_name_whatever_it_is_called(rig):
    to_a_ballot_with(rig, "Stop, Look and Listen")
    rig.text("Vic", "Stop, Look and Listen")
    assert (crowd(rig)["size"], crowd(rig)["voted"]) == (2, 1)
    assert [each.body for each in rig.text("Wes", "Stop texting me")] == [CONFIRMED]
    assert crowd(rig)["size"] == 1


def test_an_ampersand_in_a_cards_name_opts_no_one_out(rig):
    to_a_ballot_with(rig, "Stop, Look and Listen")
    rig.text("Vic", "Stop, look & listen")
    assert crowd(rig)["size"] == 2
    assert [each.body for each in rig.text("Wes", "Stop texting me & my son")] == [CONFIRMED]


def test_a_vote_by_name_that_comes_late_opts_no_one_out(rig):
    to_a_ballot_with(rig, "Stop, Look and Listen")
    rig.text("Ana", "1")
    rig.wait(60)
    rig.text("Vic", "Stop, Look and Listen")
    assert (rig.table()["round"], crowd(rig)["size"]) == (2, 2)


def test_a_request_beside_a_cards_name_is_still_a_request(rig):
    to_a_ballot_with(rig, "Leave me alone")
    assert CONFIRMED in [each.body for each in rig.text("Ana", "Leave me alone. Stop texting me")]


@pytest.mark.both_databases
@pytest.mark.parametrize(("body", "is_heard"), [("stop txting me", False), ("STOP", True)])
def test_ones_own_words_stop_every_channel_and_a_keyword_only_its_own(make_rig, body, is_heard):
    rig = make_rig(**ON_WHATSAPP)
    chats = Chats(rig)
    rig.open_room()
    rig.join(2)
    rig.text("Ben", body)
    assert bool(chats.send("Ben", "menu")) == is_heard
    assert chats.send("Ben", "START")
    assert rig.text("Ben", "menu") == []


def test_a_request_in_the_browser_stops_the_phone_that_moved_there(seated):
    page = Page(seated, "Spare")
    page.send("PIN")
    seated.text("Ben", f"MOVE {page.view['me']['pin']}")
    assert page.view["me"]["name"] == "Ben"
    page.http.post(f"/play/{seated.code}/messages", json={"body": "please stop texting me"})
    assert seated.text("Ben", "menu") == []
