"""Each feature of each game through each interface, one request at a time on an idle server.

`python -m tests.benchmarks.features` prints the table of docs/performance.md. A room's guests all
use one interface. Moves are chosen at random, from a look at the database that is not timed.
"""

import asyncio
import re
import secrets
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from random import Random
from urllib.parse import urlsplit
from xml.etree import ElementTree

from flows.games.registry import GAMES
from flows.play import prompts
from flows.rooms.session import Session
from flows.wording.writer import in_english
from host.runtime.transactions import Runtime
from host.settings import Settings
from tests.benchmarks.guests import follow_the_tv
from tests.benchmarks.servers import party
from tests.support.live import COMMAND, environment
from tests.support.rig import LINE, NAMES, OWNER
from tests.support.whatsapp import ON_WHATSAPP, SENDER

_MOVES, _REPEATS, _LAPS = 40, 5, 8
_SECONDS_A_ROOM = 30
_WORDS = ("socks", "keys", "my phone", "a cold pizza", "the remote", "grandma's teeth", "money")
_SURNAMES = ("Kim", "Diaz", "Wong", "Shah", "Ito", "Roy", "Cruz", "Ali", "Cho", "Novak")
_COMMANDS = {"Scores": "SCORE", "Rules": "RULES", "Table talk": "SAY well played"}
_WITH_NO_SERVER = ("--help", "deck list", "game list", "deck check red.txt", "migrate")


class Texter:
    title, prefix, line = "Text", "", LINE

    def __init__(self, guests, room, name):
        self.guests, self.room, self.name = guests, room, name
        self.phone = guests.new_phone()

    async def command(self, words):
        return await self.guests.text(self.prefix + self.phone, words, self.prefix + self.line)

    async def join(self):
        return await self.command(f"{self.room['code']} {self.name}")

    async def move(self, key, number, words):
        return await self.command(words or str(number))


class Chatter(Texter):
    title, prefix, line = "WhatsApp", "whatsapp:", SENDER


class Tapper(Texter):
    title = "Browser"

    async def _send(self, **control):
        self.cookie = getattr(self, "cookie", secrets.token_urlsafe(24))
        headers = {"Cookie": f"partyline_phone={self.cookie}"}
        control["key"] = secrets.token_hex(8)
        path = f"/play/{self.room['code']}/seat"
        return await timed(self.guests, "POST", path, json=control, headers=headers)

    async def command(self, words):
        word, _, rest = words.lstrip("/").partition(" ")
        return await self._send(command=word, words=rest)

    async def join(self):
        return await self._send(command="JOIN", words=self.name)

    async def move(self, key, number, words):
        return await self._send(command="PLAY", ask=key, number=number, text=words)


class Caller(Texter):
    """What takes several requests counts as its slowest, since a caller waits for one at a time."""

    title = "Call"

    async def _reply(self, **heard):
        form = {"CallSid": self.sid, "From": self.phone, "To": LINE, "CallStatus": "in-progress"}
        start = time.perf_counter()
        twiml = await self.guests.post(self.path, form | heard)
        taken, document = time.perf_counter() - start, ElementTree.fromstring(twiml)
        gather = next(document.iter("Gather"))
        action = urlsplit(gather.get("action"))
        self.path, self.listens = f"{action.path}?{action.query}", "speech" in gather.get("input")
        self.words = " ".join(say.text for say in document.iter("Say"))
        return taken

    async def _until(self, is_ready):
        times = [await self._reply()]
        while not is_ready() and len(times) < _LAPS:
            times.append(await self._reply())
        return times

    async def join(self):
        self.sid, self.path = f"CA{secrets.token_hex(16)}", "/voice"
        times = [await self._reply(), await self._reply(Digits=self.room["dial_code"])]
        if not self.listens:
            times.append(await self._reply(Digits="1"))
        return max(*times, await self._reply(SpeechResult=self.name, Confidence="0.9"))

    async def move(self, key, number, words):
        times = await self._until(
            lambda: self.listens if words else f"press {number}." in self.words
        )
        if words:
            times.append(await self._reply(SpeechResult=words, Confidence="0.9"))
        return max(*times, await self._reply(Digits=str(number or 1)))

    async def command(self, words):
        """From the menu under 0. A caller cannot talk to the table."""
        if "SAY" in words:
            return None
        subject = words.lstrip("/").split()[0].lower()
        opening = await self._reply(Digits="0")
        key = re.search(rf"{subject}[^.]*, press (\d+)\.", self.words, re.IGNORECASE)
        return max(opening, await self._reply(Digits=key[1]))


async def timed(guests, method, path, **more):
    start = time.perf_counter()
    async with guests.http.request(method, guests.url + path, **more) as response:
        assert response.status == 200, await response.text()
        await response.read()
    return time.perf_counter() - start


def _name(number):
    return f"{NAMES[number % 20]} {_SURNAMES[number // 20]}"


def _next_move(session, chance):
    """The game as it stands, and a name with its move if anyone owes one."""
    state = session.game.state.model_dump_json()
    owing = session.game.owing() if session.playing else []
    for seat in (each for each in session.room.seats if each.id in owing):
        if (ask := prompts.ask_of(session, seat)) and not ask.hold:
            number = None if ask.writing else chance.choice(ask.options).number
            words = chance.choice(_WORDS) if ask.writing else ""
            return state, (seat.name, session.key(seat, ask), number, words), True
    return state, None, bool(session.playing)


async def _one_room(guests, runtime, game, size, kind, note):
    """`note(feature, interface, seconds)` takes each timing."""
    fields = {"game": game, "timer": 600}
    async with guests.http.post(f"{guests.url}/rooms", json=fields, headers=OWNER) as response:
        room = await response.json()
    code, chance, shown = room["code"], Random(size), asyncio.Queue()
    async with guests.http.get(guests.url + urlsplit(room["host_url"]).path) as response:
        cookies = "; ".join(f"{name}={each.value}" for name, each in response.cookies.items())

    def order(word):
        fields = {"json": {"word": word}, "headers": {"Cookie": cookies}}
        return timed(guests, "POST", f"/host/{code}/orders", **fields)

    def look():
        return runtime.look(lambda context: _next_move(Session.peek(context, code), chance))

    async def rest():
        await asyncio.sleep(0.02)
        while not shown.empty():
            shown.get_nowait()

    tv = asyncio.create_task(
        follow_the_tv(
            guests.http, guests.url, code, lambda _: shown.put_nowait(time.perf_counter())
        )
    )
    phones = {name: kind(guests, room, name) for name in map(_name, range(size))}
    for phone in phones.values():
        note("Joining", kind.title, await phone.join())
    await guests.until_quiet()
    assert [seat["name"] for seat in (await guests.table(code))["seats"]] == list(phones)
    note("Dealing", "Host's page", await order("DEAL"))
    await guests.until_quiet()
    first = next(iter(phones.values()))
    for feature, words in _COMMANDS.items():
        for _ in range(_REPEATS):
            note(feature, kind.title, await first.command(f"/{words}"))
            await rest()
    for word in ("PAUSE", "RESUME"):
        note("Pausing", "Host's page", await order(word))
    await guests.until_quiet()
    made, end = 0, time.perf_counter() + _SECONDS_A_ROOM
    while made < max(_MOVES, size) and time.perf_counter() < end:
        before, move, is_playing = look()
        await rest()
        if not is_playing:
            await order("DEAL")
        if not move:
            continue
        start = time.perf_counter()
        taken = await phones[move[0]].move(*move[1:])
        if look()[0] == before:
            # A text that beats its question's own text is taken as late for the last one.
            await asyncio.sleep(0.5)
            continue
        made += 1
        note("Move", kind.title, taken)
        await asyncio.sleep(0.01)
        if kind is Texter and not shown.empty():
            note("Move", "TV", shown.get_nowait() - start)
            headers = {"Cookie": cookies}
            read = await timed(guests, "GET", f"/host/{code}/room.json", headers=headers)
            note("Move", "Host's page", read)
    assert made >= _REPEATS, (game, size, kind.title, made)
    await order("FINISH")
    tv.cancel()
    await guests.until_quiet()


async def timings(games=tuple(GAMES)):
    """Median milliseconds, by feature, game and size, and then by interface."""
    times = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/partyline.db"
        runtime = Runtime(Settings(_env_file=None, database_url=url))
        async with party(database_url=url, **ON_WHATSAPP) as (guests, _):
            with closing(runtime.database):
                for game in games:
                    for size in (GAMES[game].head_counts[0], GAMES[game].head_counts[-1]):

                        def note(feature, interface, seconds, where=(game, size)):
                            if seconds is not None:
                                times[feature, *where][interface].append(seconds * 1000)

                        for kind in (Texter, Chatter, Caller, Tapper):
                            await _one_room(guests, runtime, game, size, kind, note)
    return {
        row: {interface: statistics.median(each) for interface, each in cells.items()}
        for row, cells in times.items()
    }


def command_line():
    """The median seconds of each command that needs no server."""
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/red.txt", "w", encoding="utf-8") as file:
            file.writelines(f"Card number {number}\n" for number in range(500))

        def once(words):
            start, given = time.perf_counter(), {"env": environment(folder), "cwd": folder}
            subprocess.run([COMMAND, *words.split()], check=True, capture_output=True, **given)
            return time.perf_counter() - start

        once("migrate")
        return {
            words: statistics.median(once(words) for _ in range(_REPEATS))
            for words in _WITH_NO_SERVER
        }


async def features():
    found = await timings()
    slowest, row, interface = max(
        (taken, row, interface)
        for row, cells in found.items()
        for interface, taken in cells.items()
        if row[0] == "Move"
    )
    figure = f"{slowest:.1f} ms ({row[1]}, {row[2]} players, {interface})"
    yield "The slowest median of a move", figure, slowest < 15
    for words, taken in command_line().items():
        yield f"partyline {words}", f"{taken:.2f} s", taken < 0.5


def _table(found):
    """Each game's moves, and of each other feature the slowest game."""
    columns = ("Text", "WhatsApp", "Call", "Browser", "TV", "Host's page")
    rows = defaultdict(lambda: defaultdict(lambda: [0, 0]))
    for (feature, game, size), cells in sorted(found.items(), key=lambda row: row[0][0] != "Move"):
        counts = GAMES[game].head_counts
        title = f"{in_english(GAMES[game].title)}, {counts[0]} / {counts[-1]}"
        for interface, taken in cells.items():
            cell, end = rows[title if feature == "Move" else feature][interface], size > counts[0]
            cell[end] = max(cell[end], taken)
    yield ("", *columns)
    yield ("---",) * (len(columns) + 1)
    for title, cells in rows.items():
        yield (title, *("{:.0f} / {:.0f}".format(*cells[c]) if c in cells else "" for c in columns))


if __name__ == "__main__":
    for line in _table(asyncio.run(timings())):
        print("|", " | ".join(line), "|")
    for words, taken in command_line().items():
        print(f"partyline {words}: {taken:.2f} s")
