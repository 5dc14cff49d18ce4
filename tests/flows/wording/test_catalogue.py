"""The catalogue's template, and messages in a language of other rules."""

import ast
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po

from flows.wording.language import IN_A_SCRIPT, Language
from flows.wording.message import all_of, msg, one_of, plural, term
from flows.wording.remedies import OFFERS
from flows.wording.writer import Writer, in_english
from tests.support.catalogue import ROOT, extracted

TEMPLATE = ROOT / "flows" / "wording" / "locales" / "messages.pot"
CALLS = [
    node
    for folder in ("flows", "host")
    for path in (ROOT / folder).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
]


def test_the_template_holds_every_message(regenerate):
    written = BytesIO()
    write_po(written, extracted(), width=100, omit_header=True, sort_output=True)
    if regenerate:
        TEMPLATE.write_bytes(written.getvalue())
    assert TEMPLATE.read_bytes() == written.getvalue(), "Run scripts/test --regenerate"


def test_every_source_is_a_literal_that_babel_can_extract():
    counts = {"msg": 1, "plural": 2, "term": 2}
    sources = [arg for call in CALLS for arg in call.args[: counts.get(call.func.id, 0)]]
    assert len(sources) > 500
    assert [ast.unparse(each) for each in sources if not isinstance(each, ast.Constant)] == []


def test_every_remedy_can_be_offered():
    starts = {"Remedy": 0, "Refusal": 1}
    given = [
        a for call in CALLS if call.func.id in starts for a in call.args[starts[call.func.id] :]
    ]
    commands = {each.value for each in given if isinstance(each, ast.Constant)}
    assert {"BACK", "FINISH"} <= commands <= OFFERS.keys()


@pytest.fixture(scope="module")
def polish():
    catalogue = Catalog(locale="pl", fuzzy=False)
    forms = ("{count} punkt", "{count} punkty", "{count} punktów")
    catalogue.add(("{count} point", "{count} points"), forms, auto_comments=[IN_A_SCRIPT])
    catalogue.add("{name} has {points}.", "{points} ma {name}.")
    catalogue.add("Green", "Zielona", context="ski card")
    return Language.of(catalogue)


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
