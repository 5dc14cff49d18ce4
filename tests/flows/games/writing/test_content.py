"""The built-in questions and set-ups."""

import pytest

from flows.games.punchline import state as punchline
from flows.games.think_alike import state as think_alike
from flows.wording import carrier_words, gsm, languages
from flows.wording.names import fold
from flows.wording.profanity import is_risky, is_rude
from flows.wording.writer import Writer

BOTH = pytest.mark.parametrize("game", [think_alike, punchline], ids=["think_alike", "punchline"])


def test_think_alike_has_enough_questions_of_each_kind():
    entries = think_alike.CONTENT.entries.values()
    assert sum(not each.names_a_player for each in entries) >= 150
    assert sum(each.names_a_player for each in entries) >= 50
    assert sum(each.is_for_kids for each in entries) >= 50
    assert all(6 <= len(each.answers) <= 10 for each in entries)


def test_punchline_has_enough_set_ups_each_with_four_stock_answers():
    entries = punchline.CONTENT.entries.values()
    assert len(entries) >= 200
    assert sum(each.is_for_kids for each in entries) >= 60
    assert {len(each.answers) for each in entries} == {4}


@BOTH
@pytest.mark.parametrize("code", ["en", "es"])
def test_each_is_translated_once_and_is_safe_to_text(game, code):
    write, texts = Writer(languages.get(code)), []
    for entry in game.CONTENT.entries.values():
        assert ("{name}" in entry.text.editions[code]) == entry.names_a_player
        texts.append(write(entry.text.given(name="Ana")))
        answers = [each for listed in entry.answers.values() for each in listed.spellings[code]]
        assert max(map(len, answers)) <= game.LONGEST_ANSWER
        for words in (texts[-1], *answers):
            assert gsm.is_gsm(gsm.for_sms(words)), words
            assert (is_rude(words), is_risky(words)) == (False, False), words
            assert words.lower() not in (*carrier_words.OPT_OUT, *carrier_words.OPT_IN, "help")
    assert len(set(map(fold, texts))) == len(texts)
