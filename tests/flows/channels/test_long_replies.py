"""A reply's cap in segments."""

import re

import pytest

from flows.channels.sms import SMS
from flows.wording.gsm import segments
from flows.wording.language import ENGLISH
from flows.wording.message import CardText
from tests.host.console.hosts import Phone


@pytest.mark.parametrize("word", ["word", "слово", "{}", "x" * 900])
def test_a_long_reply_is_cut_at_a_word_to_five_segments(word):
    body = SMS.render(CardText(" ".join([word] * 400)), ENGLISH).body
    assert (segments(body), body[-3:]) == (5, "...")
    assert set(body[:-3].split()) == {word} or len(word) > 765


def test_forty_cyrillic_cards_come_a_few_at_a_time_and_whole_in_a_browser(rig):
    rig.open_room(guest_cards=20)
    rig.join(1)
    cards, writers = [f"Бабушкин борщ с чесноком номер {n}" for n in range(40)], []
    for number, card in enumerate(cards):
        if number % 20 == 0:
            writers.append(Phone(rig, f"Writer {number}"))
        writers[-1].send(f"RED {card}")
    listed, command = [], "CARDS"
    while command:
        (reply,) = rig.text("Ana", command)
        assert segments(reply.body) <= 3
        listed += re.findall(r"Бабушкин[^;.]+", reply.body)
        command = "".join(re.findall(r"CARDS \d+", reply.body))
    assert listed == cards
    assert "up to 40" in rig.text("Ana", "CARDS 41")[0].body
    rig.text("Ana", "HOST Writer 0")
    assert "; ".join(cards) in writers[0].send("CARDS")["messages"][-1]["body"]
