"""Rooms that last: a month's cost, many rooms at rest, and an old room's rounds."""

import asyncio
import tempfile
import time
from contextlib import closing, contextmanager
from statistics import median

import responses

from flows.limits import estimate
from host.runtime.sweeper import Sweeper
from tests.benchmarks.servers import cpu, party
from tests.flows.daily.family import DAY, SETTINGS, Family
from tests.support.rig import Rig

_SWEEPS_EVERY = 600


@contextmanager
def _rig(**settings):
    with (
        tempfile.TemporaryDirectory() as folder,
        responses.RequestsMock(assert_all_requests_are_fired=False) as twilio,
        closing(Rig(f"sqlite:///{folder}/partyline.db", twilio, **SETTINGS | settings)) as rig,
    ):
        yield rig


def month(game, **how):
    """What six texters cost in 30 days, and what was estimated, in dollars."""
    with _rig() as rig:
        family = Family(rig, game=game)
        family.text("Ana", "deal")
        family.live(30, **how)
        return family.dollars(), rig.peek(estimate.monthly_cost)


def _rounds(count):
    """The CPU seconds of each of a daily room's rounds."""
    with _rig() as rig:
        family, sweeper, times = Family(rig), Sweeper(rig.runtime), []
        while len(times) < count:
            began = time.process_time()
            if rig.table()["phase"] != "playing":
                family.text("Ana", "deal")
            for name in rig.waiting():
                family.answer(name)
            rig.wait(DAY)
            sweeper.work()
            times.append(time.process_time() - began)
        return times


def old_and_new():
    """Median CPU seconds of the game that holds a room's 300th round, and of a room's first."""
    old = median(_rounds(304)[-8:])
    return old, median(each for _ in range(3) for each in _rounds(8))


async def at_rest(rooms=1000, seconds=60):
    """The share of a core. Half of the rooms are daily and in play, and half are between games."""
    with _rig(partyline_rate_limits="off", partyline_daily_budget=0) as rig:
        rig.now = time.time() - _SWEEPS_EVERY
        for number in range(rooms):
            rig.open_room(game="think_alike", keep=True, daily=bool(number % 2))
            for name in ("Ana", "Ben"):
                rig.phones[name] = f"+1555{2_000_000 + 2 * number + (name == 'Ben')}"
                rig.text(name, f"{rig.code} {name}")
            if number % 2:
                rig.text("Ana", "deal")
        # A room is not at rest until its host has been told who joined.
        rig.wait(_SWEEPS_EVERY)
        # It is too rare to fall within the measured time, so its share is added.
        sweeper = Sweeper(rig.runtime)
        began = time.process_time()
        sweeper.work()
        sweeping = (time.process_time() - began) / _SWEEPS_EVERY
        rig.twilio.stop()
        async with party(database_url=rig.settings["database_url"]) as (_, server):
            await asyncio.sleep(10)
            began = cpu(server)
            await asyncio.sleep(seconds)
            return (cpu(server) - began) / seconds + sweeping


async def lasting():
    for game in ("think_alike", "apples", "punchline"):
        cost, told = month(game)
        figure = f"${cost:.2f}, estimated as ${told:.2f}"
        yield f"A month of daily {game}, six texters", figure, cost < 15
    old, new = old_and_new()
    figure = f"{old / new:.2f} times: {old * 1000:.0f} ms, against {new * 1000:.0f}"
    yield "CPU of a room's 300th round, against its first", figure, old <= 1.2 * new
    share = await at_rest()
    yield "CPU of 1,000 kept rooms at rest", f"{share:.2%} of a core", share < 0.01
