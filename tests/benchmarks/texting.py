"""What the reveal and the lessons cost, and how long a text takes to read. These use the rig."""

import statistics
import tempfile
import time
from contextlib import contextmanager

import responses

from flows.wording.gsm import segments
from tests.flows.limits.test_cost import apples_segments_a_round, apres_segments
from tests.flows.texting.labelled import Scenes, rows, understood
from tests.support.rig import Rig

LONGEST = 1600
# Each is repeated to that length, and to the most that is read loosely.
_HARD = (
    "a",
    "3 ",
    "ok ",
    "3\n",
    "lol 3 ",
    "what is ",
    "寿司",
    "😂",
    "é",
    '"',
    "“a.”",
    "J ",
    "i pick ",
)


@contextmanager
def temporary_rig(seed=1):
    with (
        tempfile.TemporaryDirectory() as folder,
        responses.RequestsMock(assert_all_requests_are_fired=False) as twilio,
    ):
        rig = Rig(f"sqlite:///{folder}/partyline.db", twilio, seed, partyline_rate_limits=False)
        yield rig
        rig.close()


def reveal_a_round(games=10):
    """Segments a player, at a table of six with no TV."""
    costs = []
    for seed in range(games):
        with temporary_rig(seed) as rig:
            costs.append(apples_segments_a_round(rig, 6, seed, receipts="auto") / 6)
    return statistics.mean(costs)


def apres_games(games=10):
    """Segments a player: in a second game, and the most that lessons add to each game."""
    second, lessons = [], ([], [])
    for seed in range(games):
        with temporary_rig(seed) as rig:
            rig.open_room(game="apres", receipts="off")
            names = rig.join(4)
            for added in lessons:
                costs, extra = apres_segments(rig, names, seed)
                added += extra
            second += costs
    return statistics.mean(second), *map(max, lessons)


def spanish_round(players, games=5):
    """Segments a player, with a TV."""
    costs = []
    for seed in range(games):
        with temporary_rig(seed) as rig:
            costs.append(apples_segments_a_round(rig, players, seed, language="es") / players)
    return statistics.mean(costs)


def spanish_apres(games=10):
    """Segments a player in a first game for four, with its welcome and lessons: mean and most."""
    costs = []
    for seed in range(games):
        with temporary_rig(seed) as rig:
            rig.open_room(game="apres", receipts="off", language="es")
            names = rig.join(4)
            apres_segments(rig, names, seed)
            costs += [sum(map(segments, rig.texts_to(name))) for name in names]
    return statistics.mean(costs), max(costs)


def slowest_reading():
    """In milliseconds: the slowest text of 1,600 characters, and the slowest of any length."""
    labelled = [text for _, text, *_ in rows("first.tsv") + rows("second.tsv")]
    long = [(each * LONGEST)[:LONGEST] for each in (*_HARD, *(f"{t} " for t in labelled[::10]))]
    short = [*labelled, *(each * count for each in _HARD for count in (8, 12, 24))]
    requests = [text for *_, text, _ in (row[:5] for row in rows("requests_3.tsv"))]
    with temporary_rig() as rig:
        seats = Scenes(rig).seats

        def slowest(scene, texts):
            code, phone = seats[scene]

            def read(session):
                return max(min(_time(session, phone, text) for _ in range(5)) for text in texts)

            return rig.peek(read, code)

        return slowest("hand", long), max(slowest("hand", short), slowest("host", requests))


def _time(session, phone, text):
    start = time.process_time()
    understood(session, phone, "hand", text)
    return (time.process_time() - start) * 1000
