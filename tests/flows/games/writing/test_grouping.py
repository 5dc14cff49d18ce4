from random import Random

import pytest

from flows.games.think_alike.state import CONTENT
from flows.games.writing.content import Listed
from flows.games.writing.grouping import grouped
from flows.games.writing.state import Written
from flows.wording.message import msg

SOFA = {"Couch": Listed(msg("Couch"), {"en": ["Couch", "sofa"], "es": ["Sillón", "sofá"]})}


def groups(*answers, language="en", likely=None, names=()):
    """Each group's answers, largest first. An answer may be given with its language."""
    written = [
        Written(*each) if isinstance(each, tuple) else Written(each, language) for each in answers
    ]
    found = grouped(dict(enumerate(written)), likely or {}, names)
    return [[written[seat].text for seat in group.seats] for group in found]


@pytest.mark.parametrize(
    "same",
    [
        ("Batteries", "BATTERY", "a battery", "the batteries!"),
        ("café", "Cafe"),
        ("ice cream", "icecream", "Ice-cream."),
        ("my keys", "keys", "your key"),
        ("dog's bowl", "dogs bowl"),
        ("running", "run"),
        ("21", "twenty one", "twenty-one"),
        ("1,000", "one thousand", "1000"),
        ("mac & cheese", "mac and cheese"),
        ("🍕", "🍕"),
    ],
    ids=str,
)
def test_answers_that_differ_only_in_form_are_one_group(same):
    assert groups(*same) == [list(same)]


@pytest.mark.parametrize(
    "same",
    [("los perros", "Perro", "un perro"), ("limón", "limones"), ("tres", "3"), ("mi mamá", "mama")],
)
def test_and_so_they_are_in_spanish(same):
    assert groups(*same, language="es") == [list(same)]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("en", "horse", "house"),
        ("en", "cat", "cta"),
        ("en", "beach", "peach"),
        ("en", "vitamin A", "vitamin"),
        ("en", "1.5", "15"),
        ("en", "route 66", "route 67"),
        ("en", "🍕", "🍔"),
        ("en", "hot dog", "dog"),
        ("es", "año", "ano"),
        ("es", "pato", "pata"),
        ("es", "casa", "caso"),
    ],
)
def test_different_answers_stay_apart(language, one, other):
    assert groups(one, one, other, language=language) == [[one, one], [other]]


def test_a_slip_joins_the_one_group_that_it_is_near():
    assert groups("scissors", "scisors", "sicssors") == [["scissors", "scisors", "sicssors"]]


def test_a_slip_that_is_near_two_groups_joins_neither():
    assert len(groups("horse", "house", "hovse")) == 3


def test_slips_do_not_chain():
    assert groups("elephant", "elephamt", "elephamt", "elepbamt")[-1] == ["elepbamt"]


@pytest.mark.parametrize("names", [("Caroline", "Carolin"), ("Kristen", "Krysten")], ids=str)
def test_two_players_names_stay_apart(names):
    assert len(groups(names[0], *names, names=names)) == 2


def test_a_likely_answers_synonyms_are_one_group_in_every_language():
    answers = ("couches", "the sofa", ("el sillon", "es"), "sillón", ("couch", "es"))
    assert len(groups(*answers, likely=SOFA)) == 1
    assert len(groups(*answers)) > 1


def test_the_groups_do_not_depend_on_the_order_of_the_answers():
    typed = "cat cats Cat! kat battery batteries batterys bateries batteris sofa couch cuoch"
    words = typed.split()
    written, chance = {n: Written(word, "en") for n, word in enumerate(words)}, Random(1)
    orders = (dict(chance.sample(list(written.items()), len(words))) for _ in range(30))
    assert len({tuple(grouped(each, SOFA)) for each in orders}) == 1


def test_every_built_in_answer_and_synonym_finds_its_own_group():
    astray = []
    for entry in CONTENT.entries.values():
        given = [
            (label, Written(spelling, language))
            for label, listed in entry.answers.items()
            for language, spellings in listed.spellings.items()
            for spelling in spellings
        ]
        for group in grouped(dict(enumerate(each for _, each in given)), entry.answers):
            astray += [given[seat] for seat in group.seats if given[seat][0] != group.label]
    assert astray == []
