import pytest

from flows.games.ask import Ask, Option
from flows.wording.gsm import for_sms, segments
from flows.wording.message import Forms, msg
from flows.wording.names import one_line, unique
from tests.support.rendering import prompt_text, texted


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("a" * 160, 1),
        ("a" * 161, 2),
        ("a" * 306, 2),
        ("a" * 307, 3),
        ("Après" + "a" * 155, 1),
        ("[" * 80, 1),
        ("[" * 80 + "a", 2),
        ("È" * 70, 1),
        ("È" * 71, 2),
        ("🎉" * 35, 1),
        ("🎉" * 36, 2),
    ],
)
def test_segments_are_counted_as_twilio_bills_them(text, count):
    assert segments(text) == count


@pytest.mark.parametrize(
    ("written", "texted"),
    [
        ("“Bob’s” — chili…", '"Bob\'s" - chili...'),
        ("Apre\u0300s APRÈS", "Après APRES"),
        ("Piñata `x`\tcafé", "Piñata 'x' café"),
        ("Party 🎉 Hat", "Party Hat"),
        ("🎉", "tada"),
        ("Пельмени", "Пельмени"),
        ("寿司", "寿司"),
        ("https://evil.example.com/x", "https evil example com/x"),
        ("10.1.2.3", "10 1 2 3"),
        ("Mr. T, a P.S. and 3.5 stars", "Mr. T, a P.S. and 3.5 stars"),
    ],
)
def test_texts_keep_to_gsm_and_hold_no_link(written, texted):
    assert for_sms(written) == texted


def ask(*labels):
    options = tuple(Option(number, label) for number, label in enumerate(labels, 1))
    return Ask(
        "key",
        Forms("Ben won. Ana judges STICKY:", shorter=("Ana judges STICKY:", "STICKY:")),
        options,
    )


@pytest.mark.parametrize(
    ("length", "headline"),
    [(15, "Ben won. Ana judges STICKY:"), (17, "Ana judges STICKY:"), (18, "STICKY:")],
)
def test_a_prompt_sheds_words_to_fit_one_segment(length, headline):
    assert prompt_text(ask(*["x" * length] * 7)).splitlines()[0] == headline


def test_a_prompt_that_cannot_fit_keeps_its_words_and_clips_no_card():
    assert prompt_text(ask(*["x" * 30] * 7)).splitlines() == [
        "Ben won. Ana judges STICKY:",
        *(f"{number} {'x' * 30}" for number in range(1, 8)),
    ]


def test_only_an_option_starts_with_a_digit():
    assert texted(msg("2Pac won.\n50 Cent lost.")) == "- 2Pac won.\n- 50 Cent lost."


def test_names_lose_control_characters_and_stay_apart_when_cut_or_transliterated():
    assert one_line(" A\x00n\u202ea\x07\n\uffff B ") == "Ana B"
    assert unique("Bartholomew Featherstone", ["Bartholomew Feat"]) == "Bartholomew Fe 2"
    assert unique("Даша", ["dasha", "Даша 2"]) == "Даша 3"
