"""Who gets which language: rooms, texters, the crowd, browsers and callers."""

import json
import re
from xml.etree import ElementTree

import pytest

from flows.rooms.state import Room
from flows.wording import gsm
from tests.support.caller import Caller
from tests.support.rig import OWNER, menu


def bodies(texts):
    return [text.body for text in texts]


def spoken_to(rig, name):
    """The language that this texter is answered in."""
    [reply] = bodies(rig.text(name, "SCORE"))
    return "en" if re.search("No game yet|hasn't started|Scores", reply) else "es"


@pytest.mark.parametrize("language", ["fr", "ES", "", 7, ["es"], "../en"])
def test_an_unknown_language_is_refused_with_the_known_ones(rig, language):
    answer = rig.client.post("/rooms", json={"language": language}, headers=OWNER)
    assert (answer.status_code, answer.json["error"]) == (400, "language: Choose en or es.")


def test_a_room_stored_with_no_language_is_in_english():
    stored = json.loads(Room(code="BCDF", dial_code="123456").model_dump_json())
    del stored["setup"]["language"]
    assert Room.load(json.dumps(stored)).languages == ("en",)


def test_the_rooms_language_is_the_tvs_and_the_default(rig):
    rig.open_room(language="es", bots=1)
    rig.join(2)
    rig.text("Ben", "ENGLISH")
    assert "REPARTIR" in rig.table()["cue"]
    assert "REPARTIR" in rig.texts_to("Ana")[0]
    assert "STOP" in rig.texts_to("Ana")[0]
    tv = rig.client.get(f"/tv/{rig.code}", headers={"Accept-Language": "en"})
    assert 'data-language="es"' in tv.text
    assert (spoken_to(rig, "Ana"), spoken_to(rig, "Ben")) == ("es", "en")


def test_a_change_of_the_rooms_moves_only_those_who_chose_none(rig):
    rig.open_room(timer=0)
    rig.join(3)
    rig.text("Cy", "LANGUAGE en")
    rig.text("Ana", "deal")
    before = rig.menu_of("Ben")
    sent = rig.text("Ana", "SET language es")
    assert [text.to for text in sent if menu(text.body)] == [rig.phone("Ben")]
    assert rig.menu_of("Ben") != before
    assert rig.table()["language"] == "es"


@pytest.mark.parametrize(
    "body", ["ESPAÑOL", "espanol", "Español!", "LANGUAGE es", "idioma español"]
)
@pytest.mark.parametrize("place", ["seated", "unnamed", "in the crowd", "at the door"])
def test_anyone_may_ask_for_spanish_and_go_back(rig, place, body):
    rig.open_room()
    rig.join(1)
    first = {"seated": "{} Lu", "unnamed": "{}", "in the crowd": "{} CROWD Lu"}.get(place)
    if first:
        rig.text("Lu", first.format(rig.code))
    [told] = bodies(rig.text("Lu", body))
    assert ("codigo" if place == "at the door" else "español") in told
    if place in ("unnamed", "at the door"):
        rig.text("Lu", f"{rig.code} Lu")
        assert rig.seat("Lu")
    assert (spoken_to(rig, "Lu"), spoken_to(rig, "Ana")) == ("es", "en")
    rig.text("Lu", "ENGLISH")
    assert spoken_to(rig, "Lu") == "en"


def test_a_language_that_we_lack_is_answered_with_those_that_we_have(rig):
    rig.open_room()
    rig.join(1)
    assert bodies(rig.text("Ana", "LANGUAGE fr")) == [
        "Follow LANGUAGE with English (en) or Español (es)."
    ]


def test_a_spanish_greeting_seats_lucia_in_spanish_in_one_segment(rig):
    rig.open_room()
    rig.join(1)
    [welcome] = bodies(rig.text("Lu", f"Hola, {rig.code} soy Lucía"))
    assert rig.seat("Lucía")
    assert gsm.is_gsm(welcome)
    assert gsm.segments(welcome) == 1
    assert (spoken_to(rig, "Lu"), rig.table()["language"]) == ("es", "en")


def test_a_stranger_is_answered_as_they_wrote_and_that_is_remembered(rig):
    rig.open_room()
    [refusal] = bodies(rig.text("Lu", "Hola, BCDF soy Lucía"))
    assert "codigo" in refusal
    rig.text("Lu", f"{rig.code} Lu")
    assert spoken_to(rig, "Lu") == "es"


def test_a_name_given_in_spanish_or_a_cry_for_help_is_answered_in_spanish(rig):
    rig.open_room()
    rig.join(2)
    rig.text("Lu", rig.code)
    rig.text("Lu", "me llamo Lucía")
    assert rig.seat("Lucía")
    assert spoken_to(rig, "Lu") == "es"
    [helped] = bodies(rig.text("Ben", "Ayuda"))
    assert all(word in helped for word in ("REGLAS", "ENGLISH", "STOP"))
    [farewell] = bodies(rig.text("Cy", "ALTO"))
    assert "START" in farewell
    assert "opted out" not in farewell


def test_a_guests_language_goes_with_them_to_the_crowd_a_seat_and_another_room(rig):
    rig.open_room()
    rig.join(2)
    rig.text("Ben", "ESPAÑOL")
    for body in ("CROWD", "SEAT"):
        rig.text("Ben", body)
        assert spoken_to(rig, "Ben") == "es"
    assert rig.seat("Ben")
    rig.open_room()
    rig.text("Ben", rig.code)
    rig.text("Ben", rig.code)
    assert rig.seat("Ben")
    assert spoken_to(rig, "Ben") == "es"


def test_a_stand_in_name_is_in_the_rooms_language_whoever_causes_it(rig):
    rig.open_room()
    rig.text("Lu", f"Hola {rig.code}")
    assert [seat["name"] for seat in rig.table()["seats"]] == ["Guest 1"]


class Browser:
    def __init__(self, rig, accepts):
        self.client, self.path = rig.app.test_client(), f"/play/{rig.code}"
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepts

    def page(self, path=None):
        return re.search('data-language="(.*?)"', self.client.get(path or self.path).text)[1]

    def send(self, command, words=""):
        return self.client.post(f"{self.path}/seat", json={"command": command, "words": words}).json

    def speaks(self):
        """Every part of the phone must agree, or its page would load again and again."""
        table = self.client.get(f"{self.path}/seat").json["table"]
        thread = self.client.get(f"{self.path}/messages").json
        assert (
            table["language"]
            == thread["language"]
            == self.page()
            == self.page(f"{self.path}/texts")
        )
        return table["language"]


@pytest.mark.parametrize(
    ("accepts", "room", "spoken"),
    [
        ("es-MX,en;q=0.9", "en", "es"),
        ("en-US,es;q=0.5", "es", "en"),
        ("fr,es-419;q=0.8,en;q=0.7", "en", "es"),
        ("fr", "es", "es"),
        ("es;q=0,*", "en", "en"),
        ("", "es", "es"),
    ],
)
def test_the_phone_starts_from_the_browsers_language(rig, accepts, room, spoken):
    rig.open_room(language=room)
    phone = Browser(rig, accepts)
    assert phone.speaks() == spoken
    phone.send("JOIN", "Lu")
    assert phone.speaks() == spoken


@pytest.mark.parametrize("entry", [None, "JOIN", "CROWD"])
@pytest.mark.parametrize("is_typed", [False, True])
def test_a_switch_on_the_phone_holds_for_every_page(rig, entry, is_typed):
    rig.open_room()
    phone = Browser(rig, "en")
    if entry:
        phone.send(entry, "Lu")
    if is_typed:
        phone.client.post(f"{phone.path}/messages", json={"body": "Español"})
    else:
        phone.send("LANGUAGE", "es")
    assert (phone.speaks(), phone.page("/privacy")) == ("es", "es")
    assert len(rig.table()["seats"]) == (entry == "JOIN")
    assert phone.page("/nowhere") == "es"


def test_a_phone_that_has_opted_out_of_the_crowd_keeps_one_language(rig):
    rig.open_room()
    phone = Browser(rig, "es")
    phone.send("CROWD", "Lu")
    phone.client.post(f"{phone.path}/messages", json={"body": "STOP"})
    phone.page("/?language=en")
    assert phone.speaks() == "es"


def test_two_in_one_crowd_each_get_their_own_language(rig):
    rig.open_room(bots=2, timer=0)
    rig.join(1)
    english, spanish = Browser(rig, "en"), Browser(rig, "es")
    english.send("CROWD", "Vic")
    spanish.send("CROWD", "Lu")
    rig.text("Ana", "deal")
    seen = [each.client.get(f"{each.path}/seat").json["table"] for each in (english, spanish)]
    [face] = rig.table()["prompt_cards"]
    assert [table["prompt"] for table in seen] == [[face["name"]], [face["also"]]]
    assert seen[0]["rules"] != seen[1]["rules"]


@pytest.mark.parametrize("path", ["/", "/privacy", "/terms", "/tv", "/nowhere"])
def test_other_pages_follow_the_browser_until_a_link_switches_them(rig, path):
    rig.open_room()
    browser = Browser(rig, "es")
    assert browser.page(path) == "es"
    assert browser.page(f"{path}?language=fr") == "es"
    assert browser.page(f"{path}?language=en") == "en"
    assert browser.page(path) == "en"
    assert "Accept-Language" in browser.client.get(path).headers["Vary"]


def voices(caller):
    return [
        (say.get("language")[:2], say.text)
        for say in ElementTree.fromstring(caller.twiml).iter("Say")
    ]


def test_zero_at_the_first_prompt_brings_a_spanish_voice_with_its_accents(rig):
    rig.open_room()
    lu = Caller(rig, "Lu").dial()
    assert [each for each in voices(lu) if each[0] == "es"] == [("es", "Para español, marca cero.")]
    lu.press("0")
    assert [language for language, _ in voices(lu)] == ["en", "es"]
    assert "código" in lu.words
    assert "Está" in lu.words
    lu.press(rig.opened["dial_code"])
    assert lu.gather.get("language").startswith("es-")
    assert "Lucía" in lu.say("Me llamo Lucía")
    assert rig.seat("Lucía")
    lu.hang_up()
    assert voices(lu.dial())[0][0] == "es"


def test_a_caller_whom_a_spanish_room_takes_over_is_offered_english(rig):
    rig.open_room(language="es")
    rose = Caller(rig, "Rose").dial()
    rose.press(rig.opened["dial_code"])
    assert ("en", "For English, press zero.") in voices(rose)
    assert "Please say your first name" in rose.press("0")
    assert "Hello, Rose" in rose.say("Rose")


def test_the_pound_key_lists_the_languages_only_in_the_menu(rig):
    rig.open_room()
    rose = Caller(rig, "Rose").join()
    rose.press("#")
    assert {language for language, _ in voices(rose)} <= {"en"}
    rose.press("0")
    rose.press("#")
    assert voices(rose)[:2] == [("en", "For English, press 1."), ("es", "Para español, marca 2.")]
    rose.press("2")
    assert voices(rose)[0][0] == "es"
    assert rig.peek(lambda session: session.room.languages) == ("en", "es")


@pytest.mark.parametrize("dawdles", [0, 15])
def test_a_caller_in_the_crowd_is_offered_a_key_after_the_scores(rig, dawdles):
    rig.open_room(game="apres")
    rig.join(10)
    rose = Caller(rig, "Rose").dial()
    rose.press(rig.opened["dial_code"])
    rose.press("0")
    assert voices(rose)[-1] == ("es", "Para español, marca 88.")
    rose.listen(dawdles)
    rose.press("88")
    assert voices(rose)[0][0] == "es"
    assert rig.peek(lambda session: session.room.languages) == ("en", "es")
    assert "No cuelgues" in rose.listen(120)
