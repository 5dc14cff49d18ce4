"""The stage directions that a dialogue may give: its lines that start with `*`."""

import json
import re

from flows.decks import library
from flows.games.party import Card, Pack
from flows.rooms import rules
from flows.rooms.session import Session
from tests.flows.games.apres.table import by_seat, kinds
from tests.support.rig import OWNER, menu

_TRICKY = ("Toddlers", "Red Pandas", "Judge Judy", "1984", "3 Musketeers", "Name Tags", "Score")


class Directions:
    def __init__(self, dialogue):
        self.dialogue, self.rig = dialogue, dialogue.rig

    def settings(self, fields):
        self.dialogue.rig = self.dialogue.make_rig(**json.loads(fields))

    def open(self, fields="{}"):
        """Open a room, with receipts off unless it says otherwise."""
        tricky = Pack(red=tuple(map(Card, _TRICKY)))
        self.rig.runtime.run(
            lambda context: library.add(context.db, "tricky", tricky, replace=True)
        )
        self.rig.open_room(**{"receipts": "off"} | json.loads(fields))

    def open_another(self):
        """A second room, whose code is `{other}`."""
        code = self.rig.code
        self.open()
        self.rig.code = code

    def find(self):
        """Learn the codes of a room that was opened by text."""
        code, digits = re.search(r"text (\w{4}) here.* (\d{6})", self.rig.sent[-1].body).groups()
        self.rig.code, self.rig.opened = code, {"code": code, "dial_code": digits}

    def means(self, words):
        """`Name Card: a | b`: each of these texts plays that card, in place of the first."""
        name, card, texts = re.fullmatch(r"(\w+) (.+?): (.+)", words).groups()
        for text in texts.split(" | "):
            self.dialogue.say(name, "play the first one")
            self.dialogue.take(name)
            self.dialogue.say(name, text)
            assert self.dialogue.take(name) == f"You played {card}.", text

    def dealt(self, card):
        assert any(card in menu(text.body).values() for text in self.rig.sent)

    def refused(self, fields):
        fields, _, reason = fields.partition("} ")
        response = self.rig.client.post("/rooms", json=json.loads(fields + "}"), headers=OWNER)
        assert response.status_code == 400
        assert reason in response.json["error"], response.json

    def seat(self, count):
        """Ana, Ben, Cy, Dee, Eli and so on join, and each is welcomed."""
        for name in self.rig.join(int(count)):
            assert self.dialogue.take(name).startswith("Partyline: you're")

    def win(self, winner):
        """Everyone awaited plays their first card, and the judge picks this player's."""
        dialogue, rig = self.dialogue, self.rig
        for name in rig.waiting():
            dialogue.say(name, str(min(rig.menu_of(name))))
        table = rig.table()
        assert list(menu(dialogue.take(table["judge"])).values()) == table["ballot"]
        dialogue.say(table["judge"], str(table["ballot"].index(dialogue.chosen[winner]) + 1))

    def tv(self):
        """A TV watches from now on."""
        self.dialogue.has_tv = True
        self.rig.table(watch=True)

    def wait(self, seconds):
        for _ in range(int(seconds)) if self.dialogue.has_tv else ():
            self.rig.table(watch=True)
            self.rig.wait(1)
        self.rig.wait(0 if self.dialogue.has_tv else int(seconds))

    def restart(self, seconds_down="0"):
        self.rig.now += int(seconds_down)
        self.rig.restart()
        self.rig.settle()

    def hold(self):
        """Texts wait in the outbox."""
        self.rig.sending = False

    def release(self):
        self.rig.sending = True
        self.rig.settle()

    def webhook(self, words):
        """`SID Name body`: a text under a chosen MessageSid."""
        sid, name, body = words.split(" ", 2)
        self.dialogue.say(name, body, MessageSid=sid)

    def table(self, fields):
        """These fields of the public table; `waiting`, `away` and `scores` sum up its seats."""
        table = self.rig.table()
        seats = table["seats"]
        table |= {key: [s["name"] for s in seats if s[key]] for key in ("waiting", "away")}
        table |= {"names": [s["name"] for s in seats], "scores": [s["score"] for s in seats]}
        table |= {"notices": [s["notice"] for s in seats if s["notice"]]}
        table |= {f"{key} size": len(table.get(key, ())) for key in ("prompt", "ballot", "rules")}
        expected = json.loads(f"{{{fields}}}")
        assert {key: table[key] for key in expected} == expected

    def tricky(self, name):
        """Swap this player's Apples hand for cards that look like other things."""

        def stack(session):
            state = session.game.state
            names = [card.name for card in session.party.pack(state.pack).red]
            seat = next(seat for seat in session.room.seats if seat.name == name)
            state.seats[seat.id].hand = [names.index(card) for card in _TRICKY]

        self._change(stack)

    def lay(self, words):
        """`rows | hands | deck` for Après, in letters.

        Hands are filled out with Greens and an Après, and everyone knows every card.
        """
        rows, hands, *deck = words.split("|")

        def lay_out(session):
            state = session.game.state
            state.rows = by_seat(rows)
            state.turn = len(state.rows[1]) + 1
            state.hands = {
                seat: sorted((hand + kinds("G X") + kinds("G") * 12)[: 13 - state.turn])
                for seat, hand in by_seat(hands).items()
            }
            for seat in session.room.seats:
                seat.taught = dict.fromkeys(rules.lessons(session), 1)
            if deck:
                state.position, state.remade = sum(state.counts), kinds(deck[0])

        self._change(lay_out)

    def _change(self, change):
        self.rig.runtime.run(lambda context: change(Session.find(context, self.rig.code)))
