"""The built-in cards are plentiful, cheap to text, and fit for a family and a carrier's filter."""

import random
import re
from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from flows.wording import gsm
from flows.wording.carrier_words import carrier_word

FOLDER = Path(__file__).parents[3] / "flows" / "decks" / "builtin"


def read(colour):
    lines = (FOLDER / f"{colour}.tsv").read_text(encoding="utf-8").splitlines()
    return [tuple(line.split("\t")) for line in lines]


def words(text):
    return re.findall(r"[a-z0-9']+", text.casefold())


RED, GREEN = read("red"), read("green")
RED_NAMES, QUIPS = zip(*RED, strict=True)
GREEN_NAMES = tuple(name for name, _ in GREEN)
NAMES = RED_NAMES + GREEN_NAMES

COMMANDS = """hand score rules menu name away back leave bet swap deal go bot judge pause resume
    skip kick finish again game set new lock unlock row rows pin points"""
NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty hundred thousand"""
BANNED = {
    "sex": "sex sexy sexual naked nude porn kinky erotic seductive lingerie stripper orgy affair",
    "hate": "hate hateful racist nazi hitler slave slavery bigot terrorist savage",
    "alcohol": """alcohol beer wine vodka whiskey rum gin tequila champagne cocktail booze liquor
        drunk tipsy hangover pub brewery keg""",
    "guns": "gun pistol rifle shotgun firearm bullet ammo shoot shooting bomb grenade",
    "tobacco": "tobacco cigar cigarette vape vaping nicotine smoking ashtray hookah",
    "drugs": "drug weed cannabis marijuana cocaine heroin meth opium stoned cbd",
    "gambling": "gamble gambling casino poker bet betting wager lottery jackpot roulette bingo",
    "spam": "loan prize free cash debt credit winner sweepstakes crypto bitcoin click",
    "swearing": "damn hell crap ass shit fuck bitch bastard",
}


@pytest.mark.parametrize("colour", ["red", "green"])
def test_a_file_is_sorted_lines_of_a_name_a_tab_and_a_text(colour):
    raw = (FOLDER / f"{colour}.tsv").read_bytes().decode("utf-8")
    assert re.fullmatch(r"(?:\w[^\t\r\n]*\t[^\t\r\n]+\n)+", raw)
    cards = read(colour)
    assert [field for card in cards for field in card if field != " ".join(field.split())] == []
    assert cards == sorted(cards, key=lambda card: card[0].casefold())


def test_the_deck_is_larger_than_the_box():
    assert len(RED) >= 770
    assert len(GREEN) >= 260


def test_red_names_average_about_eleven_characters_and_never_pass_twenty():
    assert 10.5 <= mean(map(len, RED_NAMES)) <= 11.2
    assert max(map(len, RED_NAMES)) <= 20


def test_green_names_average_about_eight_characters_and_never_pass_fourteen():
    assert 7.5 <= mean(map(len, GREEN_NAMES)) <= 8.5
    assert max(map(len, GREEN_NAMES)) <= 14


def test_some_red_cards_are_about_the_judge():
    assert 30 <= sum(name.startswith("My ") for name in RED_NAMES) <= 40


def test_names_are_in_title_case():
    small = {"a", "an", "and", "for", "in", "of", "on", "the"}
    for name in NAMES:
        first, *rest = name.split()
        assert first[0].isupper(), name
        assert all(word[0].isupper() or word in small for word in rest), name


def test_every_character_of_a_name_costs_one_gsm_unit():
    assert [name for name in NAMES if gsm.segments(name.ljust(160)) != 1] == []


def test_no_name_needs_changing_for_sms_so_none_looks_like_a_link():
    assert [name for name in NAMES if gsm.for_sms(name) != name] == []


def test_no_two_names_differ_only_by_case_punctuation_article_or_plural():
    def stem(name):
        kept = [word for word in words(name) if word not in {"a", "an", "the", "my"}]
        return "".join(word.replace("'", "").removesuffix("s") for word in kept)

    assert [name for name, count in Counter(map(stem, NAMES)).items() if count > 1] == []


def test_no_name_can_be_taken_for_a_command_a_number_or_a_carrier_word():
    taken = {*COMMANDS.split(), *NUMBERS.split()}
    for name in NAMES:
        assert carrier_word(name) is None, name
        assert not name[0].isdigit(), name
        assert not taken.issuperset(words(name)), name


@pytest.mark.parametrize("topic", BANNED)
def test_no_card_touches_a_banned_topic(topic):
    banned = re.compile(rf"(?i)\b(?:{'|'.join(BANNED[topic].split())})(?:s|es)?\b")
    assert [card for card in RED + GREEN if banned.search(" ".join(card))] == []


def test_each_green_card_has_two_or_three_synonyms_other_than_itself():
    for name, text in GREEN:
        synonyms = text.split(", ")
        assert len(synonyms) in (2, 3), name
        assert len({name.casefold(), *synonyms}) == len(synonyms) + 1, name


def test_each_red_card_has_its_own_quip_that_fits_one_line():
    assert [quip for quip in QUIPS if len(quip) > 70] == []
    assert len({tuple(words(quip)) for quip in QUIPS}) == len(QUIPS)


@pytest.mark.parametrize(("length", "share"), [(1, 0.12), (2, 0.015), (3, 0.005)])
def test_quips_do_not_keep_opening_with_the_same_words(length, share):
    openings = Counter(tuple(words(quip)[:length]) for quip in QUIPS)
    assert [opening for opening, count in openings.items() if count > share * len(QUIPS)] == []


def test_few_quips_turn_on_a_but():
    assert sum("but" in words(quip) for quip in QUIPS) <= 0.02 * len(QUIPS)


def test_nearly_every_hand_fits_one_segment_under_its_headline():
    shuffle = random.Random(7)
    headline = "Judge's card: HILARIOUS:"
    assert len(headline) == 24

    def hand():
        lines = (f"{n} {name}" for n, name in enumerate(shuffle.sample(RED_NAMES, 7), 1))
        return "\n".join([headline, *lines])

    assert mean(gsm.segments(hand()) == 1 for _ in range(5000)) >= 0.99
