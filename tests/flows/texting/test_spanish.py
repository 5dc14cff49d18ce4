"""Reading Spanish: the model-labelled texts, then what a guest's text really does."""

from random import Random

import pytest

from flows.calls import recognition
from flows.calls.state import Heard
from flows.commands import set_words
from flows.decks import builtin, library
from flows.decks.importing import card_fault
from flows.games.ask import Answer, Ask, Option
from flows.games.party import Card, Pack
from flows.rooms import setup
from flows.texting import automatic, codes, consent, language_requests, parsing
from flows.texting.loose_moves import Choices
from flows.wording import languages
from flows.wording.gsm import for_sms, is_gsm
from flows.wording.profanity import is_risky, is_rude, is_rude_code, is_rude_name
from flows.wording.refusal import Refusal
from flows.wording.tokens import Tokens
from flows.wording.writer import Writer
from tests.flows.texting.labelled import Scenes, mark, rows
from tests.support.catalogue import COMMANDS

SPANISH = languages.get("es")
WORDS = SPANISH.vocabulary
HAND = (
    *("Niños pequeños", "Don Quijote", "Banjos", "Yoga con calor", "Menú infantil"),
    *("Calcetines mojados", "Batería baja"),
)
ROWS = rows("spanish.tsv") + rows("spanish_second.tsv")
CARDS = [
    name
    for deck in builtin.NAMES
    for colour in ("red", "green")
    for name, _ in SPANISH.cards(f"{deck}/{colour}").values()
]


@pytest.fixture
def scenes(make_rig):
    return Scenes(make_rig(language="es"), HAND, "Empapado")


def test_each_text_is_read_as_labelled_or_as_its_row_admits(scenes):
    differences = []
    for scene, text, label, *admitted in ROWS:
        got = scenes.read(scene, text)
        if [got][: mark(got, label) != "right"] != admitted or mark(got, label) == "wrong":
            differences.append((scene, text, label, got, mark(got, label)))
    assert differences == []


def test_every_command_has_a_name_that_a_text_can_carry_and_english_still_works():
    commands = {*COMMANDS, "NEW", "WRITE", "BET", "SWAP"}
    for command in commands - {"?", "GO", "SCORES", "ROWS"}:
        name = WORDS.command_name(command)
        assert is_gsm(name)
        assert (name == command) == (command in ("MENU", "PIN", "BOT"))
        assert WORDS.command(name.lower()) == WORDS.command(command.lower()) == command
    assert parsing.split_command("¡Público!", WORDS) == ("CROWD", "")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        *(("ESPAÑOL", "es"), ("espanol", "es"), ("LANGUAGE es", "es"), ("IDIOMA inglés", "en")),
        *(("English please", "en"), ("¿en español por favor?", "es"), ("no hablo inglés", "es")),
        *(("I don't speak Spanish", "en"), ("idioma Klingon", "Klingon"), ("es", None)),
        *(("Spanish Moss", None), ("not in English", None)),
    ],
)
def test_a_language_is_asked_for_in_any_language(text, asked):
    command = language_requests.asked(text)
    assert (command and command.words) == asked


@pytest.mark.parametrize(
    ("text", "language", "name"),
    [
        *(("Hola, LGXC soy Lucía", "es", "Lucía"), ("LGXC Lucía", None, "Lucía")),
        *(("LGXC José", None, "José"), ("LGXC ESPAÑOL", "es", ""), ("LGXC Español", "es", "")),
        *(("LGXC Lucía, en español", "es", "Lucía"), ("Hi, LGXC I'm Cy", "en", "Cy")),
        ("LGXC Johnny English", None, "Johnny English"),
    ],
)
def test_the_words_around_a_code_give_a_language(text, language, name):
    assert codes.language_of(text, languages.vocabularies()) == language
    assert codes.code_in(text, languages.get(language or "").vocabulary) == ("LGXC", name)


@pytest.mark.parametrize("language", ["en", "es"])
def test_spanish_opt_outs_are_confirmed_for_any_guest(make_rig, language):
    rig = make_rig(language=language)
    rig.open_room()
    for place, word in enumerate(["ALTO", "baja.", "¡Parar!", "Cancelar por favor"]):
        guest = f"Guest{place}"
        rig.text(guest, f"{rig.code} {guest}")
        rig.text(guest, word)
        assert rig.peek(lambda session, at=place: session.room.seats[at].opted_out)
        assert "START" in rig.texts_to(guest)[-1]


def test_ayuda_helps_and_talk_of_stopping_is_no_opt_out():
    assert consent.word_in("¡Ayuda, por favor!") == "help"
    for text in (*HAND, "más alto", "no quiero darme de baja", "no dejes de escribirme"):
        assert consent.word_in(text) is None, text


def test_no_new_card_is_named_like_an_opt_out_but_a_stored_deck_opens(rig):
    for name in ("Alto", "BAJA", "¡Ayuda!", "parar", "Cancelar"):
        assert card_fault(Card(name), "red")
    deck = Pack(*(tuple(Card(n) for n in ("Alto", *CARDS[at : at + 40])) for at in (0, 40)))
    rig.runtime.run(lambda context: library.add(context.db, "old", deck))
    rig.open_room(decks=["old"])
    rig.open_room(game="apres")
    with pytest.raises(Refusal, match="reserve"):
        rig.peek(lambda session: setup.change(session, {"off_piste": ["Alto: points 3"]}))


def test_every_built_in_card_passes_the_filter_and_is_no_command_or_opt_out():
    commands = COMMANDS - {"RED", "GREEN", "SAY"}
    assert len(CARDS) > 1400
    assert [name for name in CARDS if is_risky(name) or is_risky(for_sms(name))] == []
    assert [name for name in CARDS if consent.word_in(name)] == []
    assert [name for name in CARDS if WORDS.command(name) in commands] == []


def test_a_card_is_found_amid_fillers_and_chat_plays_none():
    deck = Random(1).sample(CARDS[:839], 210)
    chat = [Tokens(text) for _, text, label, *_ in ROWS if label == "none"]
    for start in range(0, len(deck), 7):
        hand = dict(enumerate(deck[start : start + 7], 1))
        choices = Choices({number: [name] for number, name in hand.items()}, WORDS)
        for number, name in hand.items():
            assert choices.read(Tokens(f"pues elijo {for_sms(name)} porfa")) == Answer(number), name
            assert not isinstance(choices.read(Tokens(f"no {name}")), Answer), name
        assert not [each.text for each in chat if isinstance(choices.read(each), Answer)]


def test_the_filter_knows_spanish_and_spares_each_languages_ordinary_words():
    rude = ("Hijo de puta", "PENDEJO", "m1erda", "coño", "cabrón", "concha de tu madre")
    assert [text for text in rude if not is_rude(text)] == []
    ordinary = (
        *("Gato negro", "Concha", "pies", "pica", "con", "Cono de helado", "Año nuevo", "puts"),
        *("No molestes", "Un pedo", "Computadora", "Revolver la sopa", "On the verge", "Cage"),
    )
    assert [text for text in ordinary if is_risky(text)] == []
    assert is_risky("Cerveza fría")
    assert (is_rude_name("Kike", SPANISH), is_rude_name("Kike")) == (False, True)
    assert all(map(is_rude_code, ("PTMR", "XHDP", "PNDJ", "VRGS")))


def test_a_text_keeps_only_the_accents_that_gsm_has():
    assert for_sms("¿Él «está» aquí? ¡Ñu, pingüino, ÁÍÓÚ, café, ó ú!") == (
        '¿Él "esta" aqui? ¡Ñu, pingüino, AIOU, café, o u!'
    )


@pytest.mark.parametrize(
    "text",
    ["Le gustó “3 Banjos”", "Le encantó una imagen", "👍 a “Banjos”", "Estoy conduciendo."],
)
def test_a_spanish_phone_is_known_whatever_its_owner_plays_in(text):
    assert automatic.is_automatic(text, {}, languages.get("en").vocabulary)


def test_settings_are_read_in_spanish_and_in_english(scenes):
    wanted = {
        "reloj media hora": {"timer": 1800},
        "el tiempo a 1 día": {"timer": 86400},
        "timer 2 minutes": {"timer": 120},
        "meta 5": {"target": 5},
        "sin charla": {"table_talk": False},
        "sin alcohol": {"dry_names": True},
        "talk off": {"table_talk": False},
        "confirmaciones si": {"receipts": "on"},
        "variantes popurri y 2 por 1": {"variants": ["potpourri", "two_for_one"]},
        "idioma inglés": {"language": "en"},
    }

    def read(session):
        session.context.language = SPANISH
        return {words: set_words.read(session, words) for words in wanted}

    assert scenes.rig.peek(read, scenes.seats["host"][0]) == wanted


def test_a_games_own_words_and_a_callers():
    write, words = Writer(SPANISH), frozenset({"BET", "SWAP"})
    ask = Ask("key", "", tuple(Option(at, name) for at, name in enumerate(HAND, 1)))
    for text in ("3 APOSTAR", "apostar a 3", "Banjos apostar", "3 bet"):
        assert parsing.with_word(text, ask, words, write) == Answer(3, "BET")
    assert parsing.with_word("¡cambiar!", ask, words, write) == Answer(word="SWAP")
    assert parsing.written("Escribir: «Mi tía»", WORDS).text == "Mi tía"
    assert recognition.hints(ask, SPANISH)[-2:] == ["repetir", "menú"]
    assert recognition.meaning(Heard(words="La número tres."), ask, [], SPANISH) == Answer(3)
    assert recognition.name(Heard(words="Hola, me llamo lucía."), SPANISH) == "Lucía"


def test_a_hosts_orders_take_spanish_words(make_rig):
    rig = make_rig(language="es")
    rig.open_room()
    rig.text("Ana", f"{rig.code} Ana")
    rig.text("Ben", f"{rig.code} Ben")
    for text in ("renombrar Ben a Benito", "roja Sopa", "verde Sopa", "vetar roja: Sopa"):
        rig.text("Ana", text)
    room = rig.peek(lambda session: session.room)
    assert [seat.name for seat in room.seats] == ["Ana", "Benito"]
    assert [card.colour for card in room.guest_cards] == ["green"]
