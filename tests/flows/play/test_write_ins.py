"""An answer of one's own, by text, browser and call."""

import pytest

from flows.texting import parsing
from tests.flows.calls.party import ask_of, deal_to_a_caller
from tests.host.channels.test_hand import Phone

RULE = {"house_rules": ["write_in"], "timer": 0}


def standing(rig, name):
    chosen = ask_of(rig, name).chosen
    return chosen and chosen.text


def reply(rig, name, body):
    [text] = rig.text(name, body)
    return text.body


@pytest.fixture
def texters(rig):
    rig.open_room(**RULE, rude_filter=False)
    rig.join(4)
    rig.text("Ana", "deal")
    return rig


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("WRITE Aunt Jo's Chili", "Aunt Jo's Chili"),
        ("write: 3 blind mice", "3 blind mice"),
        ("Write-in “Mondays”", "Mondays"),
        ("write in: Mondays", "Mondays"),
        ("write in the bath", "in the bath"),
        ("Write - Mondays\nSent from my phone", "Mondays"),
        ("WRITE\nMondays", "Mondays"),
        ("write", ""),
        ("Writers", None),
        ("I will write soon", None),
    ],
)
def test_the_words_are_read_as_people_type_them(body, words):
    answer = parsing.written(body)
    assert (answer and answer.text) == words


def test_a_texter_is_offered_it_once_and_the_judge_gets_it_as_a_card(texters):
    rig = texters
    assert "WRITE" in rig.texts_to("Cy")[-1]
    assert "WRITE" in reply(rig, "Cy", "menu")
    assert reply(rig, "Cy", "write Stop! Hammer Time") == "You played Stop! Hammer Time."
    assert "Hammer" not in str(rig.table())
    rig.restart()
    rig.text("Ben", "1")
    rig.text("Dee", "1")
    assert "Stop! Hammer Time" in rig.menu_of("Ana").values()
    rig.text("Ana", str(rig.table()["ballot"].index("Stop! Hammer Time") + 1))
    assert rig.seat("Cy")["score"] == 1
    assert "WRITE" not in rig.texts_to("Cy")[-1]
    assert "once a game" in reply(rig, "Cy", "write Another")
    assert "Cy" in rig.waiting()


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("write", "Put your own answer after it"),
        ("write " + "x" * 300, "characters at most"),
        ("write Cold Beer", "too spicy"),
        ("write STOP", "can't be a card"),
    ],
)
def test_a_refused_answer_loses_neither_the_turn_nor_the_earlier_one(texters, body, why):
    texters.text("Cy", "write Mondays")
    assert why in reply(texters, "Cy", body)
    assert standing(texters, "Cy") == "Mondays"


def test_without_the_rule_it_is_refused(rig):
    rig.open_room(timer=0)
    rig.join(3)
    rig.text("Ana", "deal")
    assert "can't WRITE now" in reply(rig, "Cy", "write Mondays")
    assert "Cy" in rig.waiting()


def browsers(rig, texters=0, **fields):
    rig.open_room(**RULE, **fields)
    ana, ben, _ = (Phone(rig, name) for name in ("Ann", "Ben", "Cy"))
    rig.join(texters)
    ana.do("DEAL")
    return ben, ben.view["me"]["ask"]["key"]


def test_a_browsers_blank_card_counts_only_for_its_own_turn(rig):
    ben, key = browsers(rig)
    assert ben.refusal("WRITE", words="Mondays", ask="stale")
    assert standing(rig, "Ben") is None
    assert ben.do("WRITE", words="<b>3</b> BET", ask=key)["me"]["own"]["written"] == "<b>3</b> BET"


@pytest.mark.parametrize(("texters", "rude_filter"), [(0, True), (1, False)])
def test_a_browsers_answer_is_filtered_for_the_room_or_for_any_texter(rig, texters, rude_filter):
    ben, key = browsers(rig, texters, rude_filter=rude_filter)
    assert "too spicy" in ben.refusal("WRITE", words="Cold Beer", ask=key)


def test_an_unfiltered_answer_never_reaches_a_texter_who_comes_later(rig):
    ben, key = browsers(rig, rude_filter=False)
    ben.do("WRITE", words="Cold Beer", ask=key)
    rig.text("Dee", f"{rig.code} Dee")
    assert standing(rig, "Ben") == "Cold Beer"
    assert "Dee" not in [seat["name"] for seat in rig.table()["seats"]]


def test_a_caller_dictates_hears_it_back_and_plays_it_with_a_key(rig):
    rose, _ = deal_to_a_caller(rig, **RULE)
    assert "For an answer of your own, press zero and then 8." in rose.words
    assert "Say your answer" in rose.press("08")
    assert "I heard: Wet sacks." in rose.say("wet sacks.")
    rose.press(2)
    rose.say("wet socks.")
    assert standing(rig, "Rose") is None
    assert "You played Wet socks." in rose.press(1)
    assert standing(rig, "Rose") == "Wet socks"


def test_a_callers_answer_is_filtered_and_with_speech_on_can_be_said_outright(rig):
    rose, _ = deal_to_a_caller(rig, **RULE, speech=True)
    assert "too spicy" in rose.say("Write cold beer.")
    assert "I heard: Mondays." in rose.say("Write Mondays.")
    assert standing(rig, "Rose") is None
    rose.press(1)
    assert standing(rig, "Rose") == "Mondays"


def test_a_callers_answer_is_not_played_in_a_later_round(rig):
    rose, _ = deal_to_a_caller(rig, **RULE)
    rose.press("08")
    rose.say("Mondays.")
    rig.text("Ana", "skip")
    assert rig.table()["round"] == 2
    assert "play has moved on" in rose.press(1)
    assert standing(rig, "Rose") is None
