"""Starts and stops the web server and its background threads."""

import errno
import gc
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress

import uvicorn
from sqlalchemy.exc import DBAPIError

from host import logs
from host.channels.ringer import Ringer
from host.delivery.sender import Sender
from host.errors import SetupError
from host.guards.connections import IDLE_TIMEOUT, HeaderTimeoutProtocol
from host.live.relay import Listener, Relay
from host.live.streams import Streams
from host.onboarding.watch import WayWatch
from host.runtime.database import Database
from host.runtime.sweeper import Sweeper
from host.runtime.timers import Timers
from host.runtime.transactions import Runtime
from host.runtime.upgrading import republish_tables
from host.runtime.worker import Worker
from host.server.app import create_app
from host.server.routing import Router
from host.server.web_server import WebServer, WindowsServer
from host.sharing import address
from host.sharing.share import MOST_HELD, Share


def serve(
    runtime: Runtime,
    host: str,
    port: int,
    *,
    lan: bool,
    say: Callable[[str], None],
    share: Share | None = None,
) -> None:
    with _ready(runtime, host, port, lan=lan, say=say, share=share) as (server, listener):
        server.run([listener])


@contextmanager
def in_the_background(runtime: Runtime, share: Share | None) -> Iterator[None]:
    """Serve on loopback, and on another thread, while the caller does something else."""
    port = runtime.settings.port
    with _ready(runtime, "127.0.0.1", port, lan=False, say=lambda _: None, share=share) as ready:
        server, listener = ready
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def _ready(
    runtime: Runtime,
    host: str,
    port: int,
    *,
    lan: bool,
    say: Callable[[str], None],
    share: Share | None,
) -> Iterator[tuple[WebServer, socket.socket]]:
    """Start everything but the web server itself, and stop it all afterwards."""
    if share is None:
        runtime.settings.check_fit_for_webhooks()
    with (
        _only_server(runtime.database),
        _listen(host, port) as listener,
        _clean_shutdown(runtime.database),
        ExitStack() as at_exit,
    ):
        runtime.database.migrate()
        # A server that was sharing may have crashed.
        with runtime.database.writing() as db:
            address.withdraw(db)
        logs.set_up(runtime.settings)
        port = listener.getsockname()[1]
        lan_url = f"http://{_lan_address()}:{port}" if lan else ""
        streams = Streams(runtime)
        app = create_app(runtime, lan_url, host)
        threading.Thread(target=app.extensions["host_names"].look_up_fqdn, daemon=True).start()
        config = uvicorn.Config(
            Router(app, streams, most_held=MOST_HELD if share else None),
            http=HeaderTimeoutProtocol,
            lifespan="off",
            ws="none",
            # Paths hold the secret of the host's page.
            access_log=False,
            log_config=None,
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=IDLE_TIMEOUT,
            timeout_graceful_shutdown=1,
        )
        timers = Timers(runtime)
        workers = _workers(runtime, timers, streams, share)
        shown_host = "localhost" if host in ("0.0.0.0", "::", "127.0.0.1") else host
        say(f"Partyline is at {lan_url or f'http://{shown_host}:{port}'}")
        if not runtime.settings.has_twilio:
            say("Twilio is not set up, so guests play from browser phones.")
        if share:
            at_exit.callback(share.close)
            share.open(_local_url(host, port))
        republish_tables(runtime, timers)
        # Everything loaded so far is permanent, so exclude it from garbage collection.
        gc.freeze()
        # Collect young objects often: with a crowd's pages open, a rare collection is slow.
        gc.set_threshold(5000, 5, 50)
        for worker in workers:
            worker.start()
        try:
            server = WindowsServer if sys.platform == "win32" else WebServer
            yield server(config, streams), listener
        finally:
            for worker in workers:
                worker.finish()
            for worker in workers:
                worker.stop(0.1)


def _workers(
    runtime: Runtime, timers: Timers, streams: Streams, share: Share | None
) -> list[Worker]:
    relay = Relay(runtime, streams)
    workers: list[Worker] = [timers, relay, Sweeper(runtime)]
    if share:
        workers.append(share)
    if runtime.settings.has_twilio:
        watch = WayWatch(runtime)
        workers += [Sender(runtime, timers), Ringer(runtime), watch]
        if share:
            share.on_connected = watch.ask_again
    if not runtime.database.is_sqlite:
        workers.append(Listener(runtime, relay, streams))
    return workers


@contextmanager
def _clean_shutdown(database: Database) -> Iterator[None]:
    """On any stop signal, checkpoint SQLite so that the whole database is in one file."""
    # uvicorn takes SIGTERM over while it serves, and raises it again once it has stopped.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    # A closed terminal, unless under nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    try:
        yield
    finally:
        # If the disk is full, the write-ahead log stays and nothing is lost.
        with suppress(DBAPIError):
            database.checkpoint()
        database.close()


def _only_server(database: Database) -> AbstractContextManager[None]:
    """Two servers on one SQLite file could not tell each other's TVs of a move."""
    return database.alone(
        f"Another Partyline is already serving {database.path}. Stop it, or set DATABASE_URL "
        "to another file. To run several at once, use PostgreSQL."
    )


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        remedy = "Choose another with --port or PORT" if in_use else "Check --host and --port"
        cause = "the port is in use" if in_use else error.strerror
        raise SetupError(f"Cannot listen on {host}:{port}: {cause}. {remedy}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _local_url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _lan_address() -> str:
    """This machine's address on the Wi-Fi, read from its interfaces."""
    import ifaddr

    found = [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    if not usable:
        raise SetupError("--lan needs a network, and this machine is on none. Join the Wi-Fi.")
    # Home routers hand out 192.168 or 10; 172 is more often a container's bridge.
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
