"""The rig behind uvicorn on loopback, in this process, so that a test keeps the clock."""

import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import uvicorn

from host.guards.connections import HeaderTimeoutProtocol
from host.live.relay import Relay
from host.live.streams import Streams
from host.server.routing import Router


@contextmanager
def served(rig, most_held=None):
    """Its `relay` passes on each change, and does its slow work only when told to."""
    streams = Streams(rig.runtime)
    relay = Relay(rig.runtime, streams)
    app = Router(rig.app, streams, most_held=most_held)
    quiet = {"lifespan": "off", "ws": "none", "log_config": None, "proxy_headers": False}
    server = uvicorn.Server(
        uvicorn.Config(app, http=HeaderTimeoutProtocol, timeout_graceful_shutdown=1, **quiet)
    )

    def waiting():
        """The streams and held requests that have a slot."""
        feeds = streams.audience().values()
        return [each for feed in feeds for each in list(feed.streams) if not each.is_dismissed]

    with socket.create_server(("127.0.0.1", 0), backlog=1024) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        port = listener.getsockname()[1]
        url = f"http://127.0.0.1:{port}"
        try:
            yield SimpleNamespace(
                url=url,
                port=port,
                streams=streams,
                relay=relay,
                waiting=waiting,
                slots=app._following._slots._taken,
            )
        finally:
            server.should_exit = True
            thread.join(20)
            rig.runtime.listeners.clear()
