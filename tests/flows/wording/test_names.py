import pytest

from flows.texting.codes import code_in
from flows.texting.introductions import name_in
from flows.wording.language import ENGLISH
from flows.wording.names import is_visible, one_line, unique

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("blank", ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\ufe0f", "\u0301"])
def test_what_is_drawn_as_nothing_is_no_name(blank):
    assert not is_visible(one_line(blank))


@pytest.mark.parametrize("whole", ["🇳🇴", "👍🏽", "👩‍👩‍👧", SCOTLAND, "षि"])
def test_a_cut_leaves_a_flag_an_emoji_or_a_letter_whole_or_drops_it(whole):
    for length in range(1, 17):
        name = unique(one_line("a" * length + whole), [])
        assert name == "a" * length + whole * (length + len(whole) <= 16)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Can Yilmaz",
            "<i>Ben</i>",
            "WWWWE",
            "Can",
            "irving",
            "Jo from work",
            "Ty 2",
            "Malcolm X",
            "Courtney Love",
            "'><img src=x>",
            "Tom and Jerry",
            "Dr. Bob",
            "J.R.",
            "O'Neil",
            "Mary-Kate",
            "R2D2",
            "7",
        ),
        *(
            "Will",
            "May",
            "Love",
            "Ty",
            "Bob the Builder",
            "big al",
            "李明",
            "Zoë 🎉",
            "🦄",
            "Irving",
        ),
    ],
)
def test_a_name_alone_is_taken_as_typed(name):
    assert name_in(name, ENGLISH.vocabulary) == name
    assert code_in(f"JJFD {name}", ENGLISH.vocabulary).name == name.lstrip("'")


@pytest.mark.parametrize(
    "text",
    [
        *("J J F D", "j-j-f-d", "JJ FD", "ＪＪＦＤ", "code is JJFD", "jay jay eff dee", "#jjfd!"),
        *("٤٨٢٩١٣", "４８２９１３", "482 913", "48-29-13", "four eight two nine one three"),
    ],
)
def test_a_code_is_found_however_it_is_written(text):
    assert code_in(text, ENGLISH.vocabulary) in (("JJFD", ""), ("482913", ""))


@pytest.mark.parametrize("text", ["hmmm ok", "thx x", "call 555 123 4567", "J J F", "4829131"])
def test_and_not_where_there_is_none(text):
    assert code_in(text, ENGLISH.vocabulary) is None
