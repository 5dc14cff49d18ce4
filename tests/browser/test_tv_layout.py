"""Every step of recorded games fits the screen, at every size and at the extremes."""

import pytest

from tests.browser import chromium, recordings
from tests.browser.television import MOMENTS, SIZES, TEXTING, Television, layout_faults
from tests.support.live import Live

APPLES_STEPS = {"lobby", "play", "reveal", "winner", "over"}
APRES_STEPS = {"lobby", "pick", "reveal", "sale", "steal", "partners", "tally", "over"}
GAMES = {
    "apples for 5": (recordings.apples, APPLES_STEPS | {"judge"}),
    "apples for 20": (recordings.apples_at_its_largest, APPLES_STEPS | {"dealing", "judge"}),
    "apples by vote": (lambda: recordings.apples_at_its_largest("vote"), APPLES_STEPS | {"vote"}),
    "a crowd of 6": (recordings.apples_with_a_crowd, APPLES_STEPS | {"judge", "crowd"}),
    "a crowd of 2,500": (recordings.apples_thronged, APPLES_STEPS | {"judge", "crowd"}),
    "apres for 4": (recordings.apres, APRES_STEPS | {"map", "reorder", "pass", "drawn"}),
    "apres for 10": (recordings.apres_at_its_largest, APRES_STEPS),
}


@pytest.fixture(scope="module")
def tv(browser, tmp_path_factory):
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as server:
        television = Television(browser, server)
        yield television
        assert television.faults == []


def assert_fits(tv, table, seconds=0):
    tv.show(table, seconds)
    assert layout_faults(tv.page) == [], (table.get("step"), seconds, len(table["seats"]))


@pytest.mark.parametrize(
    ("game", "size"),
    [(game, size) for size in SIZES for game in GAMES if size == SIZES[0] or game[-1] == "0"],
    ids=str,
)
def test_every_step_fits(tv, game, size):
    record, steps = GAMES[game]
    tables = recordings.last_of_each_step(record())
    assert steps <= tables.keys()
    tv.resize(size)
    for step, table in tables.items():
        for seconds in MOMENTS.get(step, [0]):
            assert_fits(tv, table, seconds)


def test_a_bot_judges_temperament_and_reason_are_shown_and_fit(tv):
    tv.resize(SIZES[0])
    tables = recordings.apples_with_bots()
    playing = next(table for table in tables if table.get("temperament"))
    assert_fits(tv, playing)
    assert tv.texts(".temperament") == [playing["temperament"]]
    won = next(table for table in tables if (table.get("result") or {}).get("reason"))
    assert_fits(tv, won, 6)
    assert tv.texts(".reason p") == [f"{won['judge']} {won['result']['reason']}"]


@pytest.mark.parametrize("agrees", [True, False])
def test_the_crowds_verdict_fits_beside_any_winner(tv, agrees):
    tv.resize(SIZES[0])
    bots = recordings.apples_with_bots()
    reason = next(filter(None, ((table.get("result") or {}).get("reason") for table in bots)))
    for tables in (recordings.apples_with_a_crowd(), recordings.apples_thronged()):
        won = recordings.with_favourite(recordings.first(tables, step="winner"), agrees=agrees)
        for rare in ({}, {"reason": reason}, {"winner": None}, {"winner": None, "reason": reason}):
            assert_fits(tv, won | {"result": won["result"] | rare}, 6)
        assert_fits(tv, won | {"step": "void"})


def test_a_crowd_fits_around_apres_and_every_size_of_ballot(tv):
    tv.resize(SIZES[0])
    steps = recordings.last_of_each_step(recordings.apres_at_its_largest())
    for step in ("lobby", "pick"):
        assert_fits(tv, recordings.with_crowd(steps[step], size=2500, is_there=True))
    table = recordings.first(recordings.apples_thronged(), step="crowd")
    for heads in (3, 5, 7, 10, 11, 15):
        lists = ("seats", "ballot", "ballot_cards")
        assert_fits(tv, table | {name: table[name][:heads] for name in lists})


def test_each_arrangement_of_seats_and_cards_fits(tv):
    tv.resize(SIZES[0])
    steps = recordings.last_of_each_step(recordings.apples_at_its_largest("vote"))
    for heads in (3, 5, 6, 7, 9, 10, 11, 14, 15, 17):
        for table in (steps["lobby"], steps["vote"]):
            lists = [name for name in ("seats", "ballot", "ballot_cards") if name in table]
            assert_fits(tv, table | {name: table[name][:heads] for name in lists})
    table = recordings.last_of_each_step(recordings.apres_at_its_largest())["partners"]
    for heads in (2, 3, 6, 8):
        seats = table["seats"][:heads]
        rows = {seat["name"]: table["rows"][seat["name"]] for seat in seats}
        assert_fits(tv, table | {"seats": seats, "rows": rows})


def test_the_check_notices_text_that_is_too_large(tv):
    tv.show(recordings.first(recordings.apples(), step="judge"))
    tv.page.evaluate("document.querySelector('.cue p').style.fontSize = '12rem'")
    assert any(fault.startswith("spills") for fault in layout_faults(tv.page))
    tv.page.evaluate("document.querySelector('.cue p').style.fontSize = ''")


@pytest.mark.parametrize(
    ("record", "step", "seconds"),
    [
        (recordings.apples, "lobby", 0),
        (recordings.apples, "judge", 170),
        (recordings.apples, "over", 0),
        (recordings.apples_thronged, "lobby", 0),
        (recordings.apples_with_a_crowd, "crowd", 10),
        (recordings.apples_with_a_crowd, "winner", 6),
        (recordings.apples_with_a_crowd, "over", 49),
        (recordings.apres, "pick", 0),
        (recordings.apres, "tally", 11),
    ],
)
def test_axe_finds_nothing_serious(tv, record, step, seconds):
    tv.resize(SIZES[0])
    tv.show(recordings.last_of_each_step(record())[step], seconds)
    assert chromium.serious_findings(tv.page) == []
