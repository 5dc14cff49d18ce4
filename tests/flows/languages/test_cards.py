"""Each language has every built-in card, and shows no other card in any words but its own."""

from collections import Counter
from statistics import mean

import pytest

from flows.decks import builtin, library, packs
from flows.games.apres.cards import DRY_FACES, FACES
from flows.games.party import Card, Pack
from flows.texting import consent
from flows.wording import gsm, languages
from flows.wording.carrier_words import carrier_word
from flows.wording.language import ENGLISH
from flows.wording.names import fold
from flows.wording.writer import Writer
from tests.support.rig import menu

SPANISH = languages.get("es")
COLOURS = ("red", "green")
each_language = pytest.mark.parametrize(
    "language", languages.besides(ENGLISH), ids=lambda each: each.code
)


def names(language, colour):
    """By English name, of both decks, since a room may mix them."""
    cards = (card for deck in builtin.NAMES for card in builtin.pack(deck).of(colour))
    return {(card.name, Writer(language)(card.called)) for card in cards}


@each_language
@pytest.mark.parametrize("deck", builtin.NAMES)
@pytest.mark.parametrize("colour", COLOURS)
def test_a_deck_is_there_card_for_card(language, deck, colour):
    edition = language.cards(f"{deck}/{colour}")
    assert list(edition) == [card.name for card in builtin.pack(deck).of(colour)]
    assert all(name and text for name, text in edition.values())


@each_language
@pytest.mark.parametrize("colour", COLOURS)
def test_no_two_cards_come_to_share_a_name(language, colour):
    pairs = {(english, fold(name)) for english, name in names(language, colour)}
    assert [name for name, count in Counter(name for _, name in pairs).items() if count > 1] == []


@each_language
def test_no_card_is_named_like_a_carriers_word_and_each_can_be_texted(language):
    write, faces = Writer(language), (*FACES.values(), *DRY_FACES.values())
    every = [name for colour in COLOURS for _, name in names(language, colour)]
    every += [write(name) for face in faces for name in (face.name, face.short)]
    assert [name for name in every if carrier_word(name) or consent.word_in(name)] == []
    assert [name for name in every if not gsm.is_gsm(gsm.for_sms(name))] == []


@each_language
def test_a_card_is_about_the_judge_in_every_language_or_in_none(language):
    for english, name in names(language, "red"):
        is_mine = name.split()[0].casefold() in language.vocabulary.my
        assert is_mine == english.startswith("My "), name


def test_spanish_names_average_at_most_fourteen_characters():
    assert mean(len(name) for _, name in names(SPANISH, "red")) <= 14


def dealt(rig, decks, **fields):
    """Ana judges in English. Ben holds his cards in Spanish."""
    rig.open_room(decks=decks, timer=0, **fields)
    rig.join(3)
    rig.text("Ben", "ESPAÑOL")
    rig.text("Ana", "deal")


def test_a_hand_has_the_same_numbers_in_either_language(rig):
    dealt(rig, ["builtin"])
    in_spanish = rig.menu_of("Ben")
    [again] = [text.body for text in rig.text("Ben", "ENGLISH") if menu(text.body)]
    edition = SPANISH.cards("builtin/red")
    assert {n: gsm.for_sms(edition[name][0]) for n, name in menu(again).items()} == in_spanish
    assert menu(again) != in_spanish


@pytest.mark.parametrize("as_on_the_tv", [False, True])
def test_a_card_is_played_by_its_name_in_the_hand_or_on_the_tv(rig, as_on_the_tv):
    dealt(rig, ["builtin"])
    card = rig.peek(lambda session: session.game.view(2).hand[3])
    rig.text("Ben", card.name if as_on_the_tv else rig.menu_of("Ben")[3])
    rig.text("Cy", "1")
    assert card.name in rig.table()["ballot"]


def test_an_imported_card_stays_as_written_though_a_built_in_one_has_its_name(rig):
    shipped = builtin.pack("builtin")
    red = [Card("Wet Socks", "Ours."), *(Card(card.name) for card in shipped.red[:60])]
    own = Pack(tuple(red), tuple(Card(card.name) for card in shipped.green[:60]))
    rig.runtime.run(lambda context: library.add(context.db, "ours", own))
    dealt(rig, ["ours"], language="es")
    held = {name for who in ("Ben", "Cy") for name in rig.menu_of(who).values()}
    assert len(held) == 14
    assert held <= {card.name for card in own.red}
    assert rig.table()["prompt"][0] in {card.name for card in own.green}


def test_so_does_a_guests_card_and_a_write_in(rig):
    rig.open_room(language="es", decks=["kids"], timer=0, house_rules=["write_in"])
    rig.join(3)
    theirs = next(
        c.name for c in builtin.pack("builtin").red if c.name not in SPANISH.cards("kids/red")
    )
    rig.text("Ben", f"RED {theirs}")
    rig.text("Ana", "DEAL")
    holder, other = sorted(("Ben", "Cy"), key=lambda who: theirs not in rig.menu_of(who).values())
    rig.text(holder, theirs)
    rig.text(other, "WRITE Wet Socks")
    assert {theirs, "Wet Socks"} < set(rig.table()["ballot"])


@pytest.mark.parametrize(("language", "is_about_the_judge"), [("es", True), ("en", False)])
def test_mi_means_the_judge_where_spanish_is_read(rig, language, is_about_the_judge):
    rig.open_room(language=language, timer=0, house_rules=["write_in"])
    rig.join(3)
    for name, body in (("Ana", "DEAL"), ("Ben", "WRITE Mis pies"), ("Cy", "WRITE Miel")):
        rig.text(name, body)
    faces = {face["name"]: face["about_judge"] for face in rig.table()["ballot_cards"]}
    assert (faces["Mis pies"], faces["Miel"]) == (is_about_the_judge, False)


def test_the_tv_has_both_names_only_while_both_languages_are_read(rig):
    dealt(rig, ["builtin"])
    [face] = rig.table()["prompt_cards"]
    assert face["also"] == SPANISH.cards("builtin/green")[face["name"]][0] != face["name"]
    assert rig.table()["prompt"] == [face["name"]]
    rig.text("Ben", "ENGLISH")
    assert rig.table()["prompt_cards"] == [face | {"also": ""}]


def test_so_has_the_legend_of_apres(rig):
    rig.open_room(game="apres", language="es", dry_names=True)
    rig.join(2)
    rig.text("Ben", "ENGLISH")
    rig.text("Ana", "REPARTIR")
    legend = {entry["kind"]: (entry["name"], entry["also"]) for entry in rig.table()["legend"]}
    assert legend["green"] == (Writer(SPANISH)(FACES[1].name), "Green")
    assert legend["lift_cocoa"][1] == "Lift Cocoa"
    assert legend["apres"] == ("Après", "")


def test_bots_play_the_same_game_in_either_language(rig):
    def winning_cards(language):
        rig.open_room(language=language, bots=3, target=3, timer=0)
        rig.rng.seed(5)
        rig.text(language, f"{rig.code} Ana")
        rig.text(language, "DEAL")
        while rig.waiting():
            rig.text(language, "1")
        return rig.peek(lambda session: [win.card for win in session.game.state.wins])

    assert winning_cards("es") == winning_cards("en") != []


def test_an_imported_pack_keeps_the_id_that_it_had_before_there_were_languages(rig):
    old = Pack((Card("Wet Socks", "Squelch."),), (Card("Sticky", "gluey"),))

    def store(context):
        return packs.store(context.db, old, context.now)

    assert rig.runtime.run(store) == packs.digest(
        '[[["Wet Socks","Squelch."]],[["Sticky","gluey"]]]'
    )
