"""A real PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import glob
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

HOW_TO_GET = "PostgreSQL is missing: `apt-get install postgresql` or `brew install postgresql`"


def program():
    """Where initdb is, with pg_ctl beside it. Debian keeps them off the PATH."""
    found = [*sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb"), reverse=True)]
    found += filter(None, [shutil.which("initdb")])
    return Path(found[0]).resolve() if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder, durable):
        self.folder, self.port = folder, free_port()
        self._options = f"-p {self.port} -h 127.0.0.1 -k '' {'' if durable else '-F'}"
        self._names = (f"partyline{count}" for count in itertools.count())
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-locale", "-N")

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", f"{self.folder}/log", "-o", self._options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate", check=False)

    def new_database(self):
        server, name = f"postgresql://postgres@127.0.0.1:{self.port}", next(self._names)
        with psycopg.connect(server, autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, name, *args, check=True):
        command = [program().with_name(name), *args, "-D", f"{self.folder}/data"]
        subprocess.run(
            command, check=check, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL
        )


@contextmanager
def running(*, durable=False):
    """`durable` keeps fsync on, as measurements need."""
    with tempfile.TemporaryDirectory(prefix="partyline-postgres-") as folder:
        server = Postgres(folder, durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
