"""The server that Windows gets, on this platform's event loop."""

import asyncio
import socket
from types import SimpleNamespace

import uvicorn

from host.server.web_server import WindowsServer


class Flaky(socket.socket):
    """As Windows fails when a phone has aborted its connection."""

    errors = 2

    def accept(self):
        if self.errors:
            self.errors -= 1
            raise OSError(22, "The specified network name is no longer available")
        return super().accept()


async def hello(scope, receive, send):
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": b"hello"})


def test_it_goes_on_accepting_after_an_aborted_connection_and_stops_cleanly():
    config = uvicorn.Config(hello, lifespan="off", ws="none", log_config=None)
    server = WindowsServer(config, SimpleNamespace(close=lambda: None))

    async def visit(listener):
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET / HTTP/1.0\r\n\r\n")
        answer = await reader.read()
        writer.close()
        server.should_exit = True
        await serving
        return answer

    with Flaky() as listener:
        listener.bind(("127.0.0.1", 0))
        listener.listen()
        assert b"hello" in asyncio.run(asyncio.wait_for(visit(listener), 20))
        assert (listener.errors, listener.fileno()) == (0, -1)
