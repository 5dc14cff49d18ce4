"""The reader against the model-labelled tables, and against every built-in card."""

from random import Random

import pytest

from flows.games.ask import Answer
from flows.texting.loose_moves import Choices
from flows.wording.language import ENGLISH
from flows.wording.names import fold
from flows.wording.tokens import Tokens
from tests.flows.decks.test_builtin import GREEN_NAMES, QUIPS, RED_NAMES
from tests.flows.texting.labelled import Scenes, mark, rows

ROWS = rows("first.tsv") + rows("second.tsv") + rows("found.tsv")


def test_each_text_is_read_as_labelled_or_as_its_row_admits(rig):
    scenes, differences = Scenes(rig), []
    for scene, text, label, *admitted in ROWS:
        got = scenes.read(scene, text)
        if [got][: mark(got, label) != "right"] != admitted:
            differences.append((scene, text, label, got))
    assert len(ROWS) >= 300
    assert differences == []


def test_no_row_admits_a_wrong_move_or_command():
    wrong = [row for row in ROWS if row[3:] and mark(row[3], row[2]) == "wrong"]
    assert {row[0] for row in wrong} <= {"naming", "stranger"}


def hands(names, seed):
    deck = Random(seed).sample(names, len(names))
    for start in range(0, len(deck) - 6, 7):
        hand = dict(enumerate(deck[start : start + 7], 1))
        yield hand, Choices({n: [name] for n, name in hand.items()}, ENGLISH.vocabulary)


@pytest.mark.parametrize("names", [RED_NAMES, GREEN_NAMES], ids=["red", "green"])
def test_a_card_is_found_amid_fillers_and_a_slip_never_plays_another(names):
    chance = Random(2)
    for hand, choices in hands(names, 1):
        for number, name in hand.items():
            assert choices.read(Tokens(f"ok I pick {name} please")) == Answer(number), name
            assert not isinstance(choices.read(Tokens(f"not {name}")), Answer), name
            gap = chance.randrange(len(name))
            slip = choices.read(Tokens(name[:gap] + name[gap + 1 :]))
            assert not isinstance(slip, Answer) or slip.number == number, name


def test_chat_plays_nothing_from_any_hand():
    chat = [text for _, text, label, *_ in ROWS if label == "none"] + list(QUIPS[:60])
    # Whether these are moves is settled before a hand is looked at.
    plain = [Tokens(text) for text in chat if "?" not in text and "“" not in text]
    played = [
        (tokens.text, hand[move.number])
        for hand, choices in list(hands(RED_NAMES, 3))[:25]
        for tokens in plain
        if isinstance(move := choices.read(tokens), Answer)
        and fold(hand.get(move.number, "")) != fold(tokens.text)
    ]
    assert played == []
