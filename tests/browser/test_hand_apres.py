"""Après on the browser phone, with rows laid out to order."""

import pytest
from playwright.sync_api import expect

from flows.rooms.session import Session
from host.runtime.transactions import Runtime
from host.settings import Settings
from tests.browser.hand import holding
from tests.browser.visits import button, check
from tests.flows.games.apres.table import by_seat, kinds
from tests.support.live import Live


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("apres")
    with Live(folder, partyline_pace=0, partyline_rate_limits="off") as live:
        yield live


@pytest.fixture
def lay(browser, server):
    """Seats Ana on the page with Ben and Cy, then lays out `rows` and `hands` in letters."""
    code = server.open_room(game="apres", timer=0)["code"]
    runtime = Runtime(Settings(_env_file=None, database_url=server.env["DATABASE_URL"]))
    with holding(browser, server, code, "Ana") as hand:
        others = [server.phone(code) for _ in range(2)]
        for phone, name in zip(others, ("Ben", "Cy"), strict=True):
            phone.send(name)
        expect(hand.is_ready).to_be_visible()
        hand.press_main()

        def lay_out(rows, hands):
            def change(context):
                state = Session.find(context, code).game.state
                state.rows = by_seat(rows)
                state.turn = len(state.rows[1]) + 1
                filled = {s: held + kinds("G B") * 6 for s, held in by_seat(hands).items()}
                state.hands = {s: sorted(held[: 13 - state.turn]) for s, held in filled.items()}

            runtime.run(change)
            hand.page.reload()
            for phone in others:
                phone.send("1")
            return hand, others, code

        yield lay_out
    runtime.database.close()


def test_each_card_says_what_it_would_add_and_a_map_is_reordered(lay, server):
    hand, _, code = lay("K G P / G G G / B B B", "M K / G / G")
    page = hand.page
    expect(page.locator('[data-option="3"] .adds')).to_have_text("+9 now")
    expect(page.locator(".ski-row.full .points")).to_have_text(["3", "1"])
    expect(page.locator(".ski-row.slim")).to_have_count(2)
    hand.play(page.locator('[data-option="8"]'))
    slots, worth = page.locator(".movable .slot"), page.locator(".worth")
    expect(worth).to_have_text("4 points")
    check(page)
    slots.nth(2).click()
    slots.nth(1).click()
    expect(worth).to_have_text("6 points")
    slots.nth(1).drag_to(slots.nth(0))
    expect(slots.locator(".label")).to_have_text(["Pow", "Black", "Green", "Trail Map"])
    expect(worth).to_have_text("10 points")
    button(page, "As it was").click()
    expect(worth).to_have_text("4 points")
    slots.nth(2).press("Enter")
    slots.nth(0).press("Enter")
    hand.press_main()
    assert server.table(code)["rows"]["Ana"] == ["Pow", "Black", "Green", "Trail Map"]


def test_a_yard_sale_and_a_shotski_show_rivals_cards_and_the_tally_is_itemised(lay):
    rows = " / ".join(f"S {'G ' * 8}{last}" for last in "GKB")
    hand, others, _ = lay(rows, "Y G / G B / G B")
    page = hand.page
    hand.play(page.locator('[data-option="6"]'))
    expect(hand.options).to_have_count(2)
    expect(hand.options.first.get_by_role("img")).to_have_count(11)
    check(page)
    hand.play()
    expect(hand.options.last.get_by_role("img", name="Shotski")).to_be_visible()
    others[0].send("21")
    others[1].send("22")
    hand.play()
    expect(hand.kept_result).to_have_text("Next day")
    expect(page.locator(".tally")).to_have_count(3)
    check(page)
    hand.move_on()
    expect(page.locator(".tally dt")).to_have_text(["Runs", "Shotski with Ben"])
    page.locator("[data-tab=scores]").click()
    expect(page.locator(".tally")).to_have_count(3)
    check(page)
