"""Reads deck files in a process of their own, which is ended if it grows too large or too slow.

A few kilobytes of workbook can ask for gigabytes, inside native code that no thread can interrupt.
The watching is done from outside, with psutil, so that it works alike on every system.
"""

import gc
import logging
import pickle
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple, cast

import psutil

from flows.decks.importing import Choice, Layout, Lines, Table, Unclear, combine, read_deck
from flows.games.party import Colour, Pack
from flows.wording.message import Phrase, msg
from flows.wording.refusal import Refusal

log = logging.getLogger(__name__)

# Short of the 3 s and 300 MB that are promised, by what one glance may miss and the answer takes.
SECONDS = 2.7
MEMORY = 230 * 1024 * 1024
_GLANCE = 0.004
# For a reader that gets no processor time at all.
_HUNG_SECONDS = 60
_TOO_HEAVY = msg(
    "Reading this takes too much memory. Copy only the cards into a new file, or save them as CSV."
)
_TOO_SLOW = msg(
    "Reading this takes too long. Copy only the cards into a new file, or split them into smaller "
    "decks."
)
_FAILED = msg("This could not be read. Copy only the cards into a new file, or save them as CSV.")


class Source(NamedTuple):
    """A file and the choices made about it, in the order that `read_deck` takes them."""

    data: bytes
    name: str
    kind: Colour | None = None
    encoding: str | None = None
    lines: Lines | None = None
    layouts: Mapping[str, Layout] | None = None


class Verdict(NamedTuple):
    """What came of one file."""

    # Why it was not read, and the choice that would settle that, if one would.
    fault: Phrase | None = None
    asks: Choice | None = None
    tables: tuple[Table, ...] = ()
    offers: frozenset[Choice] = frozenset()


class Deck(NamedTuple):
    """All the files as one, with the slow work done."""

    pack: Pack
    # The cards that may be texted.
    safe: Pack
    filtered: int
    duplicates: int
    skipped: int
    report: list[Phrase]
    doubts: Sequence[Phrase]


class Outcome(NamedTuple):
    files: list[Verdict]
    # Only if every file was read.
    deck: Deck | None = None
    # What is wrong with the files together.
    fault: Phrase | None = None


def read(sources: Sequence[Source], seconds: float = SECONDS) -> Outcome:
    started = time.monotonic()
    command = [sys.executable, "-c", f"from {__name__} import work; work()"]
    with (
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=Path(__file__).parents[1],
        ) as process,
        ThreadPoolExecutor(1) as pipes,
    ):
        family = [psutil.Process(process.pid)]
        try:
            ready = pipes.submit(cast(IO[bytes], process.stdout).read, 1)
            ready.result(_HUNG_SECONDS)
            # In a virtual environment on Windows, the interpreter is the child of a launcher.
            family += family[0].children(recursive=True)
            # An ordinary deck takes less work than starting did. So much is always allowed, or a
            # small or busy machine would refuse three cards as too slow.
            _, to_start = _used(family)
            least = to_start + min(to_start, seconds)
            answer = pipes.submit(process.communicate, pickle.dumps(sources))
            while not answer.done():
                (memory, worked), waited = _used(family), time.monotonic() - started
                if memory > MEMORY:
                    return Outcome([], fault=_TOO_HEAVY)
                if waited > seconds + (0 if worked >= least else _HUNG_SECONDS):
                    return Outcome([], fault=_TOO_SLOW)
                time.sleep(_GLANCE)
        except (TimeoutError, psutil.NoSuchProcess):
            return Outcome([], fault=_FAILED)
        finally:
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
    pickled, complaint = answer.result()
    if process.returncode:
        log.error("The deck reader failed: %s", complaint[-2000:].decode(errors="replace").strip())
        return Outcome([], fault=_FAILED)
    return cast(Outcome, pickle.loads(pickled))


def _used(family: list[psutil.Process]) -> tuple[int, float]:
    """Bytes of memory, and seconds of processor time."""
    try:
        memory = sum(member.memory_info().rss for member in family)
        return memory, sum(sum(member.cpu_times()[:2]) for member in family)
    except psutil.Error:
        # It has just finished.
        return 0, 0


def work() -> None:
    """The reader's whole life: say that it is ready, take the sources, and give the outcome."""
    # Nothing here makes cycles, and looking for them takes a fifth of the time.
    gc.disable()
    out = sys.stdout.buffer
    out.write(b".")
    out.flush()
    out.write(pickle.dumps(outcome(pickle.load(sys.stdin.buffer))))
    out.flush()


def outcome(sources: Sequence[Source]) -> Outcome:
    """The same as `read`, here and now, and so without its bounds."""
    verdicts, readings = [], []
    for source in sources:
        try:
            reading = read_deck(*source)
        except Unclear as unclear:
            verdicts.append(Verdict(unclear.reason, unclear.choice, unclear.tables))
        except Refusal as refusal:
            verdicts.append(Verdict(refusal.reason))
        else:
            verdicts.append(Verdict(tables=reading.tables, offers=reading.offers))
            readings.append((source.name, reading))
    if len(readings) < len(sources):
        return Outcome(verdicts)
    try:
        whole = combine(readings)
    except Refusal as refusal:
        return Outcome(verdicts, fault=refusal.reason)
    pack, risky = whole.pack, set(whole.filtered)
    safe = Pack(*(tuple(c for c in cards if c not in risky) for cards in (pack.red, pack.green)))
    counts = len(whole.filtered), whole.duplicates, len(whole.skipped)
    return Outcome(verdicts, Deck(pack, safe, *counts, whole.report(), whole.doubts))
