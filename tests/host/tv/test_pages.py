import json
import re
from pathlib import Path

import pytest
import segno

from flows.rooms.state import CODE_LETTERS
from host.tv import pages
from tests.support.rig import LINE, PUBLIC_URL, WITH_TWILIO

STATIC = Path(pages.__file__).with_name("static")


def room_of(response):
    return json.loads(re.search(r"data-room='(.*?)'", response.text)[1])


def qr(content):
    return segno.make_qr(content).svg_data_uri(border=2, dark="#1c1030", light="#fff4dc")


def test_the_page_offers_a_text_and_the_browser_phone(rig):
    code = rig.open_room()
    shown = room_of(rig.client.get(f"/tv/{code.lower()}"))
    assert shown["views"] == ["apples", "apres"]
    assert shown["ways"] == {
        "number": "(555) 555-0100",
        "text_qr": qr(f"SMSTO:{LINE}:{code}"),
        "play_url": f"{PUBLIC_URL}/play/{code}",
        "play_qr": qr(f"{PUBLIC_URL}/play/{code}"),
        "loopback": False,
        "call_number": "(555) 555-0100",
        **dict.fromkeys(["whatsapp_number", "whatsapp_qr", "whatsapp_join"]),
    }


def test_the_page_holds_no_guests_number_and_no_way_to_the_hosts_page(rig):
    code = rig.open_room()
    rig.join(3)
    page = rig.client.get(f"/tv/{code}").text
    assert rig.phone("Ana")[2:] not in page
    assert rig.opened["host_url"].rsplit("/", 1)[1] not in page


@pytest.mark.parametrize(
    ("base_url", "loopback"),
    [
        ("http://127.0.0.1:8000", True),
        ("http://localhost:8000", True),
        ("http://[::1]:8000", True),
        ("http://0.0.0.0:8000", True),
        ("http://192.168.1.20:8000", False),
        ("http://laptop.local:8000", False),
    ],
)
def test_without_twilio_the_tv_knows_whether_phones_can_reach_it(
    make_rig, monkeypatch, base_url, loopback
):
    monkeypatch.setattr("socket.gethostname", lambda: "laptop")
    rig = make_rig(**{name: "" for name in WITH_TWILIO if "twilio" in name or "url" in name})
    found = rig.client.get(f"/tv/{rig.open_room()}/ways.json", base_url=base_url).json
    assert (found["loopback"], found["number"], found["text_qr"]) == (loopback, None, None)


def test_rooms_are_spread_over_the_numbers(make_rig):
    rig = make_rig(twilio_phone_number=f"{LINE},+447700900123")
    numbers = {rig.client.get(f"/tv/{rig.open_room()}/ways.json").json["number"] for _ in range(8)}
    assert numbers == {"(555) 555-0100", "+44 7700 900123"}


def test_a_dialled_code_leads_to_its_room(rig):
    assert rig.client.get("/tv?code=+kxqz").location == "/tv/KXQZ"


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/tv/BBBB", 404, "No room has the code BBBB"),
        ("/tv?code=<b>", 400, "four letters"),
        ("/tv?code=ÉÉÉÉ", 400, "four letters"),
        ("/tv", 200, "Dial your room"),
    ],
)
def test_a_wrong_or_missing_code_gets_the_dial(rig, path, status, words):
    response = rig.client.get(path)
    assert (response.status_code, words in response.text) == (status, True)
    assert "".join(re.findall(r'<button type="button" value="(\w)"', response.text)) == CODE_LETTERS


def test_no_script_turns_text_into_markup():
    for script in STATIC.rglob("*.js"):
        assert not re.search(r"HTML\s*\+?=|insertAdjacentHTML|document\.write", script.read_text())


def test_every_picture_that_a_style_names_is_there():
    for sheet in STATIC.rglob("*.css"):
        for path in re.findall(r'url\("(.+?)"\)', sheet.read_text()):
            served = (sheet.parent / path).relative_to(STATIC)
            is_shared = served.parts[0] == ".."
            assert (
                STATIC.parents[1] / "static" / served.name if is_shared else STATIC / served
            ).exists()
