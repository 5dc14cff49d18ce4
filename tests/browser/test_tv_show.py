"""What the TV shows, and when, for tables recorded from real games."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, recordings
from tests.browser.recordings import apples, apres, first, with_event
from tests.browser.television import LISTEN, TEXTING, Television, hide, layout_faults
from tests.host.delivery.post import NOT_ARRIVING
from tests.support.live import Live

ANIMATIONS = "document.getAnimations().length"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Live(tmp_path_factory.mktemp("tv"), **TEXTING) as live:
        yield live


@pytest.fixture
def tv(browser, server):
    television = Television(browser, server)
    yield television
    assert television.faults == []
    television.close()


def test_the_lobby_says_how_to_join_and_carries_the_carriers_notices(tv):
    tv.show(first(apples(), phase="lobby"))
    words, digits = tv.page.inner_text(".invitation"), tv.room["dial_code"]
    assert tv.texts(".code") == [tv.room["code"]]
    for needed in ("(555) 555-0100", f"{digits[:3]} {digits[3:]}", f"/play/{tv.room['code']}"):
        assert needed in words
    for needed in ("Partyline", "frequency", "rates may", "STOP", "HELP", "/terms", "/privacy"):
        assert needed in words


def test_a_round_of_apples_keeps_its_suspense(tv):
    tv.show(first(apples(), step="play", face_down=2))
    assert (len(tv.texts(".ballot .back")), len(tv.texts(".ballot .place"))) == (2, 2)

    table = first(apples(), step="reveal")
    for turned, seconds in enumerate((0, 1, 3.5, 6, 8.5)):
        tv.show(table, seconds)
        assert tv.texts(".ballot .title") == table["ballot"][:turned]
    assert tv.texts(".ballot .quip") == [card["text"] for card in table["ballot_cards"]]
    assert tv.texts(".ballot-number") == ["1", "2", "3", "4"]

    table = first(apples(), step="winner")
    tv.show(table, 1)
    assert (tv.texts(".cue"), set(tv.texts(".seat .score"))) == (["And the winner is…"], {"0"})
    tv.show(table, 5)
    assert tv.texts(".champion h2") == [table["last_winner"]]
    assert tv.texts(".seat .score") == [str(seat["score"]) for seat in table["seats"]]


def test_a_tv_switched_on_mid_reveal_catches_up(tv):
    table = first(apples(), step="reveal")
    tv.page.evaluate(
        "table => { feed.server = table.stage.started_at + 4; feed.onTable(table) }", table
    )
    tv.page.wait_for_selector(".ballot")
    assert tv.texts(".ballot .title") == table["ballot"][:2]


def test_a_pause_does_not_start_the_scene_again(tv):
    table = first(apples(), step="winner")
    tv.page.evaluate(
        "table => { feed.server = table.stage.started_at + 5; feed.onTable(table) }", table
    )
    tv.page.wait_for_selector(".champion h2")
    tv.page.evaluate("table => feed.onTable(table)", table | {"paused": True, "stage": None})
    assert tv.texts(".champion h2") == [table["last_winner"]]


def test_a_result_missed_in_another_tab_is_replayed(tv):
    won, then = first(apples(), step="winner"), first(apples(), step="play", round=2)
    tv.show(first(apples(), step="judge"))
    hide(tv.page, True)
    tv.page.evaluate("tables => tables.forEach(feed.onTable)", [won, then])
    hide(tv.page, False)
    assert tv.texts(".cue") == ["And the winner is…"]
    tv.page.wait_for_selector(".chip:text('Round 2')")


def test_the_countdown_shows_only_near_the_end(tv):
    table = first(apples(), step="play")
    table = table | {"stage": table["stage"] | {"ends_at": table["stage"]["started_at"] + 90}}
    for seconds, shown in ((70, []), (80, ["10"]), (95, [])):
        tv.show(table, seconds)
        assert tv.texts(".countdown") == shown
    tv.show(table | {"paused": True, "cue": "Paused."}, 80)
    assert (tv.texts(".countdown"), tv.texts(".held .cue")) == ([], ["Paused."])


def test_bets_and_every_rule_in_force_are_shown(tv):
    table = next(each for each in recordings.apples_at_its_largest() if each.get("bets"))
    lines = set()
    for turn in range(len(table["rules"])):
        tv.show(table, 7 * turn)
        lines.update(tv.texts(".ticker"))
    assert lines == {f"{rule['title']}: {rule['text']}" for rule in table["rules"][1:]}
    assert tv.texts(".tag").count("Bet") == len(table["bets"])


def test_a_guest_whose_texts_fail_is_offered_another_way(tv):
    table = first(apples(), step="play")
    ana, *others = table["seats"]
    for unreached, more in ((False, ""), (True, f" Browser: party.example/play/{tv.room['code']}")):
        trouble = {"notice": NOT_ARRIVING, "unreached": unreached}
        tv.show(table | {"seats": [ana | trouble, *others]})
        assert tv.texts(".trouble") == [f"Ana: {NOT_ARRIVING}{more}"]
    assert layout_faults(tv.page) == []


def test_the_tv_says_when_texts_are_backed_up(tv):
    for table in (first(apples(), phase="lobby"), first(apples(), step="play")):
        tv.show(table | {"backed_up": True})
        assert tv.texts(".trouble") == ["Texts are backed up. Your time starts when yours is sent."]
        assert layout_faults(tv.page) == []


def test_bold_names_and_chips_follow_fields_and_not_wording(tv):
    rules = [
        {"title": None, "text": "Un: deux", "variant": False},
        {"title": "Trois", "text": "quatre", "variant": False},
        {"title": "Target: cinq", "text": "six", "variant": True},
    ]
    table = first(apples(), step="play") | {"rules": rules}
    tv.show(table | {"awaited": "A: text", "request": "sept"})
    assert (tv.texts(".cue"), tv.texts(".cue b")) == (["A: text: sept"], ["A: text"])
    assert tv.texts(".chip")[3:] == ["Target: cinq"]
    tv.show(first(apples(), phase="lobby") | {"rules": rules, "cue": "A: text", "awaited": None})
    assert (tv.texts(".rule b"), tv.texts(".cue b")) == (["Trois", "Target: cinq"], [])


def test_a_game_with_no_view_gets_the_plain_one(tv):
    table = first(apples(), step="winner") | {"game": "standoff", "title": "Standoff"}
    tv.show(table)
    assert tv.texts(".seat .name") == [seat["name"] for seat in table["seats"]]
    assert (tv.texts(".cue"), layout_faults(tv.page)) == ([table["cue"]], [])
    tv.show(apples()[-1] | {"game": "standoff"})
    assert tv.texts(".page > h2") == [f"{apples()[-1]['winners'][0]} wins!"]


def test_apres_lights_a_pow_spills_a_streak_and_counts_up_the_tally(tv):
    table = next(t for t in apres() if any("lit" in row for row in t.get("marks", {}).values()))
    tv.show(table, 2)
    assert len(tv.texts(".ski-card.lit")) >= 2
    assert tv.texts(".cue")[0].startswith("Pow!")
    assert tv.texts(".legend .name") == [f"{e['number']} {e['name']}" for e in table["legend"]]

    tv.show(with_event(recordings.apres_with_a_spill(), "spill"), 2)
    assert len(tv.texts(".ski-card.spilled")) == 6
    assert "Ana spilled" in tv.texts(".cue")[0]

    table = first(apres(), step="tally")
    tv.show(table, 2)
    assert set(tv.texts(".total")) == {"0"}
    tv.show(table, 11)
    assert tv.texts(".total") == [str(seat["score"]) for seat in table["seats"]]


def test_a_stolen_card_crosses_the_screen_unless_motion_is_reduced(tv):
    table = with_event(apres(), "steal")
    tv.show(table)
    assert tv.page.evaluate(ANIMATIONS) == 0
    tv.page.emulate_media(reduced_motion="no-preference")
    tv.page.evaluate("""() => {
      window.flights = [];
      Element.prototype.animate = function () { flights.push(this.parentNode.dataset.slot) };
    }""")
    tv.show(first(apres(), phase="lobby"))
    assert tv.page.evaluate("flights") == []
    tv.show(table)
    steal, names = table["events"][-1], [seat["name"] for seat in table["seats"]]
    assert f"{names.index(steal['name'])}-{steal['positions'][1]}" in tv.page.evaluate("flights")


def test_sound_and_the_narrator_are_off_until_chosen_with_a_remote(tv):
    table = first(apples(), step="reveal")
    tv.page.evaluate(LISTEN)
    tv.show(table, 1)
    assert tv.page.evaluate("heard") == {"tones": 0, "words": []}
    for key in ("Enter", "Enter", "ArrowRight", "Enter"):
        tv.page.keyboard.press(key)
    tv.page.evaluate("heard.tones = 0")
    tv.show(table, 1)
    assert tv.page.evaluate("heard.tones") > 0
    assert tv.page.evaluate("heard.words")[-1] == f"1. {table['ballot'][0]}"


def test_keys_fill_the_screen_and_hide_the_code_even_through_a_reload(tv):
    tv.show(first(apples(), step="play"))
    assert tv.room["code"] in tv.page.inner_text("body")
    tv.page.keyboard.press("f")
    tv.page.wait_for_selector("[data-key=f][aria-pressed=true]")
    tv.page.keyboard.press("j")
    tv.page.reload()
    for table in (first(apples(), phase="lobby"), first(apples(), step="play")):
        tv.show(table)
        assert tv.room["code"] not in tv.page.inner_text("body")
        assert tv.texts(".qr") == []


@pytest.mark.parametrize("record", [apples, apres])
def test_the_recap_saves_as_one_page_that_needs_nothing_else(tv, browser, tmp_path, record):
    table, saved = record()[-1], tmp_path / "recap.html"
    tv.show(table)
    with tv.page.expect_download() as download:
        tv.page.keyboard.press("r")
    download.value.save_as(saved)
    for secret in ("555-0100", "5555550100", "<script", "party.example"):
        assert secret not in saved.read_text()

    page = browser.new_page()
    faults = chromium.watch(page, saved.as_uri())
    page.goto(saved.as_uri())
    words = page.inner_text("body")
    stories = [pair["card"] for pair in table["recap"].get("pairs", ())] or ["best ski days"]
    awards = [award["detail"] for award in table["recap"]["awards"]]
    assert [each for each in (*stories, *awards, "How it went") if each not in words] == []
    assert tv.room["code"] not in words
    loaded = "document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded').length)"
    assert (page.evaluate(loaded) >= 2, faults) == (True, [])
    page.close()


def test_the_winners_show_plays_out_while_the_next_hands_leave(tv):
    won, next_round = first(apples(), step="winner"), first(apples(), step="play", round=2)
    start = won["stage"]["started_at"]
    tv.show(won | {"stage": won["stage"] | {"moves_on_at": start + 4, "ends_at": start + 7}}, 4)
    next_round = next_round | {"stage": next_round["stage"] | {"started_at": start + 4}}
    shown = "table => (feed.onTable(table), document.querySelector('#screen').dataset.version)"
    assert tv.page.evaluate(shown, next_round) == str(won["version"])
    expect(tv.page.locator("#screen")).to_have_attribute(
        "data-version", str(next_round["version"]), timeout=30_000
    )
