"""The catalogues, and messages in a language of other rules."""

import ast
import json
import re
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from flows.games.registry import GAMES
from flows.wording.language import IN_A_SCRIPT, of_a_game
from flows.wording.locales import FOLDERS
from flows.wording.message import all_of, msg, one_of, plural, term
from flows.wording.remedies import TYPED as REMEDIES
from flows.wording.writer import Writer, in_english
from host.authoring import translating
from tests.support.catalogue import ROOT, installed, write_language

CALLS = [
    node
    for folder in ("flows", "host")
    for path in (ROOT / folder).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
]


@pytest.mark.parametrize("game", [None, *GAMES], ids=str)
def test_spanish_has_every_message_and_keeps_its_placeholders(game, regenerate):
    path = of_a_game(GAMES[game], "es") if game else FOLDERS["es"] / "messages.po"
    template = translating.messages_of(GAMES[game]) if game else translating.own_messages()
    in_step = translating.updated(path.read_bytes(), template)
    if regenerate:
        path.write_bytes(in_step)
    assert translating.faults([read_po(BytesIO(in_step))], template) == {}
    assert path.read_bytes() == in_step, "Run scripts/test --regenerate"


@pytest.mark.parametrize(
    ("source", "said", "fault"),
    [
        ("Hi, {name}.", "Hola, {name}.", None),
        ("Hi, {name}.", "", "missing"),
        ("Hi, {name}.", "Hola.", "placeholders"),
        ("Hi, {name}.", "Hola, {nombre}.", "placeholders"),
        ("Hi, {name}.", "Hola, {name}}.", "placeholders"),
        ("Room %(code)s", "Sala {code}", "placeholders"),
        ("Room %(code)s", "Sala %(code)s, 100%", "placeholders"),
        ("<b>Go</b>", "<b>Ya", "placeholders"),
        (("a card", "{count} cards"), ("{count} carta", "{count} cartas"), None),
        (("a card", "{count} cards"), ("una carta", ""), "missing"),
        (("{who} wins", "{who} win"), ("{who} gana", "ganan"), "placeholders"),
    ],
)
def test_the_check_notices_a_bad_translation(source, said, fault):
    template, spanish, po = Catalog(), Catalog(locale="es", fuzzy=False), BytesIO()
    template.add(source)
    spanish.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    spanish.add(source, said)
    write_po(po, spanish)
    assert translating.faults([read_po(BytesIO(po.getvalue()))], template).get(source) == fault


def test_updating_keeps_what_is_translated_adds_what_is_new_and_drops_the_rest():
    template, spanish, po = Catalog(), Catalog(locale="es", fuzzy=False), BytesIO()
    template.add("Kept", auto_comments=[IN_A_SCRIPT])
    template.add("New")
    spanish.add("Kept", "Guardada", user_comments=["A card"])
    spanish.add("Gone", "Fuera")
    write_po(po, spanish)
    _, kept, new = read_po(BytesIO(translating.updated(po.getvalue(), template)))
    assert (kept.string, kept.user_comments, kept.auto_comments) == (
        "Guardada",
        ["A card"],
        [IN_A_SCRIPT],
    )
    assert (new.id, new.string) == ("New", "")


def test_every_source_is_a_literal_that_babel_can_extract(tmp_path):
    (tmp_path / "planted.py").write_text('msg("Hi")\nmsg(f"Hi, {name}")')
    folders = (ROOT / "flows", ROOT / "host", tmp_path)
    found = [each for folder in folders for each in translating.unreadable_sources(folder)]
    assert found == ["planted.py, line 2"]


def test_babel_misses_no_call_in_a_script():
    """It passes over one that is among another's arguments."""
    sources = [
        e.id if isinstance(e.id, str) else e.id[0]
        for e in translating.every_message()
        if e.auto_comments
    ]
    calls = re.compile(r'(?<![\w.])(?:t|tn|rich)\(\s*("(?:[^"\\]|\\.)*")( \+)?')
    paths = [*(ROOT / "host").rglob("*.js"), *(ROOT / "flows").rglob("*.js")]
    scripts = (path.read_text("utf-8") for path in paths)
    found = [
        (json.loads(each), runs_on) for text in scripts for each, runs_on in calls.findall(text)
    ]
    assert len(found) > 300
    missed = [
        words
        for words, runs_on in found
        if not any(each.startswith(words) if runs_on else each == words for each in sources)
    ]
    assert missed == []


def test_every_remedy_can_be_offered():
    starts = {"Remedy": 0, "Refusal": 1}
    given = [
        a for call in CALLS if call.func.id in starts for a in call.args[starts[call.func.id] :]
    ]
    commands = {each.value for each in given if isinstance(each, ast.Constant)}
    assert {"BACK", "FINISH"} <= commands <= REMEDIES.keys()


@pytest.fixture
def polish(tmp_path):
    catalogue = Catalog(locale="pl", fuzzy=False)
    forms = ("{count} punkt", "{count} punkty", "{count} punktów")
    catalogue.add(("{count} point", "{count} points"), forms, auto_comments=[IN_A_SCRIPT])
    catalogue.add("{name} has {points}.", "{points} ma {name}.")
    catalogue.add("Green", "Zielona", context="ski card")
    with installed(write_language(tmp_path / "pl", "Polski", catalogue)) as language:
        yield language


def test_a_language_has_its_own_order_plurals_lists_and_senses(polish):
    write, points = Writer(polish), plural("{count} point", "{count} points")
    has = msg("{name} has {points}.", name="Green")
    said = [write(has.given(points=points.given(count=count))) for count in (1, -3, 5)]
    assert said == ["1 punkt ma Green.", "-3 punkty ma Green.", "5 punktów ma Green."]
    assert (write(term("ski card", "Green")), write(msg("Green"))) == ("Zielona", "Green")
    assert (write(all_of("ABC")), write(one_of("AB"))) == ("A, B i C", "A lub B")
    assert in_english(all_of("ABC")) == "A, B and C"


def test_scripts_are_sent_only_their_own_messages_by_plural_category(polish):
    forms = {"one": "{count} punkt", "few": "{count} punkty", "many": "{count} punktów"}
    assert polish.for_scripts == {"{count} point": forms}
