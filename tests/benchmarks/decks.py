"""What the heaviest deck files cost a server, and a guest who is using it meanwhile."""

import json
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
import requests

from flows.decks import packs
from tests.flows.decks.fixtures import old_workbook, open_document, padded, workbook
from tests.support.live import Live

SHEET, END = "xl/worksheets/sheet1.xml", b"</sheetData>"


def _cards(words=1):
    chance, red = random.Random(1), packs.builtin()[1].red
    for number in range(50_000):
        picked = chance.sample(red, words)
        yield f"{' '.join(card.name for card in picked)} {number}", "red", picked[0].text


def _cell(place):
    return b'<row r="%s"><c r="%s"><v>1</v></c></row>' % (place.lstrip(b"ABDFLX"), place)


def _table():
    return [("name", "colour", "description"), *_cards()]


FILES = {
    "10 cards, text": lambda: "\n".join(f"Card {number}" for number in range(10)),
    "50,000 names, text": lambda: "\n".join(name for name, _, _ in _cards()),
    "50,000 rows, TSV": lambda: "\n".join(map("\t".join, _table())),
    "50,000 rows, JSON": lambda: json.dumps({"white": [{"text": row[0]} for row in _cards()]}),
    "50,000 rows, .xlsx": lambda: workbook(Cards=_table()),
    "50,000 rows, .xls": lambda: old_workbook(Cards=_table()),
    "50,000 rows, .ods": lambda: open_document(Cards=_table()),
    "50,000 long names, text": lambda: "\n".join(name for name, _, _ in _cards(7)),
    "2.9 million styles": lambda: padded("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 2_900_000),
    "One row of a million cells": lambda: padded(
        SHEET, END, b"<row>%s</row>" % (b"<c><v>1</v></c>" * 1_000_000)
    ),
    "One row of 2.9 million empty cells": lambda: padded(
        SHEET, END, b"<row>%s</row>" % (b"<c/>" * 2_900_000)
    ),
    "A stray cell at XFD1048576": lambda: padded(SHEET, END, _cell(b"XFD1048576")),
    "A stray cell at BL1048576": lambda: padded(SHEET, END, _cell(b"BL1048576")),
    "A stray cell at IV65536, .xls": lambda: old_workbook(
        Red={0: ["Llamas"], 65_535: [None] * 255 + ["Moss"]}
    ),
    "One cell repeated 60 million times, .ods": lambda: open_document((10**6, 60), Red=[["Moss"]]),
    "5 MB of commas and quotes": lambda: "Red,Green\n" + ('"a",' * 25 + "\n") * 50_000,
    "5 MB of empty JSON objects": lambda: "[" + "{}," * 1_700_000 + "{}]",
}


def _memory(server):
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


def _upload(data):
    """On a fresh server: the answer, seconds, megabytes added and the slowest text's seconds."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Live(folder, partyline_rate_limits=False) as live,
        ThreadPoolExecutor() as threads,
    ):
        room, host = live.open_room(), requests.Session()
        host.get(live.url + urlsplit(room["host_url"]).path, timeout=30)
        phone, server = live.phone(room["code"]), psutil.Process(live.process.pid)
        phone.send("Ana")
        url, before = f"{live.url}/host/{room['code']}/decks/add", _memory(server)
        upload = threads.submit(host.post, url, {"name": "Big"}, files={"file": ("red", data)})

        def play():
            while not upload.done():
                started = time.monotonic()
                phone.send("score")
                yield time.monotonic() - started
                time.sleep(0.05)

        waits, most = threads.submit(list, play()), before
        while not upload.done():
            most = max(most, _memory(server))
            time.sleep(0.005)
        response = upload.result()
        said = "Saved" if response.ok else response.json()["reason"][5:45]
        return said, response.elapsed.total_seconds(), (most - before) / 1e6, max(waits.result())


if __name__ == "__main__":
    for label, make in FILES.items():
        said, seconds, megabytes, wait = _upload(make())
        print(f"{label:42}{seconds:5.1f} s{megabytes:5.0f} MB{wait * 1000:5.0f} ms  {said}")
