"""Today's throughput against that of release 1.0.0, which is taken from git's history."""

import math
import statistics
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random

from tests.benchmarks.servers import party

_COMMIT = "70ee888"
_ROOMS, _PLAYERS = 50, 6
# The rooms keep in step, and a pick costs more than a play. So each turn is one round of them all.
_A_ROUND = _ROOMS * _PLAYERS
# That release closes a connection after 5 idle seconds, and may cross a request as it does.
# The other measures keep the longer time, since idle connections count towards their memory.
_KEEP_ALIVE = 3
# The same code runs faster in one process than in the next, so one pair would mislead.
_PAIRS, _STUDENTS_T = 8, 2.36
_SERVE = "import sys; sys.path.insert(0, {!r}); from host.cli import main; main()"


@contextmanager
def _command():
    with tempfile.TemporaryDirectory() as folder:
        archive = ["git", "archive", _COMMIT]
        files = subprocess.check_output(archive, cwd=Path(__file__).parents[2])
        subprocess.run(["tar", "x"], input=files, cwd=folder, check=True)
        yield [sys.executable, "-c", _SERVE.format(folder)]


async def _one_pair(old_command, new_settings, turns, rng):
    """Texts handled a second by a new server of today's, and by one of that release's."""
    async with AsyncExitStack() as stack:
        sides = []
        for release in ({}, {"command": old_command}):
            serving = party(keep_alive=_KEEP_ALIVE, **release, **new_settings())
            guests, _ = await stack.enter_async_context(serving)
            await guests.open_rooms(_ROOMS, _PLAYERS, timer=3600)
            await guests.play(moves=_A_ROUND)
            sides.append((guests, []))
        # Short turns in a random order let a change in the machine's speed fall on both.
        for _ in range(turns):
            for guests, rates in rng.sample(sides, 2):
                rates.append(await guests.play(moves=_A_ROUND))
    return [statistics.geometric_mean(rates) for _, rates in sides]


async def share_of_it(new_settings, turns):
    """The ratio, the margin of its 95% interval, and the texts a second today and then."""
    rng = Random(1)
    with _command() as command:
        pairs = [await _one_pair(command, new_settings, turns, rng) for _ in range(_PAIRS)]
    today, then = map(statistics.geometric_mean, zip(*pairs, strict=True))
    error = statistics.stdev(new / old for new, old in pairs) / math.sqrt(_PAIRS)
    return today / then, _STUDENTS_T * error, today, then
