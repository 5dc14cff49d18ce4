"""Think Alike at a full table, and its grouping.

`python -m tests.benchmarks.writing FILE` scores the grouping on a file in ProtoQA's format.
"""

import asyncio
import gzip
import json
import secrets
import statistics
import sys
import time
from itertools import combinations
from pathlib import Path
from random import Random

import aiohttp

from flows.games.think_alike.state import CONTENT
from flows.games.writing import wordforms
from flows.games.writing.grouping import grouped
from flows.games.writing.state import Written
from tests.benchmarks.guests import follow_the_tv
from tests.benchmarks.servers import cpu, party

_SECONDS_TO_ANSWER = 10


def answers_to(entry, count, chance):
    """Two thirds are likely answers, a tenth of them with a slip. The rest are out of place."""
    others = [label for each in CONTENT.entries.values() for label in each.answers]
    for _ in range(count):
        if chance.random() < 1 / 3:
            yield chance.choice(others)
            continue
        text = chance.choice(chance.choice(list(entry.answers.values())).spellings["en"])
        slip = chance.randrange(len(text))
        yield text[:slip] + "x" + text[slip:] if chance.random() < 0.1 else text


class Phone:
    """A seated browser, which follows the room as its page does."""

    def __init__(self, http, url):
        self.http, self.url = http, url
        self.headers = {"Cookie": f"partyline_phone={secrets.token_urlsafe(24)}"}
        self.version, self.ask, self.is_asked = 0, None, asyncio.Event()

    async def send(self, **control):
        start, control["key"] = time.perf_counter(), secrets.token_hex(8)
        async with self.http.post(self.url, json=control, headers=self.headers) as response:
            assert response.status == 200, await response.read()
            await response.read()
        return time.perf_counter() - start

    async def follow(self):
        while True:
            query = {"since": self.version}
            async with self.http.get(f"{self.url}/next", params=query, headers=self.headers) as got:
                assert got.status == 200
                if (body := await got.read()) != b"[]":
                    view = json.loads(gzip.decompress(body))
                    self.version = view["version"]
                    if (ask := view["me"]["ask"]) and ask["key"] != self.ask:
                        self.ask = ask["key"]
                        self.is_asked.set()

    async def answer(self, text):
        await self.is_asked.wait()
        self.is_asked.clear()
        return await self.send(command="PLAY", ask=self.ask, text=text)


async def play(guests, process, size, *, rounds, follows=True):
    """A quarter text. Each round's answers come at random within 10 seconds of its question.

    Unless it `follows`, no phone follows and the answers come in turn, so that the CPU is theirs
    alone, with no idle time.
    """
    chance, times, lost, spent, slowest = Random(size), [], 0, 0, 0
    code, _ = await guests.open_room(game="think_alike", receipts="auto", timer=600)
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, auto_decompress=False) as http:
        texters = [guests.new_phone() for _ in range(size // 4)]
        phones = [Phone(http, f"{guests.url}/play/{code}/seat") for _ in range(size - len(texters))]
        following = [asyncio.create_task(follow_the_tv(http, guests.url, code))]
        for number, texter in enumerate(texters):
            await guests.text(texter, f"{code} T{number}")
        for number, phone in enumerate(phones):
            await phone.send(command="JOIN", words=f"P{number}")
            following.append(asyncio.create_task(phone.follow()))
        await guests.text(texters[0], "DEAL")
        for _ in range(rounds):
            asked = time.perf_counter()
            await asyncio.gather(*(phone.is_asked.wait() for phone in phones))
            slowest = max(slowest, time.perf_counter() - asked)
            entry = CONTENT.entries.get((await guests.table(code))["prompt"])
            words = answers_to(entry or next(iter(CONTENT.entries.values())), size, chance)

            async def answer(who, text, at):
                await asyncio.sleep(at)
                is_a_texter = isinstance(who, str)
                times.append(await (guests.text(who, text) if is_a_texter else who.answer(text)))

            for each in () if follows else following[1:]:
                each.cancel()
            before = cpu(process)
            if follows:
                delays = (chance.uniform(0, _SECONDS_TO_ANSWER) for _ in range(size))
                await asyncio.gather(*map(answer, [*texters, *phones], words, delays))
            else:
                for who, text in zip([*texters, *phones], words, strict=True):
                    await answer(who, text, 0)
            spent += cpu(process) - before
            if not follows:
                following[1:] = (asyncio.create_task(phone.follow()) for phone in phones)
            groups = (await guests.table(code))["groups"]
            lost += size - sum(len(group["names"]) for group in groups)
        assert not any(each.done() for each in following)
        for each in following:
            each.cancel()
    return {
        "lost": lost,
        "median": statistics.median(times) * 1000,
        "p99": statistics.quantiles(times, n=100)[98] * 1000,
        "cpu": spent / len(times) * 1000,
        "question": slowest,
        "memory": process.memory_info().rss / 1e6,
    }


async def office():
    async with party() as (guests, process):
        small = await play(guests, process, 20, rounds=3)
        large = await play(guests, process, 200, rounds=3)
        alone = [await play(guests, process, n, rounds=7, follows=False) for n in (20, 200)]
    yield "200 players answering within 10 seconds: answers lost", large["lost"], not large["lost"]
    yield "An answer, p99", f"{large['p99']:.0f} ms", large["p99"] < 100
    yield "The process's memory", f"{large['memory']:.0f} MB", large["memory"] < 250
    yield "Until the last of its phones has the question", f"{large['question']:.1f} s", True
    for what, (few, many) in (("with its followers", (small, large)), ("alone", alone)):
        ratio = many["cpu"] / few["cpu"]
        figure = f"{ratio:.2f} times ({many['cpu']:.1f} ms, against {few['cpu']:.1f})"
        yield f"CPU for an answer {what}, with 200 players against 20", figure, ratio <= 2


async def grouping():
    chance, times = Random(1), []
    wordforms.dictionary("en")
    for entry in chance.sample(list(CONTENT.entries.values()), 50):
        written = {n: Written(text, "en") for n, text in enumerate(answers_to(entry, 200, chance))}
        wordforms.form_of.cache_clear()
        start = time.perf_counter()
        grouped(written, entry.answers, (f"Player {n}" for n in written))
        times.append((time.perf_counter() - start) * 1000)
    figure = f"{statistics.median(times):.0f} ms, {max(times):.0f} ms"
    yield "Grouping 200 answers: median, slowest", figure, max(times) < 50


def pairs_in(path):
    """The pairs of different wordings that share a group: the right ones, and the wrong."""
    right, wrong = [], []
    for line in Path(path).read_text("utf-8").splitlines():
        answers = json.loads(line)["answers"]
        cluster = {a: key for key, each in answers["clusters"].items() for a in each["answers"]}
        texts = [text for text in answers["raw"] if text in cluster]
        for group in grouped({n: Written(text, "en") for n, text in enumerate(texts)}, {}):
            for one, other in combinations((texts[n] for n in group.seats), 2):
                (right if cluster[one] == cluster[other] else wrong).append((one, other))
    return right, wrong


if __name__ == "__main__":
    found, mistaken = pairs_in(sys.argv[1])
    print(f"{len(found)} right pairs, and {len(mistaken)} wrong: {mistaken}")
