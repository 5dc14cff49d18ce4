"""Browsing a deck, and striking its cards for one room, on the page and by text."""

import pytest

from flows.decks import library, packs
from flows.games.party import Card, Pack
from flows.rooms import vetoes
from flows.rooms.session import Session
from tests.host.console.hosts import Host

RED = ["Piñatas", "C", "C++", "Soup", "<b>Moss</b>", *(f"Thing {n:02}" for n in range(60))]
GREEN = ["Soup", *(f"Mood {n:02}" for n in range(20))]


@pytest.fixture
def host(rig):
    red = (*map(Card, RED), Card("Llamas", "They spit in the soup."))
    rig.open_room()
    rig.runtime.run(
        lambda context: library.add(context.db, "Ours", Pack(red, (*map(Card, GREEN),)))
    )
    return Host(rig, decks=["Ours"], target=2)


def page(host, **query):
    return host.client.get(f"{host.base}/decks/cards.json", query_string=query)


def found(host, **query):
    return [(card["colour"], card["called"]) for card in page(host, **query).json["cards"]]


def strike(host, name, colour="red", is_struck=True):
    return host.post("/decks/strike", colour=colour, name=name, is_struck=is_struck)


def dealt(rig, host):
    """The names of all the cards of a new game."""
    host.order("DEAL")

    def look(context):
        return packs.load(context.db, Session.peek(context, host.base[-4:]).game.state.pack)

    pack = rig.runtime.look(look)
    host.order("FINISH")
    return {card.name for card in pack.red}, {card.name for card in pack.green}


def test_a_deck_is_paged_through_with_each_card_once(host):
    first, second = (found(host, deck="Ours", start=start) for start in (0, 50))
    assert (len(first), page(host, deck="Ours").json["count"]) == (50, 87)
    assert sorted(name for _, name in first + second) == sorted([*RED, "Llamas", *GREEN])
    assert page(host, deck="Nope").status_code == 404


def test_a_search_ignores_case_and_accents_and_puts_names_before_descriptions(host):
    assert found(host, deck="Ours", find="PINA") == [("red", "Piñatas")]
    assert found(host, deck="Ours", find="soup", colour="red") == [
        ("red", "Soup"),
        ("red", "Llamas"),
    ]
    assert found(host, deck="Ours", find="++") == [("red", "C++")]


def test_a_struck_card_leaves_only_this_rooms_games_until_it_is_put_back(rig, host):
    rig.join(3)
    assert strike(host, "Soup").json["vetoed"] == 1
    assert strike(host, "soup").json["vetoed"] == 1
    assert dealt(rig, host) == ({*RED, "Llamas"} - {"Soup"}, set(GREEN))
    assert found(host) == [("red", "Soup")]
    other = Host(rig, decks=["Ours"])
    assert not any(
        card["is_struck"] for card in page(other, deck="Ours", find="soup").json["cards"]
    )
    strike(host, "Soup", is_struck=False)
    assert "Soup" in dealt(rig, host)[0]


def test_the_host_strikes_a_card_by_text_and_puts_it_back(rig, host):
    rig.join(3)

    def told(words):
        return rig.text("Ana", words)[-1].body

    assert told("VETO pinatas").startswith("Struck Piñatas from the next game on. UNVETO")
    assert "VETO red: soup or VETO green: soup" in told("VETO soup")
    told("VETO green: soup")
    told("VETO c++")
    assert "isn't in this room's decks" in told("VETO Kites")
    assert found(host) == [("red", "C++"), ("red", "Piñatas"), ("green", "Soup")]
    assert told("UNVETO soup") == "Soup is back from the next game on."
    assert "No card of that name" in told("UNVETO soup")
    assert "Only the host" in rig.text("Ben", "VETO Llamas")[-1].body
    assert dealt(rig, host) == ({*RED, "Llamas"} - {"C++", "Piñatas"}, set(GREEN))


def test_a_built_in_card_is_found_and_struck_by_its_spanish_name(make_rig):
    rig = make_rig(language="es")
    host = Host(rig)
    card = next(c for c in page(host, deck="builtin").json["cards"] if c["called"] != c["name"])
    assert ("red", card["called"]) in found(host, deck="builtin", find=card["called"])
    rig.join(1)
    rig.text("Ana", f"VETAR {card['called']}")
    assert page(host).json["cards"] == [card | {"is_struck": True}]
    rig.text("Ana", f"REPONER {card['called']}")
    assert found(host) == []


@pytest.mark.parametrize(
    "fields", [{"colour": "blue"}, {"name": 7}, {"name": ""}, {"is_struck": 1}]
)
def test_a_bad_strike_is_refused(host, fields):
    assert strike(host, **{"name": "Soup"} | fields).status_code == 400
    assert host.room()["vetoed"] == 0


def test_a_room_strikes_only_so_many(host, monkeypatch):
    monkeypatch.setattr(vetoes, "_MOST", 1)
    assert [strike(host, name).status_code for name in ("Soup", "Llamas")] == [200, 400]


def test_only_who_may_export_a_stored_deck_may_browse_it(host, monkeypatch):
    monkeypatch.setattr("host.console.deck_browser.may_manage", lambda: False)
    assert [page(host, deck=deck).status_code for deck in ("Ours", "kids", "")] == [403, 200, 200]
    assert host.rig.client.get(f"{host.base}/decks/cards.json?deck=kids").status_code == 403
