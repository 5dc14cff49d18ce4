"""The pages as they are with Twilio set, against a loopback stand-in."""

import re
from io import BytesIO
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hand import holding
from tests.browser.visits import LAPTOP, check, visiting
from tests.support.live import Live, eventually
from tests.support.rig import LINE, PUBLIC_URL

ANA, BEN, LANDLINE = "+15555550111", "+15555550112", "+15555550113"


def scanned(element):
    """As a camera would read it off the screen."""
    return [code.text for code in zxingcpp.read_barcodes(Image.open(BytesIO(element.screenshot())))]


def test_the_lobby_shows_each_way_in_and_its_codes_scan(browser, texting_server, stand_in):
    room = texting_server.open_room(bots=2)
    code, digits = room["code"], room["dial_code"]
    with visiting(browser, texting_server, f"/tv/{code}", LAPTOP) as tv:
        for words in ("555-0100", f"{digits[:3]} {digits[3:]}", f"/play/{code}", "STOP to opt out"):
            expect(tv.locator(".invitation")).to_contain_text(words)
        assert scanned(tv.locator(".invitation .qr")) == [f"SMSTO:{LINE}:{code}"]
        for words in (f"{code} Ana", "DEAL"):
            stand_in.text(ANA, words)
        assert scanned(tv.locator(".corner .qr")) == [f"SMSTO:{LINE}:{code}"]
    with visiting(browser, texting_server, urlsplit(room["host_url"]).path, LAPTOP) as host:
        host.get_by_role("tab", name="Room").click()
        host.get_by_text("Host from another device").click()
        assert scanned(host.locator(".secret .qr")) == [room["host_url"]]
        assert room["host_url"].startswith(PUBLIC_URL)


def test_without_twilio_the_codes_open_the_browser_phone(browser, tmp_path):
    with Live(tmp_path) as server:
        code = server.open_room(bots=2)["code"]
        with visiting(browser, server, f"/tv/{code}", LAPTOP) as tv:
            assert scanned(tv.locator(".invitation .qr")) == [f"{server.url}/play/{code}"]
            phone = server.phone(code)
            for words in ("Ana", "DEAL"):
                phone.send(words)
            assert scanned(tv.locator(".corner .qr")) == [f"{server.url}/play/{code}"]


def test_a_guest_with_no_texts_is_shown_and_moves_to_a_browser(browser, texting_server, stand_in):
    room = texting_server.open_room(timer=0)
    code, link = room["code"], urlsplit(room["host_url"]).path
    stand_in.landlines.add(LANDLINE)
    for phone, name in ((BEN, "Ben"), (LANDLINE, "Cy")):
        stand_in.text(phone, f"{code} {name}")
    with (
        visiting(browser, texting_server, link, LAPTOP) as host,
        visiting(browser, texting_server, f"/tv/{code}", LAPTOP) as tv,
    ):
        expect(host.locator("#trouble")).to_contain_text("Cy: This phone can't get texts")
        expect(tv.locator(".ticker.trouble")).to_contain_text(f"/play/{code}")
        host.get_by_role("tab", name="Room").click()
        spend = host.locator('[data-scope="room"]')
        expect(spend.locator('[data-kind="in"]')).to_have_text("2")
        expect(spend.locator('[data-kind="out"]')).to_have_text("1")
        expect(spend).to_contain_text("$0.03")
        check(host)
        with holding(browser, texting_server, code, "Spare") as hand:
            told = hand.page.locator(".how-to-move")
            expect(told).to_contain_text("MOVE")
            stand_in.text(LANDLINE, re.search(r"MOVE \d{4}", told.text_content())[0])
            expect(hand.page.locator("h1")).to_have_text("Cy")
            expect(host.locator("#trouble")).to_be_hidden()
        eventually(lambda: len(texting_server.table(code)["seats"]) == 2)
