"""Evenings of random comings and goings around a table, checked after every step."""

from random import Random
from urllib.parse import urlsplit

import pytest
from sqlalchemy import select

from flows import forgetting
from flows.games.ask import SPECTATOR
from flows.play import prompts
from flows.rooms import chairs
from models import tables
from models.crowd import members, polls
from tests.flows.crowd.guests import Page
from tests.support.caller import Caller, pass_time
from tests.support.rig import NAMES, OWNER
from tests.support.whatsapp import ON_WHATSAPP, Chats

VARIANTS = (
    *("crab", "potpourri", "two_for_one", "big_apples", "quick_pick", "quick_pick_four"),
    *("turnovers", "shrinking_hand", "sudden_death"),
)
JUDGING = ((), ("crowd_judges",), ("vote",), ("winner_judges",))
WORDS = ("CROWD", "CROWD", "SEAT", "SEAT", "LEAVE", "AWAY", "?", "SCORE", "STOP", "START", "START")
ORDERS = (
    *("DEAL", "DEAL", "DEAL", "DEAL", "SKIP", "SKIP", "RESUME", "RESUME", "ROTATE", "ROTATE"),
    *("PAUSE", "FINISH", "BOT", "LOCK", "UNLOCK", "UNLOCK", "MEMBERS", "GAME apres", "GAME apples"),
    *("SET crowd off", "SET crowd on", "SET crowd on", "SET crowd on"),
)
_vote = tables.core(tables.Vote)


class Evening:
    """The table is cut to four or five chairs, so that ten guests make a crowd."""

    def __init__(self, make_rig, monkeypatch, seed):
        self.chance = chance = Random(seed)
        most = chairs.most
        monkeypatch.setattr(chairs, "most", lambda session: min(most(session), seats))
        variants = [VARIANTS[seed % len(VARIANTS)], *chance.sample(VARIANTS[:4], 1)]
        seats = 5 if "quick_pick" in variants else 4
        self.rig = rig = make_rig(
            seed=seed, partyline_pace=seed % 2, partyline_rate_limits="off", **ON_WHATSAPP
        )
        rig.open_room(
            variants=variants,
            house_rules=[*JUDGING[seed % 4], *chance.sample(["swap", "write_in"], 1)],
            minutes=chance.choice([None, 3]),
        )
        rig.client.get(urlsplit(rig.opened["host_url"]).path)
        self.chats, self.pages, self.callers = Chats(rig), {}, {}
        self.ways = dict(zip(NAMES, ["text", "page", "chat", "text", "call"] * 2, strict=False))
        self.log, self.actor, self.checked = [], None, 0
        self.were_in_the_crowd, self.steps_seen = set(), set()
        for name in self.ways:
            self.arrive(name)

    def send(self, name, body):
        self.actor = self.rig.phone(name)
        self.log.append(f"{name} ({self.ways[name]}): {body}")
        if self.ways[name] == "text":
            self.rig.text(name, body)
        elif self.ways[name] == "chat":
            self.chats.send(name, body)
        elif page := self.pages.get(name):
            answer = page.http.post(f"/play/{self.rig.code}/messages", json={"body": body})
            assert answer.status_code < 500
        elif (caller := self.callers.get(name)) and caller.on_the_line and body.isdecimal():
            caller.press(body, interrupt=True)

    def arrive(self, name=None):
        name = name or self.anyone()
        rig, caller = self.rig, self.callers.get(name)
        self.log.append(f"{name} arrives")
        if self.ways[name] == "page":
            page = self.pages.get(name) or self.pages.setdefault(name, Page(rig, name))
            assert page.send("JOIN", words=name).status_code < 500
        elif self.ways[name] != "call":
            self.send(name, f"{rig.code} {name}{self.chance.choice(['', '', '', ' CROWD'])}")
        elif not (caller and caller.on_the_line):
            caller = self.callers[name] = Caller(rig, name).dial()
            if caller.on_the_line:
                caller.press(rig.opened["dial_code"], interrupt=True)

    def anyone(self):
        return self.chance.choice(list(self.ways))

    def speak(self):
        self.send(self.anyone(), self.chance.choice(WORDS))

    def play(self):
        """Most of those who are asked answer, and a few others send a number."""

        def asked(session):
            found = ((seat, prompts.ask_of(session, seat)) for seat in prompts.awaited(session))
            return {seat.name: ask.options for seat, ask in found if ask and ask.options}

        options = self.rig.peek(lambda session: asked(session) if session.playing else {})
        for name in self.ways:
            if name in options and self.chance.random() < 0.9:
                self.send(name, str(self.chance.choice(options[name]).number))
            elif self.chance.random() < 0.3:
                self.send(name, str(self.chance.randint(1, 4)))
            self.check()

    def order(self, order=None, **fields):
        word, _, words = (order or self.chance.choice(ORDERS)).partition(" ")
        self.log.append(f"The host: {word} {words} {fields}")
        fields |= {"word": word, "words": words}
        answer = self.rig.client.post(f"/host/{self.rig.code}/orders", json=fields)
        assert answer.status_code in (200, 400), answer.text
        if word == "ROTATE":
            self.were_in_the_crowd = set()

    def remove(self):
        name = self.anyone()
        if self.chance.random() < 0.5:
            self.order(f"KICK {name}")
        else:
            self.log.append(f"{name} is forgotten")
            self.rig.runtime.run(lambda context: forgetting.forget(context, self.rig.phone(name)))

    def hang_up(self):
        if live := [each for each in self.callers.values() if each.on_the_line]:
            self.log.append("A call ends")
            self.chance.choice(live).hang_up()

    def wait(self):
        self.log.append("Time passes")
        pass_time(self.rig, self.chance.choice([3, 10, 35]))

    def budget(self, dollars=None):
        dollars = self.chance.choice([0.5, 0, 99, 99]) if dollars is None else dollars
        self.log.append(f"The budget is {dollars}")
        url = f"/host/{self.rig.code}/budget"
        assert self.rig.client.post(url, json={"room": dollars}, headers=OWNER).status_code < 500

    def restart(self):
        self.log.append("A restart")
        self.rig.restart()
        self.rig.client.get(urlsplit(self.rig.opened["host_url"]).path)
        for page in self.pages.values():
            page.http.application = self.rig.app

    def step(self):
        weights = {
            self.play: 30,
            self.speak: 18,
            self.order: 20,
            self.arrive: 14,
            self.wait: 10,
            self.hang_up: 2,
            self.budget: 2,
            self.remove: 1,
            self.restart: 0.5,
        }
        self.chance.choices(list(weights), list(weights.values()))[0]()
        self.check()

    def check(self):
        rig = self.rig
        rig.settle()
        crowd = rig.peek(self._check_rows)
        for text in rig.sent[self.checked :]:
            is_unasked = text.to.removeprefix("whatsapp:") != self.actor
            assert not (is_unasked and text.to in crowd & self.were_in_the_crowd), text
        self.checked, self.were_in_the_crowd, self.actor = len(rig.sent), crowd, None

    def _check_rows(self, session):
        db, room, game = session.context.db, session.room, session.playing
        found, count = members.matching(db, room.code, "", 99), polls.read(db, room.code)
        votes = db.execute(select(_vote).where(_vote.c.poll == count.poll)).all()
        addresses = {each.address for each in found}
        assert not addresses & {seat.address for seat in room.seated}
        assert not room.has_banned(*addresses)
        assert (count.size, count.voted) == (len(found), len(votes))
        assert {vote.member for vote in votes} <= {each.id for each in found}
        assert room.crowd.is_there == bool(found)
        assert room.setup.crowd or not found
        assert len({each.spelled for each in found}) == len(found)
        best = sorted((each.points for each in found if each.points), reverse=True)[:5]
        assert [points for _, points in room.crowd.leaders] == best
        if found:
            assert bool(count.options) == room.crowd.is_open == bool(game and game.poll())
        if room.paused != "budget" and chairs.free(session) > 0:
            assert not [each for each in found if each.waiting_since and not each.billed]
        if room.people:
            assert room.seat(room.host).here
        if game:
            table = game.table()
            self.steps_seen.add(table.get("step"))
            assert table.get("result") or not game.words(SPECTATOR).favourite()
        return addresses

    def see_it_out(self):
        """A game that has its players must go on to another round, though no one answers."""
        self.budget(0)
        for caller in self.callers.values():
            if caller.on_the_line:
                caller.hang_up()
        began = self.rig.table()
        for _ in range(60):
            self.order("RESUME")
            table = self.rig.table()
            if table["phase"] != "playing" or table["round"] > began["round"]:
                return
            if table["pause_reason"] == "few":
                self.order("FINISH")
            self.rig.wait(200)
        raise AssertionError("The game is stuck")


def walk(make_rig, monkeypatch, seed, steps):
    evening = Evening(make_rig, monkeypatch, seed)
    try:
        evening.order("DEAL")
        for _ in range(steps):
            evening.step()
        evening.see_it_out()
    finally:
        print(*evening.log[-40:], sep="\n")
    return evening


@pytest.mark.parametrize("seed", range(9))
def test_the_rows_agree_and_the_game_goes_on(make_rig, monkeypatch, seed):
    assert walk(make_rig, monkeypatch, seed, steps=30).steps_seen
