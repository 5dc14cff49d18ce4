import csv

from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from flows.decks.export import to_csv
from flows.decks.importing import card_fault, tidy
from flows.games.party import Card, Pack
from tests.flows.decks.fixtures import read

AWKWARD = [*"=+-@'\",;|\t[]#_ ", "red", "green", "name", "colour", "description", "sep=", "```"]
TEXT = (st.text() | st.lists(st.sampled_from(AWKWARD)).map("".join)).map(tidy)


def cards(colour):
    playable = st.builds(Card, TEXT, TEXT, st.just("")).filter(
        lambda card: not card_fault(card, colour)
    )
    return st.lists(playable, max_size=6, unique_by=lambda card: card.name.casefold()).map(tuple)


@seed(7)
@settings(max_examples=100, deadline=None, database=None)
@given(
    st.builds(Pack, cards("red"), cards("green")).filter(lambda pack: pack.red or pack.green),
    st.sampled_from(["deck.csv", "green.csv", ""]),
)
@example(Pack(green=(Card("R"), Card("RED"))), "deck.csv")
def test_an_exported_deck_imports_back_the_same(pack, filename):
    reading = read(to_csv(pack), filename)
    assert (Pack(tuple(reading.red), tuple(reading.green)), reading.skipped) == (pack, [])


def test_no_exported_cell_is_a_formula():
    pack = Pack(red=(Card("=1+1", "@home"), Card("+44"), Card("-ish"), Card("'Tis")))
    rows = list(csv.reader(to_csv(pack).decode("utf-8-sig").splitlines()))
    assert [row[0] for row in rows] == ["name", "'=1+1", "'+44", "'-ish", "'Tis"]
    assert rows[1] == ["'=1+1", "red", "'@home"]
