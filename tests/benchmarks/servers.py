"""Servers to measure, with guests of their own."""

import tempfile
from contextlib import ExitStack, asynccontextmanager, closing

import psutil
from sqlalchemy import make_url

from host.runtime.database import Database
from tests.benchmarks.guests import gathered
from tests.support.live import Live


@asynccontextmanager
async def party(prepare=None, copies=1, **settings):
    """The guests, and the first server's process. `prepare(db)` first fills the database."""
    with tempfile.TemporaryDirectory() as folder:
        if prepare:
            url = settings.get("database_url", f"sqlite:///{folder}/partyline.db")
            url = make_url(url.replace("postgresql:", "postgresql+psycopg:"))
            with closing(Database(url)) as database:
                database.migrate()
                with database.writing() as db:
                    prepare(db)
        async with gathered() as guests:
            with ExitStack() as stack:
                servers = [
                    stack.enter_context(Live(folder, **guests.settings | settings))
                    for _ in range(copies)
                ]
                guests.urls = [each.url for each in servers]
                yield guests, psutil.Process(servers[0].process.pid)
                guests.has_callbacks = False
                await guests.reported()


def cpu(*processes):
    """Seconds so far, with those of children that have ended."""
    return sum(sum(each.cpu_times()[:4]) for each in processes)


def postgres_cpu(server):
    with open(f"{server.folder}/data/postmaster.pid", encoding="utf-8") as file:
        first = psutil.Process(int(file.readline()))
    return cpu(first, *first.children())
