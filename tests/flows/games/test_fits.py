"""The tables of fits, and what is inferred from them."""

import pytest

from flows.decks import builtin
from flows.games.fits import Fit, Fits, Row
from flows.games.party import Card, Pack


def pack(red, green):
    return Pack(tuple(map(Card, red.split())), tuple(map(Card, green.split())))


PACK = pack("Ice Snow Fog Fire", "Cold Wintry Hot")
ROWS = {
    "Cold": Row(["Ice", "Snow"], ["Fire"], ["Hot"]),
    "Wintry": Row(["Snow", "Fog"], []),
    "Hot": Row(["Fire"], []),
}


@pytest.mark.parametrize("deck", builtin.NAMES)
def test_every_green_card_has_about_25_different_red_ones(deck):
    rows = builtin.fits(deck).rows
    assert list(rows) == [card.name for card in builtin.pack(deck).green]
    for green, row in rows.items():
        reds = [*row.plain, *row.jokes]
        assert 22 <= len(set(reds)) == len(reds) <= 30, green
        assert min(len(row.plain), len(row.jokes)) >= 6, green


def test_a_listed_fit_beats_an_inferred_one_which_beats_none():
    table = Fits(ROWS, {}, PACK)
    ice, snow, fog, fire = (table.fit("Cold", card.name).plain for card in PACK.red)
    assert ice > snow >= Fits.LISTED > fog > fire == 0
    assert table.fit("Cold", "Fire") == Fit(joke=1)


def test_an_opposite_holds_both_ways():
    table = Fits(ROWS, {}, PACK)
    assert (table.misfit("Cold", "Fire"), table.misfit("Hot", "Ice")) == (1, 1)


def test_a_name_that_is_no_cards_is_refused():
    with pytest.raises(ValueError, match="Lava"):
        Fits(ROWS | {"Hot": Row(["Lava"], [])}, {}, PACK)
