"""Seeded parties in which everything goes wrong. What must always hold is checked at each step."""

import json
from collections import Counter
from random import Random

import pytest

from flows.games.apples.options import ApplesOptions
from flows.play import prompts
from flows.wording.gsm import is_gsm
from models import rooms
from tests.support.rig import NAMES, OWNER, menu

GUESTS = NAMES[:7]
NONSENSE = ("be there in 5", "3 or 5", "99", "🎉", "Liked “1”", "hand", "score", "swap", "3 1 2")
COMINGS_AND_GOINGS = ("leave", "away", "back", "back", "STOP", "START", "START")
ORDERS = ("pause", "resume", "resume", "skip", "bot", "again")


def open_any_room(rig, rng, game):
    choices = {s.field: [c.value for c in s.choices] for s in ApplesOptions.settings() if s.choices}
    while True:
        fields = {"game": game, "timer": rng.choice([0, 30, 30]), "bots": rng.randrange(2)}
        fields["receipts"] = rng.choice(["auto", "on", "off"])
        if game == "apples":
            fields |= {key: rng.sample(each, rng.randrange(3)) for key, each in choices.items()}
        response = rig.client.post("/rooms", json=fields, headers=OWNER)
        if response.status_code == 201:
            rig.code = response.json["code"]
            return fields


def misbehave(rig, rng, last):
    """Do one thing at random, and return it if it was a text."""
    table, roll = rig.table(watch=rng.random() < 0.5), rng.random()
    waiting = [name for name in rig.waiting() if name in GUESTS]
    name, host = rng.choice(GUESTS), table["host"] or "Ana"
    if roll < 0.5 and waiting:
        name = rng.choice(waiting)
        options = next(filter(None, map(menu, reversed(rig.texts_to(name)))), [1])
        body = f"{rng.choice(list(options))}{rng.choice(['', '', '', ' bet'])}"
    elif roll < 0.62:
        rig.wait(rng.choice([3, 10, 31, 61]))
        return last
    elif roll < 0.66:
        rig.sending = rng.random() < 0.7
        return last
    elif roll < 0.69 and last:
        name, body, sid = last
        before = rig.table()
        rig.sending, was = False, rig.sending
        rig.text(name, body, MessageSid=sid)
        rig.sending = was
        assert rig.table() == before
        return last
    elif roll < 0.74:
        body = str(rng.choice([1, 2, 3, 21, 22]))
    elif roll < 0.8:
        body = rng.choice(NONSENSE)
    elif roll < 0.86:
        body = f"{rig.code} {name}"
    elif roll < 0.93:
        body = rng.choice(COMINGS_AND_GOINGS)
    else:
        name, body = host, f"kick {name}" if roll > 0.993 else rng.choice(ORDERS)
    sid = f"SM{rng.getrandbits(64)}"
    rig.text(name, body, MessageSid=sid)
    return name, body, sid


class Auditor:
    def __init__(self, rig):
        self.rig, self.read, self.cards, self.shown = rig, 0, {}, set()

    def __call__(self, session):
        room, game, rig = session.room, session.game, self.rig
        public = json.dumps(rig.table(), ensure_ascii=False)
        assert "+1555" not in public
        assert room.host is None or not room.seat(room.host).bot
        assert not room.people or room.seat(room.host).here
        if game is None:
            return
        assert game.state.seed not in public
        places = game.places()
        cards = Counter(card for place in places.values() for card in place)
        assert cards == self.cards.setdefault(room.games, cards)
        if room.dealt == "apples":
            self._check_hands(room, places, public)
        if room.phase == "playing" and not room.paused:
            due_at = rooms.next_due(session.context.db)
            assert due_at is not None or prompts.awaited(session), "The room has stalled"

    def _check_hands(self, room, places, public):
        holders = {card: seat for seat in room.seats for card in places.get(f"hand:{seat.id}", ())}
        shown = self.shown
        shown.update(json.loads(public)["ballot"])
        for card in holders:
            assert card in shown or f'"{card}"' not in public
        for text in self.rig.sent[self.read :]:
            assert is_gsm(text.body)
            for card in set(menu(text.body).values()) - shown:
                assert card not in holders or holders[card].phone == text.to
        self.read = len(self.rig.sent)


@pytest.mark.parametrize(
    ("game", "seed"), [*(("apples", n) for n in range(10)), *(("apres", n) for n in range(3))]
)
def test_no_guest_can_stall_a_room_lose_a_card_or_see_a_hand(make_rig, game, seed):
    rng = Random(seed)
    rig = make_rig(seed=seed, partyline_pace=seed % 2, partyline_rate_limits=False)
    fields = open_any_room(rig, rng, game)
    rig.join(4 - fields["bots"] if "quick_pick_four" in fields.get("variants", ()) else 5)
    rig.text("Ana", "deal")
    auditor, last = Auditor(rig), None
    for _ in range(120):
        last = misbehave(rig, rng, last)
        rig.peek(auditor)
    assert auditor.cards, "No game was dealt"
