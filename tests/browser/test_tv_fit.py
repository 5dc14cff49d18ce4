"""Names are whole, nothing is too small to read, and the TV says why."""

import re

import pytest

from flows.views.public import RoomTable
from tests.browser import chromium, recordings
from tests.browser.recordings import LONG, first, last_of_each_step, with_long_names
from tests.browser.television import LISTEN, MOMENTS, SIZES, TEXTING, Television, layout_faults
from tests.support.live import Live

EVERY_RULE = {
    "variants": recordings.EVERY_VARIANT,
    "house_rules": ("swap", "write_in", "winner_judges"),
    "minutes": 30,
}
TABLES = {
    "apples for 6": ("apples", 6, {"variants": ("big_apples",), "suffix": " BET"}),
    "apples for 10": ("apples", 10, {"fans": recordings.FANS}),
    "apples for 20": ("apples", 20, EVERY_RULE | {"fans": recordings.FANS}),
    "apres for 4": ("apres", 4, {}),
    "apres for 6": ("apres", 6, {"days": 1}),
    "apres for 10": ("apres", 10, {}),
    "think alike for 20": ("think_alike", 20, {}),
    "punchline for 20": ("punchline", 20, {"fans": recordings.FANS}),
}
# The lines that each name takes, and the share of its width at which it is drawn.
NAMES = """() => [...document.querySelectorAll(".screen .name > .fitted")].map((text) => [
  text.textContent,
  Math.round(text.offsetHeight / parseFloat(getComputedStyle(text).lineHeight)),
  new DOMMatrix(getComputedStyle(text).transform).a,
])"""


def recorded(name, language="en"):
    game, heads, fields = TABLES[name]
    return with_long_names(game, heads, language, **fields)


@pytest.fixture(scope="module")
def tvs(browser, tmp_path_factory):
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as server:
        both = {code: Television(browser, server, language=code) for code in ("en", "es")}
        for each in both.values():
            each.room |= {"code": "MWMW", "dial_code": "900000"}
            each.page.evaluate(LISTEN)
            each.page.keyboard.press("n")
        yield both
        for each in both.values():
            assert each.faults == []
            each.close()


@pytest.fixture
def tv(tvs):
    tvs["en"].resize(SIZES[0])
    return tvs["en"]


def assert_fits(tv, table, seconds=0):
    tv.show(table, seconds)
    assert layout_faults(tv.page) == [], (table.get("step"), seconds)


@pytest.mark.parametrize(("language", "size"), [("en", SIZES[1]), ("es", SIZES[0])], ids=str)
@pytest.mark.parametrize("name", TABLES)
def test_long_names_are_whole_on_two_lines(tvs, name, language, size):
    tv = tvs[language]
    tv.resize(size)
    for step, table in last_of_each_step(recorded(name, language)).items():
        for seconds in MOMENTS.get(step, [0]):
            assert_fits(tv, table, seconds)
            for text, lines, width in tv.page.evaluate(NAMES):
                assert text not in LONG or (lines <= 2 and width > 0.65), (step, text)


def test_the_judges_name_is_whole_on_a_small_card_about_them(tv):
    table = first(recorded("apples for 20"), step="judge")
    cards = [card | {"about_judge": True} for card in table["ballot_cards"]]
    assert_fits(tv, table | {"judge": LONG[0], "ballot_cards": cards})
    assert set(tv.texts(".ribbon .fitted:not(.cut)")) == {"“My” means Grandma Margaret"}
    assert tv.texts(".ribbon .cut") == []


def test_the_check_notices_a_name_that_is_cut(tv):
    tv.show(first(recorded("apples for 6"), step="play"))
    tv.page.evaluate("document.querySelector('.seat .fitted').classList.add('cut')")
    assert [fault[:4] for fault in layout_faults(tv.page)] == ["cut:"]
    tv.page.evaluate("document.querySelector('.seat .fitted').classList.remove('cut')")


def test_the_corner_is_clear_of_the_edge_that_a_tv_may_crop(tv):
    tv.show(first(recorded("apples for 6"), step="play"))
    assert len(tv.texts(".corner .only-watching")) == 1
    parts = tv.page.locator(".corner, .corner *")
    assert (
        min(parts.evaluate_all("all => all.map((e) => e.getBoundingClientRect().top)"))
        > 0.035 * 720
    )


def test_many_rules_take_turns_in_the_lobby(tv):
    lobby, seen = last_of_each_step(recorded("apples for 20"))["lobby"], set()
    for seconds in (0, 9):
        assert_fits(tv, lobby, seconds)
        seen |= set(tv.texts(".rule"))
    assert len(seen) == len(lobby["rules"]) > len(tv.texts(".rule"))


def test_a_house_rule_of_the_longest_kind_is_whole_in_the_legend(tvs):
    tv, table = tvs["es"], first(recorded("apres for 10", "es"), step="pick")
    tv.resize(SIZES[0])
    rule = "Everyone swaps seats with whoever is wearing the most wool, and then sings loudly"[:80]
    own = {"kind": "off_piste", "name": "Avalanche Warden", "also": "", "help": rule}
    legend, seen = [*table["legend"], own | {"number": 13}, own | {"number": 14}], []
    for seconds in (0, 9):
        assert_fits(tv, table | {"legend": legend}, seconds)
        seen += tv.texts(".legend p")
    assert sorted(seen) == sorted(entry["help"] for entry in legend)


def test_a_tally_shows_each_finished_row_and_its_reasons(tv):
    table = first(recorded("apres for 4"), step="tally")
    tv.show(table, 11)
    assert tv.page.locator(".finished-row .ski-card").count() == 4 * 12
    reasons = [why for own in table["tally_reasons"].values() for why in own.values()]
    assert tv.texts(".explained p") == reasons != []


def test_a_map_with_nothing_to_reorder_is_announced(tv):
    table = first(recorded("apres for 4"), step="reveal", turn=1)
    event = {"kind": "no_reorder", "beat": table["beat"], "name": "Jo", "card": "Trail Map"}
    tv.show(table | {"events": [event]}, 1)
    assert tv.texts(".cue") == ["Trail Map: nothing to reorder for Jo"]


def test_the_tv_says_who_lost_a_bet(tv):
    table = next(t for t in recorded("apples for 6") if (t.get("result") or {}).get("lost_bets"))
    assert_fits(tv, table, 6)
    [cue] = tv.texts(".cue")
    assert all(name in cue for name in table["result"]["lost_bets"])
    assert re.search("lost (a bet|their bets)", cue)


def test_a_judge_who_sits_out_is_not_said_to_be_judging(tv):
    with recordings.recorder() as recording:
        recording.deal(LONG[:5], (), {})
        recording.rig.text(LONG[0], "AWAY")
        assert_fits(tv, recording.tables[-1])
        assert tv.texts(".caption") == ["Grandma Margaret is sitting out, so everyone votes"]
        recording.rig.text(LONG[0], "BACK")
        tv.show(recording.tables[-1])
        assert tv.texts(".caption") == ["Grandma Margaret is judging"]


@pytest.mark.parametrize("count", [2, 3, 9])
def test_a_split_crowd_has_all_its_favourites_shown(tv, count):
    table = first(recorded("apples for 10"), step="winner")
    numbers = list(range(1, count + 1))
    split = {"favourites": numbers, "cheers": [3] * count + [0] * (9 - count)}
    table = recordings.thronged(table) | {"result": table["result"] | split}
    assert_fits(tv, recordings.with_crowd(table, more_tied=12), 6)
    assert tv.texts(".verdict h3") == ["The crowd is split"]
    shown = " ".join(tv.texts(".tied-cards li"))
    assert all(
        each in shown for each in (table["ballot"][:count] if count < 4 else map(str, numbers))
    )
    assert tv.texts(".more-tied") == ["and 12 more on 20"]


def test_a_crowd_of_browsers_is_not_told_to_send_anything(tv):
    table = first(recorded("apples for 10"), step="crowd")
    tv.show(table)
    assert tv.texts(".stand-heading") == ["Crowd: tap a card"]
    assert_fits(tv, recordings.with_crowd(table, has_billed_members=True))
    assert tv.texts(".stand-heading") == ["Crowd: tap one, or send its number"]


def test_with_no_twilio_the_page_itself_never_speaks_of_texts(browser, tmp_path):
    with Live(tmp_path) as server:
        tv = Television(browser, server)
        for name in ("apples for 10", "apres for 6", "think alike for 20", "punchline for 20"):
            for step, table in last_of_each_step(recorded(name)).items():
                # These were recorded with texters, for whom the server wrote its words.
                tv.show(table | {"cue": "", "request": None, "rules": [], "advice": ""})
                said = tv.page.inner_text(".screen")
                assert not re.search(r"\b([Tt]ext|[Ss]end)", said), (name, step)
        tv.close()


def moments_of(tables):
    """The last table of the lobby, of each kind of stage, and of the end."""

    def kind(table):
        return table["phase"], (table["stage"] or {}).get("kind"), table.get("on_table")

    return list({kind(table): table for table in tables}.values())


@pytest.mark.parametrize(("heads", "language"), [(3, "en"), (10, "es"), (20, "en"), (30, "es")])
@pytest.mark.parametrize("source", ["game new", "tutorial", "example"])
def test_the_plain_view_draws_what_is_on_the_table_and_the_news(tvs, source, heads, language):
    tv, tables = tvs[language], moments_of(recordings.a_new_game(source, heads, language))
    tv.resize(SIZES[0])
    assert {table["phase"] for table in tables} == {"lobby", "playing", "over"}
    assert any(table.get("news") for table in tables)
    for table in tables:
        tv.page.evaluate("heard.words.length = 0")
        assert_fits(tv, table)
        if table["phase"] == "playing":
            headings = [
                words.split("\n")[0] for words in (table["on_table"], table["news"]) if words
            ]
            assert tv.texts(".plain-panel h2") == headings
            assert all(each in " ".join(tv.page.evaluate("heard.words")) for each in headings)
            assert len(tv.texts(".seat .score")) == (heads if heads <= 20 else 10)
            if heads <= 20:
                assert len(tv.texts(".seat.waiting")) == table["awaiting"]


def test_a_full_tables_ballot_is_on_the_plain_view_all_at_once(tv):
    table = max(
        recordings.a_new_game("example", 10, "en"), key=lambda t: len(t.get("on_table") or "")
    )
    assert_fits(tv, table)
    assert tv.texts(".on-table li") == table["on_table"].split("\n")[1:]
    assert len(tv.texts(".on-table li")) == 11


def test_long_news_takes_turns_beside_what_is_on_the_table(tv):
    table = next(t for t in recordings.a_new_game("game new", 20, "en") if t.get("news"))
    table, seen = table | {"on_table": "A heading of some length, " * 4 + "\nOne\nTwo"}, []
    for seconds in (0, 4.1, 8.1):
        assert_fits(tv, table, seconds)
        seen += tv.texts(".news li")
    assert seen == table["news"].split("\n")[1:]
    assert chromium.serious_findings(tv.page) == []


@pytest.mark.parametrize("step", ["lobby", "pick", "over"])
def test_a_game_that_is_set_aside_gets_the_plain_view_and_its_cue(tv, step):
    table = last_of_each_step(recorded("apres for 6"))[step]
    own = {name: table[name] for name in ("version", *RoomTable.__annotations__)}
    cue = "This game has stopped with a fault."
    assert_fits(tv, own | {"is_set_aside": True, "cue": cue, "awaited": None})
    assert (tv.texts(".cue"), tv.texts(".guest .name")) == ([cue], list(LONG[:6]))
