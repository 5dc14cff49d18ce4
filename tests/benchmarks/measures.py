"""Each measurement. They yield rows of (what, figure, whether the target is met)."""

import asyncio
import compileall
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path

import requests
from sqlalchemy import insert

import flows
import host
import models
from flows.decks import builtin, library
from flows.games.party import Card, Pack
from flows.wording.gsm import segments
from models import tables
from tests.benchmarks import (
    apples,
    apres,
    features,
    hall,
    lasting,
    sending,
    texting,
    tunnel,
    writing,
)
from tests.benchmarks.guests import follow_the_tv, gathered
from tests.benchmarks.servers import party
from tests.support import postgres
from tests.support.live import Live, eventually
from tests.support.rig import LINE, menu

BARE = [sys.executable, str(Path(__file__).with_name("bare.py"))]
# Segments a second.
_SHORT_CODE_RATE = 100


async def cost():
    async def whole_games(count, players):
        async with party() as (guests, _):
            guests.plays_again = False
            rooms = await guests.open_rooms(count, players)
            while not all(texts[-1].startswith("Game over") for texts in guests.received.values()):
                await (asyncio.sleep(0.01) if guests.moves.empty() else guests.move())
            rounds = sum([(await guests.table(code))["round"] for code, _ in rooms])
            return [text for texts in guests.received.values() for text in texts], rounds

    for players in (4, 6, 10):
        texts, rounds = await whole_games(10, players)
        share = sum(segments(text) for text in texts if menu(text)) / rounds / players
        yield f"Segments an Apples round, {players} players", f"{share:.3f} N", share <= 1.05
    share = texting.reveal_a_round()
    yield "Segments an Apples round, 6 players, no TV", f"{share:.2f} N", share <= 2.3
    each, first, second = texting.apres_games()
    yield "Segments a player, a second game of Après for four", f"{each:.1f}", each <= 42
    added = f"{first}, then {second}"
    yield "Most that lessons add to a first and a second game", added, first <= 4 and not second


async def spanish():
    for players in (4, 6, 10):
        share = texting.spanish_round(players)
        yield f"Segments a Spanish round, {players} players", f"{share:.3f} N", share <= 1.1
    mean, most = texting.spanish_apres()
    figure = f"{mean:.1f}, at most {most}"
    yield "Segments a player, a first Spanish game of Après for four", figure, most <= 48


async def reading():
    long, any_length = texting.slowest_reading()
    figure = f"{long:.1f} ms; {any_length:.1f} ms"
    yield "Reading a text of 1,600 characters; any shorter", figure, max(long, any_length) < 5


async def throughput():
    """The three servers take turns, so that a change in the machine's speed falls on all."""
    with postgres.running(durable=True) as database:
        async with AsyncExitStack() as stack:
            kinds = {
                "bare": {"command": BARE},
                "SQLite": {},
                "PostgreSQL": {"database_url": database.new_database()},
            }
            parties = {
                k: (await stack.enter_async_context(party(**s)))[0] for k, s in kinds.items()
            }
            for _ in range(64):
                parties["bare"].moves.put_nowait((parties["bare"].new_phone(), "1"))
            for kind in ("SQLite", "PostgreSQL"):
                await parties[kind].open_rooms(50, 6, timer=3600)
            rates = {kind: [] for kind in kinds}
            for _ in range(9):
                for kind, guests in parties.items():
                    await asyncio.sleep(0.7)
                    rates[kind].append(await guests.play(6))
    bare = statistics.median(rates["bare"])
    for kind, target in (("SQLite", 0.7), ("PostgreSQL", 0.5)):
        rate = statistics.median(rates[kind])
        figure = f"{rate / bare:.2f} ({rate:.0f} a second, bare {bare:.0f})"
        yield f"Texts handled, share of bare Flask, {kind}", figure, rate / bare >= target


async def audience(tvs=1000, rate=50, seconds=36):
    """First come, first served keeps the rooms in step, so that all deal their hands together."""
    async with party(partyline_send_rate=_SHORT_CODE_RATE) as (guests, process):
        rooms = await guests.open_rooms(150, 6, timer=3600) + await guests.open_rooms(tvs - 150)
        await guests.until_quiet()
        moved_at, to_tv, connected = {}, [], set()

        def on_table(code):
            connected.add(code)
            if code in moved_at:
                to_tv.append(time.perf_counter() - moved_at.pop(code))

        async def move():
            # One move at a time in a room, so that the next table is known to be its own.
            while guests.room_of[(text := await guests.moves.get())[0]] in moved_at:
                guests.moves.put_nowait(text)
                await asyncio.sleep(0)
            moved_at[guests.room_of[text[0]]] = time.perf_counter()
            return await guests.text(*text)

        watchers = [
            asyncio.create_task(follow_the_tv(guests.http, guests.url, code, on_table))
            for code, _ in rooms
        ]
        while len(connected) < tvs:
            await asyncio.sleep(0.5)
            assert not any(watcher.done() for watcher in watchers)
        moves, start = [], time.perf_counter()
        for count in range(rate * seconds):
            await asyncio.sleep(start + count / rate - time.perf_counter())
            moves.append(asyncio.create_task(move()))
        webhooks = await asyncio.gather(*moves)
        await asyncio.sleep(1)
        memory = process.memory_info().rss / 1e6
        for watcher in watchers:
            watcher.cancel()
    assert len(to_tv) == len(webhooks)
    for what, times, target in (("Webhook", webhooks, 50), ("Move-to-TV", to_tv, 50)):
        p99 = statistics.quantiles(times, n=100)[98] * 1000
        yield f"{what} p99, {tvs} TVs and {rate} texts a second", f"{p99:.0f} ms", p99 < target
    yield "Memory of that process", f"{memory:.0f} MB", memory < 175


def _stock(history, cards):
    def prepare(db):
        red = tuple(Card(f"Card {n}") for n in range(cards * 3 // 4))
        pack = Pack(red, tuple(Card(f"Word {n}") for n in range(cards // 4)))
        library.add(db, "large", pack, safe=pack)
        now = time.time()
        old = {"line": LINE, "body": "x" * 140, "segments": 1, "status": "delivered", "attempts": 1}
        old |= {"queued_at": now, "attempted_at": now}
        texts = [old | {"address": f"+1555{n:07}", "room": f"R{n % 999}"} for n in range(history)]
        db.execute(insert(tables.core(tables.Outbox)), texts)
        receipts = [{"sid": f"SM{hash(str(n)):x}", "at": now} for n in range(history)]
        db.execute(insert(tables.core(tables.Receipt)), receipts)

    return prepare


async def scale():
    sizes = {
        "base": (50, 20_000, 5_000),
        "rooms": (500, 20_000, 5_000),
        "stored history": (50, 200_000, 5_000),
        "deck size": (50, 20_000, 50_000),
    }
    async with AsyncExitStack() as stack:
        parties = {}
        for name, (rooms, *stock) in sizes.items():
            parties[name], _ = await stack.enter_async_context(party(_stock(*stock)))
            await parties[name].open_rooms(rooms, 4, timer=3600, decks=["large"])
        await asyncio.sleep(5)
        times = {name: [] for name in sizes}
        for _ in range(600):
            for name, guests in parties.items():
                times[name].append(await guests.move())
                await asyncio.sleep(0.01)
    base = statistics.median(times.pop("base"))
    for name, taken in times.items():
        ratio = statistics.median(taken) / base
        figure = f"{ratio:.2f} times {base * 1000:.1f} ms"
        yield f"Time a move, with ten times the {name}", figure, ratio <= 1.2


async def handover():
    first, last = await sending.after_a_pick()
    figure = f"{last:.1f} s, and the first at {first:.1f} s"
    yield "From the pick to the last hand leaving", figure, last <= 8.5 and first >= 3.6


async def backlog():
    few, many = await sending.cpu_for_a_paced_send()
    figure = f"{many:.1f} ms, against {few:.1f} ms with 100"
    yield "CPU for a paced send, with 10,000 waiting", figure, many <= 1.5 * few


async def processes():
    for what, (one, eight) in (await sending.database_work()).items():
        figure = f"{eight / one:.2f} times ({eight:.1f}, against {one:.1f})"
        yield f"{what} for a move, with 8 processes against 1", figure, eight <= 1.5 * one


async def crowds():
    async with party() as (guests, process):
        found = await hall.one_round(guests, process, 2000)
    took = f"{found['lost']}, in {found['took']:.1f} s"
    yield "Votes lost, of 2,000", took, not found["lost"] and found["took"] < 21
    p99 = found["move_p99"]
    yield f"A player's move meanwhile, p99 of {found['moves']}", f"{p99:.0f} ms", p99 < 100
    yield "Memory of that process", f"{found['memory']:.0f} MB", found["memory"] < 250
    last = found["last_ballot"]
    yield "Until the last member had the ballot", f"{last:.1f} s", last < 3
    async with party() as (first, _), party() as (second, _):
        few, many = await hall.vote_times([(first, 200), (second, 2000)])
    yield "A vote, with 200 members; with 2,000", f"{few:.1f} ms; {many:.1f} ms", many < 1.1 * few


async def idle(seconds=30):
    async with party() as (guests, process):
        rooms = await guests.open_rooms(100, 4, timer=3600)
        watchers = [
            asyncio.create_task(follow_the_tv(guests.http, guests.url, code)) for code, _ in rooms
        ]
        await asyncio.sleep(5)
        process.cpu_percent()
        await asyncio.sleep(seconds)
        share = process.cpu_percent()
        for watcher in watchers:
            watcher.cancel()
    yield "Idle, with 100 rooms and their TVs", f"{share:.1f}% of a core", share < 2


async def start():
    def answers(url):
        try:
            return requests.get(url, timeout=10).ok
        except requests.ConnectionError:
            return False

    # Installing does this, but a checkout may have been told to write no bytecode.
    for package in (host, flows, models):
        compileall.compile_dir(package.__path__[0], quiet=1)
    times = []
    async with gathered() as guests:
        for _ in range(5):
            with tempfile.TemporaryDirectory() as folder:
                server, began = Live(folder, **guests.settings), time.perf_counter()
                server.start(wait=False)
                try:
                    eventually(lambda url=server.url: answers(url))
                    times.append(time.perf_counter() - began)
                finally:
                    server.stop()
    taken = statistics.median(times)
    yield "Start to first page, with a new database", f"{taken:.2f} s", taken < 2


async def rules():
    won, worst = apres.bot_against_random()["win_rate"], apres.trail_map_times()["worst_ms"]
    yield "Après bot against random play, 1,000 games of two", f"{won:.1%} won", won >= 0.85
    yield "Trail Map's best order, slowest row of 12", f"{worst:.1f} ms", worst < 20


async def bots():
    for deck in builtin.NAMES:
        for skill in ("sharp", "easy"):
            played, chance = apples.plain_fits(deck, skill=skill)["all"]
            figure = f"{played:.1%} against {chance:.1%}, {played / chance:.2f} times"
            is_met = played >= (3 if skill == "sharp" else 1) * chance
            yield f"Plain fits played by {skill} bots, and by chance: {deck}", figure, is_met
    for deck, judges in product(builtin.NAMES, ("ranking", "strict")):
        shares = apples.learning(deck, is_strict=judges == "strict")
        for what, (learner, other, margin) in shares.items():
            gain = f"{100 * (learner - other):+.2f} ± {100 * margin:.2f} points"
            figure = f"{learner:.1%} against {other:.1%}, {gain}"
            measure = f"{what} won with learning, and without: {deck}, {judges} judges"
            yield measure, figure, learner - other > margin
    usual, slow = apples.choice_times()
    yield "An Apples bot's choice: mean, p99", f"{usual:.2f} ms, {slow:.2f} ms", slow < 1
    easy = apres.bot_against_random(skill="easy")["win_rate"]
    yield "Easy Après bot against random play, 1,000 games of two", f"{easy:.1%} won", easy < 0.85


async def proxied():
    for strangers, beside in ((0, ""), (200, ", with 200 strangers at the door")):
        pages, held, unheard, proxy = await asyncio.to_thread(tunnel.delays, strangers)
        for kind, (median, slowest) in pages.items():
            figure = f"{median:.0f} ms; {slowest:.0f} ms"
            yield f"Move to the {kind} by proxy{beside}: median; slowest", figure, slowest < 300
    figure = f"{held}; {proxy.peak}; {proxy.refused}"
    yield "Requests then held; most in flight; refused", figure, held <= 150 and not proxy.refused
    yield "The longest that a stranger went without news", f"{unheard:.0f} s", unheard < 30


async def resting():
    for kind, most in (await asyncio.to_thread(tunnel.busiest_idle_minutes)).items():
        yield f"Requests in an idle minute, at most: {kind}", str(most), most <= 4


async def quota():
    for game in ("apples", "apres"):
        opening, playing, moves = await asyncio.to_thread(tunnel.requests_a_game, game)
        figure = f"{opening} to open, {playing} for {moves} moves"
        # A tenth of what free ngrok allows in a month.
        yield f"Requests for a game of {game}, with 8 pages", figure, opening + playing < 2000


_EVERY = (
    *(
        cost,
        spanish,
        reading,
        handover,
        throughput,
        backlog,
        processes,
        audience,
        scale,
        idle,
        start,
    ),
    *(
        rules,
        bots,
        crowds,
        proxied,
        resting,
        quota,
        writing.office,
        writing.grouping,
        lasting.lasting,
    ),
    features.features,
)
MEASURES = {each.__name__: each for each in _EVERY}
