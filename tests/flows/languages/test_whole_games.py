"""Both games at one table, with each language on each channel; and what Spanish costs."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from flows.wording import gsm
from tests.flows.limits.test_cost import apples_segments_a_round, apres_segments
from tests.support.caller import Caller, pass_time
from tests.support.rig import NAMES, menu
from tests.support.whatsapp import ON_WHATSAPP, Chats

# Words of our own sentences that belong to one language alone.
TELLTALES = {
    "en": re.compile(r"\b(?:[Yy]ou|[Yy]our|press|Text|judges|won|wins?|Day|Pick)\b"),
    "es": re.compile(r"[¡¿]|\b(?:[Tt]us?|marca|Env[ií]a|juzga|gan[oó]|gana|D[ií]a|Elige)\b"),
}


class Texter:
    def __init__(self, rig, name, language):
        self.rig, self.name = rig, name
        rig.text(
            name, {"en": "Hi, {} I'm {}", "es": "Hola, {} soy {}"}[language].format(rig.code, name)
        )

    def move(self, chance):
        number, label = chance.choice(list(self.rig.menu_of(self.name).items()))
        is_a_card = self.rig.table()["game"] == "apples"
        return self.rig.text(self.name, label if is_a_card else str(number)) or True

    def told(self):
        texts = self.rig.texts_to(self.name)
        assert all(map(gsm.is_gsm, texts))
        return texts


class Chatter:
    def __init__(self, rig, name, language):
        self.chats, self.name, self.language = rig.chats, name, language
        self.chats.send(name, {"en": "Hello {}", "es": "Hola {}"}[language].format(rig.code))

    def move(self, chance):
        last = next(text for text in reversed(self.chats.got(self.name)) if menu(text.body))
        if "ContentSid" not in last.form:
            return self.chats.send(self.name, str(min(menu(last.body)))) or True
        drawn = self.chats.drawn(last.form)
        assert drawn["button"] == {"en": "Choose", "es": "Elegir"}[self.language]
        return self.chats.tap(self.name, chance.choice(drawn["items"])) or True

    def told(self):
        return [text.body for text in self.chats.got(self.name)]


class Ringer:
    def __init__(self, rig, name, language):
        self.caller = Caller(rig, name).dial()
        # Twice for English, which is then a choice and not the default.
        for _ in range(1 + (language == "en")):
            self.caller.press("0")
        self.caller.log.clear()
        self.caller.press(rig.opened["dial_code"])
        self.caller.say(name)
        self.language = language

    def move(self, chance):
        says = list(ElementTree.fromstring(self.caller.twiml).iter("Say"))
        assert all(say.get("language").startswith(self.language) for say in says)
        keys = [found[1] for say in says if (found := re.search(r", \w+ (\d+)\.$", say.text))]
        return keys and (self.caller.press(chance.choice(keys)) or True)

    def told(self):
        return [self.caller.heard()]


class Tapper:
    def __init__(self, rig, name, language):
        self.rig, self.client, self.path = rig, rig.app.test_client(), f"/play/{rig.code}"
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        self.send(command="JOIN", words=name)

    def send(self, **control):
        assert self.client.post(f"{self.path}/seat", json=control).status_code == 200
        self.rig.settle()

    def move(self, chance):
        ask = self.client.get(f"{self.path}/seat").json["me"]["ask"]
        self.send(command="PLAY", ask=ask["key"], number=chance.choice(ask["options"])["number"])
        return True

    def told(self):
        thread = self.client.get(f"{self.path}/messages").json["messages"]
        return [each["body"] for each in thread if each["from"] == "partyline"]


@pytest.mark.parametrize(
    "fields",
    [{"language": "en", "target": 2}, {"language": "es", "game": "apres", "days": 1}],
    ids=["apples", "apres"],
)
def test_eight_guests_play_to_the_end_each_in_their_own_language(make_rig, fields):
    rig, chance = make_rig(partyline_rate_limits=False, **ON_WHATSAPP), Random(1)
    rig.chats = Chats(rig)
    rig.open_room(timer=0, **fields)
    kinds = [(kind, code) for kind in (Texter, Chatter, Ringer, Tapper) for code in TELLTALES]
    guests = {n: (kind(rig, n, code), code) for n, (kind, code) in zip(NAMES, kinds, strict=False)}
    rig.text("Ana", "deal")
    for _ in range(2000):
        if rig.table()["phase"] == "over":
            break
        waiting = rig.waiting()
        if not (waiting and guests[chance.choice(waiting)][0].move(chance)):
            pass_time(rig, 3)
    assert rig.table()["winners"]
    pass_time(rig, 30)
    for name, (guest, code) in guests.items():
        told = " ".join(guest.told())
        found = {each: telltale.findall(told) for each, telltale in TELLTALES.items()}
        assert len(found.pop(code)) > 2, name
        assert list(found.values()) == [[]], name


@pytest.mark.parametrize("deck", ["builtin", "kids"])
@pytest.mark.parametrize("players", [4, 6, 10])
def test_a_spanish_round_with_a_tv_costs_at_most_1_1_segments_a_player(rig, players, deck):
    cost = apples_segments_a_round(rig, players, language="es", decks=[deck])
    assert players <= cost <= 1.1 * players


@pytest.mark.parametrize("fields", [{}, {"dry_names": True}], ids=str)
def test_a_first_spanish_game_of_apres_costs_at_most_48_segments_a_player(rig, fields):
    rig.open_room(game="apres", receipts="off", language="es", **fields)
    names = rig.join(4)
    welcome = sum(gsm.segments(text.body) for text in rig.sent)
    costs, _ = apres_segments(rig, names, seed=0)
    assert (welcome + sum(costs)) / 4 <= 48
