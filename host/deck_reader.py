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
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple, cast

import psutil

from flows.decks.importing.choices import Source, Verdict
from flows.decks.importing.files import read_deck
from flows.decks.importing.report import Deck, combine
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


class Outcome(NamedTuple):
    files: list[Verdict]
    # Unless a file has a fault. While one has a question, this is only a preview.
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
    piles = list(map(read_deck, sources))
    verdicts = [pile.verdict for pile in piles]
    try:
        return Outcome(verdicts, None if any(each.fault for each in verdicts) else combine(piles))
    except Refusal as refusal:
        return Outcome(verdicts, fault=refusal.reason)
