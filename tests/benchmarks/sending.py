"""How soon texts leave, and what sending them asks of the processor and of PostgreSQL."""

import asyncio
import time
from contextlib import AsyncExitStack

import psycopg
from sqlalchemy import insert

from flows.rooms.state import Room
from host.runtime.upgrading import make_rooms_due_if_upgraded
from models import contacts, tables
from tests.benchmarks.guests import follow_the_tv
from tests.benchmarks.servers import cpu, party, postgres_cpu
from tests.support import postgres
from tests.support.rig import LINE, menu


async def after_a_pick():
    """Seconds until the first and the last of the next round's texts, for six texters and a TV."""
    async with party(partyline_pace=1, partyline_send_rate=1) as (guests, _):
        code, phones = await guests.open_room(timer=0)
        async with guests.http.get(f"{guests.url}/tv/{code}/events"):
            phones = [guests.new_phone() for _ in range(6)]
            for number, phone in enumerate(phones):
                await guests.text(phone, f"{code} Guest{'abcdef'[number]}")
            await guests.text(phones[0], "DEAL")
            for _ in phones[1:]:
                await guests.move()
            pick = await guests.moves.get()
            # An earlier pick is held until the TV has shown every card.
            while (await guests.table(code))["step"] != "judge":
                await asyncio.sleep(0.5)
            await asyncio.sleep(2)
            start, left = time.perf_counter(), []
            await guests.text(*pick)
            for _ in phones[1:]:
                phone, _ = await guests.moves.get()
                assert len(menu(guests.received[phone][-1])) == 7
                left.append(time.perf_counter() - start)
    return left[0], left[-1]


def _waiting(count):
    """Prompts and replies in equal numbers, from rooms of five."""

    def prepare(db):
        # Otherwise the server would play these rooms as it starts, and drop their prompts.
        make_rooms_due_if_upgraded(db)
        now, texts = time.time(), []
        for number in range(count):
            address, is_prompt = f"+1555{number + 3_000_000}", number % 2
            contacts.hear(db, address, now)
            texts.append(
                {"address": address, "line": LINE, "room": f"R{number // 5}", "body": "x" * 140}
                | {"segments": 1, "status": "queued", "attempts": 0, "queued_at": now}
                | {"due_at": now, "kind": "prompt" if is_prompt else "reply"}
                | {"ask_key": "asked" if is_prompt else None}
            )
        db.execute(insert(tables.core(tables.Outbox)), texts)
        same = {"host_key": "", "asks": "asked", "opened_at": now, "touched_at": now}
        codes = [{"code": f"R{n}", "dial_code": str(n)} for n in range(count // 5)]
        rooms = [each | same | {"state": Room(**each).model_dump_json()} for each in codes]
        db.execute(insert(tables.core(tables.Room)), rooms)

    return prepare


async def cpu_for_a_paced_send(seconds=60):
    """Milliseconds of the server's and PostgreSQL's together, at one segment a second."""
    found = []
    # The short outbox averages 100 over the minute.
    for count in (130, 10_030):
        with postgres.running(durable=True) as database:
            settings = {"database_url": database.new_database(), "partyline_send_rate": 1}
            async with party(_waiting(count), **settings) as (guests, process):
                guests.has_callbacks = False
                await asyncio.sleep(3)
                sent, used = len(guests.received), cpu(process) + postgres_cpu(database)
                await asyncio.sleep(seconds)
                used = cpu(process) + postgres_cpu(database) - used
                found.append(1000 * used / (len(guests.received) - sent))
    return found


async def database_work(rate=30, seconds=20):
    """With one process and with eight, which take turns. Each room has a TV on one of them."""
    async with AsyncExitStack() as stack:
        sides, work = [], {"PostgreSQL's CPU in ms": [0, 0], "Transactions and queries": [0, 0]}
        for copies in (1, 8):
            database = stack.enter_context(postgres.running(durable=True))
            url = database.new_database()
            guests, _ = await stack.enter_async_context(party(copies=copies, database_url=url))
            for code, _ in await guests.open_rooms(50, 6, timer=3600):
                tv = asyncio.create_task(follow_the_tv(guests.http, guests.url, code))
                stack.callback(tv.cancel)
            sides.append((database, url, guests))
        for _ in range(3):
            for side, (database, url, guests) in enumerate(sides):
                await asyncio.sleep(3)
                before = postgres_cpu(database) * 1000, _transactions(url)
                moves, start = [], time.perf_counter()
                for count in range(rate * seconds):
                    await asyncio.sleep(start + count / rate - time.perf_counter())
                    moves.append(asyncio.create_task(guests.move()))
                await asyncio.gather(*moves)
                await asyncio.sleep(1)
                after = postgres_cpu(database) * 1000, _transactions(url)
                for totals, first, last in zip(work.values(), before, after, strict=True):
                    totals[side] += (last - first) / len(moves) / 3
    return work


def _transactions(url):
    with psycopg.connect(url) as db:
        count = "SELECT xact_commit + xact_rollback FROM pg_stat_database WHERE datname = %s"
        return db.execute(count, [db.info.dbname]).fetchone()[0]
