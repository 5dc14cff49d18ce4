"""A table of 20 texters, and a crowd of browsers that follow and vote as the phone's page does."""

import asyncio
import gzip
import json
import resource
import secrets
import statistics
import time
from random import Random

import aiohttp

_SECONDS_TO_VOTE = 20
_MOVES_A_SECOND = 10


class Fan:
    def __init__(self, http, url):
        self.http, self.url = http, url
        self.headers = {"Cookie": f"partyline_phone={secrets.token_urlsafe(24)}"}
        self.version, self.poll, self.has_ballot = 0, None, asyncio.Event()

    async def send(self, **control):
        start, control["key"] = time.perf_counter(), secrets.token_hex(8)
        async with self.http.post(self.url, json=control, headers=self.headers) as response:
            assert response.status == 200, await response.read()
            self._see(await response.read())
        return time.perf_counter() - start

    async def follow(self):
        while True:
            query = {"since": self.version, "crowd": 1}
            async with self.http.get(
                f"{self.url}/next", params=query, headers=self.headers
            ) as news:
                assert news.status == 200
                if (body := await news.read()) != b"[]":
                    self._see(body)

    def _see(self, body):
        view = json.loads(gzip.decompress(body))
        self.version = max(self.version, view["version"])
        if poll := view["crowd"]["poll"]:
            self.poll = poll["key"]
            self.has_ballot.set()


async def one_round(guests, process, size):
    """From the first card played until the next round's, with every member following throughout.

    The players vote too, and keep changing their minds, so that there are moves to time.
    """
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16_384), most))
    rng, moves = Random(1), []
    code, phones = await guests.open_room(20, house_rules=["vote"], timer=3600)
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), auto_decompress=False
    ) as http:
        fans = [Fan(http, f"{guests.url}/play/{code}/seat") for _ in range(size)]
        following = []
        for number, fan in enumerate(fans):
            await fan.send(command="JOIN", words=f"Fan {number}")
            following.append(asyncio.create_task(fan.follow()))

        async def move(phone, body):
            moves.append(await guests.text(phone, body))
            await asyncio.sleep(1 / _MOVES_A_SECOND)

        async def vote(fan, at):
            await fan.has_ballot.wait()
            seen.append(time.perf_counter() - opened)
            await asyncio.sleep(opened + at - time.perf_counter())
            return await fan.send(command="VOTE", number=rng.randint(1, 20), ask=fan.poll)

        await asyncio.sleep(2)
        for phone in phones:
            await move(phone, "1")
        opened, seen = time.perf_counter(), []
        ballots = (vote(fan, rng.uniform(0, _SECONDS_TO_VOTE)) for fan in fans)
        votes = asyncio.ensure_future(asyncio.gather(*ballots))
        while not votes.done():
            await move(rng.choice(phones[1:]), str(rng.randint(1, 2)))
        took = time.perf_counter() - opened
        voted = (await guests.table(code))["crowd"]["voted"]
        # Two cards cannot both be a player's own, so everyone's last word is for one of them.
        for phone in phones[::-1]:
            if (await guests.table(code))["round"] == 1:
                await move(phone, "2")
                await move(phone, "1")
        for phone in phones[1:]:
            await move(phone, "2")
        memory = process.memory_info().rss / 1e6
        assert not any(each.done() for each in following)
        for each in following:
            each.cancel()
    return {
        "lost": size - voted,
        "took": took,
        "last_ballot": max(seen),
        "vote": statistics.median(votes.result()) * 1000,
        "move_p99": statistics.quantiles(moves, n=100)[98] * 1000,
        "moves": len(moves),
        "memory": memory,
    }


async def vote_times(halls):
    """The median of a vote at a time, in each of these (guests, size), which take turns."""
    async with aiohttp.ClientSession(auto_decompress=False) as http:
        crowds = []
        for guests, size in halls:
            code, phones = await guests.open_room(20, timer=3600)
            for _ in phones[1:]:
                await guests.move()
            fans = [Fan(http, f"{guests.url}/play/{code}/seat") for _ in range(size)]
            for number, fan in enumerate(fans):
                await fan.send(command="JOIN", words=f"Fan {number}")
            # All but the last 150 have voted, and those have the longest line ahead of them.
            for fan in fans[:-150]:
                await fan.send(command="VOTE", number=1, ask=fan.poll)
            crowds.append(fans[-150:])
        times = [[] for _ in halls]
        for fans in zip(*crowds, strict=True):
            for fan, taken in zip(fans, times, strict=True):
                taken.append(await fan.send(command="VOTE", number=2, ask=fan.poll))
    return [statistics.median(each) * 1000 for each in times]
