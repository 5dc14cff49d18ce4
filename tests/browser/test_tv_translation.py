"""The TV in the pseudo-language, where a word that missed the catalogue stands out."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from flows.games.party import Card, Pack
from tests.browser.recordings import (
    last_of_each_step,
    recorder,
    with_crowd,
    with_event,
    with_favourite,
)
from tests.browser.television import LISTEN, MOMENTS, TEXTING, Television
from tests.support.catalogue import PSEUDO, TYPED, untranslated
from tests.support.pseudo_server import pseudo_server
from tests.support.rig import NAMES

pytestmark = pytest.mark.usefixtures("pseudo")
WORDS_SHOWN = Path(__file__).with_name("words_shown.js").read_text()
# The built-in deck would excuse most of English, so these games have cards of their own.
DECK = Pack(
    red=tuple(Card(f"{'My' if n % 3 else 'Le'} Rouge {n}", "Détail") for n in range(200)),
    green=tuple(Card(f"Vert ____ {n}", "Détail") for n in range(60)),
)
OFF_PISTE = [{"name": "Virage", "effect": "reverse"}]
GIVEN = ("Partyline", *NAMES, "My Le Rouge Vert Détail Virage")
ADDRESSES = r"(party\.example|127\.0\.0\.1|/play/)\S*|--lan|--share"
# A key of the keyboard or the dial.
LETTER = r"(?<!\S)[A-Z](?!\S)"


@cache
def apples(heads=5, **fields):
    with recorder(language=PSEUDO) as recording:
        recording.add_deck("paquet", DECK)
        return recording.play(NAMES[:heads], decks=["paquet"], suffix=" BET", target=2, **fields)


@cache
def apres():
    with recorder(language=PSEUDO) as recording:
        return recording.play(NAMES[:4], game="apres", days=3, off_piste=OFF_PISTE)


@cache
def writing(game, heads, **fields):
    """The built-in questions and set-ups have no translation into this language."""

    def reworded(fields):
        return fields | {"prompt": "Vert"} if fields.get("prompt") else fields

    names = [f"{name}{' Le' * times}" for times in range(3) for name in NAMES[:10]][:heads]
    with recorder(language=PSEUDO) as recording:
        tables = recording.write(
            names, lambda place: f"Rouge {place // 2 % 9}", game=game, moderated=True, **fields
        )
    return [json.loads(json.dumps(table), object_hook=reworded) for table in tables]


def switched_on(browser, folder, **settings):
    with pseudo_server(folder, **settings) as server:
        television = Television(browser, server)
        television.page.evaluate(LISTEN)
        television.page.keyboard.press("n")
        yield television
        assert television.faults == []


@pytest.fixture(scope="module")
def tv(browser, tmp_path_factory):
    yield from switched_on(browser, tmp_path_factory.mktemp("tv"), **TEXTING)


@pytest.fixture
def tv_without_twilio(browser, tmp_path):
    yield from switched_on(browser, tmp_path)


def english(page, code):
    """The untranslated words in the page, or said since the last look, by where they are."""
    wording = page.evaluate(WORDS_SHOWN) + page.evaluate("window.heard?.words.splice(0) ?? []")
    assert any("zq" in each for each in wording)
    excused = re.compile(rf"{ADDRESSES}|{LETTER}|{TYPED.pattern}|\b{code}\b")
    found = {each: untranslated(excused.sub(" ", each), *GIVEN) for each in wording}
    return {each: words for each, words in found.items() if words}


def assert_translated(tv, table, *moments):
    for seconds in moments or MOMENTS.get(table.get("step"), [0]):
        tv.show(table, seconds)
        assert english(tv.page, tv.room["code"]) == {}, (table.get("step"), seconds)


@pytest.mark.parametrize(
    ("fields", "steps"),
    [
        ({"variants": ("big_apples",)}, {"play", "reveal", "judge", "winner"}),
        ({"variants": ("big_apples", "crab", "potpourri", "quick_pick")}, {"dealing", "judge"}),
        ({"variants": ("big_apples",), "house_rules": ("vote",), "heads": 9}, {"vote"}),
    ],
    ids=("judged", "with variants", "by vote"),
)
def test_every_step_of_apples(tv, fields, steps):
    tables = last_of_each_step(apples(**fields))
    assert steps | {"lobby", "over"} <= tables.keys()
    for table in tables.values():
        assert_translated(tv, table)


def test_the_rare_turns_of_apples(tv):
    tables = last_of_each_step(apples(variants=("big_apples",)))
    won = tables["winner"]
    assert_translated(tv, tables["play"] | {"race": "quick_pick_four", "bets": ["Ana"]})
    assert_translated(tv, tables["reveal"] | {"deck_card": True})
    assert_translated(tv, tables["judge"] | {"step": "void", "ballot": []})
    assert_translated(tv, won | {"result": won["result"] | {"winner": None}})
    over = tables["over"]
    pairs = [over["recap"]["pairs"][0] | {"winner": None}] * 7
    assert_translated(tv, over | {"recap": over["recap"] | {"pairs": pairs}}, 25)
    for winners in (0, 2, 4):
        assert_translated(tv, over | {"winners": NAMES[:winners]}, 0)


def test_the_crowd_and_the_time_limit(tv):
    tables = last_of_each_step(apples(4, fans=NAMES[4:10], minutes=30, variants=("big_apples",)))
    assert {"lobby", "reveal", "crowd", "winner", "over"} <= tables.keys()
    assert tables["over"]["crowd"]["leaders"]
    for table in tables.values():
        assert_translated(tv, table)
    playing, won = tables["play"], tables["winner"]
    for table in (with_favourite(won, agrees=True), with_favourite(won, agrees=False)):
        for rare in ({}, {"judge": None}, {"step": "void"}):
            assert_translated(tv, table | rare, 6)
    for table in (tables["lobby"], playing):
        assert_translated(tv, with_crowd(table, is_the_way_in=True, leaders=[]))
    for left in (0, 60, 3 * 3600, 3 * 86400):
        assert_translated(tv, playing | {"ends_by": playing["stage"]["started_at"] + left})


def test_every_step_of_apres(tv):
    tables = last_of_each_step(apres())
    assert {"lobby", "pick", "reveal", "sale", "steal", "map", "tally", "over"} <= tables.keys()
    for table in tables.values():
        assert_translated(tv, table, *MOMENTS.get(table.get("step"), [2]))


def test_the_rare_turns_of_apres(tv):
    turned, tables = with_event(apres(), "reverse"), last_of_each_step(apres())
    for passing in ("left", "right"):
        assert_translated(tv, turned | {"passing": passing, "day_count": 1})
    assert_translated(tv, turned | {"events": [e | {"kind": "spill"} for e in turned["events"]]})
    marks = {name: ["lit"] * len(row) for name, row in turned["marks"].items()}
    assert_translated(tv, turned | {"events": [], "marks": marks})
    late = tables["pick"]["seats"][0] | {"name": "Una", "dealt_in": False}
    assert_translated(tv, tables["pick"] | {"seats": [*tables["pick"]["seats"], late]})
    level = tables["tally"]["days"][-1] | {"scores": dict.fromkeys(NAMES[:4], 9)}
    assert_translated(tv, tables["tally"] | {"days": [level]})
    for kind in ("ski_race", "best_day"):
        tie = {"kind": kind, "best_days": dict.fromkeys(NAMES, 9)}
        assert_translated(tv, tables["over"] | {"tie": tie, "adjustments": {"Ana": 1}}, 0, 13)


@pytest.mark.parametrize(
    ("game", "heads", "fields"),
    [
        ("think_alike", 2, {"rounds": 2}),
        ("think_alike", 5, {"rounds": 4}),
        ("think_alike", 22, {"rounds": 1}),
        ("punchline", 6, {"rounds": 2, "fans": NAMES[10:13]}),
    ],
    ids=str,
)
def test_every_step_of_the_games_of_written_answers(tv, game, heads, fields):
    tables = last_of_each_step(writing(game, heads, **fields))
    assert {"lobby", "write", "review", "over"} < tables.keys()
    for table in tables.values():
        assert_translated(tv, table)


def test_the_rare_turns_of_the_games_of_written_answers(tv):
    shown = last_of_each_step(writing("think_alike", 5, rounds=4))["show"]
    assert_translated(tv, shown | {"groups": [], "reveal": shown["reveal"] | {"show": []}}, 19)
    tables = last_of_each_step(writing("punchline", 6, rounds=2, fans=NAMES[10:13]))
    assert_translated(tv, tables["vote"] | {"heats_open": 2}, 0)
    stock = [each | {"names": []} for each in tables["result"]["results"]]
    for results in (stock, []):
        assert_translated(tv, tables["result"] | {"results": results}, 12)


def test_a_room_that_is_paused_locked_or_losing_texts(tv):
    with recorder(language=PSEUDO) as recording:
        rig = recording.rig
        recording.add_deck("paquet", DECK)
        rig.open_room(decks=["paquet"])
        rig.join(5)
        for name, words in (("Ana", "RED Rouge"), ("Ana", "DEAL"), ("Ben", "STOP")):
            rig.text(name, words)
        for words in ("PAUSE", "LOCK"):
            rig.text("Ana", words)
        held = rig.table()
    assert (held["paused"], held["locked"], bool(held["seats"][1]["notice"])) == (True, True, True)
    for table in recording.tables:
        assert_translated(tv, table, 0)
    unreached = {"notice": held["seats"][1]["notice"], "unreached": True}
    assert_translated(tv, held | {"seats": [seat | unreached for seat in held["seats"]]})
    seats = [held["seats"][0] | {"name": "Una", "bot": True}, held["seats"][2] | {"away": True}]
    assert_translated(tv, recording.tables[0] | {"locked": True, "seats": seats})


def test_a_tv_without_twilio_that_hides_its_code_and_loses_its_room(tv_without_twilio):
    tv, tables = tv_without_twilio, last_of_each_step(apres())
    assert_translated(tv, tables["lobby"])
    assert_translated(tv, tables["pick"] | {"game": "standoff"})
    tv.page.keyboard.press("j")
    assert_translated(tv, tables["lobby"])
    for status in ("offline", "lost", "closed"):
        tv.page.evaluate("status => feed.onStatus(status)", status)
        assert_translated(tv, tables["pick"])


def test_the_saved_recap(tv, browser, tmp_path):
    tv.show(apres()[-1])
    with tv.page.expect_download() as download:
        tv.page.keyboard.press("r")
    download.value.save_as(tmp_path / "recap.html")
    with browser.new_page() as page:
        page.goto((tmp_path / "recap.html").as_uri())
        # The date is written by the locale, and not by the catalogue.
        day = page.evaluate("new Date().toLocaleDateString('fi', { dateStyle: 'long' })")
        assert page.get_attribute("html", "lang") == "fi"
        assert list(english(page, tv.room["code"]).values()) == [untranslated(day)]


@pytest.mark.parametrize("path", ["/tv", "/tv?code=1", "/tv/AAAA"])
def test_the_dial(tv, browser, path):
    with browser.new_page(locale=PSEUDO) as page:
        page.goto(tv.page.url.split("/tv/")[0] + path)
        assert english(page, "AAAA") == {}
