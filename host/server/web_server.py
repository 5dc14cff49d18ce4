"""uvicorn's server, taught to end event streams as it stops, and to keep listening on Windows."""

import asyncio
import logging
import socket

import uvicorn

from host.guards.connections import HeaderTimeoutProtocol
from host.live.streams import Streams

log = logging.getLogger(__name__)

# Seconds. An error that repeats, such as having no sockets left, must not fill the event loop.
_AFTER_A_FAILED_ACCEPT = 0.01


class WebServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, streams: Streams) -> None:
        super().__init__(config)
        self._streams = streams

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.close()
        await super().shutdown(sockets)


class WindowsServer(WebServer):
    """Accepts its own connections.

    On Windows, asyncio's server closes the listening socket if one client aborts while it is being
    accepted. The other event loop there cannot hold more than 512 sockets.
    """

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._accepting = [asyncio.create_task(self._accept(each)) for each in sockets or ()]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.wait(self._accepting)
        await super().shutdown(sockets)

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(self._protocol, connection)
            except OSError as error:
                log.info("A connection failed as it was accepted: %s", error)
                await asyncio.sleep(_AFTER_A_FAILED_ACCEPT)

    def _protocol(self) -> HeaderTimeoutProtocol:
        return HeaderTimeoutProtocol(self.config, self.server_state, app_state={})
