"""What is said to a caller, and what is understood of what they say."""

from xml.etree import ElementTree

import pytest

from flows.calls import recognition
from flows.calls.state import Heard, Prompt
from flows.games.ask import Answer, Ask, Extra, Option
from flows.wording.language import ENGLISH
from flows.wording.message import NOTHING, Forms
from host.channels import voice
from tests.flows.calls.party import ask_of, deal_to_a_caller
from tests.support.caller import LONGEST_SAY, Caller
from tests.support.rendering import spoken

ASK = Ask(
    "key",
    NOTHING,
    (
        Option(1, Forms("Green x2", "two Greens"), name="Green"),
        Option(2, "The Sphinx", "Riddles"),
        Option(3, "Four"),
        Option(4, "Hot Sauce"),
        Option(21, "Keep"),
    ),
    extras=(Extra("BET", "bet", True), Extra("SWAP", "swap", False)),
    orderable=("Green", "Blue"),
)


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("Three.", Answer(3)),
        ("number 2", Answer(2)),
        ("to", Answer(2)),
        ("Twenty-one.", Answer(21)),
        ("Two greens.", Answer(1)),
        ("green", Answer(1)),
        ("Sphinx?", Answer(2)),
        ("hot sauce, bet", Answer(4, "BET")),
        ("Swap.", Answer(word="SWAP")),
        ("Repeat.", "*"),
        ("menu", "0"),
        ("four", None),
        ("2 1", None),
        ("nine", None),
        ("3 or 4", None),
        ("I'll have the hot sauce, please.", Answer(4)),
        ("not the hot sauce", None),
        ("...", None),
    ],
)
def test_only_a_whole_utterance_with_one_meaning_counts(words, meant):
    assert understood(words) == meant


def test_a_caller_is_asked_back_and_told_what_a_card_means():
    assert spoken(understood("pass the hot sauce")) == "I'm not sure of that. Hot Sauce, press 4."
    assert spoken(understood("What does the sphinx mean?")) == "The Sphinx: Riddles."


def understood(words):
    return recognition.meaning(Heard(words=words, confidence=0.9), ASK, [], ENGLISH)


@pytest.mark.parametrize(
    ("words", "confidence", "name"),
    [
        ("Oh, hello, this is rose.", 0.8, "Rose"),
        ("Hilda", None, "Hilda"),
        ("It’s Mary Jo!", 0.8, "Mary Jo"),
        ("Rose", 0.1, ""),
        ("who wants another slice of pizza", 0.9, ""),
        ("s***", 0.9, ""),
    ],
)
def test_a_name_is_picked_out_of_an_introduction(words, confidence, name):
    assert recognition.name(Heard(words=words, confidence=confidence), ENGLISH) == name


def test_speech_is_off_unless_the_room_asks_for_it(rig):
    rose, _ = deal_to_a_caller(rig)
    assert rose.gather.get("input") == "dtmf"


def test_a_caller_says_a_card_and_is_asked_again_when_unclear(rig):
    rose, _ = deal_to_a_caller(rig, speech=True)
    card = rose.menu[4]
    assert card in rose.gather.get("hints").split(",")
    assert rose.say(card, confidence=0.4).startswith("Sorry, I didn't catch that.")
    assert ask_of(rig, "Rose").owed
    assert f"You played {card}" in rose.say(f"{card.lower()}.")
    assert rose.gather.get("input") == "dtmf"


def test_a_confidence_of_zero_is_no_score(rig):
    rose, _ = deal_to_a_caller(rig, speech=True)
    card = rose.menu[4]
    assert f"You played {card}" in rose.say(f"{card}.", confidence=0.0)


def test_a_loud_room_falls_back_to_the_keypad(rig):
    rose, _ = deal_to_a_caller(rig, speech=True)
    rose.say("turn the music up")
    assert "use the keypad" in rose.say("who has the corkscrew")
    assert rose.gather.get("input") == "dtmf"
    assert "You played" in rose.press("1")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("<b>Al</b>", "Al"),
        ("<Hangup/>", "Hangup"),
        ("Al\x07 & \x00Jo\ufffe", "Al and Jo"),
        ("Zoë 🎉", "Zoe"),
        ("🦄", "unicorn"),
        ("Маша", "Masha"),
    ],
)
def test_any_name_gives_valid_twiml_and_sensible_speech(rig, name, said):
    rig.open_room()
    rig.text("Ana", f"{rig.code} {name}")
    rose = Caller(rig, "Rose").join()
    assert f" {said.capitalize()[0]}{said[1:]} is here. " in rose.words
    assert f"as soon as {said} starts it" in rose.words
    assert {each.tag for each in rose.gather} == {"Say"}


def test_a_spoken_name_with_control_characters_is_cleaned(rig):
    rig.open_room()
    assert "Hello, Rose!" in Caller(rig, "Ro\x07se").join().words


def test_a_long_speech_is_split_to_twilios_size(rig):
    words = " ".join(["A very long rule."] * 600)
    with rig.app.test_request_context():
        document = ElementTree.fromstring(voice._document(Prompt(words=[words])).data)
    says = [say.text for say in document.iter("Say")]
    assert max(map(len, says)) <= LONGEST_SAY
    assert " ".join(says) == words
