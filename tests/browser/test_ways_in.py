"""The TV's invitation with each set of ways in, and as they change."""

import pytest
from playwright.sync_api import expect

from host.settings import SANDBOX
from tests.browser import chromium, recordings
from tests.browser.television import SIZES, TEXTING, Television, layout_faults
from tests.browser.test_with_twilio import scanned
from tests.browser.visits import LAPTOP, visiting
from tests.support.live import Live, eventually
from tests.support.rig import LINE, callback_path
from tests.support.stand_in import StandIn
from tests.support.whatsapp import IN_THE_SANDBOX, ON_WHATSAPP, SENDER

# As long as a quick tunnel's names get.
TUNNEL = "https://representatives-characteristics-pharmaceutical-wet.trycloudflare.com"
TEXT, PLAY = f"SMSTO:{LINE}:{{code}}", f"{TUNNEL}/play/{{code}}"
WAYS = {
    "texts": ({}, [TEXT]),
    "sandbox": (IN_THE_SANDBOX, [TEXT, f"https://wa.me/{SANDBOX[1:]}?text=join%20wise-owl"]),
    "WhatsApp alone": (
        ON_WHATSAPP | {"twilio_phone_number": ""},
        [PLAY, f"https://wa.me/{SENDER[1:]}?text={{code}}"],
    ),
}


@pytest.mark.parametrize("ways", WAYS)
def test_each_invitation_fits_and_its_codes_scan(browser, tmp_path, ways):
    settings, codes = WAYS[ways]
    steps = recordings.last_of_each_step(recordings.apples())
    with Live(tmp_path, **TEXTING | settings | {"partyline_public_url": TUNNEL}) as server:
        tv = Television(browser, server)
        for size in (SIZES[1], SIZES[0]):
            tv.resize(size)
            for step in ("judge", "lobby"):
                tv.show(steps[step])
                assert layout_faults(tv.page) == []
        found = [
            text for each in tv.page.locator(".invitation .qr").all() for text in scanned(each)
        ]
        assert found == [each.format(code=tv.room["code"]) for each in codes]
        assert ("join wise-owl" in tv.texts(".invitation")[0]) == (ways == "sandbox")
        assert (chromium.serious_findings(tv.page), tv.faults) == ([], [])
        tv.close()


def test_a_tv_stops_offering_texts_once_carriers_block_them(browser, tmp_path):
    with StandIn(callbacks=()) as twilio, Live(tmp_path, **twilio.settings) as server:
        twilio.servers = [server.port]
        code = server.open_room()["code"]
        with visiting(browser, server, f"/tv/{code}", LAPTOP) as tv:
            invitation = tv.locator(".invitation")
            expect(invitation).to_contain_text("Text this code")
            twilio.text("+15555550111", f"{code} Ana")
            [welcome] = eventually(lambda: twilio.sent)
            report = {"MessageSid": "SM1", "MessageStatus": "undelivered", "ErrorCode": "30034"}
            assert twilio.post(callback_path(welcome.form), report) == 200
            expect(invitation).to_contain_text("Scan to join")
            expect(invitation).to_contain_text("Or call (555) 555-0100")
            assert layout_faults(tv) == []
