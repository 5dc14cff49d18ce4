"""A real PgBouncer in transaction mode, on loopback, before the tests' own PostgreSQL."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.live import eventually
from tests.support.postgres import free_port

HOW_TO_GET = "PgBouncer is missing: `apt-get install pgbouncer` or `brew install pgbouncer`"
_CONFIG = """[databases]
* = host=127.0.0.1 port={server} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 1
"""


def program():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@contextmanager
def pooled(postgres):
    """The URL of a new database. Every client shares one connection to it."""
    port, config = free_port(), Path(postgres.folder, "pgbouncer.ini")
    config.write_text(_CONFIG.format(server=postgres.port, port=port))

    def listens():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program(), "-q", config], user=postgres.user) as process:
        try:
            eventually(listens)
            yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        finally:
            process.kill()
